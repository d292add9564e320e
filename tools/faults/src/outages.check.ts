import { join } from 'node:path'
import t, { test } from 'tap'
import { atConsole } from '../../../apps/server/test/console.ts'
import { commandLine } from '../../../apps/server/test/processes.ts'
import { scratch, times, until } from '../../../apps/server/test/world.ts'
import { freezeWithLock, OWNER, reporting, startCluster } from './cluster.ts'
import { postgresServer, SECRET, startPostgres } from './postgres.ts'

const postgres = await startPostgres(t)

const METRICS_TOKEN = 'the-token-of-the-monitor'

async function working(t, options) {
  const cluster = await startCluster(t, {
    size: 2,
    env: { THROUGHLINE_DATABASE_SECONDS: '1', THROUGHLINE_METRICS_TOKEN: METRICS_TOKEN },
    ...options,
  })
  const [token] = await cluster.tokens()
  const agents = cluster.nodes.map((node) => node.agent(token))
  return { ...cluster, token, agents, run: await agents[0].start(cluster.study.recommendations[0]) }
}

test('while the database is stopped or silent every interface says 503, and the nodes recover unaided', async (t) => {
  const cluster = await working(t, { size: 1 })
  const { nodes, agents, run, token, servers } = cluster
  const [[node], [agent], [server]] = [nodes, agents, servers]
  const person = await atConsole(cluster, OWNER)
  const refresh = new URLSearchParams({ grant_type: 'refresh_token', client_id: 'any', refresh_token: 'any' })
  const statuses = () =>
    Promise.all([
      node.statusOf('/healthz'),
      node.statusOf('/readyz'),
      agent.status(),
      agent.report(run, 'running').then(({ http = 200 }) => http),
      node
        .rest(token)('GET', '/research')
        .then(({ http }) => http),
      person.browser.open('/w/acme').then(({ status }) => status),
      fetch(`${node.address}/oauth/token`, { method: 'POST', body: refresh }).then(({ status }) => status),
    ])

  for (const [begin, end] of [
    [() => server.stop('SIGINT'), () => server.start()],
    [() => node.relays[0].silence(), () => node.relays[0].cut()],
  ]) {
    await begin()
    t.same(await statuses(), [200, ...times(6, () => 503)])
    t.match(await node.run(['user', 'list']), { code: 1, stderr: /^Error: PostgreSQL at .* is unavailable/ })
    const metrics = await fetch(`${node.address}/metrics`, {
      headers: { authorization: `Bearer ${METRICS_TOKEN}` },
    })
    t.match(await metrics.text(), /^throughline_log_available 0$/m)
    await end()
    await until(async () => (await statuses()).join() === '200,200,200,200,200,200,400')
  }
})

test('a node that starts while the database is away lives, and is not ready until it has all the log', async (t) => {
  const cluster = await working(t, { size: 1 })
  const late = await cluster.node()
  await cluster.servers[0].stop()
  const starting = late.start()
  await until(async () => (await late.statusOf('/healthz')) === 200)
  t.same([await late.statusOf('/readyz'), await late.statusOf('/mcp/workspaces/acme')], [503, 503])
  await cluster.servers[0].start()
  await late.ready()
  t.match(await late.agent(cluster.token).task(cluster.run), { latestRun: { runId: cluster.run.runId } })
  await starting
})

test("a node that is frozen with the log's lock does not stop another's writes", async (t) => {
  const { nodes, agents, run, database } = await working(t, { postgres })
  const stop = reporting(agents[0], run)
  await freezeWithLock(nodes[0], postgres, database)
  t.match(await agents[1].report(run, 'blocked'), { status: 'blocked' })
  nodes[0].signal('SIGCONT')
  await stop()
  t.match(await agents[0].report(run, 'succeeded'), { status: 'succeeded' })
})

test('a database that has gone back in time is served by no node, until a restore has ended every login', async (t) => {
  const cluster = await working(t)
  const { nodes, agents, token, servers, database } = cluster
  const [[present], past] = [servers, await postgresServer(t)]
  await nodes[1].stop()
  await past.copy(present, { alone: true })
  await nodes[0].rest(token)('DELETE', `/connections/${token.grantId}`)
  t.equal(await agents[0].status(), 401)
  await past.start()
  await present.stop()
  await present.copy(past, { alone: true })
  await present.start()

  await until(
    async () =>
      (await present.sql('SELECT lost_position FROM throughline_installation', database))[0].lost_position,
  )
  t.same([await agents[0].status(), await nodes[0].statusOf('/readyz')], [503, 503])
  for (const command of ['serve', 'rebuild'])
    t.match(await nodes[1].run([command]), { code: 1, stderr: /gone back in time/ })
  t.match(await nodes[1].run(['doctor']), {
    code: 1,
    stdout: /read models: The database has gone back in time/,
  })

  const file = join(scratch(t), 'backup')
  await nodes[0].stop()
  t.match(await nodes[1].json('backup', file), { hasGoneBack: true })
  const elsewhere = commandLine(t, undefined, { THROUGHLINE_SECRET: SECRET })
  t.match(await elsewhere.json('restore', file, '--yes'), { mayComeBack: /gone back in time/ })
  t.match(await nodes[1].json('restore', file, '--yes'), {
    mayComeBack: /gone back in time.*erased participants/,
  })
  await Promise.all(nodes.map((node) => node.start()))
  t.same([await agents[0].status(), await agents[1].status()], [401, 401])
  t.equal(await nodes[0].agent(await nodes[1].token()).status(), 200)
})

test('a long job that cannot connect is a 503 too', async (t) => {
  const { nodes, token, database } = await working(t, { postgres, size: 1 })
  await postgres.sql(`ALTER DATABASE ${database} CONNECTION LIMIT 1`)
  const material = {
    title: 'More',
    provenance: 'REAL',
    report: { name: 'r.md', text: 'Recommendation: Mend it.' },
  }
  t.match(await nodes[0].rest(token)('POST', '/research', material), { http: 503 })
})
