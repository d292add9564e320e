// Times one node on PostgreSQL beside an embedded server with the same data, then what a cluster's operator waits for.
// Takes the URL of an empty database. tools/bench/with-postgres gives it one, on the load's core.
import { ok } from 'node:assert'
import { execFile } from 'node:child_process'
import { randomInt } from 'node:crypto'
import { cp, mkdtemp, readFile, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { parseArgs, promisify } from 'node:util'
import { callsOf } from './calls.ts'
import { contest, countIn } from './contest.ts'
import { generate } from './data.ts'
import { machine } from './figures.ts'
import { BIN, prepareLoad, type Server, startPinned } from './load.ts'
import { SLUG } from './workspace.ts'

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seconds: { type: 'string', default: '15' },
    rounds: { type: 'string', default: '3' },
    seed: { type: 'string', default: String(randomInt(2 ** 31)) },
  },
})
const [url] = positionals
ok(url, 'Give the URL of an empty database')

const run = promisify(execFile)
const REPORTS = "WHERE type = 'run.reported'"
const scratch = await mkdtemp(join(tmpdir(), 'throughline-bench-'))
const servers: Server[] = []
try {
  const [embedded, node] = [join(scratch, 'embedded'), join(scratch, 'node')]
  console.error(`Generating the small data set from seed ${flags.seed}`)
  const calls = callsOf(await generate(embedded, 'small', Number(flags.seed)))
  await cp(embedded, node, { recursive: true })
  const common = { THROUGHLINE_PORT: '0', THROUGHLINE_RATE_LIMIT: '100000000', THROUGHLINE_LOG_LEVEL: 'warn' }
  const shared = {
    ...common,
    THROUGHLINE_DATA_DIR: node,
    THROUGHLINE_DATABASE_URL: url,
    THROUGHLINE_SECRET: await readFile(join(node, 'secret'), 'utf8'),
  }

  const events = countIn(join(embedded, 'log.db'), 'SELECT max(position) FROM events').toLocaleString('en')
  const waits: string[] = []
  for (const [what, args, env] of [
    ['`move-to-postgres`', ['move-to-postgres', '--yes'], {}],
    [
      'A new node builds its read models',
      ['workspace', 'list'],
      { THROUGHLINE_DATA_DIR: join(scratch, 'new') },
    ],
    ['`backup`', ['backup', join(scratch, 'backup')], {}],
  ] as const) {
    const start = performance.now()
    await run(process.execPath, [BIN, ...args], { env: { ...shared, ...env } })
    waits.push(`| ${what} | ${((performance.now() - start) / 1000).toFixed(1)} |`)
  }

  const entrants = []
  for (const [env, countWrites] of [
    [
      { ...common, THROUGHLINE_DATA_DIR: embedded },
      () => countIn(join(embedded, 'log.db'), `SELECT count(*) FROM events ${REPORTS}`),
    ],
    [
      shared,
      async () =>
        Number(
          (await run('psql', ['-Atc', `SELECT count(*) FROM throughline_events ${REPORTS}`, url])).stdout,
        ),
    ],
  ] as const) {
    const server = await startPinned(BIN, ['serve', '--json'], env)
    servers.push(server)
    for (const [name, played] of Object.entries(calls)) {
      const file = join(scratch, `requests-${entrants.length}`)
      const load = await prepareLoad(`${server.url}/mcp/workspaces/${SLUG}`, played, '2025-06-18', file)
      entrants.push({ name, load, countWrites: name === 'report_implementation' ? countWrites : undefined })
    }
  }
  const inPairs = entrants.toSorted((one, other) => one.name.localeCompare(other.name))
  const results = await contest(inPairs, { rounds: Number(flags.rounds), seconds: Number(flags.seconds) })

  console.log(`${machine}, seed ${flags.seed}

| Work | Embedded, calls a second | p99, ms | On PostgreSQL, calls a second | p99, ms | ÷ embedded |
|---|--:|--:|--:|--:|--:|`)
  for (const [name, pair] of Map.groupBy(results, (each) => each.name)) {
    const cells = pair.flatMap(({ perSecond, p99 }) => [
      Math.round(perSecond).toLocaleString('en'),
      p99.toFixed(1),
    ])
    console.log(
      `| \`${name}\` | ${cells.join(' | ')} | ${((pair[1]?.perSecond ?? 0) / (pair[0]?.perSecond ?? 0)).toFixed(2)} |`,
    )
  }
  console.log(`\n| With ${events} events | Seconds |\n|---|--:|\n${waits.join('\n')}`)
} finally {
  await Promise.all(servers.map((server) => server.stop()))
  await rm(scratch, { recursive: true })
}
