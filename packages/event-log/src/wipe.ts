import { setTimeout as sleep } from 'node:timers/promises'
import { Refusal } from '@throughline/events'
import { column, type Db, openWriter, whenFree } from './sqlite.ts'
import { unavailable } from './write-queue.ts'

const PATIENCE_MS = 15_000

const selectChanges = column<number>('SELECT total_changes()')

/** A full-text index merges its segments a little at a time, and keeps words of those it has half read, deleted or not. */
export async function finishMerges(db: Db, signal?: AbortSignal): Promise<void> {
  const indexes = db
    .prepare<[], string>("SELECT name FROM sqlite_schema WHERE sql LIKE 'CREATE VIRTUAL TABLE % USING fts5%'")
    .pluck()
  for (const name of indexes.all()) {
    const merge = db.prepare(`INSERT INTO ${name} (${name}, rank) VALUES ('merge', 100)`)
    // A step that finds nothing to merge counts as one change.
    for (let before = -Infinity; (selectChanges.get(db) ?? 0) - before > 1; await sleep(1)) {
      if (signal?.aborted) return
      before = selectChanges.get(db) ?? 0
      await whenFree(() => merge.run())
    }
  }
}

async function emptyJournal(db: Db): Promise<boolean> {
  for (const deadline = performance.now() + PATIENCE_MS; performance.now() < deadline; await sleep(2)) {
    // While another connection uses the journal, this reports "busy" and does not throw.
    if (db.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) === 0) return true
  }
  return false
}

/**
 * Resolves once a SQLite file and its journal hold no byte of any row deleted so far. It may be in use meanwhile.
 * `secure_delete` has cleared the pages, and the journal still has them as they were.
 */
export async function wipe(file: string, userVersion?: number): Promise<void> {
  let db: Db | undefined
  try {
    await finishMerges((db = await openWriter(file, 'FULL')))
    if (await emptyJournal(db)) {
      if (userVersion !== undefined) await whenFree(() => db?.pragma(`user_version = ${userVersion}`))
      return
    }
  } catch (error) {
    throw unavailable(error)
  } finally {
    db?.close()
  }
  throw new Refusal(503, 'Another program is reading the data folder, so erased bytes remain in it', {
    hint: 'Close that program. The erasure then finishes within the hour, or at the next start.',
  })
}
