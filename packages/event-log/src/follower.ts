import { hash } from 'node:crypto'
import { pauses } from '@throughline/events'
import { unseal, type Unsealed } from './envelope.ts'
import { type Checkpoint, type LogReader, ORIGIN, type WithPayloads } from './log.ts'
import { recordsIn } from './scan.ts'
import {
  beginWriting,
  COMMIT,
  type Db,
  isSqliteError,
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
  catchUp(signal?: AbortSignal): Promise<void>
  /** Runs other work on the file, between catch-ups. */
  inTurn: InTurn
}

export interface Following {
  schema: string
  /** Raise it when `apply` changes, and the file is built anew. */
  version: number
  payloads: WithPayloads
  apply(db: Db, event: Unsealed): void
}

const selectPlace = sql<Checkpoint & { layout: string }>('SELECT position, hash, layout FROM log_place')
const updatePlace = sql('UPDATE log_place SET position = ?, hash = ?')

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
    if (!['SQLITE_ERROR', 'SQLITE_NOTADB', 'SQLITE_CORRUPT'].some((code) => isSqliteError(error, code)))
      throw error
  }
  db?.close()
  removeDatabase(file)
  return (await openWriter(file, 'NORMAL')).exec(`
    BEGIN; ${schema};
    CREATE TABLE log_place (position INTEGER NOT NULL, hash TEXT NOT NULL, layout TEXT NOT NULL) STRICT;
    INSERT INTO log_place VALUES (${ORIGIN.position}, '${ORIGIN.hash}', '${layout}'); COMMIT`)
}

export async function openFollower(file: string, log: LogReader, following: Following): Promise<Follower> {
  const db = await openCurrent(file, log, following)
  const position = (): number => selectPlace.get(db)?.position ?? 0

  async function advance(through: number): Promise<void> {
    const [pause, until] = [pauses(), performance.now() + TRANSACTION_MS]
    await beginWriting(db)
    try {
      for await (const records of recordsIn(log, {
        after: position(),
        through,
        payloads: following.payloads,
      })) {
        for (const record of records) {
          following.apply(db, unseal(record))
          await pause()
        }
        const last = records.at(-1)
        if (last) updatePlace.run(db, last.position, last.hash)
        if (performance.now() > until) break
      }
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
    catchUp: (signal) =>
      inTurn(async () => {
        if (signal?.aborted) return
        const head = await log.head()
        while (position() < head.position) {
          await advance(head.position)
          if (signal?.aborted) return
        }
      }),
  }
}
