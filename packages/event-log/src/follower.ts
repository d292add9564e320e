import { hash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { pauses } from '@throughline/events'
import Database from 'better-sqlite3'
import { type Checkpoint, type LogReader, type LogRecord, ORIGIN, type WithPayloads } from './log.ts'
import { recordsIn } from './scan.ts'
import {
  BEGIN,
  beginWriting,
  COMMIT,
  type Db,
  isSqliteError,
  isUnreadable,
  openWriter,
  removeDatabase,
  rollBack,
  sql,
} from './sqlite.ts'
import { type InTurn, turns } from './turns.ts'

/** Tables in a file of their own, which follow the log at their own pace and cost its writers nothing. */
export interface Follower {
  db: Db
  position(): number
  /** Applies what the log holds now. Rows and checkpoint move in one transaction, so each event counts once. */
  catchUp(bounds?: { signal?: AbortSignal; through?: number }): Promise<void>
  /** Runs other work on the file, between catch-ups. */
  inTurn: InTurn
}

export interface Following {
  schema: string
  /** Raise it when `apply` changes, and the file is built anew. */
  version: number
  payloads: WithPayloads
  apply(db: Db, record: LogRecord): void
}

const selectPlace = sql<Checkpoint & { layout: string }>('SELECT position, hash, layout FROM log_place')
const updatePlace = sql('UPDATE log_place SET position = ?, hash = ?')

// While this row stands without its parent, the transaction cannot be committed, so no handler can part rows from their checkpoint.
const SEAL = `
  CREATE TEMP TABLE log_seal (id INTEGER PRIMARY KEY, parent INTEGER REFERENCES log_seal DEFERRABLE INITIALLY DEFERRED);
  PRAGMA foreign_keys = ON`
const seal = sql('INSERT INTO temp.log_seal VALUES (1, 0)')
const breakSeal = sql<{ id: number }>('DELETE FROM temp.log_seal RETURNING id')

const TRANSACTION_MS = 50

/** Whether the file was built by this code, from this log. */
async function isCurrent(db: Db, log: LogReader, layout: string): Promise<boolean> {
  const place = selectPlace.get(db)
  if (place?.layout !== layout) return false
  const [record = ORIGIN] = place.position > 0 ? await log.read(place.position - 1, 1, 'none') : []
  return record.hash === place.hash
}

async function openCurrent(file: string, log: LogReader, { schema, version }: Following): Promise<Db> {
  const layout = hash('sha256', `${version} ${schema}`)
  let db: Db | undefined
  try {
    if (await isCurrent((db = await openWriter(file, 'NORMAL')), log, layout)) return db
  } catch (error) {
    if (!isUnreadable(error)) {
      db?.close()
      throw error
    }
  }
  db?.close()
  removeDatabase(file)
  return (await openWriter(file, 'NORMAL')).exec(`
    BEGIN; ${schema}
    ;
    CREATE TABLE log_place (position INTEGER NOT NULL, hash TEXT NOT NULL, layout TEXT NOT NULL) STRICT;
    INSERT INTO log_place VALUES (${ORIGIN.position}, '${ORIGIN.hash}', '${layout}'); COMMIT`)
}

export async function openFollower(file: string, log: LogReader, following: Following): Promise<Follower> {
  const db = (await openCurrent(file, log, following)).exec(SEAL)
  const position = (): number => selectPlace.get(db)?.position ?? 0

  /** Applies events for as long as one transaction should last. Gives the last. */
  async function applySome(through: number): Promise<Checkpoint | undefined> {
    const [pause, until] = [pauses(), performance.now() + TRANSACTION_MS]
    let last: Checkpoint | undefined
    for await (const records of recordsIn(log, {
      after: position(),
      through,
      payloads: following.payloads,
    })) {
      for (const record of records) {
        following.apply(db, (last = record))
        if (performance.now() > until) return last
        // Only an event with payloads is large enough to need a pause of its own.
        if (record.payloads !== null) await pause()
      }
    }
    return last
  }

  async function advance(through: number): Promise<void> {
    await beginWriting(db)
    try {
      seal.run(db)
      const last = await applySome(through)
      if (breakSeal.all(db).length === 0) throw new Error('A handler must not end the transaction')
      if (last) updatePlace.run(db, last.position, last.hash)
      COMMIT.run(db)
    } finally {
      rollBack(db)
    }
  }

  const inTurn = turns()
  return {
    db,
    position,
    inTurn,
    catchUp: ({ signal, through = Infinity } = {}) =>
      inTurn(async () => {
        if (signal?.aborted) return
        const end = Math.min(through, (await log.head()).position)
        while (position() < end) {
          await advance(end)
          if (signal?.aborted) return
        }
      }),
  }
}

/** Reads one snapshot of a file that another process keeps. Undefined while it has no tables to read. */
export function readFollower<Result>(
  file: string,
  read: (db: Db, position: number) => Result,
): Result | undefined {
  let db: Db | undefined
  let position: number | undefined
  try {
    db = existsSync(file) ? new Database(file, { readonly: true, timeout: 0 }) : undefined
    if (!db) return undefined
    BEGIN.run(db)
    position = selectPlace.get(db)?.position ?? 0
    return read(db, position)
  } catch (error) {
    if (position === undefined && (isSqliteError(error) || !existsSync(file))) return undefined
    throw error
  } finally {
    db?.close()
  }
}
