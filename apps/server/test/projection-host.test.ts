import { execFileSync } from 'node:child_process'
import { rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { writeTask } from '@throughline/tasks'
import * as fc from 'fast-check'
import { test } from 'tap'
import { apiOf, counter, modulesIn, withPlugins } from './plugins.ts'
import { commandLine } from './processes.ts'
import { clientOf, eventsIn, scratch, until } from './world.ts'

const aTask = async (world) =>
  writeTask(world.modules().tasks, await world.operator(), { title: 'A task', text: 'Do it.' })

/** Counts events, and does `what` as well for each written task. */
const onTask = (name, what, more = '') =>
  counter(name, more).replace('on: {', `on: { 'task.written'(db) { ${what} },`)

test('a throw halts one projection just before its event, and retry and an audited skip move it on', async (t) => {
  const failing = onTask('picky', "throw new Error('No tasks, please')")
  const { world, cli, get, reach, write } = await withPlugins(t, {
    'picky.js': failing,
    'steady.js': counter('steady'),
  })
  await Promise.all([aTask(world), aTask(world)])
  const [first, second] = world.events('task.written').map(({ position }) => position)
  await reach('picky 1 halted', 'steady 1 live')
  t.match(await get('/picky/total'), { result: first - 1, position: first - 1, behind: /^[1-9]/ })
  t.match(await get('/steady/total'), { behind: 0 })
  t.match(
    (await cli.run(['projection', 'list'])).stdout,
    `picky.js: version 1 has halted at position ${first}: No tasks, please (at picky.js:4)`,
  )
  t.match(world.logged.join(), `picky.js: version 1 has halted at position ${first}`)

  t.match(await cli.run(['projection', 'retry', 'picky']), { code: 1, stdout: `halted at position ${first}` })
  t.match(await cli.run(['projection', 'skip', 'picky']), { code: 1, stdout: `halted at position ${second}` })
  t.match(world.events('projection.skipped'), [
    { actor: { kind: 'operator' }, data: { name: 'picky', version: 1, position: first } },
  ])
  write('picky.js', onTask('picky', ''))
  t.match(await cli.json('projection', 'retry', 'picky'), [{ state: 'live' }])
  t.match(await cli.run(['projection', 'skip', 'picky']), { code: 1, stderr: /is not halted/ })

  await world.stop()
  await cli.json('projection', 'rebuild', 'picky')
  const { result, position } = await cli.json('projection', 'query', 'picky', 'total', '--workspace', 'acme')
  t.same(
    [result, position],
    [world.events().length - 1, world.events().length],
    'the skip holds in a rebuild, with the server stopped',
  )
})

test('a handler that loops, exits, commits or leaves work undone harms neither the server nor the others', async (t) => {
  const ENDLESS =
    "db.prepare('WITH RECURSIVE c(n) AS (SELECT 1 UNION ALL SELECT n FROM c) SELECT count(*) FROM c').get()"
  const faults = {
    commits: ["db.exec('COMMIT')", /A handler that commits/],
    defers: [
      "db.exec('CREATE TABLE t (id PRIMARY KEY, up REFERENCES t DEFERRABLE INITIALLY DEFERRED); INSERT INTO t VALUES (1, 2)')",
      /FOREIGN KEY/,
    ],
    exits: ['process.exit(3)', /ended its own process, with the code 3/],
    loops: ['for (;;);', /had not finished after 3 s/],
    promises: ['return Promise.resolve()', /gave a promise/],
    recurses: [ENDLESS, /had not finished after 3 s/],
    restarts: ["db.exec('ROLLBACK; BEGIN')", /must not end the transaction/],
  }
  const files = Object.fromEntries(
    Object.entries(faults).map(([name, [what]]) => [`${name}.js`, onTask(name, what)]),
  )
  const steady = counter('steady').replace('queries: {', `queries: { endless: { run: (db) => ${ENDLESS} },`)
  const { world, agent, get, reach } = await withPlugins(
    t,
    { ...files, 'steady.js': steady },
    { THROUGHLINE_PROJECTION_SECONDS: '3' },
  )
  await aTask(world)
  const [{ position }] = world.events('task.written')
  t.equal(await agent.status(), 200)
  const states = await reach(...Object.keys(faults).map((name) => `${name} 1 halted`), 'steady 1 live')
  t.match(
    states,
    Object.values(faults).map(([, error]) => ({ haltedAt: position, error })),
  )
  for (const name of ['commits', 'defers', 'loops'])
    t.match(
      await until(async () => {
        const answer = await get(`/${name}/total`)
        return answer.position === position - 1 && answer
      }),
      { result: position - 1 },
      'a halted one answers from just before the event',
    )
  await get('/steady/total')
  t.match(await Promise.all([get('/steady/endless'), sleep(300).then(() => get('/steady/total'))]), [
    { status: 409, error: 'The query endless failed: It had not finished after 3 s' },
    { status: 200, behind: 0 },
  ])
})

test('a new version builds beside the old, which answers meanwhile with its own code, also after a restart', async (t) => {
  const gate = join(scratch(t), 'gate')
  const labelled = (version, what) => `import { existsSync } from 'node:fs'
    import { label } from './_label.js'
    ${onTask('tally', what, `version: ${version}, queries: { which: { run: (db) => [label, db.prepare('SELECT total(n) FROM counts').pluck().get()] } }`)}`
  const { world, get, reach, write, builds } = await withPlugins(
    t,
    { '_label.js': "export const label = 'old'", 'tally.js': labelled(1, '') },
    { THROUGHLINE_PROJECTION_SECONDS: '600' },
  )
  await aTask(world)
  await world.stop()
  write('_label.js', "export const label = 'new'")
  write(
    'tally.js',
    labelled(
      2,
      `while (!existsSync('${gate}')) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20)`,
    ),
  )
  await world.restart()
  t.match(await reach('tally 1 live', 'tally 2 building'), [{ answers: true }, { answers: false }])
  await aTask(world)
  const old = await get('/tally/which')
  t.match(old, { result: ['old', old.position], version: 1, behind: 0 })
  writeFileSync(gate, '')
  await reach('tally 2 live')
  const next = await get('/tally/which')
  t.match(next, { result: ['new', next.position], version: 2, behind: 0 })
  t.match(builds(), { 0: /^tally\.v2\./, length: 1 })
})

test('a slow projection says how far behind its answer is', async (t) => {
  const gate = join(scratch(t), 'gate')
  const slow = `import { existsSync } from 'node:fs'\n${onTask('slow', `while (!existsSync('${gate}'));`)}`
  const { world, get } = await withPlugins(t, { 'slow.js': slow }, { THROUGHLINE_PROJECTION_SECONDS: '600' })
  await aTask(world)
  const answer = await get('/slow/total')
  t.ok(answer.behind > 0 && answer.position + answer.behind >= world.events('task.written')[0].position)
  t.equal(answer.result, answer.position)
})

test('what is wrong with a module is said with its file, and the last good code goes on', async (t) => {
  const { cli, get, reach, write, folder } = await withPlugins(t, { 'tally.js': counter('tally') })
  write('tally.js', counter('tally').replace('n INTEGER', 'n INTEGER DEFAULT 0'))
  t.match(await reach('tally 1 live', 'tally 1 broken'), {
    1: { error: /^tally\.js: Its schema has changed, but its version is still 1/ },
  })
  t.match(await cli.run(['projection', 'query', 'tally', 'total', '--workspace', 'acme']), {
    code: 1,
    stderr: /tally\.js: Its schema/,
  })
  t.match(await cli.json('projection', 'rebuild', 'tally'), { 0: { state: 'live' }, length: 1 })
  write('tally.js', 'export default {')
  t.match(await reach('tally 1 live', 'tally null broken'), { 1: { error: /^tally\.js: SyntaxError/ } })
  t.match(await get('/tally/total'), { status: 200, behind: 0 })
  rmSync(join(folder, 'tally.js'))
  await reach()
  t.match(await get('/tally/total'), { status: 404 })

  write('package.json', '{ "type": "commonjs" }')
  const broken = {
    'empty.ts': ['', /^empty\.ts: Its default export must be an object/],
    'imports.mjs': ["import 'absent'", /^imports\.mjs: .*absent/],
    'misspelt.js': [
      counter('a', "on: { 'run.startd'() {} }"),
      /^misspelt\.js: "run\.startd" is no event type\. Did you mean "run\.started"\?/,
    ],
    'one.js': [counter('twin'), /^one\.js: two\.js has the name twin too/],
    'two.js': [counter('twin'), /^two\.js: one\.js has/],
  }
  for (const [file, [text]] of Object.entries(broken)) write(file, text)
  // Whichever twin loads first has a build as well.
  t.match(
    (await cli.json('projection', 'list')).filter(({ state }) => state === 'broken'),
    Object.values(broken).map(([, error]) => ({ state: 'broken', error })),
  )
  t.match(await cli.run(['projection', 'query', 'a', 'total', '--workspace', 'acme']), {
    code: 1,
    stderr: /misspelt\.js/,
  })
})

test("a late import is found, and neither a chatty, a hanging nor an unreadable module is another's trouble", async (t) => {
  const chatty = `import { parentPort } from 'node:worker_threads'\nimport './_late.js'\nparentPort.postMessage('ready')\n${counter('late')}`
  const { world, cli, reach, write, folder } = await withPlugins(
    t,
    { 'package.json': '{ "type": "commonjs" }', 'late.js': chatty },
    { THROUGHLINE_PROJECTION_TOOLS: 'laet' },
  )
  symlinkSync('loop.js', join(folder, 'loop.js'))
  await reach('late.js null broken', 'loop.js null broken')
  write('_late.js', 'export {}')
  await reach('late 1 live', 'loop.js null broken')
  t.match(world.logged.join(), 'THROUGHLINE_PROJECTION_TOOLS lists laet')
  write('stuck.js', 'await new Promise((resolve) => setTimeout(resolve, 1e6))')
  t.match(await cli.json('projection', 'query', 'late', 'total', '--workspace', 'acme'), { behind: 0 })
  await reach('late 1 live', 'loop.js null broken', 'stuck.js null building')
})

function childrenOf(pid) {
  const rows = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,stat='], { encoding: 'utf8' }).trim().split('\n')
  return rows
    .map((row) => row.trim().split(/\s+/))
    .flatMap(([id, parent, state]) => (Number(parent) === pid && state[0] !== 'Z' ? Number(id) : []))
}

test("after kill -9 at random moments, of the server and of its projection, the count equals the log's own", async (t) => {
  // Each event takes a millisecond, so that most kills fall inside a transaction.
  const dawdling = counter('tally').replace(
    '(db, { type }) => db',
    '(db, { type }) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1) && db',
  )
  const cli = commandLine(t, undefined, {
    ...modulesIn(t, { 'tally.js': dawdling }).env,
    THROUGHLINE_RATE_LIMIT: '1000000',
  })
  const { recommendations } = await cli.furnish()
  const { token } = await cli.token()
  let run
  for (const [delay, childFirst] of await fc.sample(
    fc.tuple(fc.integer({ min: 0, max: 300 }), fc.boolean()),
    {
      seed: 7,
      numRuns: 6,
    },
  )) {
    const server = await cli.serve()
    const agent = clientOf(server.endpoint, token)
    run ??= await agent.start(recommendations[0])
    const load = Promise.allSettled(
      Array.from({ length: 8 }, async () => {
        for (;;) await agent.report(run, 'running')
      }),
    )
    const get = apiOf(server.url, token)
    const position = async () => (await get()).states[0].position
    const before = await position()
    await until(async () => (await position()) > before)
    await sleep(delay)
    if (childFirst) for (const pid of childrenOf(server.pid)) process.kill(pid, 'SIGKILL')
    await server.stop('SIGKILL')
    await load
  }
  const server = await cli.serve()
  const get = apiOf(server.url, token)
  await until(async () => (await get()).states[0].behind < 10)
  for (const pid of childrenOf(server.pid)) process.kill(pid, 'SIGKILL')
  await clientOf(server.endpoint, token).report(run, 'succeeded')
  await until(async () => (await get('/tally/total')).behind === 0)
  await server.stop('SIGTERM')
  const { result } = await cli.json('projection', 'query', 'tally', 'total', '--workspace', 'acme')
  t.equal(result, eventsIn(cli.dataDir).length)
  t.ok(result > 200)
})
