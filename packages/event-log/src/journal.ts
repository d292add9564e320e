import { flush } from './folder.ts'
import type { Db } from './sqlite.ts'

// Writes come back to the same pages, so a longer journal leaves fewer to copy.
const PAGES_PER_CHECKPOINT = 10_000
const COMMANDS_PER_FLUSH = 250

/**
 * A checkpoint begins by syncing the journal, and the event loop waits for it. This has most of that done beforehand,
 * on another thread. Call the result with the number of commands in each commit.
 */
export function tendJournal(writer: Db): (commands: number) => void {
  writer.pragma(`wal_autocheckpoint = ${PAGES_PER_CHECKPOINT}`)
  let [unflushed, isFlushing] = [0, false]
  return (commands) => {
    if ((unflushed += commands) < COMMANDS_PER_FLUSH || isFlushing) return
    ;[unflushed, isFlushing] = [0, true]
    // SQLite locks nothing in this file, so closing it drops no lock. Its own sync reports any fault of the disk.
    void flush(`${writer.name}-wal`)
      .catch(() => undefined)
      .finally(() => (isFlushing = false))
  }
}
