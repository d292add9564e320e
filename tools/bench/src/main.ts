import { ok } from 'node:assert'
import { randomInt } from 'node:crypto'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import Database from 'better-sqlite3'
import { type DataSet, generate, type Size, SIZES } from './data.ts'
import {
  BIN,
  CONNECTIONS,
  type Load,
  prepareLoad,
  type Round,
  type Server,
  startPinned,
  type ToolCall,
} from './load.ts'
import { machine, median } from './figures.ts'
import { SLUG } from './workspace.ts'

const { values: flags } = parseArgs({
  options: {
    size: { type: 'string', default: 'small' },
    seconds: { type: 'string', default: '15' },
    rounds: { type: 'string', default: '3' },
    seed: { type: 'string', default: String(randomInt(2 ** 31)) },
    peers: { type: 'string', default: 'documented,second-generation,shared-validator,bare' },
  },
})
const isSize = (name: string): name is Size => name in SIZES
ok(isSize(flags.size), `--size is one of ${Object.keys(SIZES).join(', ')}`)

const PEER_NAMES: Record<string, string> = {
  documented: 'SDK 1.32, as documented',
  'second-generation': 'SDK 2.6, a transport per request',
  'shared-validator': 'SDK 1.32, shared validator',
  bare: 'Bare Fastify route, no MCP',
}
const [OLD, NEW] = ['2025-06-18', '2026-07-28']

interface Contender {
  server: string
  work: string
  kind: 'read' | 'write'
  isPeer: boolean
  load: Load
  /** The warm-up, then the rounds. */
  rounds: Round[]
  countWrites(): number
}

function count(file: string, query: string): number {
  const db = new Database(file, { readonly: true })
  const found = Number(db.prepare(query).pluck().get())
  db.close()
  return found
}

function callsOf({ tokens, studies, runs, sentence }: DataSet): Record<string, ToolCall[]> {
  const token = (): string => tokens[randomInt(tokens.length)] ?? ''
  return {
    list_researches: tokens.map((each) => ({ token: each, name: 'list_researches', input: { limit: 10 } })),
    get_evidence: studies.flatMap(({ researchId, citationIds }) =>
      Array.from({ length: 10 }, (_, tenth) => ({
        token: token(),
        name: 'get_evidence',
        input: { researchId, citationIds: citationIds.slice(tenth * 10, tenth * 10 + 8) },
      })),
    ),
    report_implementation: runs.map((run) => ({
      token: run.token,
      name: 'report_implementation',
      input: { runId: run.runId, status: 'running', summary: sentence(25) },
    })),
  }
}

const shuffled = <Item>(items: readonly Item[]): Item[] =>
  items
    .map((item) => ({ item, key: Math.random() }))
    .toSorted((one, other) => one.key - other.key)
    .map(({ item }) => item)

const rateOf = ({ rounds }: Contender): number => median(rounds.slice(1).map(({ perSecond }) => perSecond))

function printTable(contenders: readonly Contender[]): void {
  console.log(
    '| Server | Work | Result, characters | Calls a second | p99, ms | × fastest peer |\n|---|---|--:|--:|--:|--:|',
  )
  for (const each of contenders.toSorted((one, other) => one.kind.localeCompare(other.kind))) {
    const fastest = Math.max(
      ...contenders.filter(({ kind, isPeer }) => isPeer && kind === each.kind).map(rateOf),
    )
    const p99 = median(each.rounds.slice(1).map((round) => round.p99))
    const figures = [each.load.resultLength, Math.round(rateOf(each))].map((figure) =>
      figure.toLocaleString('en'),
    )
    console.log(
      `| ${[each.server, each.work, ...figures, p99.toFixed(1), (rateOf(each) / fastest).toFixed(2)].join(' | ')} |`,
    )
  }
}

const scratch = await mkdtemp(join(tmpdir(), 'throughline-bench-'))
const servers: Server[] = []
try {
  const dataDir = join(scratch, 'data')
  console.error(`Generating the ${flags.size} data set from seed ${flags.seed}`)
  const calls = callsOf(await generate(dataDir, flags.size, Number(flags.seed)))
  const contenders: Contender[] = []
  async function enter(
    entry: Omit<Contender, 'load' | 'rounds' | 'kind'>,
    url: string,
    played: ToolCall[],
    revision: string,
  ): Promise<void> {
    const load = await prepareLoad(
      url,
      shuffled(played),
      revision,
      join(scratch, `requests-${contenders.length}`),
    )
    contenders.push({
      ...entry,
      kind: played[0]?.name === 'report_implementation' ? 'write' : 'read',
      load,
      rounds: [],
    })
  }

  const env = { THROUGHLINE_DATA_DIR: dataDir, THROUGHLINE_PORT: '0', THROUGHLINE_RATE_LIMIT: '100000000' }
  const ours = await startPinned(BIN, ['serve', '--json'], env)
  servers.push(ours)
  for (const [name, played] of Object.entries(calls)) {
    for (const revision of name === 'report_implementation' ? [OLD] : [OLD, NEW]) {
      const countWrites = (): number =>
        count(join(dataDir, 'log.db'), "SELECT count(*) FROM events WHERE type = 'run.reported'")
      await enter(
        { server: 'Throughline', work: `\`${name}\`, ${revision}`, isPeer: false, countWrites },
        `${ours.url}/mcp/workspaces/${SLUG}`,
        played,
        revision,
      )
    }
  }
  for (const variant of flags.peers.split(',')) {
    const file = join(scratch, `${variant}.db`)
    const peer = await startPinned(join(import.meta.dirname, 'peer.ts'), [variant, file])
    servers.push(peer)
    for (const [work, played = []] of Object.entries({
      'constant read': calls.list_researches,
      'one insert': calls.report_implementation,
    })) {
      const entry = {
        server: PEER_NAMES[variant] ?? variant,
        work,
        isPeer: variant !== 'bare',
        countWrites: () => count(file, 'SELECT count(*) FROM reports'),
      }
      await enter(
        entry,
        `${peer.url}/mcp`,
        played.map((call) => ({ ...call, token: 'peer' })),
        OLD,
      )
    }
  }

  for (let round = 0; round <= Number(flags.rounds); round++) {
    console.error(round === 0 ? 'Warming up' : `Round ${round}`)
    for (const contender of contenders) {
      const before = contender.kind === 'write' ? contender.countWrites() : 0
      const result = await contender.load.run(
        round === 0 ? Math.min(5, Number(flags.seconds)) : Number(flags.seconds),
      )
      contender.rounds.push(result)
      // Calls that were under way when the round ended are written and not counted.
      const uncounted = contender.kind === 'write' ? contender.countWrites() - before - result.good : 0
      ok(
        uncounted >= 0 && uncounted <= CONNECTIONS,
        `${contender.server} stored ${uncounted} more writes than it acknowledged`,
      )
    }
  }
  const events = count(join(dataDir, 'log.db'), 'SELECT max(position) FROM events').toLocaleString('en')
  console.log(`${machine}, ${flags.size} set, seed ${flags.seed}, ${events} events at the end\n`)
  printTable(contenders)
} finally {
  await Promise.all(servers.map((server) => server.stop()))
  await rm(scratch, { recursive: true })
}
