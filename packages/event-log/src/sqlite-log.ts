import {
  type Checkpoint,
  type Log,
  type LogReader,
  type LogRecord,
  ORIGIN,
  requireKnownFormat,
  STORAGE_FORMAT,
  StorageFault,
} from './log.ts'
import { beginWriting, column, COMMIT, type Db, openReader, openWriter, rollBack, sql } from './sqlite.ts'
import { wipe } from './wipe.ts'

/** Each takes the file from one storage format to the next, beginning with an empty file. A released one never changes. */
const MIGRATIONS = [
  `CREATE TABLE events (
    position INTEGER PRIMARY KEY,
    type TEXT NOT NULL,
    hash TEXT NOT NULL,
    envelope TEXT NOT NULL,
    payloads TEXT
  ) STRICT`,
]

const selectFormat = column<number>('PRAGMA user_version')
const selectHead = sql<Checkpoint>('SELECT position, hash FROM events ORDER BY position DESC LIMIT 1')
const selectAfter = sql<LogRecord>(`
  SELECT position, type, hash, envelope,
    iif(@payloads IN ('all', iif(type = 'access.recorded', 'accesses', 'texts')), payloads, NULL) AS payloads
  FROM events WHERE position > @after ORDER BY position LIMIT @limit`)
const insert = sql('INSERT INTO events VALUES (?, ?, ?, ?, ?)')
const replacePayloads = sql('UPDATE events SET payloads = ? WHERE position = ?')

export const knownFormatOf = (db: Db): number => requireKnownFormat(selectFormat.get(db) ?? 0, db.name)

/** All steps are one transaction, so a failure leaves the file as it was. */
export async function migrate(db: Db): Promise<void> {
  if (knownFormatOf(db) === STORAGE_FORMAT) return
  await beginWriting(db)
  for (const step of MIGRATIONS.slice(knownFormatOf(db))) db.exec(step)
  db.pragma(`user_version = ${STORAGE_FORMAT}`)
  COMMIT.run(db)
}

export function insertInto(db: Db, records: readonly LogRecord[]): void {
  for (const { position, type, hash, envelope, payloads } of records)
    insert.run(db, position, type, hash, envelope, payloads)
}

export const logReaderOn = (reader: Db): LogReader => ({
  head: async () => selectHead.get(reader) ?? ORIGIN,
  read: async (after, limit, payloads = 'all') => selectAfter.all(reader, { after, limit, payloads }),
})

export async function openSqliteLog(file: string): Promise<Log> {
  // In WAL mode anything less than FULL lets a power cut undo an acknowledged commit.
  const writer = await openWriter(file, 'FULL')
  await migrate(writer).catch((error: unknown) => {
    writer.close()
    throw error
  })
  const reader = openReader(file)

  return {
    ...logReaderOn(reader),
    purge: () => wipe(file),
    noteLoss: async ({ position }) =>
      new StorageFault(
        `The log no longer holds event ${position} as it was, so it has been restored or replaced. ` +
          'If that was intended, stop the server and run "throughline rebuild".',
      ),
    async lock() {
      await beginWriting(writer)
      try {
        return {
          head: selectHead.get(writer) ?? ORIGIN,
          async commit(records, changes) {
            insertInto(writer, records)
            for (const { position, payloads } of changes) replacePayloads.run(writer, payloads, position)
            COMMIT.run(writer)
          },
          release: async () => rollBack(writer),
        }
      } catch (error) {
        rollBack(writer)
        throw error
      }
    },
    async close() {
      reader.close()
      writer.close()
    },
  }
}
