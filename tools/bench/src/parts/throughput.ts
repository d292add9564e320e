// Reads, durable writes and refreshes under load, beside what a team would build instead.
import { join } from 'node:path'
import { atLeast, type Bench, type Part } from '../bench.ts'
import { callsOf } from '../calls.ts'
import { oauthAt, send } from '../client.ts'
import { contest, countIn, type Entrant } from '../contest.ts'
import { printTable, whole } from '../figures.ts'
import { NEW, OLD, prepareLoad, refreshLoad, type ToolCall } from '../load.ts'
import { serve, startPinned } from '../processes.ts'

interface Contender extends Entrant {
  server: string
  work: string
  kind: 'read' | 'write' | 'refresh'
  isPeer?: boolean
}

const OURS = 'Throughline'
const MCP_PEERS = {
  documented: 'SDK 1.32, as documented',
  'second-generation': 'SDK 2.6, a transport per request',
  'shared-validator': 'SDK 1.32, shared validator',
  bare: 'Bare Fastify route, no MCP',
}
const TIMES_THE_PEER = { read: 2, write: 2, refresh: 1.5 }
const GRANTS_PER_ROUND = 500
const peerAt = (name: string): string => join(import.meta.dirname, '../peers', name)

async function* peers(bench: Bench, calls: Record<string, ToolCall[]>): AsyncGenerator<Contender> {
  for (const [variant, server] of Object.entries(MCP_PEERS)) {
    const file = join(bench.scratch, `${variant}.db`)
    const { url } = await startPinned(bench, [peerAt('mcp.ts'), variant, file])
    const loadOf = (played: ToolCall[] = []) =>
      prepareLoad(
        bench,
        `${url}/mcp`,
        played.map((call) => ({ ...call, token: 'peer' })),
      )
    const common = { server, isPeer: variant !== 'bare' }
    yield { ...common, work: 'constant read', kind: 'read', load: await loadOf(calls.list_researches) }
    const countWrites = (): number => countIn(file, 'SELECT count(*) FROM reports')
    yield {
      ...common,
      work: 'one insert',
      kind: 'write',
      load: await loadOf(calls.report_implementation),
      countWrites,
    }
  }
  const { url } = await startPinned(bench, [peerAt('oidc.ts')])
  const load = refreshLoad(bench, `${url}/token`, 'peer', async () =>
    JSON.parse((await send(`${url}/mint/${GRANTS_PER_ROUND}`)).text),
  )
  yield { server: '`oidc-provider` 9.17', work: 'refresh, in memory', kind: 'refresh', isPeer: true, load }
}

export const throughput: Part = async (bench) => {
  const set = await bench.copyOf('small')
  const calls = callsOf(set, bench.seed)
  const { url, endpoint } = await serve(bench, set.env)
  const stored = (type: string) => () =>
    countIn(join(set.dataDir, 'log.db'), `SELECT count(*) FROM events WHERE type = '${type}'`)

  const contenders: Contender[] = []
  for (const [name, played] of Object.entries(calls)) {
    const isWrite = name === 'report_implementation'
    for (const revision of isWrite ? [OLD] : [OLD, NEW])
      contenders.push({
        server: OURS,
        work: `\`${name}\`, ${revision}`,
        kind: isWrite ? 'write' : 'read',
        load: await prepareLoad(bench, endpoint, played, revision),
        countWrites: isWrite ? stored('run.reported') : undefined,
      })
  }
  const { clientId, logIn } = await oauthAt(url)
  const load = refreshLoad(bench, `${url}/oauth/token`, clientId, () =>
    Promise.all(Array.from({ length: GRANTS_PER_ROUND }, logIn)),
  )
  contenders.push({
    server: OURS,
    work: 'Token refresh, durable',
    kind: 'refresh',
    load,
    countWrites: stored('token.refreshed'),
  })
  contenders.push(...(await Array.fromAsync(peers(bench, calls))))

  const results = [...Map.groupBy(await contest(contenders, bench), ({ kind }) => kind).values()].flatMap(
    (alike) => {
      const fastest = alike
        .filter(({ isPeer }) => isPeer)
        .reduce((one, other) => (one.perSecond > other.perSecond ? one : other))
      return alike.map((each) => ({
        ...each,
        ratio: each.perSecond / fastest.perSecond,
        isSteadier: each.p99 < fastest.p99,
      }))
    },
  )
  printTable(
    ['Server', 'Work', 'Result, characters', 'Calls a second', 'p99, ms', '× fastest peer'],
    results.map((each) => [
      each.server,
      each.work,
      each.load.resultLength?.toLocaleString('en') ?? '',
      whole(each.perSecond),
      each.p99.toFixed(1),
      each.ratio.toFixed(2),
    ]),
    2,
  )
  return results
    .filter(({ server }) => server === OURS)
    .map(({ work, kind, ratio, isSteadier }) => {
      const verdict = atLeast(
        work,
        TIMES_THE_PEER[kind],
        `the fastest peer${kind === 'read' ? ', with a lower p99' : ''}`,
        ratio,
      )
      return kind !== 'read' || isSteadier
        ? verdict
        : { ...verdict, measured: `${verdict.measured}, higher p99`, holds: false }
    })
}
