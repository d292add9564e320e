// A copy of the log in one file, and putting one in the log's place.
import { chmodSync, constants, copyFileSync, mkdirSync, renameSync, rmSync } from 'node:fs'
import Database from 'better-sqlite3'
import { compareWithFolder } from './data-folder.ts'
import { aloneIn, filesIn, flush } from './folder.ts'
import { homeOf, type Replaced, type Storage } from './home.ts'
import { type Checkpoint, type LogReader, StorageFault } from './log.ts'
import { column, isSqliteError, openReader, removeDatabase } from './sqlite.ts'
import { knownFormatOf, logReaderOn, openSqliteLog } from './sqlite-log.ts'
import { verifyLog } from './verify.ts'

/** Writes one snapshot of the log to a new file, without holding up its writers, verifies it, and puts a label in it. */
export async function copyLog(
  storage: Storage,
  file: string,
  labelFor: (end: Checkpoint) => string,
): Promise<Checkpoint> {
  await (await homeOf(storage)).copyTo(file)
  const copy = new Database(file)
  try {
    const end = await verifyLog(logReaderOn(copy))
    copy.exec('CREATE TABLE log_label (label TEXT NOT NULL) STRICT')
    copy.prepare('INSERT INTO log_label VALUES (?)').run(labelFor(end))
    return end
  } finally {
    copy.close()
  }
}

const selectLabel = column<string>('SELECT label FROM log_label')

/** Verifies a copy whole. Gives its label, and where it ends. */
export async function verifyCopy(file: string): Promise<{ label: string; end: Checkpoint }> {
  let copy: Database.Database | undefined
  try {
    const label = selectLabel.get((copy = openReader(file))) ?? ''
    knownFormatOf(copy)
    return { label, end: await verifyLog(logReaderOn(copy)) }
  } catch (error) {
    if (isSqliteError(error))
      throw new StorageFault(`${file} is not a whole Throughline backup: ${String(error)}`)
    throw error instanceof StorageFault
      ? new StorageFault(
          `${file}: ${error.message.replace('Restore it from a backup.', 'Use another backup.')}`,
        )
      : error
  } finally {
    copy?.close()
  }
}

export interface Replacing extends Pick<Replaced, 'present' | 'hasGoneBack'> {
  /** A data folder that holds only the copy, as its log. */
  staging: string
}

/**
 * Puts a copy in the log's place, once `prepare` has worked on it and closed it. Until the one step that does so,
 * the present log is untouched. Refuses while any process uses the folder or the log.
 */
export async function replaceLog<Result>(
  storage: Storage,
  file: string,
  prepare: (replacing: Replacing) => Promise<Result>,
): Promise<Result> {
  const files = filesIn(storage.dataDir)
  const staged = filesIn(files.staging)
  using _lock = aloneIn(storage.dataDir, 'restore')
  await compareWithFolder(storage)
  await using replaced = await (await homeOf(storage)).takeAlone()
  try {
    rmSync(files.staging, { recursive: true, force: true })
    mkdirSync(files.staging, { mode: 0o700 })
    copyFileSync(file, staged.log, constants.COPYFILE_FICLONE)
    // A backup may be kept read-only, or readable by others.
    chmodSync(staged.log, 0o600)
    new Database(staged.log).exec('PRAGMA secure_delete = ON; DROP TABLE log_label').close()
    const result = await prepare({ ...replaced, staging: files.staging })

    removeDatabase(files.readModels)
    await replaced.by(staged.log)
    renameSync(staged.readModels, files.readModels)
    await flush(storage.dataDir)
    return result
  } finally {
    rmSync(files.staging, { recursive: true, force: true })
  }
}

const MOST_STARTS = 1000

async function wasUsed(log: LogReader): Promise<boolean> {
  const records = await log.read(0, MOST_STARTS, 'none')
  return records.length === MOST_STARTS || records.some(({ type }) => type !== 'setup.offered')
}

/** Moves a data folder's own log into an empty database. The folder's is deleted once the database's has been verified. */
export async function moveLog(storage: Required<Storage>, confirm: () => Promise<void>): Promise<Checkpoint> {
  const { log: file } = filesIn(storage.dataDir)
  using _lock = aloneIn(storage.dataDir, 'move it')
  const home = await homeOf(storage)
  await using target = await home.takeAlone()
  const own = await openSqliteLog(file)
  const end = await own.head().finally(() => own.close())
  // An earlier move may have been cut short between its two steps, or a node may have been started too soon.
  const present = target.present?.()
  if (present && (await present.head()).hash !== end.hash && (await wasUsed(present)))
    throw new StorageFault(`${home.name} already holds an installation. Give an empty database.`)
  await confirm()
  await target.by(file)
  removeDatabase(file)
  await flush(storage.dataDir)
  return end
}
