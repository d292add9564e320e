import { Command, CommanderError } from '@commander-js/extra-typings'
import { isSqliteError, StorageFault } from '@throughline/event-log'
import { messageOf, Refusal } from '@throughline/events'
import { auditCommands } from './cli/audit.ts'
import { backupCommands } from './cli/backup.ts'
import { refuseRepeats, wantsJson } from './cli/command.ts'
import { grantCommands } from './cli/grants.ts'
import { participantCommands } from './cli/participants.ts'
import { memberCommands, userCommands } from './cli/people.ts'
import { projectionCommands } from './cli/projections.ts'
import { researchCommands } from './cli/research.ts'
import { serviceCommands } from './cli/service.ts'
import { taskCommands } from './cli/tasks.ts'
import { inert } from './cli/terminal.ts'
import { workspaceCommands } from './cli/workspaces.ts'
import { VERSION } from './product.ts'

// A hint names an agent's next call. These are the operator's.
const COMMAND_FOR_TOOL: Record<string, string> = {
  list_researches: '"throughline research list"',
  list_implementation_tasks: '"throughline task list"',
}

/** What went wrong and what to do, for any failure that is not a defect of this program. */
function explain(error: unknown): { error: string; hint?: string | undefined } | undefined {
  if (error instanceof CommanderError)
    return {
      error: error.message.replace(/^error: /, ''),
      hint: 'Add --help to see how the command is used.',
    }
  if (error instanceof Refusal) {
    return {
      error: messageOf(error),
      hint: error.hint?.replaceAll(/list_\w+/g, (tool) => COMMAND_FOR_TOOL[tool] ?? tool),
    }
  }
  if (!(error instanceof Error)) return undefined
  return error instanceof StorageFault || error.name === 'FileFault' || isSqliteError(error)
    ? { error: error.message }
    : undefined
}

process.umask(0o077)
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // The reader of a pipe, such as `head`, has seen enough.
  if (error.code !== 'EPIPE') throw error
})

const program = new Command('throughline')
  .description(
    'Carries user research through to shipped code. Settings are THROUGHLINE_* environment variables.',
  )
  .version(VERSION)
  .exitOverride()
  .configureOutput({ outputError: () => undefined })

for (const add of [
  serviceCommands,
  userCommands,
  workspaceCommands,
  memberCommands,
  researchCommands,
  participantCommands,
  taskCommands,
  grantCommands,
  auditCommands,
  projectionCommands,
  backupCommands,
])
  add(program)
refuseRepeats(program)

try {
  await program.parseAsync()
} catch (error) {
  const helped = error instanceof CommanderError && /^commander\.(?:help|version)/.test(error.code)
  process.exitCode = helped ? error.exitCode : 1
  if (!helped) {
    const failure = explain(error)
    if (!failure) throw error
    if (wantsJson()) console.log(JSON.stringify(failure, null, 2))
    console.error(inert([`Error: ${failure.error}`, failure.hint ?? []].flat().join('\n')))
  }
}
