import type { Command } from '@commander-js/extra-typings'
import {
  addWorkspace,
  type Auth,
  configureWorkspace,
  listWorkspaces,
  resourceOf,
  type Workspace,
  workspaceById,
} from '@throughline/auth'
import { OPERATOR, PLANS, Refusal } from '@throughline/events'
import { readSettings } from '../settings.ts'
import { leaf, printing, wordOf } from './command.ts'
import { confirmHolder, inWorkspace, isInstalled, onInstallation } from './operator.ts'
import { table } from './terminal.ts'

const described = (auth: Auth, { id, slug, name, plan, mcpEnabled }: Workspace) => ({
  workspaceId: id,
  slug,
  name,
  plan,
  mcp: mcpEnabled === 1 ? 'on' : 'off',
  endpoint: resourceOf(auth.settings, slug),
})

async function contextIn(path: string): Promise<unknown> {
  const [{ fileAt }, { readCompanyContext }] = await Promise.all([
    import('../material.ts'),
    import('@throughline/importers'),
  ])
  return readCompanyContext(await fileAt(path))
}

export function workspaceCommands(program: Command): void {
  const workspace = program.command('workspace').description('manage workspaces')

  leaf(workspace, 'add', 'add a workspace')
    .argument('<slug>', 'its short name, which is part of its MCP address')
    .requiredOption('--owner <email>', 'an existing account')
    .option('--name <name>', 'its display name')
    .option('--yes', 'do not ask')
    .action(
      printing((slug, { owner, name, yes }) =>
        onInstallation(async ({ auth, store }) => {
          await confirmHolder(await store.view(), owner, slug, yes)
          const { workspaceId } = await addWorkspace(auth, OPERATOR, { slug, name }, owner)
          const json = described(auth, workspaceById(await store.view(), workspaceId))
          return {
            json,
            lines: [
              `Added ${slug}. Agents connect to ${json.endpoint}`,
              `Next: "throughline research import ${slug}".`,
            ],
          }
        }),
      ),
    )

  leaf(workspace, 'list', 'list the workspaces').action(
    printing(async () =>
      table(
        (await isInstalled())
          ? await onInstallation(async ({ auth, store }) =>
              listWorkspaces(await store.view()).map((each) => described(auth, each)),
            )
          : [],
        {
          SLUG: (each) => each.slug,
          NAME: (each) => each.name,
          PLAN: (each) => each.plan,
          MCP: (each) => each.mcp,
          ENDPOINT: (each) => each.endpoint,
        },
        `No workspaces yet in ${readSettings(process.env).dataDir}. Add one with "throughline workspace add".`,
      ),
    ),
  )

  leaf(workspace, 'set', "change a workspace's name, plan, MCP switch or company context")
    .argument('<slug>')
    .option('--name <name>', 'its display name')
    .option('--plan <plan>', PLANS.join(' or '), wordOf(PLANS))
    .option('--mcp <state>', 'on or off', wordOf(['on', 'off']))
    .option('--context <file>', 'JSON with product, audience and principles, or Markdown with those headings')
    .action(
      printing(async (slug, { name, plan, mcp, context }) => {
        if ((name ?? plan ?? mcp ?? context) === undefined) {
          throw new Refusal(400, 'Nothing to change', { hint: 'Give --name, --plan, --mcp or --context.' })
        }
        const changes = {
          name,
          plan,
          mcpEnabled: mcp && mcp === 'on',
          context: context === undefined ? undefined : await contextIn(context),
        }
        return inWorkspace(slug, async ({ auth, store, caller }) => {
          await configureWorkspace(auth, caller, changes)
          const json = described(auth, workspaceById(await store.view(), caller.workspaceId))
          return { json, lines: [`Saved. ${slug} has the plan ${json.plan}, and MCP is ${json.mcp}.`] }
        })
      }),
    )
}
