import type { Command } from '@commander-js/extra-typings'
import {
  addUser,
  changePassword,
  checkNewUser,
  eraseUser,
  invite,
  listWorkspaces,
  workspacesOf,
  offerSignIn,
  operatorCaller,
  requireUser,
  listMembers,
  listUsers,
  removeMember,
  setMember,
  setUserDisabled,
} from '@throughline/auth'
import { OPERATOR, ROLES } from '@throughline/events'
import { listParticipants } from '@throughline/research'
import { leaf, printing, wordOf } from './command.ts'
import { confirmHolder, inWorkspace, isInstalled, onInstallation } from './operator.ts'
import { confirm, counted, passwordFromStdin, table } from './terminal.ts'

const PASSWORD = ['--password-stdin', 'read the password from standard input'] as const

const revoked = ({ revokedGrants }: { revokedGrants: number }): string =>
  `${counted(revokedGrants, 'connection')} revoked.`

export function userCommands(program: Command): void {
  const user = program.command('user').description('manage accounts')

  leaf(user, 'add', 'add an account')
    .argument('<email>')
    .option('--name <name>', "the person's name")
    .requiredOption(...PASSWORD)
    .action(
      printing(async (email, { name }) => {
        const input = { email, name, password: await passwordFromStdin() }
        checkNewUser(input)
        const added = await onInstallation(({ auth }) => addUser(auth, OPERATOR, input), { create: true })
        return {
          json: added,
          lines: [`Added ${added.email}. Next: "throughline member set" or "throughline workspace add".`],
        }
      }),
    )

  leaf(user, 'list', 'list the accounts').action(
    printing(async () =>
      table(
        (await isInstalled()) ? await onInstallation(async ({ store }) => listUsers(await store.view())) : [],
        {
          EMAIL: (each) => each.email,
          NAME: (each) => each.name,
          STATE: (each) => (each.disabled ? 'disabled' : 'active'),
        },
        'No accounts yet. Add one with "throughline user add".',
      ),
    ),
  )

  leaf(user, 'disable', 'disable an account, ending its sessions and connections')
    .argument('<email>')
    .action(
      printing(async (email) => {
        const change = await onInstallation(({ auth }) => setUserDisabled(auth, OPERATOR, email, true))
        return {
          json: change,
          lines: [`Disabled ${email}. ${revoked(change)} To undo: "throughline user enable".`],
        }
      }),
    )

  leaf(user, 'enable', 'let a disabled account sign in again')
    .argument('<email>')
    .action(
      printing(async (email) => ({
        json: await onInstallation(({ auth }) => setUserDisabled(auth, OPERATOR, email, false)),
        lines: [`Enabled ${email}. Their clients must log in again.`],
      })),
    )

  leaf(user, 'erase', 'end an account for good, and erase its name and email')
    .argument('<email>')
    .option('--yes', 'do not ask')
    .action(
      printing((email, { yes }) =>
        onInstallation(async ({ auth, store }) => {
          const db = await store.view()
          const account = requireUser(db, email)
          const own = new Set(workspacesOf(db, account.userId).map(({ slug }) => slug))
          const onRosters = listWorkspaces(db).flatMap(({ slug }) =>
            listParticipants(db, operatorCaller(db, slug))
              .map(({ item }) => item)
              .filter((each) =>
                each.email === null
                  ? own.has(slug) && each.name.toLowerCase() === account.name.toLowerCase()
                  : each.email === email.toLowerCase(),
              )
              .map(({ participantId }) => ({ slug, participantId })),
          )
          await confirm(
            `Remove ${email} from every workspace, and erase their name and email, for good?`,
            yes,
          )
          const { userId } = await eraseUser(auth, email)
          return {
            json: { userId, erased: true, onRosters },
            lines: [
              `Erased. What they did stays on record under the id ${userId}.`,
              ...onRosters.map(
                ({ slug, participantId }) =>
                  `A roster still has their name or email. If it is the same person: throughline participant erase ${slug} ${participantId}`,
              ),
            ],
          }
        }),
      ),
    )

  leaf(
    user,
    'sign-in-link',
    'print a link that signs an account in once, with no password and no identity provider',
  )
    .argument('<email>')
    .action(
      printing(async (email) => {
        const link = await onInstallation(({ auth }) => offerSignIn(auth, email))
        return { json: link, lines: [link.url, '', 'It works once, within 15 minutes.'] }
      }),
    )

  leaf(user, 'password', "change an account's password, ending its sessions and connections")
    .argument('<email>')
    .requiredOption(...PASSWORD)
    .action(
      printing(async (email) => {
        const password = await passwordFromStdin()
        const change = await onInstallation(({ auth }) => changePassword(auth, OPERATOR, email, password))
        return {
          json: change,
          lines: [`Changed the password of ${email}. ${revoked(change)} Their clients must log in again.`],
        }
      }),
    )
}

export function memberCommands(program: Command): void {
  const member = program.command('member').description("manage a workspace's members")

  leaf(member, 'set', 'add a member, or change their role')
    .argument('<slug>')
    .argument('<email>')
    .argument('<role>', ROLES.join(', '), wordOf(ROLES))
    .option('--yes', 'do not ask')
    .action(
      printing(async (slug, email, role, { yes }) => ({
        json: await inWorkspace(slug, async ({ auth, db, caller }) => {
          await confirmHolder(db, email, slug, yes)
          return setMember(auth, caller, email, role)
        }),
        lines: [`${email} has the role ${role} in ${slug}, from their next call on.`],
      })),
    )

  leaf(member, 'invite', 'make a one-use link with which someone joins')
    .argument('<slug>')
    .argument('<email>')
    .argument('<role>', ROLES.join(', '), wordOf(ROLES))
    .action(
      printing(async (slug, email, role) => {
        const made = await inWorkspace(slug, ({ auth, caller }) => invite(auth, caller, email, role))
        const next = `Pass this link to ${made.email}. It is shown once, and works once until ${made.expiresAt.slice(0, 10)}.`
        return { json: made, lines: [made.url, '', next] }
      }),
    )

  leaf(member, 'list', 'list the members')
    .argument('<slug>')
    .action(
      printing(async (slug) =>
        table(
          await inWorkspace(slug, ({ db, caller }) => listMembers(db, caller.workspaceId)),
          { EMAIL: (each) => each.email, NAME: (each) => each.name, ROLE: (each) => each.role },
          'No members.',
        ),
      ),
    )

  leaf(member, 'remove', 'remove a member, ending their connections to the workspace')
    .argument('<slug>')
    .argument('<email>')
    .action(
      printing(async (slug, email) => {
        const change = await inWorkspace(slug, ({ auth, caller }) => removeMember(auth, caller, email))
        return { json: change, lines: [`Removed ${email} from ${slug}. ${revoked(change)}`] }
      }),
    )
}
