import { resolve } from 'node:path'
import type { Command } from '@commander-js/extra-typings'
import { nameOfLog } from '@throughline/event-log'
import { backUp } from '../backup/backup.ts'
import { moveToPostgres } from '../backup/move.ts'
import { restore } from '../backup/restore.ts'
import { readSettings } from '../settings.ts'
import { keepHeapSmall, leaf, onFiles, printing } from './command.ts'
import { requireInstalled } from './operator.ts'
import { confirm, counted } from './terminal.ts'

const REPEATED = {
  log: 'What the replaced log had taken away since is taken away again.',
  export: 'What the export, or the replaced log, shows as taken away since is taken away again.',
  nothing: 'Nothing that happened since was repeated.',
}

export function backupCommands(program: Command): void {
  leaf(program, 'backup', 'write a verified backup to one new file, also while the server runs')
    .argument('<file>')
    .hook('preAction', keepHeapSmall)
    .action(
      printing(async (name) => {
        const file = resolve(name)
        const settings = readSettings(process.env)
        await requireInstalled(settings)
        const made = await onFiles(() => backUp(settings, file))
        return {
          json: { file, ...made },
          lines: [
            `Backed up and verified ${counted(made.position, 'event')} in ${file}.`,
            `It is not encrypted. It holds all raw research${made.holdsSecret ? " and the installation's secret." : ', and cannot be restored without THROUGHLINE_SECRET.'}`,
            ...(made.hasGoneBack
              ? ['The database has gone back in time, so this lacks its latest events.']
              : []),
          ],
        }
      }),
    )

  leaf(
    program,
    'restore',
    'restore a backup, with every server stopped, and take away again what was taken away since',
  )
    .argument('<file>')
    .option('--export <dir>', 'a later audit export of the whole installation, for when its log is lost')
    .option('--yes', 'do not ask')
    .action(
      printing(async (file, { export: exportFolder, yes }) => {
        const settings = readSettings(process.env)
        const restored = await onFiles(() =>
          restore(settings, resolve(file), {
            exportFolder,
            async confirm(concerns) {
              if (!yes) console.error(concerns.join('\n'))
              await confirm('Restore?', yes)
            },
          }),
        )
        const { position, createdAt, repeatedFrom, mayComeBack, withoutPassword, withoutOwner } = restored
        return {
          json: restored,
          lines: [
            `Restored ${counted(position, 'event')} from ${createdAt}. Every session, connection, service token and invitation has ended.`,
            REPEATED[repeatedFrom],
            ...(mayComeBack === null ? [] : [mayComeBack]),
            ...withoutPassword.map(
              (email) => `${email} has no password now: throughline user password ${email} --password-stdin`,
            ),
            ...withoutOwner.map(
              (slug) => `${slug} has no owner now: throughline member set ${slug} EMAIL owner`,
            ),
            ...(settings.nats ? ['The feed needs a new stream: set THROUGHLINE_NATS_STREAM.'] : []),
          ],
        }
      }),
    )

  leaf(
    program,
    'move-to-postgres',
    "move the data folder's log to THROUGHLINE_DATABASE_URL, with the server stopped",
  )
    .option('--yes', 'do not ask')
    .hook('preAction', keepHeapSmall)
    .action(
      printing(async ({ yes }) => {
        const settings = readSettings(process.env)
        const name = await nameOfLog(settings)
        const end = await moveToPostgres(settings, () =>
          confirm(
            `The log in ${settings.dataDir} is deleted once ${name} holds a verified copy. Move it?`,
            yes,
          ),
        )
        return {
          json: end,
          lines: [
            `Moved and verified ${counted(end.position, 'event')}, up to the checkpoint ${end.position}:${end.hash}.`,
            'Every login still holds. Start this node, and any others, with these settings.',
          ],
        }
      }),
    )
}
