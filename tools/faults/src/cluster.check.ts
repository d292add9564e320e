import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import Database from 'better-sqlite3'
import t, { test } from 'tap'
import { atConsole, INTERVIEW, REPORT } from '../../../apps/server/test/console.ts'
import { foundIn } from '../../../apps/server/test/exports.ts'
import { apiOf, counter, modulesIn } from '../../../apps/server/test/plugins.ts'
import { createWorld, times, until } from '../../../apps/server/test/world.ts'
import { buildsIn } from '../../../packages/projections/src/builds.ts'
import { startNats } from '../../feed/src/nats-server.ts'
import { reporting, startCluster } from './cluster.ts'
import { settingsFor, startPostgres } from './postgres.ts'
import { startBalancer } from './sockets.ts'

const postgres = await startPostgres(t)

test('with each request on another node: sign-in, consent, refresh, a preview, cursors and idempotency keys', async (t) => {
  const balancer = await startBalancer(t)
  const env = { ...settingsFor(await postgres.database(), postgres), THROUGHLINE_PUBLIC_URL: balancer.origin }
  const worlds = [await createWorld(t, env), await createWorld(t, env, { empty: true })]
  balancer.ports.push(...worlds.map(({ address }) => Number(new URL(address).port)))
  const [world] = worlds

  const person = await atConsole(world)
  const files = { 'talk.vtt': INTERVIEW, 'report.md': REPORT }
  const preview = await (
    await person.open('/research/new')
  ).send('preview', { title: 'Exports', provenance: 'REAL' }, files)
  t.match((await preview.send('import')).text, /Imported/)

  const agent = await (await world.login()).refresh()
  const { recommendations, researchId } = await world.study({
    report: times(5, (at) => `Recommendation: Mend part ${at}.`).join('\n\n'),
  })
  const listed = await agent.all('list_implementation_tasks', { researchId, limit: 1 })
  t.same(
    listed.map(({ recommendationId }) => recommendationId),
    recommendations.map(({ recommendationId }) => recommendationId),
  )

  const starts = await Promise.all(
    times(6, () => agent.start(recommendations[0], { idempotencyKey: 'once' })),
  )
  t.same(
    starts,
    times(6, () => ({ ...starts[0], attempt: 1 })),
  )
  const claims = await Promise.all(times(50, () => agent.start(recommendations[1])))
  t.same(claims.map(({ status }) => String(status)).toSorted(), [...times(49, () => '409'), 'running'])
})

const TEXTS = counter(
  'texts',
  `text: true, schema: 'CREATE TABLE counts (type TEXT, n INTEGER)',
  on: { '*': (db, { payloads }) => db.prepare('INSERT INTO counts VALUES (?, 1)').run(JSON.stringify(payloads)) },`,
)

test("an erasure leaves every node's files: one that is idle, and one that was down", async (t) => {
  const cluster = await startCluster(t, { postgres, env: modulesIn(t, { 'texts.js': TEXTS }).env })
  const { nodes } = cluster
  const [token] = await cluster.tokens()
  const rest = nodes[0].rest(token)
  const { participants } = await rest('POST', '/research', {
    title: 'Talks with Ottoline',
    provenance: 'REAL',
    complete: true,
    sources: [{ name: 'talk.vtt', text: INTERVIEW }],
    report: { name: 'report.md', text: REPORT },
  })
  const WORDS = ['Ottoline', 'prints it']
  const found = ({ dataDir }) => Promise.try(foundIn, [dataDir], WORDS).catch(() => 'a file went meanwhile')
  for (const node of nodes) await apiOf(node.address, token.token)('/texts/total')
  for (const node of nodes) t.same(await found(node), WORDS)

  await nodes[2].stop('SIGKILL')
  const { participantId } = participants.find(({ name }) => name.startsWith('Ottoline'))
  t.match(await rest('POST', `/participants/${participantId}/erasure`, {}), { erased: true })
  t.same(await found(nodes[0]), [])
  t.notMatch(JSON.stringify(await cluster.events()), /Ottoline|prints it/)
  await until(async () => (await found(nodes[1])).length === 0)
  t.same(await found(nodes[2]), WORDS)
  await nodes[2].start()
  t.same(await found(nodes[2]), [])
})

test("custom projections answer on every node, and one node's retry, skip and rebuild reach the others", async (t) => {
  const picky = (body) =>
    counter(
      'picky',
      `on: { 'task.written'(db) { ${body}; db.prepare("INSERT INTO counts VALUES (random(), 1)").run() } },`,
    )
  const modules = modulesIn(t, { 'all.js': counter('all'), 'picky.js': picky("throw new Error('No')") })
  const cluster = await startCluster(t, { postgres, size: 2, env: modules.env })
  const [token] = await cluster.tokens()
  const [one, other] = cluster.nodes
  const get = apiOf(other.address, token.token)
  const state = async () => (await get()).states.find(({ name }) => name === 'picky')
  const write = () => one.rest(token)('POST', '/tasks', { title: 'A task', text: 'Do it.' })
  function deploy(body) {
    modules.write('picky.js', picky(body))
    return until(() => JSON.stringify(buildsIn(other.dataDir)).includes(body))
  }

  await write()
  const { haltedAt } = await until(async () => (await state())?.haltedAt && state())
  const { result, position, behind } = await get('/all/total')
  t.same([result, behind, position >= haltedAt], [position, 0, true])
  await one.json('projection', 'skip', 'picky')
  await until(async () => (await state()).state === 'live')

  await write()
  await until(async () => (await state()).state === 'halted')
  await until(async () => /halted/.test((await one.run(['projection', 'list'])).stdout))
  await deploy('void 0')
  await one.json('projection', 'retry', 'picky')
  await until(async () => (await get('/picky/total')).result === 1)

  await deploy("db.prepare('INSERT INTO counts VALUES (random(), 9)').run()")
  await one.json('projection', 'rebuild', 'picky')
  await until(async () => (await get('/picky/total')).result === 10)

  for (const relay of other.relays) relay.cut()
  await write()
  await until(async () => (await get('/picky/total')).result === 20)
})

test('one node publishes the feed, another takes over when it dies, freezes or falls behind, and each event arrives once', async (t) => {
  const nats = await startNats(t)
  const env = { THROUGHLINE_NATS_URL: `nats://${nats.address}` }
  const cluster = await startCluster(t, { postgres, size: 1, env })
  const [token] = await cluster.tokens()
  const [first, second, third] = [...cluster.nodes, await cluster.node(), await cluster.node()]
  const holder = async () =>
    (await postgres.sql('SELECT holder FROM throughline_leases', cluster.database))[0]?.holder
  async function takeover(fault) {
    const before = await until(holder)
    await fault()
    await until(async () => (await holder()) !== before)
    const { position } = (await cluster.events()).at(-1)
    await until(async () => (await first.json('feed')).position >= position)
  }
  await until(holder)
  await second.start()
  const agent = second.agent(token)
  const run = await agent.start(cluster.study.recommendations[0])
  let stop = reporting(agent, run)
  await takeover(() => first.stop('SIGKILL'))
  await third.start()
  await stop()
  stop = reporting(third.agent(token), run)
  await takeover(() => second.signal('SIGSTOP'))
  second.signal('SIGCONT')
  await stop()
  stop = reporting(agent, run)
  const stuck = new Database(join(third.dataDir, 'read-models.db'))
  await takeover(() => stuck.exec('BEGIN IMMEDIATE'))
  stuck.close()
  await stop()

  await sleep(1000)
  await until(async () => (await first.json('feed')).behind === 0)
  t.same(
    (await nats.messages()).map(({ body }) => body.id),
    (await cluster.events()).map(({ hash }) => hash),
  )

  const heard = await nats.managing(async (_, connection) => {
    const rings = connection.subscribe('throughline.wake')[Symbol.asyncIterator]()
    await connection.flush()
    await third.agent(token).report(run, 'running')
    return (await rings.next()).value
  })
  t.equal(heard.data.length, 0, 'a wake-up carries nothing')
})
