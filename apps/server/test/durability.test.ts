import { randomUUID } from 'node:crypto'
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { eraseOldAccesses } from '@throughline/audit'
import {
  changePassword,
  eraseUser,
  invite,
  offerSignIn,
  provisionGroup,
  provisionUser,
  signOn,
} from '@throughline/auth'
import { draft, OPERATOR } from '@throughline/events'
import { deleteResearch, eraseParticipant, removeSource } from '@throughline/research'
import { reviewTask, writeTask } from '@throughline/tasks'
import Database from 'better-sqlite3'
import { test } from 'tap'
import { loadSample } from '../src/index.ts'
import { commandLine } from './processes.ts'
import {
  clientOf,
  createWorld,
  DAY,
  eventsIn,
  PASSWORD,
  query,
  reportOn,
  tablesIn,
  times,
  vtt,
} from './world.ts'

async function liveALittle(world) {
  const { research, tasks } = world.modules()
  const operator = await world.operator()
  const sample = await loadSample(research, operator)
  await world.configure({ name: 'Acme', context: { product: 'Zoltan asked for it.' } })
  const doomed = await world.study({
    sources: { 'z.vtt': vtt('Zoltan Farkas: The doomed export loses my rows.') },
    report: '> The doomed export loses my rows.\n\nRecommendation: Keep the doomed rows for Marisol.',
  })
  const user = await world.member()
  const client = await (await world.login(user)).refresh()
  await client.call('list_researches')
  await client.start(doomed.recommendations[0])
  const run = await client.start(sample.recommendations[0], { idempotencyKey: 'one', branch: 'b' })
  await client.report(run, 'succeeded', {
    tests: [{ result: 'passed', details: 'd', command: 'c' }],
    commits: ['abc'],
  })
  await reviewTask(tasks, operator, 'reopen', { taskId: run.taskId, note: 'Once more.' })
  await client.release(await client.start(run))
  await writeTask(tasks, operator, { title: 'By hand', text: 'Do it.' })
  await world.study({
    researchId: sample.researchId,
    report: reportOn('Grzegorz'),
    roster: 'name\nGrzegorz Wrona',
  })
  await client.call('list_researches')
  await removeSource(research, operator, sample.researchId, sample.sources[0].sourceId)
  await deleteResearch(research, operator, doomed.researchId)
  await changePassword(world.auth(), OPERATOR, user.email, `${PASSWORD}!`)
  await eraseParticipant(research, operator, sample.participants[1].participantId)
  await eraseUser(world.auth(), (await world.member()).email)
  await world.restart()
  world.advance(2 * DAY)
  await eraseOldAccesses(world.modules().store, 1)
  await invite(world.auth(), operator, 'new@example.com', 'member')
  await world.login()
  const listed = await provisionUser(world.auth(), {
    userName: 'ada',
    externalId: 'a',
    email: 'ada@example.com',
    name: 'Ada',
    active: true,
  })
  await provisionGroup(world.auth(), { name: 'Engineers', externalId: null, members: new Set([listed]) })
  await signOn(world.auth(), { issuer: 'https://login.example', subject: 'a', groups: [] })
  await offerSignIn(world.auth(), 'ada@example.com')
  const skipped = draft({ actor: OPERATOR, workspaceId: null }, 'projection.skipped', {
    name: 'tally',
    version: 1,
    position: 1,
  })
  const retried = draft({ actor: OPERATOR, workspaceId: null }, 'projection.retried', { name: 'tally' })
  await world.modules().store.execute(() => ({ events: [skipped, retried] }))
}

test('after a rebuild every table equals what it was, erased payloads included', async (t) => {
  const world = await createWorld(t)
  const cli = commandLine(t, world.dataDir)
  await liveALittle(world)
  t.match(await cli.run(['rebuild']), { code: 1, stderr: /is running/ })
  await world.stop()

  const before = tablesIn(world.dataDir)
  t.same(
    Object.keys(before)
      .filter((name) => before[name].length === 0)
      .toSorted(),
    ['auth_erasures', 'research_open_imports'],
    'every other table is exercised',
  )
  const quotesIn = (name) =>
    query(
      join(world.dataDir, 'read-models.db'),
      `SELECT research_id, citation_id, json FROM ${name} ORDER BY 1, 2`,
    )
  t.same(quotesIn('research_quotes'), quotesIn('research_quoted'), 'what triggers keep up equals its view')
  const erased = world.events('payloads.erased').flatMap(({ data }) => data.positions)
  t.same(
    world
      .events()
      .filter(({ position }) => erased.includes(position))
      .map(({ payloads }) => payloads),
    times(8, () => null),
  )
  t.equal((await cli.json('rebuild')).position, world.events().length)
  t.same(tablesIn(world.dataDir), before)

  const files = readdirSync(world.dataDir).map((name) => join(world.dataDir, name))
  t.same(
    files.filter((file) => readFileSync(file).includes('doomed')),
    [],
    "a deleted study's words are in no file",
  )
})

test('a rebuild copes with every payload erased, and the states are the same', async (t) => {
  const world = await createWorld(t)
  await liveALittle(world)
  await world.restart()
  const before = tablesIn(world.dataDir)
  const everything = { researchId: randomUUID(), positions: world.events().map(({ position }) => position) }
  const erasure = draft(await world.operator(), 'payloads.erased', everything)
  await world.modules().store.execute(() => ({ events: [erasure] }))
  await world.stop()
  await commandLine(t, world.dataDir).json('rebuild')

  const after = tablesIn(world.dataDir)
  for (const table of [
    'auth_members',
    'research_studies',
    'research_recommendations',
    'tasks_runs',
    'tasks_answers',
    'tasks_grants',
  ]) {
    t.same(after[table], before[table], table)
  }
  t.notMatch(
    JSON.stringify(after),
    /Marisol|example\.com|Zoltan|invoice|A summary/i,
    'the envelopes alone hold nothing personal',
  )
})

test('after kill -9 under write load, every acknowledged write is there', async (t) => {
  const cli = commandLine(t)
  const { recommendations } = await cli.furnish()
  const { token } = await cli.token()
  const acknowledged = []
  let run
  for (const killAfter of [150, 333, 517]) {
    const server = await cli.serve({ THROUGHLINE_RATE_LIMIT: '100000' })
    const agent = clientOf(server.endpoint, token)
    run ??= await agent.start(recommendations[0])
    async function write(writer) {
      for (let count = 0; count < 1000; count++) {
        const summary = `${killAfter} ${writer} ${count}`
        const { status } = await agent.report(run, 'running', { summary })
        if (status === 'running' && acknowledged.push(summary) === killAfter) void server.stop('SIGKILL')
      }
    }
    const writers = await Promise.allSettled(times(16, write))
    t.same(new Set(writers.map(({ status }) => status)), new Set(['rejected']), 'each writer was cut off')
  }

  const agent = clientOf((await cli.serve()).endpoint, token)
  const stored = (await agent.all('get_implementation_task', { taskId: run.taskId, limit: 100 })).map(
    ({ text }) => text,
  )
  t.same(
    acknowledged.filter((summary) => stored.filter((text) => text === summary).length !== 1),
    [],
  )
})

test('a stopped server has recorded its last reads, and left files that only their owner can read', async (t) => {
  const cli = commandLine(t)
  const { researchId } = await cli.furnish()
  const [{ token, grantId }, server] = await Promise.all([cli.token(), cli.serve()])
  const agent = clientOf(server.endpoint, token)
  await agent.call('search_research', { query: 'whiteboard', researchId })
  await agent.call('get_research', { researchId: 'whiteboard' })
  t.same(await server.stop('SIGTERM'), [0, null])

  const accesses = eventsIn(cli.dataDir, 'access.recorded').flatMap(({ payloads }) => payloads.accesses.value)
  t.same(
    accesses.map((access) => access.slice(1)),
    [
      [grantId, 'search_research', 200, researchId],
      [grantId, 'get_research', 400, ''],
    ],
  )
  const paths = [cli.dataDir, ...readdirSync(cli.dataDir).map((name) => join(cli.dataDir, name))]
  t.same(
    paths.filter((path) => statSync(path).mode & 0o077),
    [],
  )
})

test('when storage fails, callers get 503 and keep their login', async (t) => {
  const world = await createWorld(t)
  const { recommendations } = await world.study({ report: reportOn('export') })
  const client = await world.login()
  const log = new Database(join(world.dataDir, 'log.db'))
  t.teardown(() => log.close())

  log.exec("CREATE TRIGGER full BEFORE INSERT ON events BEGIN SELECT RAISE(ABORT, 'no room'); END")
  t.equal((await client.start(recommendations[0])).http, 503)
  const claim = {
    name: 'start_implementation',
    arguments: { recommendationId: recommendations[0].recommendationId, sourceVersion: 1, plan: 'A plan' },
  }
  t.equal((await client.post([{ jsonrpc: '2.0', id: 1, method: 'tools/call', params: claim }])).status, 503)
  t.match((await client.refresh()).tokens, { status: 503, error: 'temporarily_unavailable' })
  const causes = world.logged.flatMap((line) => JSON.parse(line).err?.message ?? [])
  t.same(new Set(causes), new Set(['no room']), "the log names storage's own fault")
  log.exec('DROP TRIGGER full; ALTER TABLE events RENAME TO gone')
  t.same(
    [
      await client.status(),
      (await fetch(`${world.origin}/readyz`)).status,
      (await fetch(`${world.origin}/healthz`)).status,
    ],
    [503, 503, 200],
  )

  log.exec('ALTER TABLE gone RENAME TO events')
  const models = new Database(join(world.dataDir, 'read-models.db')).exec(
    'ALTER TABLE auth_access_tokens RENAME TO gone; ALTER TABLE auth_sessions RENAME TO lost',
  )
  models.exec('UPDATE auth_revision SET revision = revision + 1')
  t.same(
    [
      await client.status(),
      (await client.refresh()).tokens.status,
      (await world.owner.browser.open('/')).status,
    ],
    [503, 503, 503],
  )
  models
    .exec('ALTER TABLE gone RENAME TO auth_access_tokens; ALTER TABLE lost RENAME TO auth_sessions')
    .close()
  t.equal((await fetch(`${world.origin}/readyz`)).status, 200)
  t.match(await (await client.refresh()).start(recommendations[0]), { attempt: 1 })
})

test('the logs hold no secret, query string or research text', async (t) => {
  const world = await createWorld(t, { THROUGHLINE_LOG_LEVEL: 'debug' })
  await world.study({ report: reportOn('hushed') })
  const client = await world.login(world.owner, { state: 'hushed' })
  await client.call('search_research', { query: 'hushed' })
  await client.post('{"hushed')
  for (const path of [
    '/hushed?hushed',
    '/%hushed?hushed',
    `/mcp/workspaces/acme?access_token=${client.token}`,
    world.setupUrl(),
  ]) {
    await fetch(new URL(path, world.origin))
  }
  await world.stop()
  const lines = world.logged.map((line) => JSON.parse(line))
  t.ok(lines.some(({ route, status }) => route === '/oauth/token' && status === 200))
  t.notMatch(world.logged.join(''), new RegExp(`hushed|tl_|\\?|${PASSWORD}|@example`))
})
