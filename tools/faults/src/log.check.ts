import { execFileSync } from 'node:child_process'
import { chownSync } from 'node:fs'
import { join } from 'node:path'
import t, { test } from 'tap'
import { readSettings } from '../../../apps/server/src/index.ts'
import { times, until } from '../../../apps/server/test/world.ts'
import { homeOf } from '../../../packages/event-log/src/home.ts'
import { logContract } from '../../../packages/event-log/test/contract.ts'
import { filled, folderFor, open, seen, write } from '../../../packages/event-log/test/titles.ts'
import {
  addStandby,
  hasStandby,
  OWNER,
  SECRET,
  settingsFor,
  sqlAt,
  startPostgres,
  urlOf,
} from './postgres.ts'
import { startRelay } from './sockets.ts'

const postgres = await startPostgres(t)
const storageAt = (t, env) =>
  readSettings({ THROUGHLINE_DATA_DIR: folderFor(t), THROUGHLINE_SECRET: SECRET, ...env })
const create = async (t) => storageAt(t, settingsFor(await postgres.database(), postgres))
const another = (t, storage) => ({ ...storage, dataDir: folderFor(t) })
const alter = ({ database }, sql) => sqlAt(database.urls[0], sql.replace(/\bevents\b/, 'throughline_events'))
const QUICK = { THROUGHLINE_DATABASE_SECONDS: '1' }
const succeeds = (work) => until(() => work().catch(() => undefined))

logContract({
  create,
  another,
  alter,
  setFormat: (storage, format) => alter(storage, `UPDATE throughline_installation SET format = ${format}`),
})

test('nodes that start together on an empty database make one installation', async (t) => {
  const storage = await create(t)
  const stores = await Promise.all(times(5, () => open(t, another(t, storage))))
  await Promise.all(stores.map((store) => write(store, 'a')))
  t.same(
    await seen(stores[0]),
    times(5, () => 'a'),
  )
})

test('a holder that goes quiet loses the lock, and cannot commit afterwards', async (t) => {
  const storage = await filled(
    storageAt(t, { ...settingsFor(await postgres.database(), postgres), ...QUICK }),
  )
  const [log, store] = [await (await homeOf(storage)).open(), await open(t, storage)]
  t.teardown(() => log.close())
  const held = await log.lock()
  t.same(await write(store, 'd'), ['a', 'b', 'c'])
  const [last] = await log.read(3, 1)
  await t.rejects(held.commit([{ ...last, position: 5 }], []), /idle-in-transaction/)
  t.equal((await log.head()).position, 4)
})

test('so does one that stops between two messages of a query, which the server would wait for', async (t) => {
  const [database, relay] = [await postgres.database(), await startRelay(t, postgres.port)]
  const other = await open(t, storageAt(t, { ...settingsFor(database, postgres), ...QUICK }))
  const stuck = await open(
    t,
    storageAt(t, { ...settingsFor(database, relay), THROUGHLINE_DATABASE_SECONDS: '600' }),
  )
  await write(stuck, 'a')
  const reached = Promise.withResolvers()
  let stopped
  relay.edit = (bytes, socket) => {
    if (socket === stopped) return ''
    if (!bytes.includes('task.written')) return bytes
    stopped = socket
    reached.resolve()
    // Only the first message, which binds the values.
    return bytes.subarray(0, 1 + bytes.readUInt32BE(1))
  }
  const lost = write(stuck, 'never').catch(({ status }) => status)
  await reached.promise
  t.same(await succeeds(() => write(other, 'b')), ['a'])
  t.equal(await lost, 503)
})

test('nothing is acknowledged or shown that the synchronous standby lacks', async (t) => {
  const primary = await startPostgres(t)
  const database = await primary.database()
  await primary.sql(`ALTER DATABASE ${database} SET synchronous_commit = off`)
  const standby = await addStandby(t, primary)
  const store = await open(t, storageAt(t, settingsFor(database, standby, primary)))
  await write(store, 'a')
  await standby.stop()
  const waiting = "FROM pg_stat_activity WHERE wait_event = 'SyncRep'"

  const writing = write(store, 'b').catch(({ status }) => status)
  await until(async () => (await primary.sql(`SELECT pg_cancel_backend(pid) ${waiting}`)).length)
  t.equal(await writing, 503, 'a wait that is cancelled is no commit')

  await primary.stop()
  await primary.start()
  await until(async () =>
    /waiting for a synchronous standby/.test(
      await seen(store).then(
        () => t.fail('served'),
        ({ cause }) => cause,
      ),
    ),
  )
  t.ok((await primary.sql(`SELECT ${waiting}`)).length <= 3, 'attempts do not pile up')
  await standby.start()
  await hasStandby(primary)
  t.same(await succeeds(() => seen(store)), ['a', 'b'])
})

test('one node that finds the database gone back in time stops those that never saw more', async (t) => {
  const storage = await filled(await create(t))
  const [ahead, behind] = [await open(t, storage), await open(t, another(t, storage))]
  await write(ahead, 'd')
  await alter(storage, 'DELETE FROM events WHERE position = 4')
  await write(behind, 'another d')
  await t.rejects(ahead.view(), { status: 503, cause: { message: /gone back in time: it lacks event 4/ } })
  await t.rejects(behind.view(), { status: 503 })
  await t.rejects(write(behind, 'e'), { status: 503 })
  await t.rejects(open(t, another(t, storage)), /gone back in time/)
})

test("another installation's folder, another secret and an unfit database are refused, and harm nothing", async (t) => {
  const [storage, foreign] = [await filled(await create(t)), await filled(await create(t))]
  await t.rejects(open(t, { ...storage, dataDir: foreign.dataDir }), /built from another log/)
  await t.rejects(open(t, { ...(await create(t)), dataDir: foreign.dataDir }), /holds no log/)
  await t.rejects(
    open(t, { ...storage, ...(await filled({ dataDir: folderFor(t) })) }),
    /has a log of its own/,
  )
  const at = (url, more) => open(t, storageAt(t, { THROUGHLINE_DATABASE_URL: url, ...more }))
  await t.rejects(
    at(storage.database.urls[0].split('?')[0], { THROUGHLINE_SECRET: `not ${SECRET}` }),
    /THROUGHLINE_SECRET is not that/,
  )
  await t.rejects(at(urlOf('absent', postgres)), { reason: 'refused', message: /"absent" does not exist/ })
  const latin = await postgres.database("ENCODING 'LATIN1' TEMPLATE template0 LOCALE 'C'")
  await t.rejects(at(urlOf(latin, postgres)), /has the encoding LATIN1/)
  t.same(await seen(await open(t, storage)), ['a', 'b', 'c'])

  const hasty = await startPostgres(t)
  hasty.configure('fsync = off')
  await hasty.stop('SIGINT')
  await hasty.start()
  await t.rejects(at(urlOf(await hasty.database(), hasty)), /fsync off/)
})

test('a certificate is verified, by the authority that the URL names', async (t) => {
  const server = await startPostgres(t)
  const [cert, key] = ['cert.pem', 'key.pem'].map((name) => join(server.home, name))
  const subject = ['-subj', '/CN=localhost', '-addext', 'subjectAltName=DNS:localhost']
  execFileSync(
    'openssl',
    ['req', '-x509', '-newkey', 'ed25519', '-nodes', ...subject, '-out', cert, '-keyout', key],
    { stdio: 'ignore' },
  )
  if (OWNER.uid) chownSync(key, OWNER.uid, OWNER.gid)
  server.configure(`ssl = on\nssl_cert_file = '${cert}'\nssl_key_file = '${key}'`)
  await server.stop('SIGINT')
  await server.start()
  const url = `postgres://throughline@localhost:${server.port}/${await server.database()}?sslmode=verify-full`
  await t.rejects(open(t, storageAt(t, { THROUGHLINE_DATABASE_URL: url })), {
    reason: 'refused',
    message: /self-signed certificate/,
  })
  t.same(
    await write(await open(t, storageAt(t, { THROUGHLINE_DATABASE_URL: `${url}&sslrootcert=${cert}` })), 'a'),
    [],
  )
})

test('a lease has one holder until it lapses, and only that one leaves a note', async (t) => {
  const store = await open(t, await create(t))
  const [one, other] = [store.lease('job'), store.lease('job')]
  t.same(
    [await one.hold(60_000, 'first'), await other.hold(60_000, 'second'), await other.note()],
    [true, false, 'first'],
  )
  t.same(
    [await one.hold(0), await other.hold(60_000), await one.hold(60_000), await one.note()],
    [true, true, false, 'first'],
  )
})
