// A copy of the log in one file, and putting one in the log's place.
import { chmodSync, constants, copyFileSync, existsSync, mkdirSync, renameSync, rmSync } from 'node:fs'
import { open } from 'node:fs/promises'
import Database from 'better-sqlite3'
import { filesIn, takeAlone } from './data-folder.ts'
import { type Checkpoint, type LogReader, StorageFault } from './log.ts'
import { column, isSqliteError, openReader, removeDatabase } from './sqlite.ts'
import { logReaderOn, requireKnownFormat } from './sqlite-log.ts'
import { verifyLog } from './verify.ts'

export async function flush(path: string): Promise<void> {
  await using handle = await open(path)
  await handle.sync()
}

/** Writes one snapshot of the log to a new file, without holding up its writers, verifies it, and puts a label in it. */
export async function copyLog(
  folder: string,
  file: string,
  labelFor: (end: Checkpoint) => string,
): Promise<Checkpoint> {
  const source = openReader(filesIn(folder).log)
  try {
    source.prepare('VACUUM INTO ?').run(file)
  } finally {
    source.close()
  }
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
    requireKnownFormat(copy, file)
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

export interface Replacing {
  /** A data folder that holds only the copy, as its log. */
  staging: string
  /** Opens the log that is being replaced, which may be damaged. Undefined if there is none. */
  present: (() => LogReader) | undefined
}

/**
 * Puts a copy in the log's place, once `prepare` has worked on it and closed it. Until the one rename that does so,
 * the present log is untouched. Refuses while any process uses the folder.
 */
export async function replaceLog<Result>(
  folder: string,
  file: string,
  prepare: (replacing: Replacing) => Promise<Result>,
): Promise<Result> {
  const files = filesIn(folder)
  const staged = filesIn(files.staging)
  const lock = new Database(files.lock, { timeout: 0 })
  let reader: Database.Database | undefined
  try {
    takeAlone(lock)
  } catch (error) {
    lock.close()
    throw isSqliteError(error, 'SQLITE_BUSY')
      ? new StorageFault(`Throughline is running on ${folder}. Stop it, then restore.`)
      : error
  }
  try {
    rmSync(files.staging, { recursive: true, force: true })
    mkdirSync(files.staging, { mode: 0o700 })
    copyFileSync(file, staged.log, constants.COPYFILE_FICLONE)
    // A backup may be kept read-only, or readable by others.
    chmodSync(staged.log, 0o600)
    new Database(staged.log).exec('PRAGMA secure_delete = ON; DROP TABLE log_label').close()
    const present = existsSync(files.log)
      ? () => logReaderOn((reader ??= new Database(files.log)))
      : undefined
    const result = await prepare({ staging: files.staging, present })

    // The last connection to close folds the journal into the file, so a crash below leaves either log whole.
    reader?.close()
    await flush(staged.log)
    removeDatabase(files.readModels)
    for (const suffix of ['-wal', '-shm']) rmSync(files.log + suffix, { force: true })
    renameSync(staged.log, files.log)
    renameSync(staged.readModels, files.readModels)
    await flush(folder)
    return result
  } finally {
    reader?.close()
    rmSync(files.staging, { recursive: true, force: true })
    lock.close()
  }
}
