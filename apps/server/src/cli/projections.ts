import { type Command, InvalidArgumentError, Option } from '@commander-js/extra-typings'
import { accessesErasedThrough } from '@throughline/audit'
import { operatorCaller } from '@throughline/auth'
import { Refusal } from '@throughline/events'
import {
  answerAsJson,
  askProjection,
  feedStateOf,
  type Host,
  loaded,
  type ProjectionState,
  rebuildProjection,
  retryProjection,
  settled,
  skipEvent,
  statesOf,
  tabulated,
} from '@throughline/projections'
import { hostFor } from '../projections/host.ts'
import { readSettings } from '../settings.ts'
import { leaf, printing } from './command.ts'
import { onInstallation } from './operator.ts'
import { confirm, counted, inert, type Output, table } from './terminal.ts'

/** With no server running, the command itself keeps the projection `name` for as long as it runs. */
function withHost<Result>(name: string | null, work: (host: Host) => Promise<Result>): Promise<Result> {
  const settings = readSettings(process.env)
  const folder = settings.projectionsDir
  if (folder === undefined)
    throw new Refusal(400, 'THROUGHLINE_PROJECTIONS_DIR is not set', {
      hint: "Set it to the folder of the projections' modules.",
    })
  return onInstallation(async ({ store }) => {
    const host = await hostFor(folder, settings, store, { keeps: (each) => each === name })
    try {
      return await work(host)
    } finally {
      await host.close()
    }
  })
}

function troubleOf({ name, file, version, state, haltedAt, haltedOn, error }: ProjectionState): string[] {
  if (state === 'halted')
    return [
      `${file}: version ${version} has halted at position ${haltedAt}: ${error}`,
      `  Mend it and run "throughline projection retry ${name}", or pass over that ${haltedOn} event with "throughline projection skip ${name}".`,
    ]
  return error === null ? [] : [state === 'broken' ? error : `${file}: ${error}`]
}

function listed(states: ProjectionState[], folder: string): Output {
  const { json, lines } = table(
    states,
    {
      NAME: (row) => row.name,
      VERSION: (row) => row.version,
      STATE: (row) => row.state,
      POSITION: (row) => row.position,
      BEHIND: (row) => row.behind,
      FILE: (row) => row.file,
    },
    `There is no .js, .mjs or .ts module in ${folder}.`,
  )
  return { json, lines: [...lines, ...states.flatMap(troubleOf)] }
}

function seconds(typed: string): number {
  if (!/^\d{1,6}$/.test(typed)) throw new InvalidArgumentError('Give a whole number of seconds.')
  return Number(typed)
}

const WAIT = ['--wait <seconds>', 'how long to wait for the projection to catch up', seconds, 60] as const

/** How the projection stands once a command has taken effect. */
async function outcome(host: Host, name: string, wait: number, past?: number): Promise<Output> {
  const states = await statesOf(host, [await settled(host, name, wait * 1000, past)])
  return { ...listed(states, host.folder), failed: states.some(({ error }) => error !== null) }
}

function pairs(typed: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, name, value] = /^([^=]+)=(.*)$/s.exec(typed) ?? []
  if (name === undefined || value === undefined) throw new InvalidArgumentError('Write it as NAME=VALUE.')
  return { ...earlier, [name]: value }
}

export function projectionCommands(program: Command): void {
  const group = program.command('projection').description('see, ask and mend custom projections')

  leaf(group, 'list', "show each projection's state and lag").action(
    printing(() =>
      withHost(null, async (host) => listed(await statesOf(host, await loaded(host)), host.folder)),
    ),
  )

  leaf(group, 'query', 'ask one of its queries')
    .argument('<name>')
    .argument('<query>')
    .requiredOption('--workspace <slug>')
    .option('--input <name=value>', "a field of the query's input (may be repeated)", pairs)
    .option(...WAIT)
    .action(
      printing((projection, query, { workspace, input = {}, wait }) =>
        withHost(projection, async (host) => {
          const caller = operatorCaller(await host.store.view(), workspace)
          const standing = await settled(host, projection, wait * 1000)
          if (standing.fault) throw new Refusal(409, standing.fault)
          const answer = await askProjection(host, caller, { projection, query, input, asText: true })
          const troubles = (await statesOf(host, [standing])).flatMap(troubleOf)
          if (answer.behind > 0)
            troubles.unshift(`This answer leaves out the last ${counted(answer.behind, 'event')}.`)
          if (answer.version !== standing.plugin?.version)
            troubles.unshift(`This answer is from version ${answer.version}.`)
          if (troubles.length > 0) console.error(inert(troubles.join('\n')))
          const { columns, rows } = tabulated(answer)
          const cells = Object.fromEntries(
            columns.map((name, at) => [`${name} `, (row: (string | null)[]) => row[at]]),
          )
          return { json: JSON.parse(answerAsJson(answer)), lines: table(rows, cells, 'No rows.').lines }
        }),
      ),
    )

  leaf(group, 'rebuild', 'build its tables anew, beside the ones that answer meanwhile')
    .argument('<name>')
    .option(...WAIT)
    .option('--yes', 'do not ask')
    .action(
      printing((name, { wait, yes }) =>
        withHost(name, async (host) => {
          // Retention is the one thing that the old tables may have and the log no longer does.
          await rebuildProjection(host, name, async ({ types }) => {
            if (
              accessesErasedThrough(await host.store.view()) > 0 &&
              types.some((type) => type === '*' || type === 'access.recorded')
            )
              await confirm(
                'Old access records have been erased from the log, so the new tables will lack them. Rebuild?',
                yes,
              )
          })
          return outcome(host, name, wait)
        }),
      ),
    )

  leaf(group, 'retry', 'try again the event on which it halted')
    .argument('<name>')
    .option(...WAIT)
    .action(
      printing((name, { wait }) =>
        withHost(name, (host) => retryProjection(host, name).then(() => outcome(host, name, wait))),
      ),
    )

  leaf(group, 'skip', 'pass over the event on which it halted, and record that in the log')
    .argument('<name>')
    .option(...WAIT)
    .addOption(new Option('--yes', 'a skip destroys nothing, and does not ask').hideHelp())
    .action(
      printing((name, { wait }) =>
        withHost(name, async (host) => {
          const position = await skipEvent(host, name)
          const output = await outcome(host, name, wait, position)
          return { ...output, lines: [`Skipped the event at position ${position}.`, ...output.lines] }
        }),
      ),
    )

  leaf(program, 'feed', 'show how far the NATS feed has got').action(
    printing(() =>
      onInstallation(async ({ store }) => {
        const state = await feedStateOf(store, readSettings(process.env).dataDir)
        const { position, behind, error } = state
        return {
          json: state,
          lines: [
            `The feed has published up to position ${position}, and is ${counted(behind, 'event')} behind.`,
            ...(error === null ? [] : [`It is waiting: ${error}`]),
          ],
        }
      }),
    ),
  )
}
