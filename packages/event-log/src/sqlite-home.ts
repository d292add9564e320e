import { existsSync, renameSync, rmSync } from 'node:fs'
import Database from 'better-sqlite3'
import { flush } from './folder.ts'
import type { LogHome } from './home.ts'
import { pour } from './pouring.ts'
import { type Db, openReader } from './sqlite.ts'
import { knownFormatOf, logReaderOn, openSqliteLog } from './sqlite-log.ts'

/** The log as one file in the data folder, whose own lock keeps other processes out. */
export const sqliteHome = (file: string): LogHome => ({
  name: file,
  missing: `The log, ${file}, is missing. Restore it from a backup or, if it was moved to PostgreSQL, set THROUGHLINE_DATABASE_URL.`,
  exists: async () => existsSync(file),
  open: () => openSqliteLog(file),
  openReader() {
    const db = openReader(file)
    try {
      knownFormatOf(db)
    } catch (error) {
      db.close()
      throw error
    }
    return { ...logReaderOn(db), close: async () => void db.close() }
  },
  async copyTo(copy) {
    const source = openReader(file)
    try {
      await pour(logReaderOn(source.exec('BEGIN')), copy)
    } finally {
      source.close()
    }
  },
  async takeAlone() {
    let db: Db | undefined
    return {
      present: existsSync(file) ? () => logReaderOn((db ??= new Database(file))) : undefined,
      hasGoneBack: false,
      async by(next) {
        // The last connection to close folds the journal into the file, so a crash below leaves either log whole.
        db?.close()
        await flush(next)
        for (const suffix of ['-wal', '-shm']) rmSync(file + suffix, { force: true })
        renameSync(next, file)
      },
      [Symbol.asyncDispose]: async () => void db?.close(),
    }
  },
})
