import type { Command } from '@commander-js/extra-typings'
import { createServiceToken, listConnections, resourceOf, revokeGrant } from '@throughline/auth'
import { EVERYTHING, SCOPES } from '@throughline/events'
import { leaf, printing, wordOf } from './command.ts'
import { inWorkspace } from './operator.ts'
import { table } from './terminal.ts'

export function grantCommands(program: Command): void {
  const grant = program.command('grant').description("list and revoke a workspace's connections")

  leaf(grant, 'list', 'list the live connections')
    .argument('<slug>')
    .action(
      printing(async (slug) =>
        table(
          await inWorkspace(slug, ({ db, caller, store }) =>
            listConnections(db, caller, store.now(), {}, EVERYTHING).map(({ item }) => item),
          ),
          {
            GRANT: (each) => each.grantId,
            USER: (each) => each.email,
            CLIENT: (each) => each.name,
            'LAST USED': (each) => each.lastUsedAt?.slice(0, 10),
            EXPIRES: (each) => each.expiresAt.slice(0, 10),
            SCOPES: (each) => each.scopes.join(' '),
          },
          'No connections. One appears when a coding client logs in.',
        ),
      ),
    )

  leaf(grant, 'revoke', 'end a connection')
    .argument('<slug>')
    .argument('<grant-id>')
    .action(
      printing(async (slug, grantId) => {
        const { wasLive } = await inWorkspace(slug, ({ auth, caller }) => revokeGrant(auth, caller, grantId))
        const done = "Revoked. Its access ends now; the process on the engineer's machine is not stopped."
        return {
          json: { grantId, revoked: true },
          lines: [wasLive ? done : 'That connection had already ended.'],
        }
      }),
    )

  leaf(
    program.command('token').description('make service tokens'),
    'create',
    'make a service token for a member, for use in CI',
  )
    .argument('<slug>')
    .argument('<email>')
    .requiredOption('--scope <scope...>', SCOPES.join(', '))
    .option('--days <days>', 'how long it lives, 1 to 90 (default: 30)', Number)
    .option('--name <name>', 'what it is for')
    .action(
      printing((slug, email, { scope, days, name }) =>
        inWorkspace(slug, async ({ auth, caller }) => {
          const scopes = scope
            .flatMap((typed) => typed.split(/[\s,]+/))
            .filter(Boolean)
            .map(wordOf(SCOPES))
          const made = await createServiceToken(auth, caller, email, { scopes, days, name })
          const use = `This token is shown once. Send it as "Authorization: Bearer" to ${resourceOf(auth.settings, slug)}`
          const end = `It expires on ${made.expiresAt.slice(0, 10)}. To end it sooner: throughline grant revoke ${slug} ${made.grantId}`
          return { json: made, lines: [made.token, '', use, end] }
        }),
      ),
    )
}
