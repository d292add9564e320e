// Times a counting projection's catch-up beside a bare loop, and its query through each interface, on the small and the large data set.
import { equal, ok } from 'node:assert'
import { execFile } from 'node:child_process'
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import Database from 'better-sqlite3'
import { machine, median } from './figures.ts'
import { BIN, BOTH_CORES, startPinned, wireRequest } from './load.ts'
import { onBothSets, seed, sessionAt } from './sets.ts'
import { OWNER, SLUG } from './workspace.ts'

const SCHEMA = 'CREATE TABLE counts (workspace TEXT, type TEXT, n INTEGER, PRIMARY KEY (workspace, type))'
const INSERT = 'INSERT INTO counts VALUES (?, ?, 1) ON CONFLICT DO UPDATE SET n = n + 1'
// It notes when its first and its latest event came, so that the start of processes is timed apart.
const MODULE = `import { writeFileSync } from 'node:fs'
let first
export default {
  name: 'counts', version: 1, schema: '${SCHEMA}',
  on: {
    '*'(db, { position, workspaceId, type }) {
      first ??= performance.now()
      db.prepare('${INSERT}').run(workspaceId ?? '', type)
      if (position === LAST) console.error('took', performance.now() - first)
    },
  },
  queries: { total: { mcp: true, run: (db) => db.prepare('SELECT sum(n) AS n FROM counts').get() } },
}`
const ROUNDS = 3

/** Reads, parses and inserts every event in one transaction, with one prepared statement. */
function bareLoop(dataDir: string, file: string): { events: number; ms: number } {
  const log = new Database(join(dataDir, 'log.db'), { readonly: true })
  const db = new Database(file).exec(
    `PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; ${SCHEMA}; BEGIN`,
  )
  const [insert, start] = [db.prepare(INSERT), performance.now()]
  let events = 0
  for (const envelope of log
    .prepare<[], string>('SELECT envelope FROM events ORDER BY position')
    .pluck()
    .iterate()) {
    const { workspaceId, type } = JSON.parse(envelope)
    events += insert.run(workspaceId ?? '', type).changes
  }
  db.exec('COMMIT')
  const ms = performance.now() - start
  for (const each of [log, db]) each.close()
  return { events, ms }
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now()
  await work()
  return performance.now() - start
}

async function measure(dataDir: string, scratch: string): Promise<string[]> {
  const modules = join(scratch, 'modules')
  await mkdir(modules)
  const env = {
    THROUGHLINE_DATA_DIR: dataDir,
    THROUGHLINE_PROJECTIONS_DIR: modules,
    THROUGHLINE_PROJECTION_TOOLS: 'counts',
    THROUGHLINE_PORT: '0',
    THROUGHLINE_RATE_LIMIT: '1000000',
    THROUGHLINE_LOG_LEVEL: 'warn',
  }
  const command = (...args: string[]) =>
    promisify(execFile)(process.execPath, [BIN, ...args, '--json'], { env })
  const { token } = JSON.parse(
    (await command('token', 'create', SLUG, OWNER, '--scope', 'workspace:read')).stdout,
  )
  const ask = () => command('projection', 'query', 'counts', 'total', '--workspace', SLUG)

  const rounds: { events: number; bare: number; host: number; whole: number }[] = []
  for (let round = 0; round < ROUNDS; round++) {
    const { events, ms: bare } = bareLoop(dataDir, join(scratch, `bare-${round}.db`))
    await rm(join(dataDir, 'projections'), { recursive: true, force: true })
    await writeFile(join(modules, 'counts.js'), MODULE.replace('LAST', String(events)))
    const start = performance.now()
    const { stdout, stderr } = await ask()
    equal(JSON.parse(stdout).result.n, events)
    rounds.push({
      events,
      bare,
      host: Number(/took (\S+)/.exec(stderr)?.[1]),
      whole: performance.now() - start,
    })
  }
  const of = (key: keyof (typeof rounds)[number]): number => median(rounds.map((round) => round[key]))

  const server = await startPinned(BIN, ['serve', '--json'], env, BOTH_CORES)
  try {
    const { cookie } = await sessionAt(server.url, OWNER)
    const REQUESTS: [string, RequestInit][] = [
      [
        `/api/v1/workspaces/${SLUG}/projections/counts/total`,
        { headers: { authorization: `Bearer ${token}` } },
      ],
      [
        `/mcp/workspaces/${SLUG}`,
        { method: 'POST', ...wireRequest({ token, name: 'query_counts_total', input: {} }, '2025-06-18') },
      ],
      [`/w/${SLUG}/projections/counts/total`, { headers: { cookie } }],
    ]
    const latencies: number[] = []
    for (const [path, request] of REQUESTS) {
      const times = []
      for (let call = 0; call < 500; call++)
        times.push(
          await timed(async () => {
            const response = await fetch(server.url + path, request)
            ok(response.ok && !(await response.text()).includes('isError'))
          }),
        )
      latencies.push(median(times))
    }
    const rate = (ms: number): string => (Math.round(of('events') / ms) * 1000).toLocaleString('en')
    return [
      of('events').toLocaleString('en'),
      rate(of('bare')),
      rate(of('host')),
      (of('bare') / of('host')).toFixed(2),
      (of('whole') / 1000).toFixed(1),
      ...latencies.map((ms) => ms.toFixed(1)),
      (await timed(ask)).toFixed(0),
    ]
  } finally {
    await server.stop()
    await rm(join(dataDir, 'projections'), { recursive: true })
  }
}

await onBothSets(async (folders) => {
  console.log(`${machine}, seed ${seed}

| Events | Bare loop, events/s | Projection, events/s | ÷ bare | First answer, s | REST, ms | MCP, ms | Console, ms | Command, ms |
|--:|--:|--:|--:|--:|--:|--:|--:|--:|`)
  for (const folder of folders) {
    const scratch = await mkdtemp(join(tmpdir(), 'throughline-projections-'))
    try {
      console.log(`| ${(await measure(folder, scratch)).join(' | ')} |`)
    } finally {
      await rm(scratch, { recursive: true })
    }
  }
})
