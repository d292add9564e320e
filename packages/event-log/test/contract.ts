// What every log must do, wherever it is kept.
import { deepEqual } from 'node:assert/strict'
import { hash, randomUUID } from 'node:crypto'
import { copyFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { draft, OPERATOR, Refusal } from '@throughline/events'
import Database from 'better-sqlite3'
import canonicalize from 'canonicalize'
import * as fc from 'fast-check'
import { test } from 'tap'
import { copyLog, replaceLog, verifyCopy } from '../src/copies.ts'
import { openDataFolder, readLog, rebuildDataFolder } from '../src/data-folder.ts'
import { homeOf } from '../src/home.ts'
import { ORIGIN } from '../src/log.ts'
import { sql } from '../src/sqlite.ts'
import { openStore } from '../src/store.ts'
import { verifyLog } from '../src/verify.ts'
import { filled, folderFor, modelling, open, projection, seen, WORKSPACES, write, written } from './titles.ts'

const insert = sql('INSERT INTO titles VALUES (?, ?)')

async function logOf(t, storage) {
  const log = await (await homeOf(storage)).open()
  t.teardown(() => log.close())
  return log
}

/** A store with a copy of the read models, over the same log with some of its methods replaced. */
async function apart(t, storage, replaced = () => ({})) {
  const log = await (await homeOf(storage)).open()
  const readModelsFile = join(folderFor(t), 'own.db')
  copyFileSync(join(storage.dataDir, 'read-models.db'), readModelsFile)
  const store = await openStore({
    log: { ...log, ...replaced(log) },
    readModelsFile,
    ...modelling,
    clock: Date.now,
  })
  t.teardown(() => store.close())
  return store
}

/** A store whose log commits through `commit`. */
const withCommit = (t, storage, commit) =>
  apart(t, storage, (log) => ({
    async lock() {
      const held = await log.lock()
      return { ...held, commit: (...args) => commit(() => held.commit(...args)) }
    },
  }))

/**
 * `create` gives an empty storage, and `another` that of a second writer to its log.
 * `alter` runs SQL on its table of `events`, behind its back.
 */
export function logContract({ create, another, alter, setFormat }) {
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
      const storage = await create(t)
      let now = 0
      const stores = await Promise.all(
        [storage, another(t, storage)].map((each) => openDataFolder(each, modelling, () => now)),
      )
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

      const rows = await readLog(storage, (log) => log.read(0, 1000))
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
    const store = await withCommit(t, await filled(await create(t)), (commit) => (commits++, commit()))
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
    const store = await open(t, await create(t))
    await t.rejects(
      store.execute(() => ({ events: [written('kept')], refusal: new Refusal(400, 'No') })),
      { status: 400 },
    )
    t.same(await seen(store), ['kept'])
  })

  test('an event with anything but its declared data is refused', async (t) => {
    const store = await open(t, await create(t))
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
      await filled(await create(t)),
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
      const store = await withCommit(t, await filled(await create(t)), commit)
      await t.rejects(write(store, 'd'), { status: 503 })
      t.same(await seen(store), expected)
    }
  })

  test('an erasure takes the salt with the payload, and the chain still verifies', async (t) => {
    const storage = await filled(await create(t))
    const store = await openDataFolder(storage, modelling, Date.now)
    const erasure = draft({ actor: OPERATOR, workspaceId: WORKSPACES[0] }, 'payloads.erased', {
      researchId: randomUUID(),
      positions: [2],
    })
    await store.execute(() => ({ events: [erasure] }))
    await store.close()
    t.equal((await readLog(storage, (log) => log.read(1, 1)))[0].payloads, null)
    await rebuildDataFolder(storage, modelling)
    t.same(await seen(await open(t, storage)), ['a', null, 'c'])
  })

  test('read models that are missing, damaged or of another version build themselves anew', async (t) => {
    const storage = await filled(await create(t))
    const shouting = {
      ...projection,
      version: 2,
      on: {
        'task.written': (db, event) =>
          insert.run(db, event.position, event.payloads.task.title.toUpperCase()),
      },
    }
    for (const [harm, projections, expected] of [
      [() => rmSync(join(storage.dataDir, 'read-models.db')), [projection], ['a', 'b', 'c']],
      [
        () => writeFileSync(join(storage.dataDir, 'read-models.db'), 'x'.repeat(5000)),
        [projection],
        ['a', 'b', 'c'],
      ],
      [() => undefined, [shouting], ['A', 'B', 'C']],
    ]) {
      harm()
      const store = await openDataFolder(storage, { projections }, Date.now)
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
      const storage = await filled(await create(t))
      await alter(storage, change)
      await t.rejects(rebuildDataFolder(storage, modelling), message)
      t.same(await seen(await open(t, storage)), ['a', 'b', 'c'])
    }
  })

  test('a node with read models of its own sees, and decides on, all that another acknowledged', async (t) => {
    const storage = await filled(await create(t))
    const [node, other] = [await apart(t, storage), await open(t, storage)]
    await write(other, 'd')
    t.same(await seen(node), ['a', 'b', 'c', 'd'])
    await write(other, 'e')
    t.same(await write(node, 'f'), ['a', 'b', 'c', 'd', 'e'])
  })

  test('the lock has one holder at a time, and waiting for it holds up no reader', async (t) => {
    const storage = await filled(await create(t))
    const store = await open(t, storage)
    const held = await (await logOf(t, storage)).lock()
    let isWritten = false
    const writing = write(store, 'd').finally(() => (isWritten = true))
    for (let read = 0; read < 20; read++) await seen(store)
    t.same([await seen(store), isWritten], [['a', 'b', 'c'], false])
    await held.release()
    t.same(await writing, ['a', 'b', 'c'])
  })

  test('records come back as they went in, with the payloads that are asked for', async (t) => {
    const log = await logOf(t, await create(t))
    t.same([await log.head(), await log.read(0, 10)], [ORIGIN, []])
    const json = fc
      .oneof(fc.string({ unit: 'binary' }), fc.constantFrom('', '\\', "'); --", '\u001E', '\0', 'NULL'))
      .map((text) => JSON.stringify({ text }))
    const batch = fc.array(
      fc.tuple(fc.constantFrom('task.written', 'access.recorded'), json, fc.option(json, { freq: 2 })),
      { minLength: 1 },
    )
    const property = fc.asyncProperty(batch, async (made) => {
      const lock = await log.lock()
      const after = lock.head.position
      const records = made.map(([type, envelope, payloads], index) => ({
        position: after + index + 1,
        type,
        hash: hash('sha256', envelope),
        envelope,
        payloads,
      }))
      await lock.commit(records, [])
      deepEqual(await log.head(), { position: records.at(-1).position, hash: records.at(-1).hash })
      deepEqual(await log.read(after, 1), records.slice(0, 1))
      for (const [asked, types] of Object.entries({
        all: /./,
        texts: /task/,
        accesses: /access/,
        none: /^$/,
      }))
        deepEqual(
          await log.read(after, 100, asked),
          records.map((each) => ({ ...each, payloads: types.test(each.type) ? each.payloads : null })),
        )
    })
    await t.resolves(fc.assert(property, { seed: 1, numRuns: 50 }))
  })

  test('a commit is all or nothing, and of two changes to one record the later stands', async (t) => {
    const log = await logOf(t, await filled(await create(t)))
    const before = await log.read(0, 10)
    const next = { ...before[2], position: 4 }
    const refused = await log.lock()
    await t.rejects(refused.commit([next, before[2]], [{ position: 1, payloads: null }]))
    await refused.release()
    t.same(await log.read(0, 10), before)
    await (
      await log.lock()
    ).commit(
      [next],
      [
        { position: 1, payloads: '{}' },
        { position: 2, payloads: '{}' },
        { position: 1, payloads: null },
      ],
    )
    t.same(
      (await log.read(0, 10)).map(({ payloads }) => payloads),
      [null, '{}', next.payloads, next.payloads],
    )
  })

  test('a node that finds a payload erased while it catches up goes on past that erasure', async (t) => {
    const storage = await filled(await create(t))
    const other = await open(t, storage)
    let meanwhile
    const node = await apart(t, storage, (log) => ({
      async read(...args) {
        if (args[2] === 'texts') await meanwhile?.()
        return log.read(...args)
      },
    }))
    await write(other, 'd')
    meanwhile = async () => {
      meanwhile = undefined
      const erasure = draft({ actor: OPERATOR, workspaceId: WORKSPACES[0] }, 'payloads.erased', {
        positions: [4],
      })
      await other.execute(() => ({ events: [written('what the erasure mended'), erasure] }))
    }
    t.same(await seen(node), ['a', 'b', 'c', null, 'what the erasure mended'])
  })

  test('a copy is verified, and takes the place of the log only while nothing runs', async (t) => {
    const storage = await filled(await create(t))
    const file = join(folderFor(t), 'copy.db')
    const store = await openDataFolder(storage, modelling, Date.now)
    const end = await copyLog(storage, file, () => 'a label')
    t.same(await verifyCopy(file), { label: 'a label', end: await store.log.head() })
    await write(store, 'd')
    const replace = () =>
      replaceLog(storage, file, async ({ staging, present }) => {
        await (await openDataFolder({ dataDir: staging }, modelling, Date.now)).close()
        return (await present().head()).position
      })
    await t.rejects(replace(), /is running/)
    await store.close()
    t.equal(await replace(), 4)
    t.same([await readLog(storage, verifyLog), await seen(await open(t, storage))], [end, ['a', 'b', 'c']])
  })

  test('read models are not served over a log that has gone back in time', async (t) => {
    const storage = await filled(await create(t))
    const store = await openDataFolder(storage, modelling, Date.now)
    await alter(storage, 'DELETE FROM events WHERE position = 3')
    await t.rejects(store.view(), { status: 503 })
    await t.rejects(write(store, 'd'), { status: 503 })
    await store.close()
    await t.rejects(openDataFolder(storage, modelling, Date.now), /(?:no longer holds|lacks) event 3/)
  })

  test('nor are they forgotten by an upgrade that builds them anew', async (t) => {
    const storage = await filled(await create(t))
    await alter(storage, 'DELETE FROM events WHERE position = 3')
    await t.rejects(
      open(t, storage, { projections: [{ ...projection, version: 2 }] }),
      /(?:no longer holds|lacks) event 3/,
    )
  })

  test("a writer that is kept from its own files does not keep the log's lock meanwhile", async (t) => {
    const storage = await filled(await create(t))
    const [other, store] = [await apart(t, storage), await open(t, storage)]
    const holder = new Database(join(storage.dataDir, 'read-models.db')).exec('BEGIN IMMEDIATE')
    const writing = write(store, 'e')
    await seen(store)
    await write(other, 'd')
    holder.close()
    t.same(await writing, ['a', 'b', 'c', 'd'])
  })

  test('an unknown event or a newer storage format stops the start', async (t) => {
    const storage = await filled(await create(t))
    const [last] = await readLog(storage, (log) => log.read(2, 1))
    const envelope = canonicalize({
      ...JSON.parse(last.envelope),
      position: 4,
      previous: last.hash,
      type: 'moon.landed',
    })
    await alter(
      storage,
      `INSERT INTO events VALUES (4, 'moon.landed', '${hash('sha256', envelope)}', '${envelope}', NULL)`,
    )
    await t.rejects(openDataFolder(storage, modelling, Date.now), /does not know: moon\.landed.*Upgrade/)
    await setFormat(storage, 2)
    await t.rejects(openDataFolder(storage, modelling, Date.now), /storage format 2.*Upgrade/)
  })
}
