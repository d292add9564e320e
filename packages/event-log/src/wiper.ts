// Clears deleted rows' bytes out of one SQLite file: node wiper.ts FILE [USER_VERSION]
//
// `secure_delete` is not enough. The write-ahead file keeps old pages, and when SQLite rebalances a page it can leave
// copies of rows in the gap between the page's cell pointers and its cells, where no later deletion reaches them.
// This is a process of its own because closing a file drops every lock that the process's connections hold on it.
import { fsyncSync, openSync, readSync, statSync, writeSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import Database from 'better-sqlite3'
import { BLOCKED, isSqliteError } from './sqlite.ts'

const PATIENCE_MS = 15_000
const PAGES_PER_READ = 256
const PAGES_PER_LOCK = 500
// By a b-tree page's first byte: interior pages, then leaves (https://sqlite.org/fileformat.html, section 1.6).
const HEADER_BYTES: Record<number, number> = { 2: 12, 5: 12, 10: 8, 13: 8 }

const [file = '', version] = process.argv.slice(2)
const db = new Database(file, { timeout: 0, fileMustExist: true })
const descriptor = openSync(file, 'r+')
const pragma = (statement: string): number => Number(db.pragma(statement, { simple: true }))

/** Takes the write lock while the write-ahead file is empty. Until the commit, nothing else writes to the main file. */
async function lock(): Promise<void> {
  for (const deadline = performance.now() + PATIENCE_MS; performance.now() < deadline; await sleep(2)) {
    try {
      // While another connection uses the journal, this reports "busy" and does not throw.
      if (pragma('wal_checkpoint(TRUNCATE)') !== 0) continue
      db.exec('BEGIN IMMEDIATE')
      if (statSync(`${file}-wal`).size === 0) return
      db.exec('ROLLBACK')
    } catch (error) {
      if (!isSqliteError(error, 'SQLITE_BUSY')) throw error
    }
  }
  process.exit(BLOCKED)
}

/** A commit makes every other connection forget its cached pages, which it could otherwise write back as they were. */
const unlock = (userVersion = pragma('user_version')): unknown =>
  db.exec(`PRAGMA user_version = ${userVersion}; COMMIT`)

await lock()
const size = pragma('page_size')
const pagesAtFirst = pragma('page_count')
unlock()
const zeros = Buffer.alloc(size)

/** A page's gap, if it holds anything. Other pages begin with a page's number, and have no gap. */
function leftoversIn(page: Buffer, pageCount: number): [start: number, end: number] | undefined {
  const header = HEADER_BYTES[page[0] ?? 0]
  if (header === undefined || page.readUInt32BE(0) <= pageCount) return undefined
  const [start, end] = [header + 2 * page.readUInt16BE(3), page.readUInt16BE(5)]
  return start < end && end <= size && zeros.compare(page, start, end, start, end) !== 0
    ? [start, end]
    : undefined
}

function suspectsAmong(pages: number): number[] {
  const offsets: number[] = []
  const block = Buffer.alloc(size * PAGES_PER_READ)
  for (let first = 0; first < pages; first += PAGES_PER_READ) {
    const length = readSync(descriptor, block, 0, block.length, first * size)
    for (let at = 0; at + size <= length; at += size)
      if (leftoversIn(block.subarray(at, at + size), pages)) offsets.push(first * size + at)
  }
  return offsets
}

/** Only under the lock. */
function clear(offsets: readonly number[]): void {
  const [page, pageCount] = [Buffer.alloc(size), pragma('page_count')]
  for (const offset of offsets) {
    const found = readSync(descriptor, page, 0, size, offset) === size && leftoversIn(page, pageCount)
    if (found) writeSync(descriptor, zeros, 0, found[1] - found[0], offset + found[0])
  }
}

for (const suspects = suspectsAmong(pagesAtFirst); suspects.length > 0; await sleep(2)) {
  await lock()
  clear(suspects.splice(0, PAGES_PER_LOCK))
  unlock()
}

// Meanwhile a writer may have moved a page, gap and all, to where the search had been. So it is made once more under
// the lock, now that the file is in the system's cache and little is left to write.
await lock()
clear(suspectsAmong(pragma('page_count')))
unlock()

fsyncSync(descriptor)
if (version !== undefined) {
  await lock()
  unlock(Number(version))
}
db.close()
