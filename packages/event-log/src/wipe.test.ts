import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { test } from 'tap'
import { openWriter, whenFree } from './sqlite.ts'
import { wipe } from './wipe.ts'

test('a wipe clears what secure_delete leaves of deleted rows, and harms no row, while the file is being written', async (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'throughline-wipe-'))
  const file = join(folder, 'test.db')
  const db = (await openWriter(file, 'NORMAL')).exec(
    'CREATE TABLE notes (id INTEGER PRIMARY KEY, text TEXT); CREATE INDEX by_text ON notes (text)',
  )
  t.teardown(() => (db.close(), rmSync(folder, { recursive: true })))
  const leftovers = () =>
    execFileSync('cat', [file, `${file}-wal`], { encoding: 'latin1', maxBuffer: 2 ** 30 }).split('SECRET')
      .length - 1

  const rows = new Map()
  let state = 1
  const below = (bound) => (state = (state * 48_271) % 2_147_483_647) % bound
  function write(word) {
    const [id, text] = [below(3000), `${below(1000)} ${word} `.repeat(1 + below(below(20) === 0 ? 900 : 30))]
    db.prepare('INSERT OR REPLACE INTO notes VALUES (?, ?)').run(id, text)
    rows.set(id, text)
  }
  db.transaction(() => {
    for (let count = 0; count < 10_000; count++) write(count % 3 === 0 ? 'SECRET' : 'plain')
  })()
  db.exec("DELETE FROM notes WHERE text LIKE '%SECRET%'; PRAGMA wal_checkpoint(TRUNCATE)")
  t.ok(leftovers() > 0, 'SQLite by itself leaves some')

  const wiping = wipe(file, 7).then(() => true)
  while (!(await Promise.race([wiping, sleep(1)]))) await whenFree(() => write('plain'))
  for (let count = 0; count < 2000; count++) write('plain')
  t.same(
    [
      leftovers(),
      db.pragma('integrity_check', { simple: true }),
      db.pragma('user_version', { simple: true }),
    ],
    [0, 'ok', 7],
  )
  t.same(
    new Map(db.prepare('SELECT * FROM notes').raw().all()),
    new Map([...rows].filter(([, text]) => !text.includes('SECRET'))),
  )
})
