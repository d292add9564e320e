// The seed fixes which faults come, in what order and for how long. Where each one lands is up to the machine.
import { hash } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { test } from 'tap'
import { foundIn } from '../../../apps/server/test/exports.ts'
import { tablesIn, times, until } from '../../../apps/server/test/world.ts'
import { startNats } from '../../feed/src/nats-server.ts'
import { violationsIn } from './checker.ts'
import { createClients } from './clients.ts'
import { startCluster } from './cluster.ts'
import { failOver } from './postgres.ts'

const [FAULTS, SEED] = [Number(process.env.FAULTS ?? 16), Number(process.env.SEED ?? 1)]
const CLIENTS = 8

function randomFrom(seed) {
  let drawn = 0
  return () => hash('sha256', `${seed} ${drawn++}`, 'buffer').readUInt32BE() / 2 ** 32
}

/** Each begins a fault, waits for `lasting`, and ends it. */
const faultsOf = ({ servers }, nats) => ({
  node: {
    'kill -9': (lasting, node) => node.stop('SIGKILL').then(lasting).then(node.start),
    SIGSTOP: (lasting, node) => (node.signal('SIGSTOP'), lasting().then(() => node.signal('SIGCONT'))),
    'cut connections': async (_, { relays }) => relays.forEach((relay) => relay.cut()),
    async 'silent connections'(lasting, { relays }) {
      for (const relay of relays) relay.silence()
      await lasting()
      for (const relay of relays) relay.cut()
    },
  },
  service: {
    'PostgreSQL restart': () => servers[0].stop('SIGINT').then(servers[0].start),
    'PostgreSQL crash': () => servers[0].stop().then(servers[0].start),
    promotion: () => failOver(servers),
    'loss of NATS': (lasting) => nats.stop('SIGKILL').then(lasting).then(nats.start),
  },
})

test(`${FAULTS} faults from seed ${SEED} break no guarantee`, async (t) => {
  const nats = await startNats(t)
  const cluster = await startCluster(t, {
    withStandby: true,
    env: { THROUGHLINE_NATS_URL: `nats://${nats.address}` },
  })
  const { nodes } = cluster
  const [random, ending] = [randomFrom(SEED), new AbortController()]
  const clients = createClients(cluster, randomFrom(`clients ${SEED}`), ending.signal)
  const working = clients.start(CLIENTS)

  async function progress() {
    const from = clients.history.length
    await until(
      () =>
        clients.history.slice(from).filter(({ mark, outcome }) => mark && outcome === 'done').length >= 40,
    )
  }
  const shuffled = (items) =>
    items
      .map((item) => [random(), item])
      .toSorted(([one], [other]) => one - other)
      .map(([, item]) => item)
  const kinds = faultsOf(cluster, nats)
  const counts = {}
  async function inflict([name, fault]) {
    const [node, ms, delay] = [shuffled(nodes)[0], 5000 * random() ** 2, 300 * random()]
    await sleep(delay)
    await fault(() => sleep(ms), node)
    counts[name] = (counts[name] ?? 0) + 1
  }

  // Every kind comes once in each eight. Half of the time a node's fault and a service's overlap.
  for (let left = FAULTS; left > 0; left -= 8) {
    const ofServices = shuffled(Object.entries(kinds.service))
    for (const [index, ofNode] of shuffled(Object.entries(kinds.node)).entries()) {
      const pair = [ofNode, ofServices[index]]
      for (const together of random() < 0.5 ? [pair] : pair.map((each) => [each])) {
        await progress()
        await Promise.all(together.map(inflict))
      }
    }
  }
  await progress()
  ending.abort()
  await working
  await Promise.all(nodes.map((node) => node.ready()))

  await sleep(3000)
  await until(async () => (await nodes[0].json('feed')).behind === 0)
  await Promise.all(nodes.map((node) => node.stop()))
  const events = await cluster.events()
  const history = clients.historyBeside(events)
  const outcomes = Object.entries(Object.groupBy(history, ({ outcome }) => outcome)).map(
    ([name, all]) => `${all.length} ${name}`,
  )
  const acknowledged = history.filter(({ mark, outcome }) => mark && outcome === 'done').length
  t.comment(JSON.stringify(counts))
  t.comment(
    `${events.length} events; calls: ${outcomes.join(', ')}; ${acknowledged} acknowledged writes; ${clients.erased.length} erasures`,
  )

  t.same(violationsIn(history, events), [])
  t.ok(clients.erased.length > 1, 'erasures went on')
  const happened = new Set(events.map(({ type, data }) => data.reason ?? type))
  t.same(
    ['run.released', 'token.refreshed', 'code-reused', 'refresh-token-reused', 'participant.erased'].filter(
      (kind) => !happened.has(kind),
    ),
    [],
  )
  t.same(
    (await nats.messages()).map(({ body }) => body.id),
    events.map(({ hash }) => hash),
    'the feed has each event once',
  )
  t.same(
    foundIn(
      nodes.map(({ dataDir }) => dataDir),
      clients.erased,
    ),
    [],
  )

  const fresh = await cluster.node()
  const [expected, ...others] = await Promise.all(
    [fresh, ...nodes].map(async (node) => (await node.json('workspace', 'list'), tablesIn(node.dataDir))),
  )
  t.same(
    others,
    times(3, () => expected),
    "the nodes' read models equal those of a new one",
  )
})
