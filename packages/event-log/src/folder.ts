// A data folder's files, and its lock.
import { existsSync } from 'node:fs'
import { open } from 'node:fs/promises'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { StorageFault } from './log.ts'
import { type Db, isSqliteError } from './sqlite.ts'

export const filesIn = (folder: string) => ({
  log: join(folder, 'log.db'),
  readModels: join(folder, 'read-models.db'),
  lock: join(folder, 'folder.lock'),
  staging: join(folder, 'restoring'),
})

export const hasOwnLog = (folder: string): boolean => existsSync(filesIn(folder).log)

export async function flush(path: string): Promise<void> {
  await using handle = await open(path)
  await handle.sync()
}

// Every process holds the folder's lock shared, and one that replaces the read models holds it alone.
// It is a SQLite file because the system then frees it however the process ends.
export const share = (lock: Db): unknown => lock.exec('BEGIN; SELECT count(*) FROM sqlite_schema')
export const takeAlone = (lock: Db): unknown => lock.exec('BEGIN EXCLUSIVE')

export const inUse = (error: unknown, message: string): unknown =>
  isSqliteError(error, 'SQLITE_BUSY') ? new StorageFault(message) : error

/** Refuses while any process uses the folder. */
export function aloneIn(folder: string, inOrderTo: string): Disposable {
  const lock = new Database(filesIn(folder).lock, { timeout: 0 })
  try {
    takeAlone(lock)
    return { [Symbol.dispose]: () => void lock.close() }
  } catch (error) {
    lock.close()
    throw inUse(error, `Throughline is running on ${folder}. Stop it, then ${inOrderTo}.`)
  }
}
