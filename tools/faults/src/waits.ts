// Times what callers wait through under each fault: two nodes with default settings, and a synchronous standby.
import { setTimeout as sleep } from 'node:timers/promises'
import { until } from '../../../apps/server/test/world.ts'
import { startNats } from '../../feed/src/nats-server.ts'
import { freezeWithLock, reporting, startCluster } from './cluster.ts'
import { failOver } from './postgres.ts'

const ROUNDS = 5
await using stack = new AsyncDisposableStack()
const t = { teardown: (work) => stack.defer(work) }

const nats = await startNats(t)
const env = { THROUGHLINE_NATS_URL: `nats://${nats.address}` }
const cluster = await startCluster(t, { size: 2, withStandby: true, env })
const { nodes, servers, database } = cluster
const [token] = await cluster.tokens()
const [one, other] = nodes.map((node) => node.agent(token))
const run = await one.start(cluster.study.recommendations[0])

const writes = (agent) => until(async () => (await agent.report(run, 'running')).runId)
const holder = async () => (await servers[0].sql('SELECT holder FROM throughline_leases', database))[0].holder
const times = new Map()
async function time(what, work) {
  const start = performance.now()
  await work()
  times.getOrInsert(what, []).push(performance.now() - start)
}

for (let round = 0; round < ROUNDS; round++) {
  const stop = reporting(one, run)
  await freezeWithLock(nodes[0], servers[0], database)
  await Promise.all([
    time("A read, while another node is frozen with the log's lock", other.status),
    time('A write, likewise', () => writes(other)),
  ])
  nodes[0].signal('SIGCONT')
  await stop()

  await servers[0].stop()
  await time('A 503, while PostgreSQL is stopped', one.status)
  await servers[0].start()
  await time('The next write, once it is back', () => writes(one))

  for (const relay of nodes[0].relays) relay.silence()
  await time('The first 503, while it is silent', one.status)
  await sleep(4000)
  await time('A later one', one.status)
  for (const relay of nodes[0].relays) relay.cut()
  await Promise.all([one, other].map(writes))

  await failOver(servers)
  await time('The next write, once a promoted standby has a standby', () => writes(one))

  // The node that is started last finds the feed taken.
  await nodes[1].stop()
  await sleep(7000)
  await nodes[1].start()
  const before = await holder()
  await nodes[0].stop('SIGKILL')
  await time("The feed's takeover, after its node is killed", () =>
    until(async () => (await holder()) !== before),
  )
  await nodes[0].start()
}

console.log(`| Wait | Longest of ${ROUNDS}, s |\n|---|--:|`)
for (const [what, all] of times) console.log(`| ${what} | ${(Math.max(...all) / 1000).toFixed(2)} |`)
