// SQLite before 3.55 left copies of rows in the unused middle of its pages. These tests fail on such a build.
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { test } from 'tap'
import { folderFor } from '../test/titles.ts'
import { pour } from './pouring.ts'
import { openWriter } from './sqlite.ts'
import { wipe } from './wipe.ts'

// Read by another process: closing a file here would drop the locks that this process's SQLite holds on it.
const leftoversIn = (file, word = 'SECRET') =>
  execFileSync('cat', [file, `${file}-wal`], { encoding: 'latin1', maxBuffer: 2 ** 30 }).split(word).length -
  1

async function opened(t, file) {
  const db = await openWriter(file, 'NORMAL')
  t.teardown(() => db.close())
  return db
}

const LAYOUTS = [
  'CREATE TABLE notes (id INTEGER PRIMARY KEY, text TEXT); CREATE INDEX by_text ON notes (text)',
  'CREATE TABLE notes (id INTEGER PRIMARY KEY, text TEXT) WITHOUT ROWID',
]

test('a wipe leaves no byte of a deleted row, and harms no other, while the file is being written', async (t) => {
  for (let seed = 1; seed <= 6; seed++) {
    const file = join(folderFor(t), 'test.db')
    const db = (await opened(t, file)).exec(LAYOUTS[seed % LAYOUTS.length])
    const [rows, insert] = [new Map(), db.prepare('INSERT OR REPLACE INTO notes VALUES (?, ?)')]
    let state = seed
    const below = (bound) => (state = (state * 48_271) % 2_147_483_647) % bound
    function write(word) {
      const [id, text] = [
        below(3000),
        `${below(1000)} ${word} `.repeat(1 + below(below(20) === 0 ? 900 : 30)),
      ]
      insert.run(id, text)
      rows.set(id, text)
    }
    db.transaction(() => {
      for (let count = 0; count < 10_000; count++) write(count % 3 === 0 ? 'SECRET' : 'plain')
    })()
    db.exec("DELETE FROM notes WHERE text LIKE '%SECRET%'")
    t.ok(leftoversIn(file) > 0, 'the delete by itself leaves some')

    db.exec('BEGIN IMMEDIATE')
    const wiping = wipe(file, 7)
    for (let count = 0; count < 5; count++) await sleep(1).then(() => write('plain'))
    db.exec('COMMIT')
    await wiping
    const pragmas = ['integrity_check', 'user_version'].map((name) => db.pragma(name, { simple: true }))
    t.same([leftoversIn(file), ...pragmas], [0, 'ok', 7])
    t.same(
      new Map(db.prepare('SELECT * FROM notes').raw().all()),
      new Map([...rows].filter(([, text]) => !text.includes('SECRET'))),
    )
  }
})

test('nor does a copy of the log hold any spare one, which an erasure after its restore would miss', async (t) => {
  const file = join(folderFor(t), 'copy.db')
  const records = Array.from({ length: 300 }, (_, index) => ({
    position: index + 1,
    type: 't',
    hash: 'h',
    envelope: '{}',
    payloads: 'SECRET'.repeat(20),
  }))
  await pour(
    { head: async () => records.at(-1), read: async (after, limit) => records.slice(after, after + limit) },
    file,
  )
  ;(await opened(t, file)).exec('UPDATE events SET payloads = NULL')
  await wipe(file)
  t.equal(leftoversIn(file), 0)
})

test('nor does a full-text index keep a deleted word, though it was in the middle of a merge', async (t) => {
  const file = join(folderFor(t), 'test.db')
  const db = (await opened(t, file)).exec(`
    CREATE VIRTUAL TABLE words USING fts5 (text, content = '', tokenize = ascii);
    INSERT INTO words (words, rank) VALUES ('secure-delete', 1), ('automerge', 0)`)
  const textOf = (id) =>
    Array.from({ length: 5000 }, (_, at) => `${id % 2 ? 'plain' : 'gone'}${at}x${id}`).join(' ')
  const command = db.prepare('INSERT INTO words (words, rowid, text) VALUES (?, ?, ?)')
  for (const id of [1, 2, 3, 4]) command.run(null, id, textOf(id))
  db.exec("INSERT INTO words (words, rank) VALUES ('merge', 10)")
  for (const id of [2, 4]) command.run('delete', id, textOf(id))
  db.pragma('wal_checkpoint(TRUNCATE)')
  t.ok(leftoversIn(file, 'gone') > 0, 'the delete by itself leaves some')

  await wipe(file)
  t.equal(leftoversIn(file, 'gone'), 0)
  t.same(db.prepare("SELECT rowid FROM words('plain*')").pluck().all(), [1, 3])
})
