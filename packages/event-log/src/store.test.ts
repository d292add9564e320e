import { hash, randomUUID } from 'node:crypto'
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { draft, OPERATOR, Refusal } from '@throughline/events'
import Database from 'better-sqlite3'
import canonicalize from 'canonicalize'
import * as fc from 'fast-check'
import { test } from 'tap'
import { openDataFolder, rebuildDataFolder } from './data-folder.ts'
import { column, sql } from './sqlite.ts'
import { openSqliteLog } from './sqlite-log.ts'
import { openStore } from './store.ts'

const insert = sql('INSERT INTO titles VALUES (?, ?)')
const titles = column('SELECT title FROM titles ORDER BY position')
const projection = {
  name: 'titles',
  version: 1,
  schema: 'CREATE TABLE titles (position INTEGER PRIMARY KEY, title TEXT)',
  on: {
    'task.written'(db, { position, payloads }) {
      insert.run(db, position, payloads.task?.title ?? null)
      if (payloads.task?.title === 'poison') throw new Error('poisoned')
    },
  },
}

const WORKSPACES = [randomUUID(), randomUUID(), randomUUID()]
const written = (title, workspaceId = WORKSPACES[0]) =>
  draft(
    { actor: OPERATOR, workspaceId },
    'task.written',
    { taskId: randomUUID(), severity: null },
    { task: { title, text: '' } },
  )
const write = (store, ...each) =>
  store.execute((db) => ({ events: each.map((title) => written(title)), result: titles.all(db) }))
const seen = async (store) => titles.all(await store.view())

function folderFor(t) {
  const folder = mkdtempSync(join(tmpdir(), 'throughline-log-'))
  t.teardown(() => rmSync(folder, { recursive: true }))
  return folder
}

async function open(t, folder, { clock = Date.now, projections = [projection] } = {}) {
  const store = await openDataFolder(folder, projections, clock)
  t.teardown(() => store.close())
  return store
}

async function closedFolder(t) {
  const folder = folderFor(t)
  const store = await openDataFolder(folder, [projection], Date.now)
  await write(store, 'a', 'b', 'c')
  await store.close()
  return folder
}

function inLog(folder, work) {
  const db = new Database(join(folder, 'log.db'))
  try {
    return work(db)
  } finally {
    db.close()
  }
}

/** A store whose log commits through `commit`. */
async function withCommit(t, folder, commit) {
  const log = await openSqliteLog(join(folder, 'log.db'))
  async function lock() {
    const held = await log.lock()
    return { ...held, commit: (...args) => commit(() => held.commit(...args)) }
  }
  const store = await openStore({
    log: { ...log, lock },
    readModelsFile: join(folder, 'read-models.db'),
    projections: [projection],
    clock: Date.now,
  })
  t.teardown(() => store.close())
  return store
}

test('whatever two writers do at once, the log is one gapless order with both hash links and rising times', async (t) => {
  const command = fc.record({
    writer: fc.nat(1),
    clock: fc.nat(1000),
    events: fc.array(fc.tuple(fc.string({ unit: 'binary' }), fc.constantFrom(...WORKSPACES)), {
      maxLength: 3,
    }),
    fails: fc.boolean(),
  })
  const property = fc.asyncProperty(fc.array(command, { maxLength: 30 }), async (commands) => {
    const folder = folderFor(t)
    let now = 0
    const stores = await Promise.all([0, 1].map(() => openDataFolder(folder, [projection], () => now)))
    await Promise.allSettled(
      commands.map(({ writer, clock, events, fails }) =>
        stores[writer].execute(() => {
          now = clock
          return {
            events: [...events.map((event) => written(...event)), ...(fails ? [written('poison')] : [])],
            result: undefined,
          }
        }),
      ),
    )
    const models = await seen(stores[0])
    await Promise.all(stores.map((store) => store.close()))

    const rows = inLog(folder, (db) => db.prepare('SELECT * FROM events').all())
    const heads = new Map()
    let last = { hash: '0'.repeat(64), time: '' }
    const sound = rows.every((row, index) => {
      const envelope = JSON.parse(row.envelope)
      const holds =
        envelope.position === index + 1 &&
        row.envelope === canonicalize(envelope) &&
        row.hash === hash('sha256', row.envelope) &&
        envelope.previous === last.hash &&
        envelope.previousInWorkspace === (heads.get(envelope.workspaceId) ?? null) &&
        envelope.time >= last.time &&
        envelope.payloadHashes.task === hash('sha256', canonicalize(JSON.parse(row.payloads).task))
      heads.set(envelope.workspaceId, row.hash)
      last = { hash: row.hash, time: envelope.time }
      return holds
    })
    const expected = commands.flatMap(({ events, fails }) => (fails ? [] : events)).length
    return sound && rows.length === expected && models.length === expected
  })
  await t.resolves(fc.assert(property, { seed: 1, numRuns: 25 }))
})

test('commands that gather share one commit, and each sees those before it', async (t) => {
  let commits = 0
  const store = await withCommit(t, await closedFolder(t), (commit) => (commits++, commit()))
  const outcomes = await Promise.allSettled([
    write(store, 'd'),
    write(store, 'e', 'poison'),
    write(store, 'f'),
  ])
  t.match(outcomes, [
    { value: ['a', 'b', 'c'] },
    { reason: { message: 'poisoned' } },
    { value: ['a', 'b', 'c', 'd'] },
  ])
  t.same([commits, await seen(store)], [1, ['a', 'b', 'c', 'd', 'f']])
})

test('a decision may carry events and a refusal', async (t) => {
  const store = await open(t, folderFor(t))
  await t.rejects(
    store.execute(() => ({ events: [written('kept')], refusal: new Refusal(400, 'No') })),
    { status: 400 },
  )
  t.same(await seen(store), ['kept'])
})

test('an event with anything but its declared data is refused', async (t) => {
  const store = await open(t, folderFor(t))
  const event = written('a')
  await t.rejects(
    store.execute(() => ({ events: [{ ...event, data: { ...event.data, name: 'Ada' } }] })),
    /name is not a known field/,
  )
})

test('nothing is answered or seen before the log has committed', async (t) => {
  const [reached, gate] = [Promise.withResolvers(), Promise.withResolvers()]
  const store = await withCommit(
    t,
    await closedFolder(t),
    (commit) => (reached.resolve(), gate.promise.then(commit)),
  )
  let answered = false
  const writing = write(store, 'd').then(() => (answered = true))
  await reached.promise
  t.same([await seen(store), answered], [['a', 'b', 'c'], false])
  gate.resolve()
  await writing
  t.same(await seen(store), ['a', 'b', 'c', 'd'])
})

test('a commit that fails, or whose outcome is unknown, is a 503 that catching up settles', async (t) => {
  for (const [commit, expected] of [
    [() => Promise.reject(new Error('lost')), ['a', 'b', 'c']],
    [(real) => real().then(() => Promise.reject(new Error('lost'))), ['a', 'b', 'c', 'd']],
  ]) {
    const store = await withCommit(t, await closedFolder(t), commit)
    await t.rejects(write(store, 'd'), { status: 503 })
    t.same(await seen(store), expected)
  }
})

test('a node with read models of its own sees, and decides on, all that another acknowledged', async (t) => {
  const folder = await closedFolder(t)
  const readModelsFile = join(folderFor(t), 'own.db')
  copyFileSync(join(folder, 'read-models.db'), readModelsFile)
  const node = await openStore({
    log: await openSqliteLog(join(folder, 'log.db')),
    readModelsFile,
    projections: [projection],
    clock: Date.now,
  })
  t.teardown(() => node.close())
  const other = await open(t, folder)
  await write(other, 'd')
  t.same(await seen(node), ['a', 'b', 'c', 'd'])
  await write(other, 'e')
  t.same(await write(node, 'f'), ['a', 'b', 'c', 'd', 'e'])
})

test("waiting for another process's lock does not hold up readers", async (t) => {
  const folder = await closedFolder(t)
  const store = await open(t, folder)
  const holder = new Database(join(folder, 'log.db')).exec('BEGIN IMMEDIATE')
  const writing = write(store, 'd')
  for (let read = 0; read < 3; read++) t.same(await seen(store), ['a', 'b', 'c'])
  holder.close()
  t.same(await writing, ['a', 'b', 'c'])
})

test('an erasure takes the salt with the payload, and the chain still verifies', async (t) => {
  const folder = await closedFolder(t)
  const store = await openDataFolder(folder, [projection], Date.now)
  const erasure = draft({ actor: OPERATOR, workspaceId: WORKSPACES[0] }, 'payloads.erased', {
    researchId: randomUUID(),
    positions: [2],
  })
  await store.execute(() => ({ events: [erasure] }))
  await store.close()
  t.equal(
    inLog(folder, (db) => db.prepare('SELECT payloads FROM events WHERE position = 2').pluck().get()),
    null,
  )
  await rebuildDataFolder(folder, [projection])
  t.same(await seen(await open(t, folder)), ['a', null, 'c'])
})

test('read models that are missing, damaged or of another version build themselves anew', async (t) => {
  const folder = await closedFolder(t)
  const shouting = {
    ...projection,
    version: 2,
    on: {
      'task.written': (db, event) => insert.run(db, event.position, event.payloads.task.title.toUpperCase()),
    },
  }
  for (const [harm, projections, expected] of [
    [() => rmSync(join(folder, 'read-models.db')), [projection], ['a', 'b', 'c']],
    [() => writeFileSync(join(folder, 'read-models.db'), 'x'.repeat(5000)), [projection], ['a', 'b', 'c']],
    [() => undefined, [shouting], ['A', 'B', 'C']],
  ]) {
    harm()
    const store = await openDataFolder(folder, projections, Date.now)
    t.same(await seen(store), expected)
    await store.close()
  }
})

test('a rebuild names the first altered position, and leaves the read models as they were', async (t) => {
  for (const [change, message] of [
    [
      "UPDATE events SET envelope = replace(envelope, 'operator', 'system') WHERE position = 2",
      /position 2: .*does not match its hash/,
    ],
    [`UPDATE events SET payloads = replace(payloads, '"b"', '"x"')`, /position 2: the payload "task"/],
    ['DELETE FROM events WHERE position = 2', /position 2: .*missing/],
    ['UPDATE events SET payloads = NULL WHERE position = 2', /position 2: .*no erasure is on record/],
  ]) {
    const folder = await closedFolder(t)
    inLog(folder, (db) => db.exec(change))
    await t.rejects(rebuildDataFolder(folder, [projection]), message)
    t.same(await seen(await open(t, folder)), ['a', 'b', 'c'])
  }
})

test('read models are not served over a log that has gone back in time', async (t) => {
  const folder = await closedFolder(t)
  const store = await openDataFolder(folder, [projection], Date.now)
  inLog(folder, (db) => db.exec('DELETE FROM events WHERE position = 3'))
  await t.rejects(store.view(), { status: 503 })
  await t.rejects(write(store, 'd'), { status: 503 })
  await store.close()
  await t.rejects(openDataFolder(folder, [projection], Date.now), /restored or replaced/)
})

test('a folder that has lost its log is not taken for a new one', async (t) => {
  const folder = await closedFolder(t)
  rmSync(join(folder, 'log.db'))
  await t.rejects(openDataFolder(folder, [projection], Date.now), /log\.db, is missing/)
  await t.rejects(rebuildDataFolder(folder, [projection]), /no log/)
})

test('an unknown event or a newer storage format stops the start', async (t) => {
  const folder = await closedFolder(t)
  inLog(folder, (db) => {
    const last = db.prepare('SELECT * FROM events WHERE position = 3').get()
    const envelope = canonicalize({
      ...JSON.parse(last.envelope),
      position: 4,
      previous: last.hash,
      type: 'moon.landed',
    })
    db.prepare("INSERT INTO events VALUES (4, 'moon.landed', ?, ?, NULL)").run(
      hash('sha256', envelope),
      envelope,
    )
  })
  await t.rejects(openDataFolder(folder, [projection], Date.now), /does not know: moon\.landed.*Upgrade/)
  inLog(folder, (db) => db.pragma('user_version = 2'))
  await t.rejects(openDataFolder(folder, [projection], Date.now), /storage format 2.*Upgrade/)
})
