// One node on PostgreSQL beside an embedded server with the same data. tools/bench/with-postgres gives it a database.
import { ok } from 'node:assert'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { atLeast, type Part } from '../bench.ts'
import { callsOf } from '../calls.ts'
import { contest, countIn } from '../contest.ts'
import { printTable, whole } from '../figures.ts'
import { prepareLoad } from '../load.ts'
import { command, run, serve } from '../processes.ts'

const REPORTS = "WHERE type = 'run.reported'"

export const cluster: Part = async (bench) => {
  const url = process.env.BENCH_DATABASE_URL
  ok(url, 'Set BENCH_DATABASE_URL to an empty database, or run tools/bench/with-postgres')
  const [embedded, node] = [await bench.copyOf('small'), await bench.copyOf('small')]
  const secret = await readFile(join(node.dataDir, 'secret'), 'utf8')
  const shared = { ...node.env, THROUGHLINE_DATABASE_URL: url, THROUGHLINE_SECRET: secret }
  const log = join(embedded.dataDir, 'log.db')

  const waits = []
  for (const [what, args, env] of [
    ['`move-to-postgres`', ['move-to-postgres', '--yes'], {}],
    [
      'A new node builds its read models',
      ['workspace', 'list'],
      { THROUGHLINE_DATA_DIR: join(bench.scratch, 'new') },
    ],
    ['`backup`', ['backup', join(bench.scratch, 'backup')], {}],
  ] as const)
    waits.push([what, ((await command({ ...shared, ...env }, args)).ms / 1000).toFixed(1)])
  printTable([`With ${whole(countIn(log, 'SELECT max(position) FROM events'))} events`, 'Seconds'], waits)

  const servers = [
    {
      ...(await serve(bench, embedded.env)),
      count: () => countIn(log, `SELECT count(*) FROM events ${REPORTS}`),
    },
    {
      ...(await serve(bench, shared)),
      count: async () =>
        Number(
          (await run('psql', ['-Atc', `SELECT count(*) FROM throughline_events ${REPORTS}`, url])).stdout,
        ),
    },
  ]
  const entrants = []
  for (const [name, calls] of Object.entries(callsOf(embedded, bench.seed)))
    for (const { endpoint, count } of servers) {
      const countWrites = name === 'report_implementation' ? count : undefined
      entrants.push({ work: `\`${name}\``, load: await prepareLoad(bench, endpoint, calls), countWrites })
    }
  const pairs = [...Map.groupBy(await contest(entrants, bench), ({ work }) => work)]
  printTable(
    ['Work', 'Embedded, calls a second', 'p99, ms', 'On PostgreSQL, calls a second', 'p99, ms'],
    pairs.map(([work, pair]) => [
      work,
      ...pair.flatMap(({ perSecond, p99 }) => [whole(perSecond), p99.toFixed(1)]),
    ]),
  )
  return pairs.map(([work, [one, other]]) =>
    atLeast(`${work} on PostgreSQL`, 0.5, 'embedded', (other?.perSecond ?? 0) / (one?.perSecond ?? 0)),
  )
}
