import { existsSync, renameSync, rmSync } from 'node:fs'
import Database from 'better-sqlite3'
import { aloneIn, filesIn, inUse, share, takeAlone } from './folder.ts'
import { homeOf, type Storage } from './home.ts'
import { type Checkpoint, isUnavailable, type Log, type OpenReader, StorageFault, type Tip } from './log.ts'
import type { Projection } from './projection.ts'
import { catchUp, checkpointOf, createReadModels, hasLayout, requireInLog } from './read-models.ts'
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
    // A payload that has merely vanished could be a roster entry, without which its name would go unscrubbed.
    await checkingPayloads((watch) =>
      catchUp(log, db, projections, (event, record) => {
        if (event.type !== 'access.recorded') watch(event, record)
      }),
    )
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

/** Undefined if the read models are missing, damaged or of another layout. */
async function tipIn(file: string, projections: readonly Projection[]): Promise<Tip | undefined> {
  if (!existsSync(file)) return undefined
  let db: Db | undefined
  try {
    return hasLayout((db = await openWriter(file, 'NORMAL')), projections) ? checkpointOf(db) : undefined
  } catch (error) {
    if (isUnreadable(error)) return undefined
    throw error
  } finally {
    db?.close()
  }
}

/** Why the log does not hold what the read models were built from, if it does not. */
const lossOf = async (log: Log, tip: Tip): Promise<unknown> =>
  requireInLog(log, tip, await log.head()).catch((error: unknown) => error)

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
    const tip = await tipIn(file, projections)
    if (tip && !isUnavailable(await lossOf(log, tip), 'restored')) return
    rollBack(lock)
    try {
      takeAlone(lock)
      if (tip) forgetDerived?.()
      await build(log, file, projections)
    } catch (error) {
      // Processes that start together all find the file missing. One builds it, and the others look again.
      if (attempt > 200 || !isSqliteError(error, 'SQLITE_BUSY')) throw error
      await new Promise((resolve) => setTimeout(resolve, Math.random() * 20))
    }
  }
}

async function openLog(storage: Storage): Promise<Log> {
  const { log: file, readModels } = filesIn(storage.dataDir)
  const home = await homeOf(storage)
  if (storage.database && existsSync(file)) {
    throw new StorageFault(
      `${storage.dataDir} has a log of its own, and THROUGHLINE_DATABASE_URL is set. Run "throughline move-to-postgres", or use another data folder.`,
    )
  }
  if (existsSync(readModels) && !(await home.exists())) throw new StorageFault(home.missing)
  return home.open()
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
export async function readDataFolder(storage: Storage): Promise<{ log: OpenReader; readModels: Db }> {
  const readModels = openReader(filesIn(storage.dataDir).readModels)
  const log = (await homeOf(storage)).openReader()
  return { log: { ...log, head: async () => checkpointOf(readModels) }, readModels }
}

export const holdsLog = async (storage: Storage): Promise<boolean> => (await homeOf(storage)).exists()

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
    // A shared log that has gone back in time is marked by this, and then refuses the build.
    const tip = await tipIn(readModels, projections)
    const isOfAnother = tip && (await lossOf(log, tip))
    const built = await build(log, readModels, projections)
    if (isOfAnother) forgetDerived?.()
    return built
  } finally {
    await log.close()
  }
}
