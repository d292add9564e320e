import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { listParticipants } from '@throughline/research'
import { reviewTask, writeTask } from '@throughline/tasks'
import { test } from 'tap'
import { atConsole } from './console.ts'
import { foundIn } from './exports.ts'
import { apiOf, counter, withPlugins } from './plugins.ts'
import { DAY, PASSWORD, reportOn, until, vtt } from './world.ts'

const example = (file) => ({
  [file]: readFileSync(join(import.meta.dirname, '../../../examples/projections', file), 'utf8'),
})

test('the examples give lead times and activity, alike by command, REST, console and MCP', async (t) => {
  const { world, cli, get } = await withPlugins(
    t,
    { ...example('lead-time.ts'), ...example('connections.mjs') },
    { THROUGHLINE_PROJECTION_TOOLS: 'lead-time,connections' },
  )
  const { recommendations } = await world.study({ report: reportOn('a') })
  world.advance(3 * DAY)
  const agent = await world.login(world.owner, {
    client_id: (await world.register({ client_name: '<b>Codex</b>' })).client_id,
  })
  const run = await agent.start(recommendations[0])
  await agent.report(run, 'succeeded')
  await agent.report(run, 'failed')
  await reviewTask(world.modules().tasks, await world.operator(), 'accept', { taskId: run.taskId })

  const result = [{ severity: 'unrated', accepted: 1, meanDays: 3, longestDays: 3, meanAttempts: 1 }]
  t.has(await get('/lead-time/summary'), { result, behind: 0 })
  t.has(await agent.call('query_lead-time_summary'), { result, behind: 0 })
  t.has(
    await cli.json(
      'projection',
      'query',
      'lead-time',
      'summary',
      '--workspace',
      'acme',
      '--input',
      'since=2030-01-04',
    ),
    { result },
  )
  t.same((await get('/lead-time/summary?since=2030-01-05')).result, [])
  const person = await atConsole(world)
  t.same((await person.open('/projections/lead-time/summary?since=')).texts('td'), [
    'unrated',
    '1',
    '3',
    '3',
    '1',
  ])
  t.match(
    (await person.open('/projections')).text,
    /connections: activity.*lead-time: summary.*State.*Live.*Live/,
  )

  await world.restart()
  const activity = await until(async () =>
    (await get('/connections/activity?limit=5')).result?.find(({ grantId }) => grantId === agent.grantId),
  )
  t.has(activity, { name: '<b>Codex</b>', reads: 1, refusals: 1, claims: 1, reports: 1 })
  t.ok((await person.open('/projections/connections/activity')).texts('td').includes('<b>Codex</b>'))
  const calls = world
    .events('access.recorded')
    .flatMap(({ payloads }) => payloads.accesses.value.map(([, , call]) => call))
  t.equal(calls.filter((call) => call === 'query_lead-time_summary').length, 4, 'each read is on record')
})

const ASKED = `import { Type } from 'throughline/projection'
${counter(
  'asked',
  `queries: {
    echo: {
      role: 'viewer', mcp: true,
      input: Type.Object({ n: Type.Integer({ default: 2 }), word: Type.Optional(Type.String({ format: 'date' })), on: Type.Optional(Type.Boolean()) }),
      run: (db, context) => context,
    },
    guarded: { mcp: true, run: () => 'secret' },
    unoffered: { role: 'member', run: (db) => db.exec('DELETE FROM counts') },
  }`,
)}`

test('a query holds to its role, its input and its workspace, and is a tool only if both sides ask', async (t) => {
  const { world, agent, get } = await withPlugins(
    t,
    { 'asked.js': ASKED },
    { THROUGHLINE_PROJECTION_TOOLS: 'asked' },
  )
  const tools = async (client) =>
    (await (await client.rpc('tools/list')).json()).result.tools.filter(({ name }) =>
      name.startsWith('query_'),
    )
  const user = await world.member('admin')
  const theirs = await world.agent(user)
  const api = apiOf(world.address, theirs.token)
  t.match(await tools(theirs), {
    0: { name: 'query_asked_echo', annotations: { readOnlyHint: true } },
    1: { name: 'query_asked_guarded' },
    length: 2,
  })
  t.match(await api('/asked/guarded'), { result: 'secret' })
  t.match(await api('/asked/unoffered'), { status: 409, error: /readonly/ })

  await world.setRole(user, 'member')
  const member = await atConsole(world, user)
  t.match(
    [
      await api('/asked/guarded'),
      await theirs.call('query_asked_guarded'),
      await member.open('/projections/asked/guarded'),
    ],
    [{ status: 403 }, { status: 403 }, { status: 403 }],
  )
  t.match(
    [await tools(theirs), await api()],
    [{ length: 1 }, { queries: { length: 2 }, states: { length: 0 } }],
  )

  const { workspaceId } = await world.operator()
  t.same((await api('/asked/echo?word=12&on=true')).result, {
    workspaceId,
    role: 'member',
    userId: user.userId,
    input: { word: '12', on: true, n: 2 },
  })
  t.match(
    [
      await api('/asked/echo?n=1.5'),
      await api('/asked/echo?workspaceId=other'),
      await theirs.call('query_asked_echo', { n: '1' }),
      await member.open('/projections/asked/echo?n=x'),
    ],
    [
      { status: 400, error: 'n must be a whole number' },
      { status: 400, error: 'workspaceId is not a known field' },
      { status: 400 },
      { status: 400, text: /must be a whole number/ },
    ],
  )
  t.match([await get('/asked/constructor'), await get('/absent/echo')], [{ status: 404 }, { status: 404 }])

  await world.workspace('other')
  const narrow = await world.agent(world.owner, { scopes: ['tasks:read'] })
  const asks = (token, slug) => apiOf(world.address, token, slug)('/asked/echo')
  await world.revoke(theirs)
  t.match(
    [
      await asks(agent.token, 'other'),
      await asks((await world.login()).token),
      await asks(theirs.token),
      await asks(''),
      await asks(narrow.token),
    ],
    [401, 401, 401, 401, 403].map((status) => ({ status })),
  )

  await world.restart({ THROUGHLINE_PROJECTION_TOOLS: '' })
  t.match(
    [await tools(agent), await agent.call('query_asked_echo')],
    [{ length: 0 }, { message: /Unknown tool/ }],
  )
})

const keeper = (name, text) => `export default {
  name: '${name}', version: 1, text: ${text}, schema: 'CREATE TABLE events (json TEXT)',
  on: { '*': (db, event) => db.prepare('INSERT INTO events VALUES (?)').run(JSON.stringify(event)) },
  queries: { all: { run: (db) => db.prepare('SELECT json FROM events').pluck().all().join() } },
}`

test('text is opt-in and scrubbed, follows the roster, and is destroyed by an erasure', async (t) => {
  const { world, agent, cli, get, builds, write, reach } = await withPlugins(t, {
    'plain.js': keeper('plain', false),
    'worded.js': keeper('worded', true),
  })
  const said = 'My xylophone invoices vanish whenever I print them'
  const study = await world.study({
    sources: { 'secret-file.vtt': vtt(`Ottoline Brandvold: ${said}. I keep a marmalade notebook.`) },
    report: `## Ottoline loses invoices\n\n> "${said}"\n\nRecommendation: Keep them.`,
  })
  await agent.start(study.recommendations[0], {
    plan: `Ask Ottoline and Quillon, at q@corp.example. She said: ${said}.`,
  })
  await world.login()
  const credentials = world
    .events()
    .flatMap(({ payloads }) => Object.values(payloads?.credential?.value ?? {}))
    .filter((value) => value.length > 40)
  const never = [
    ...credentials,
    PASSWORD,
    world.owner.email,
    'Ottoline',
    'Brandvold',
    'marmalade',
    'secret-file',
    'q@corp',
  ]
  const holds = async (name, words) => {
    const { result } = await until(async () => {
      const answer = await get(`/${name}/all`)
      return answer.behind === 0 && answer
    })
    return words.filter((word) => result.includes(word))
  }
  const texts = ['P1 loses invoices', 'Ask P1 and Quillon, at [email]', 'xylophone']
  t.ok(credentials.length > 3)
  t.same(await holds('plain', [...never, ...texts, 'run.started']), ['run.started'])
  t.same(await holds('worded', [...never, ...texts]), texts)

  await world.study({ roster: 'name\nQuillon Vanterpool' })
  await until(async () => (await holds('worded', ['Quillon'])).length === 0 && builds().length === 2)

  const [, worded] = builds()
  const folders = () => builds().map((name) => join(world.dataDir, 'projections', name))
  await world.stop()
  t.same(foundIn(folders(), ['xylophone']), ['xylophone'])
  await cli.json('participant', 'erase', 'acme', study.participants[0].participantId, '--yes')
  t.same(
    [builds().includes(worded), foundIn(folders(), ['xylophone'])],
    [false, []],
    'the erasure itself destroys it, with no server running',
  )
  await world.restart()
  t.same(await holds('worded', ['xylophone', 'She said: [withdrawn]']), ['She said: [withdrawn]'])

  await writeTask(world.modules().tasks, await world.operator(), { title: 'Ring', text: 'Ring Quillon' })
  const [
    {
      item: { participantId, pseudonym },
    },
  ] = listParticipants(await world.modules().store.view(), await world.operator())
  t.same(await holds('worded', [`Ring ${pseudonym}`]), [`Ring ${pseudonym}`])
  write('worded.js', 'export default {')
  await reach('plain 1 live', 'worded 1 live', 'worded null broken')
  await cli.json('participant', 'erase', 'acme', participantId, '--yes')
  t.same(
    await holds('worded', [`Ring ${pseudonym}`, 'Ring [name]']),
    ['Ring [name]'],
    'and with it running, while the module is broken',
  )
})

test("an error on one workspace's event is not shown in another", async (t) => {
  const quoting = counter(
    'quoting',
    "text: true, on: { 'task.written'(db, { payloads }) { throw new Error(payloads.task.title) } }",
  )
  const { world, reach } = await withPlugins(t, { 'quoting.js': quoting })
  const owner = await world.workspace('other')
  await writeTask(world.modules().tasks, await world.operator('other'), {
    title: 'The merger',
    text: 'Soon.',
  })
  t.match(await reach('quoting 1 halted'), [{ error: null }])
  t.match(
    (await (await atConsole(world)).open('/projections')).text,
    /Halted At position \d+, in another workspace/,
  )
  t.match(
    (await (await atConsole(world, owner)).open('/w/other/projections')).text,
    /Halted At position \d+\. The merger/,
  )
  t.notMatch(world.logged.join(), 'merger')
})

test("the example's own test passes", async (t) => {
  const file = join(import.meta.dirname, '../../../examples/projections/lead-time.test.ts')
  t.match(
    execFileSync(process.execPath, ['--test-reporter=tap', file], { encoding: 'utf8', env: {} }),
    /^# pass 1$/m,
  )
})
