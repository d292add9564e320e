import { setTimeout as sleep } from 'node:timers/promises'
import { Refusal } from '@throughline/events'
import { type Db, openWriter, whenFree } from './sqlite.ts'
import { unavailable } from './write-queue.ts'

const PATIENCE_MS = 15_000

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
    if (await emptyJournal((db = await openWriter(file, 'FULL')))) {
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
