import { existsSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { type Checkpoint, type Log, type LogReader, StorageFault } from './log.ts'
import type { Projection } from './projection.ts'
import { catchUp, checkpointOf, createReadModels, hasLayout } from './read-models.ts'
import {
  type Db,
  isSqliteError,
  openReader,
  openWriter,
  removeDatabase,
  rollBack,
  whenFree,
} from './sqlite.ts'
import { logReaderOn, openSqliteLog, requireKnownFormat } from './sqlite-log.ts'
import { openStore, type Store } from './store.ts'
import { payloadCheck } from './verify.ts'

export const filesIn = (folder: string) => ({
  log: join(folder, 'log.db'),
  readModels: join(folder, 'read-models.db'),
  lock: join(folder, 'folder.lock'),
  staging: join(folder, 'restoring'),
})

export const holdsLog = (folder: string): boolean => existsSync(filesIn(folder).log)

// Every process holds the folder's lock shared, and one that replaces the read models holds it alone.
// It is a SQLite file because the system then frees it however the process ends.
const share = (lock: Db): unknown => lock.exec('BEGIN; SELECT count(*) FROM sqlite_schema')
export const takeAlone = (lock: Db): unknown => lock.exec('BEGIN EXCLUSIVE')

/** Builds beside the present read models, so that a failure leaves them as they were. */
async function build(log: Log, file: string, projections: readonly Projection[]): Promise<Checkpoint> {
  const next = `${file}.next`
  removeDatabase(next)
  const db = await createReadModels(next, projections)
  try {
    // A payload that has merely vanished could be a roster entry, without which its name would go unscrubbed.
    const payloads = payloadCheck()
    await catchUp(log, db, projections, (event, record) => {
      if (event.type !== 'access.recorded') payloads.watch(event, record)
    })
    payloads.end()
    const { position, hash } = checkpointOf(db)
    db.close()
    removeDatabase(file)
    renameSync(next, file)
    return { position, hash }
  } finally {
    db.close()
    removeDatabase(next)
  }
}

async function isUsable(file: string, projections: readonly Projection[]): Promise<boolean> {
  if (!existsSync(file)) return false
  let db: Db | undefined
  try {
    return hasLayout((db = await openWriter(file, 'NORMAL')), projections)
  } catch (error) {
    if (['SQLITE_ERROR', 'SQLITE_NOTADB', 'SQLITE_CORRUPT'].some((code) => isSqliteError(error, code)))
      return false
    throw error
  } finally {
    db?.close()
  }
}

function inUse(error: unknown, message: string): unknown {
  return isSqliteError(error, 'SQLITE_BUSY') ? new StorageFault(message) : error
}

/** Takes the shared lock on usable read models, first building them if they are missing or of another layout. */
async function enter(lock: Db, log: Log, file: string, projections: readonly Projection[]): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    await whenFree(() => {
      rollBack(lock)
      share(lock)
    })
    if (await isUsable(file, projections)) return
    rollBack(lock)
    try {
      takeAlone(lock)
      await build(log, file, projections)
    } catch (error) {
      // Processes that start together all find the file missing. One builds it, and the others look again.
      if (attempt > 200 || !isSqliteError(error, 'SQLITE_BUSY')) throw error
      await new Promise((resolve) => setTimeout(resolve, Math.random() * 20))
    }
  }
}

export async function openDataFolder(
  folder: string,
  projections: readonly Projection[],
  clock: () => number,
): Promise<Store> {
  const files = filesIn(folder)
  if (existsSync(files.readModels) && !holdsLog(folder)) {
    throw new StorageFault(`The log, ${files.log}, is missing. Restore it from a backup.`)
  }
  const log = await openSqliteLog(files.log)
  const lock = new Database(files.lock, { timeout: 0 })
  try {
    await enter(lock, log, files.readModels, projections)
    // A rebuild or a restore that was killed leaves text here, where no erasure would reach it.
    removeDatabase(`${files.readModels}.next`)
    rmSync(files.staging, { recursive: true, force: true })
    const store = await openStore({ log, readModelsFile: files.readModels, projections, clock })
    return { ...store, close: () => store.close().finally(() => lock.close()) }
  } catch (error) {
    lock.close()
    await log.close()
    throw inUse(
      error,
      `The read models in ${folder} are being rebuilt, or are in use by another version of Throughline. ` +
        'Wait for that process or stop it, then try again.',
    )
  }
}

/**
 * For a helper of a process that has the folder open. It can take no lock, so however it stalls it holds up nobody.
 * Its log ends where the read models do, which therefore know all that it gives.
 */
export function readDataFolder(folder: string): { log: LogReader; readModels: Db } {
  const files = filesIn(folder)
  const readModels = openReader(files.readModels)
  return {
    log: { ...logReaderOn(openReader(files.log)), head: async () => checkpointOf(readModels) },
    readModels,
  }
}

/** Reads the log alone, changing nothing, whatever state the rest of the folder is in. */
export async function readLog<Result>(
  folder: string,
  read: (log: LogReader) => Promise<Result>,
): Promise<Result> {
  const { log: file } = filesIn(folder)
  const db = openReader(file)
  try {
    requireKnownFormat(db, file)
    return await read(logReaderOn(db))
  } catch (error) {
    throw isSqliteError(error)
      ? new StorageFault(`${file} cannot be read: ${String(error)}. Restore it from a backup.`)
      : error
  } finally {
    db.close()
  }
}

/** Verifies the whole log and builds the read models from it anew. Refuses while any process uses the folder. */
export async function rebuildDataFolder(
  folder: string,
  projections: readonly Projection[],
): Promise<Checkpoint> {
  const files = filesIn(folder)
  if (!holdsLog(folder)) {
    throw new StorageFault(
      `There is no log in ${folder}. Set THROUGHLINE_DATA_DIR to the installation's data folder.`,
    )
  }
  const lock = new Database(files.lock, { timeout: 0 })
  let log: Log | undefined
  try {
    takeAlone(lock)
    return await build((log = await openSqliteLog(files.log)), files.readModels, projections)
  } catch (error) {
    throw inUse(error, `Throughline is running on ${folder}. Stop it, then rebuild.`)
  } finally {
    await log?.close()
    lock.close()
  }
}
