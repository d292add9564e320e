import { chmodSync, cpSync, existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { test } from 'tap'
import { createBrowser, readSettings } from '../src/index.ts'
import { counter, withPlugins } from './plugins.ts'
import { commandLine } from './processes.ts'
import { createWorld, PASSWORD, reportOn, scratch } from './world.ts'

const TOKEN = 'a-token-for-the-scraper-alone'

test('metrics are absent by default, and otherwise for the holder of their token', async (t) => {
  const { world, agent } = await withPlugins(t, { 'tally.js': counter('tally') })
  const scrape = (token) =>
    fetch(`${world.address}/metrics`, { headers: { authorization: `Bearer ${token}` } })
  t.equal((await scrape(TOKEN)).status, 404)
  await world.restart({ THROUGHLINE_METRICS_TOKEN: TOKEN })
  t.same([(await scrape('')).status, (await scrape(agent.token)).status], [401, 401])

  const { recommendations } = await world.study({ report: reportOn('a') })
  await Promise.all([agent.start(recommendations[0]), agent.start(recommendations[0])])
  await agent.call('a_name_of_my_own')
  const text = await (await scrape(TOKEN)).text()
  for (const line of [
    'tool_calls_total{tool="start_implementation",status="200"} 1',
    'tool_calls_total{tool="start_implementation",status="409"} 1',
    'tool_call_seconds_count{tool="start_implementation"} 2',
    'http_requests_total{route="/mcp/workspaces/:slug",status="200"} 3',
    'projection_lag_events{projection="tally",version="1"} ',
    'projection_state{file="tally.js",version="1",state="live"} 1',
  ])
    t.match(text, `\nthroughline_${line}`)
  t.match(text, /^throughline_commit_batch_size_count [1-9]/m)
  t.notMatch(text, /acme|of_my_own/)
})

test("a request's id is in its answer and in the log, and only a trusted proxy chooses it", async (t) => {
  const world = await createWorld(t)
  const idOf = async (path) =>
    (await fetch(world.address + path, { headers: { 'x-request-id': 'chosen-by-the-caller' } })).headers.get(
      'x-request-id',
    )
  const ids = [await idOf('/sign-in'), await idOf('/mcp/workspaces/acme')]
  await world.restart({ THROUGHLINE_TRUSTED_PROXIES: '127.0.0.1' })
  ids.push(await idOf('/sign-in'))
  await world.restart({ THROUGHLINE_TRUSTED_PROXIES: '192.0.2.1' })
  ids.push(await idOf('/sign-in'))
  await world.stop()
  t.same(
    world.logged.flatMap((line) => JSON.parse(line).reqId ?? []),
    ids,
  )
  t.same([new Set(ids).size, ids.indexOf('chosen-by-the-caller')], [4, 2])
})

test('a secret may come from a file, but not from both places or an empty one', async (t) => {
  const [file, empty] = ['secret', 'empty'].map((name) => join(scratch(t), name))
  writeFileSync(file, `${'s'.repeat(40)}\n`)
  writeFileSync(empty, '')
  t.has(readSettings({ THROUGHLINE_SECRET_FILE: file, THROUGHLINE_METRICS_TOKEN_FILE: file }), {
    secret: 's'.repeat(40),
    metricsToken: 's'.repeat(40),
  })
  t.throws(
    () => readSettings({ THROUGHLINE_SECRET_FILE: file, THROUGHLINE_SECRET: 'x'.repeat(40) }),
    /not both/,
  )
  t.throws(
    () => readSettings({ THROUGHLINE_SECRET_FILE: empty }),
    /THROUGHLINE_SECRET_FILE must hold at least 32/,
  )
  t.throws(
    () => readSettings({ THROUGHLINE_SECRET_FILE: `${file}.absent` }),
    /THROUGHLINE_SECRET_FILE cannot be read/,
  )
})

test('doctor goes on past each fault, says how to mend it, and makes no installation', async (t) => {
  const cli = commandLine(t)
  async function complaints(env) {
    const { stdout, code } = await cli.run(['doctor', '--json'], { env })
    return [code, ...JSON.parse(stdout).filter(({ status }) => status !== 'ok')]
  }
  t.match(await complaints(), [0, { check: 'data folder' }, { check: 'public URL', status: 'warning' }])
  t.notOk(existsSync(cli.dataDir))
  t.match(await complaints({ THROUGHLINE_PROT: '1' }), [1, { check: 'settings', found: /THROUGHLINE_PROT/ }])

  await cli.furnish()
  const { port } = await cli.serve()
  t.same(await complaints({ THROUGHLINE_PORT: String(port) }), [0])
  t.match(await complaints({ THROUGHLINE_SECRET: 'a'.repeat(32) }), [1, { check: 'secret', status: 'fault' }])
  chmodSync(cli.dataDir, 0o755)
  new Database(join(cli.dataDir, 'log.db'))
    .exec("UPDATE events SET envelope = replace(envelope, 'owner', 'admin') WHERE position = 3")
    .close()
  const modules = scratch(t)
  writeFileSync(join(modules, 'empty.js'), '')
  t.match(
    await complaints({
      THROUGHLINE_PORT: String(port),
      THROUGHLINE_PUBLIC_URL: `http://localhost:${port}`,
      THROUGHLINE_PROJECTIONS_DIR: modules,
    }),
    [
      1,
      { check: 'permissions', mend: /chmod 700/ },
      { check: 'hash chain', found: /position 3.*Restore it/ },
      { check: 'projections', found: 'empty.js is broken.' },
      { check: 'public URL', found: /calls itself http:\/\/127/ },
    ],
  )
})

// format-1 is a data folder as storage format 1 wrote it. It is never made anew, and its secret guards nothing.
const PUBLIC_KEY =
  '-----BEGIN PUBLIC KEY-----\nMCowBQYDK2VwAyEAirj7pQrN7nOYh4fks5YaKu1UPGvb0adUEgIW1HOOhTI=\n-----END PUBLIC KEY-----\n'
const CHECKPOINT = '30:87ada7aeb3e7bc6999c80e5a413dd7b06e1a1768cd8571a750124ccbf014143a'

test('a data folder of storage format 1 opens whole', async (t) => {
  const cli = commandLine(t)
  cpSync(join(import.meta.dirname, 'format-1'), cli.dataDir, { recursive: true })
  const [study] = await cli.json('research', 'list', 'acme')
  t.match(study, { title: 'Invoices', status: 'completed', reportVersion: 1 })
  t.same(
    (await cli.json('participant', 'list', 'acme')).map(({ name }) => name),
    ['Casimir Nwosu'],
  )
  const [{ taskId }] = await cli.json('task', 'list', 'acme', '--status', 'done')
  t.match(await cli.json('task', 'show', 'acme', taskId), {
    snapshot: { text: 'Keep every invoice.' },
    items: [
      { quote: '[withdrawn]' },
      { quote: '[name] is right, and the printer jams as well' },
      { text: 'It works.' },
      { text: 'A summary' },
      { text: 'A plan' },
    ],
  })
  const [folder, key] = [join(scratch(t), 'export'), join(scratch(t), 'key')]
  await cli.json('audit', 'export', '--out', folder, '--payloads')
  writeFileSync(key, PUBLIC_KEY)
  t.match(await cli.json('audit', 'verify', folder, '--key', key, '--extends', CHECKPOINT), {
    verified: true,
  })
  const { url } = await cli.serve()
  const browser = createBrowser(url)
  t.equal(
    (
      await browser.submit(await browser.open('/sign-in'), {
        email: 'person1@example.com',
        password: PASSWORD,
      })
    ).url.pathname,
    '/w/acme',
  )
})
