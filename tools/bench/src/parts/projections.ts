// A counting projection's catch-up beside a bare loop, and its query through each interface.
import { equal, ok } from 'node:assert'
import { mkdir, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import type { Bench, Copy, Part } from '../bench.ts'
import { median, printTable, timed } from '../figures.ts'
import { wireRequest } from '../load.ts'
import { BOTH_CORES, command, serve } from '../processes.ts'
import { sessionAt } from '../sets.ts'
import { OWNER, SLUG } from '../workspace.ts'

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

async function measure(bench: Bench, { dataDir, env: shipped }: Copy): Promise<string[]> {
  const modules = `${dataDir}-modules`
  await mkdir(modules)
  const env = { ...shipped, THROUGHLINE_PROJECTIONS_DIR: modules, THROUGHLINE_PROJECTION_TOOLS: 'counts' }
  const { token } = (await command(env, ['token', 'create', SLUG, OWNER, '--scope', 'workspace:read'])).json
  const ask = () => command(env, ['projection', 'query', 'counts', 'total', '--workspace', SLUG])

  const rounds: { events: number; bare: number; host: number; whole: number }[] = []
  for (let round = 0; round < bench.rounds; round++) {
    const { events, ms: bare } = bareLoop(dataDir, `${dataDir}-bare-${round}.db`)
    await rm(join(dataDir, 'projections'), { recursive: true, force: true })
    await writeFile(join(modules, 'counts.js'), MODULE.replace('LAST', String(events)))
    const start = performance.now()
    const { json, stderr } = await ask()
    equal(json.result.n, events)
    rounds.push({
      events,
      bare,
      host: Number(/took (\S+)/.exec(stderr)?.[1]),
      whole: performance.now() - start,
    })
  }
  const of = (key: keyof (typeof rounds)[number]): number => median(rounds.map((round) => round[key]))

  const server = await serve(bench, env, BOTH_CORES)
  const { cookie } = await sessionAt(server.url, OWNER)
  const REQUESTS: [string, RequestInit][] = [
    [
      `/api/v1/workspaces/${SLUG}/projections/counts/total`,
      { headers: { authorization: `Bearer ${token}` } },
    ],
    [
      `/mcp/workspaces/${SLUG}`,
      { method: 'POST', ...wireRequest({ token, name: 'query_counts_total', input: {} }) },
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
}

export const projections: Part = async (bench) => {
  const rows = [
    await measure(bench, await bench.copyOf('small')),
    await measure(bench, await bench.copyOf('large')),
  ]
  const head = ['Events', 'Bare loop, events/s', 'Projection, events/s', '÷ bare', 'First answer, s']
  printTable([...head, 'REST, ms', 'MCP, ms', 'Console, ms', 'Command, ms'], rows, 0)
  return []
}
