import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import t, { test } from 'tap'
import { atConsole, namedStudy } from '../../../apps/server/test/console.ts'
import { foundIn } from '../../../apps/server/test/exports.ts'
import { commandLine } from '../../../apps/server/test/processes.ts'
import { createWorld, scratch, tablesIn } from '../../../apps/server/test/world.ts'
import { reporting, startCluster } from './cluster.ts'
import { eventsAt, SECRET, settingsFor, startPostgres } from './postgres.ts'

const postgres = await startPostgres(t)

test('a move changes no hash, ends no login, and leaves no second log', async (t) => {
  const world = await createWorld(t)
  const study = await namedStudy(world)
  const [agent, person] = [await world.login(), await atConsole(world)]
  const run = await agent.start(study.recommendations[0], { idempotencyKey: 'once' })
  const database = await postgres.database()
  const secret = readFileSync(join(world.dataDir, 'secret'), 'utf8')
  const env = { ...settingsFor(database, postgres), THROUGHLINE_SECRET: secret }
  const cli = commandLine(t, world.dataDir, env)
  const move = (more, ...flags) => cli.run(['move-to-postgres', ...flags], { env: more })
  const key = (await commandLine(t, world.dataDir).run(['audit', 'key'])).stdout

  t.match(await move({}, '--yes'), { code: 1, stderr: /is running/ })
  await world.stop()
  const before = world.events()
  t.match(await cli.run(['serve']), { code: 1, stderr: /has a log of its own.*move-to-postgres/ })
  t.match(await move({ THROUGHLINE_SECRET: SECRET }, '--yes'), {
    code: 1,
    stderr: /not this installation's secret/,
  })
  t.match(await move({}), { code: 1, stderr: /--yes/ })
  const taken = settingsFor(await postgres.database(), postgres)
  await commandLine(t, undefined, taken).furnish()
  t.match(await move({ THROUGHLINE_DATABASE_URL: taken.THROUGHLINE_DATABASE_URL }, '--yes'), {
    code: 1,
    stderr: /already holds an installation/,
  })
  t.same(world.events(), before)
  t.match(await cli.run(['doctor']), { code: 1, stdout: /has a log of its own/ })
  const early = commandLine(t, undefined, env)
  await (await early.serve()).stop()

  t.match(await move({}, '--yes'), { code: 0, stdout: `Moved and verified ${before.length} events` })
  t.same(
    (await eventsAt(postgres, database)).map(({ hash, ...event }) => event),
    before,
  )
  t.same(
    readdirSync(world.dataDir).filter((name) => name.startsWith('log')),
    [],
  )
  t.match(await commandLine(t, world.dataDir).run(['user', 'list']), {
    code: 1,
    stderr: /set THROUGHLINE_DATABASE_URL/,
  })
  const second = early
  t.equal((await second.run(['audit', 'key'])).stdout, key)
  t.same(tablesIn(second.dataDir), tablesIn(world.dataDir))

  await world.restart(env)
  t.same(await agent.start(study.recommendations[0], { idempotencyKey: 'once' }), run)
  t.match(await (await agent.refresh()).report(run, 'succeeded'), { taskStatus: 'in_review' })
  t.match((await person.open('/research')).text, /Talks with/)
})

test('a backup under load restores into the cluster, whose other nodes follow, and into a lone server', async (t) => {
  const cluster = await startCluster(t, { postgres, size: 2 })
  const [one, other] = cluster.nodes
  const [token] = await cluster.tokens()
  const agent = other.agent(token)
  const stop = reporting(agent, await agent.start(cluster.study.recommendations[0]))
  const folder = scratch(t)
  const file = join(folder, 'backup')
  const made = await one.json('backup', file)
  await stop()
  t.same(
    [(await cluster.events())[made.position - 1].hash, made.holdsSecret, readdirSync(folder)],
    [made.hash, false, ['backup']],
  )

  await other.stop()
  const { participantId } = cluster.study.participants.find(({ name }) => name.includes('Halvorsen'))
  await one.json('participant', 'erase', 'acme', participantId, '--yes')
  await one.stop()
  t.same(foundIn([other.dataDir], ['Halvorsen']), ['Halvorsen'])
  const third = await cluster.node()
  await third.start()
  t.match(await one.run(['restore', file, '--yes']), {
    code: 1,
    stderr: /running on PostgreSQL.*Stop every node/,
  })
  await third.stop()

  t.match(await one.json('restore', file, '--yes'), { repeatedFrom: 'log', mayComeBack: null })
  await Promise.all([one, other].map((node) => node.start()))
  t.equal(await agent.status(), 401)
  t.same(foundIn([one.dataDir, other.dataDir], ['Halvorsen']), [])
  t.notMatch(JSON.stringify(await cluster.events()), /Halvorsen/)
  const findings = await other.json('doctor')
  t.match(
    findings.filter(({ status }) => status !== 'ok'),
    [{ check: 'database', found: /no commit waits for a standby/ }],
  )

  for (const env of [{ THROUGHLINE_SECRET: SECRET }, settingsFor(await postgres.database(), postgres)]) {
    const elsewhere = commandLine(t, undefined, env)
    t.match(await elsewhere.json('restore', file, '--yes'), { position: made.position })
    t.match(await elsewhere.json('research', 'list', 'acme'), [{ title: 'Invoices' }])
    if (!env.THROUGHLINE_DATABASE_URL) continue
    const mistaken = await elsewhere.run(['user', 'list'], { env: settingsFor(cluster.database, postgres) })
    t.match(
      [mistaken.stderr, await one.statusOf('/readyz')],
      [/built from another log/, 200],
      'a rehearsal cannot stop the cluster',
    )
  }
})

test('doctor and serve both say when the role lacks the right to create the tables', async (t) => {
  await postgres.sql('CREATE DATABASE foreign_owned')
  const cli = commandLine(t, undefined, settingsFor('foreign_owned', postgres))
  t.match(await cli.run(['doctor']), { code: 1, stdout: /may not create tables/ })
  t.match(await cli.run(['serve']), { code: 1, stderr: /grant it CREATE/ })
})
