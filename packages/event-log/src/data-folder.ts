import { existsSync, renameSync, rmSync } from 'node:fs'
import Database from 'better-sqlite3'
import { aloneIn, filesIn, flush, inUse, share, takeAlone } from './folder.ts'
import { homeOf, type Storage } from './home.ts'
import { type Checkpoint, whyUnavailable, type Log, type OpenReader, StorageFault, type Tip } from './log.ts'
import type { Projection } from './projection.ts'
import { catchUp, checkpointOf, createReadModels, layoutIn, layoutOf, requireInLog } from './read-models.ts'
import {
  type Db,
  isSqliteError,
  isUnreadable,
  openReader,
  openWriter,
  removeDatabase,
  rollBack,
  whenFree,
} from './sqlite.ts'
import { openStore, type Store } from './store.ts'
import { checkingPayloads } from './verify.ts'

export interface Modelling {
  projections: readonly Projection[]
  /** Removes whatever else the folder has derived from a log that has since been restored. */
  forgetDerived?(this: void): void
}

/** Builds beside the present read models, so that a failure leaves them as they were. */
async function build(log: Log, file: string, projections: readonly Projection[]): Promise<Checkpoint> {
  const next = `${file}.next`
  removeDatabase(next)
  const db = await createReadModels(next, projections)
  try {
    // Nothing reads the file until it is whole and on disk, so it needs no journal meanwhile.
    db.unsafeMode().exec('PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -64000')
    // A payload that has merely vanished could be a roster entry, without which its name would go unscrubbed.
    await checkingPayloads((watch) =>
      catchUp(log, db, projections, (event, record) => {
        if (event.type !== 'access.recorded') watch(event, record)
      }),
    )
    const { position, hash } = checkpointOf(db)
    for (const { indexes = '' } of projections) db.exec(indexes)
    db.exec('PRAGMA journal_mode = WAL').close()
    await flush(next)
    removeDatabase(file)
    renameSync(next, file)
    return { position, hash }
  } finally {
    db.close()
    removeDatabase(next)
  }
}

/** Undefined if the read models are missing or damaged. */
async function inspect(file: string): Promise<{ tip: Tip; layout: string | undefined } | undefined> {
  if (!existsSync(file)) return undefined
  let db: Db | undefined
  try {
    return { tip: checkpointOf((db = await openWriter(file, 'NORMAL'))), layout: layoutIn(db) }
  } catch (error) {
    if (isUnreadable(error)) return undefined
    throw error
  } finally {
    db?.close()
  }
}

/** Why the log lacks what the read models were built from, if it does. A shared log that has gone back in time is marked by this. */
async function lossOf(log: Log, tip: Tip | undefined): Promise<StorageFault | undefined> {
  const head = await log.head()
  try {
    if (tip) await requireInLog(log, tip, head)
    return undefined
  } catch (error) {
    if (error instanceof StorageFault && whyUnavailable(error) !== 'away') return error
    throw error
  }
}

/** Has a shared log marked, if it lacks what this folder has seen. It may be in any state. */
export async function compareWithFolder(storage: Storage): Promise<void> {
  const found = storage.database && (await inspect(filesIn(storage.dataDir).readModels))
  if (!found) return
  const log = await (await homeOf(storage)).open()
  await lossOf(log, found.tip).catch(() => undefined)
  await log.close()
}

/** Takes the shared lock on usable read models, first building them if need be. */
async function enter(
  lock: Db,
  log: Log,
  file: string,
  { projections, forgetDerived }: Modelling,
): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    await whenFree(() => {
      rollBack(lock)
      share(lock)
    })
    const found = await inspect(file)
    const loss = await lossOf(log, found?.tip)
    if (loss && whyUnavailable(loss) !== 'restored') throw loss
    if (!loss && found?.layout === layoutOf(projections)) return
    rollBack(lock)
    try {
      takeAlone(lock)
      if (loss) forgetDerived?.()
      await build(log, file, projections)
    } catch (error) {
      // Processes that start together all find the file missing. One builds it, and the others look again.
      if (attempt > 200 || !isSqliteError(error, 'SQLITE_BUSY')) throw error
      await new Promise((resolve) => setTimeout(resolve, Math.random() * 20))
    }
  }
}

/** Refuses a folder that does not go with the log that the settings name. */
export async function holdsLog(storage: Storage): Promise<boolean> {
  const { log: file, readModels } = filesIn(storage.dataDir)
  if (storage.database && existsSync(file)) {
    throw new StorageFault(
      `${storage.dataDir} has a log of its own, and THROUGHLINE_DATABASE_URL is set. Run "throughline move-to-postgres", or use another data folder.`,
    )
  }
  // In this order, another process's first start cannot look like a loss.
  const wasBuilt = existsSync(readModels)
  const home = await homeOf(storage)
  if (await home.exists()) return true
  if (wasBuilt) throw new StorageFault(home.missing)
  return false
}

async function openLog(storage: Storage): Promise<Log> {
  await holdsLog(storage)
  return (await homeOf(storage)).open()
}

export async function openDataFolder(
  storage: Storage,
  modelling: Modelling,
  clock: () => number,
): Promise<Store> {
  const { projections } = modelling
  const files = filesIn(storage.dataDir)
  const log = await openLog(storage)
  const lock = new Database(files.lock, { timeout: 0 })
  try {
    await enter(lock, log, files.readModels, modelling)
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
      `The read models in ${storage.dataDir} are being rebuilt, or are in use by another version of Throughline. ` +
        'Wait for that process or stop it, then try again.',
    )
  }
}

/**
 * For a helper of a process that has the folder open. It can take no lock, so however it stalls it holds up nobody.
 * Its log ends where the read models do, which therefore know all that it gives.
 */
export async function readDataFolder(
  storage: Storage,
): Promise<{ log: OpenReader; realHead: OpenReader['head']; readModels: Db }> {
  const readModels = openReader(filesIn(storage.dataDir).readModels)
  const log = (await homeOf(storage)).openReader()
  return { log: { ...log, head: async () => checkpointOf(readModels) }, realHead: log.head, readModels }
}

/** Reads the log alone, changing nothing, whatever state the rest of the folder is in. */
export async function readLog<Result>(
  storage: Storage,
  read: (log: OpenReader) => Promise<Result>,
): Promise<Result> {
  const home = await homeOf(storage)
  let log: OpenReader | undefined
  try {
    return await read((log = home.openReader()))
  } catch (error) {
    throw isSqliteError(error)
      ? new StorageFault(`${home.name} cannot be read: ${String(error)}. Restore it from a backup.`)
      : error
  } finally {
    await log?.close()
  }
}

/** Verifies the whole log and builds the read models from it anew. Refuses while any process uses the folder. */
export async function rebuildDataFolder(
  storage: Storage,
  { projections, forgetDerived }: Modelling,
): Promise<Checkpoint> {
  const { readModels } = filesIn(storage.dataDir)
  using _lock = aloneIn(storage.dataDir, 'rebuild')
  const log = await openLog(storage)
  try {
    const loss = await lossOf(log, (await inspect(readModels))?.tip)
    const built = await build(log, readModels, projections)
    if (loss) forgetDerived?.()
    return built
  } finally {
    await log.close()
  }
}
