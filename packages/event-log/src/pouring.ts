import Database from 'better-sqlite3'
import type { LogReader, LogRecord } from './log.ts'
import { recordsIn } from './scan.ts'
import { BEGIN, COMMIT } from './sqlite.ts'
import { insertInto, migrate } from './sqlite-log.ts'

export async function* wholeOf(log: LogReader): AsyncGenerator<LogRecord[]> {
  yield* recordsIn(log, { after: 0, through: (await log.head()).position, payloads: 'all' })
}

// A server's commits wait for whatever else the disk has been told to sync.
const CHARACTERS_PER_SYNC = 2_000_000

/** Writes a log to a new SQLite file. One that is cut short is of no use. */
export async function pour(log: LogReader, file: string): Promise<void> {
  const db = new Database(file).unsafeMode()
  try {
    db.exec('PRAGMA journal_mode = OFF; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON')
    await migrate(db)
    let unsynced = 0
    BEGIN.run(db)
    for await (const records of wholeOf(log)) {
      insertInto(db, records)
      for (const { envelope, payloads } of records) unsynced += envelope.length + (payloads?.length ?? 0)
      if (unsynced < CHARACTERS_PER_SYNC) continue
      unsynced = 0
      db.exec('COMMIT; BEGIN')
    }
    COMMIT.run(db)
  } finally {
    db.close()
  }
}
