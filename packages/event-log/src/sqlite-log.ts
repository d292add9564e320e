import { type Checkpoint, type Log, type LogReader, type LogRecord, ORIGIN, StorageFault } from './log.ts'
import { beginWriting, column, COMMIT, type Db, openReader, openWriter, rollBack, sql } from './sqlite.ts'
import { wipe } from './wipe.ts'

const FORMAT = 1

const SCHEMA = `
  CREATE TABLE events (
    position INTEGER PRIMARY KEY,
    type TEXT NOT NULL,
    hash TEXT NOT NULL,
    envelope TEXT NOT NULL,
    payloads TEXT
  ) STRICT;
  PRAGMA user_version = ${FORMAT}`

const selectFormat = column<number>('PRAGMA user_version')
const selectHead = sql<Checkpoint>('SELECT position, hash FROM events ORDER BY position DESC LIMIT 1')
const selectAfter = sql<LogRecord>(`
  SELECT position, type, hash, envelope,
    iif(@payloads IN ('all', iif(type = 'access.recorded', 'accesses', 'texts')), payloads, NULL) AS payloads
  FROM events WHERE position > @after ORDER BY position LIMIT @limit`)
const insert = sql('INSERT INTO events VALUES (?, ?, ?, ?, ?)')
const replacePayloads = sql('UPDATE events SET payloads = ? WHERE position = ?')

async function prepare(db: Db, file: string): Promise<void> {
  if (selectFormat.get(db) === 0) {
    await beginWriting(db)
    if (selectFormat.get(db) === 0) db.exec(SCHEMA)
    COMMIT.run(db)
  }
  const format = selectFormat.get(db)
  if (format !== FORMAT) {
    throw new StorageFault(
      `${file} has storage format ${format}, and this Throughline reads format ${FORMAT}. Upgrade Throughline.`,
    )
  }
}

export const logReaderOn = (reader: Db): LogReader => ({
  head: async () => selectHead.get(reader) ?? ORIGIN,
  read: async (after, limit, payloads = 'all') => selectAfter.all(reader, { after, limit, payloads }),
})

export async function openSqliteLog(file: string): Promise<Log> {
  // In WAL mode anything less than FULL lets a power cut undo an acknowledged commit.
  const writer = await openWriter(file, 'FULL')
  await prepare(writer, file).catch((error: unknown) => {
    writer.close()
    throw error
  })
  const reader = openReader(file)

  return {
    ...logReaderOn(reader),
    purge: () => wipe(file),
    async lock() {
      await beginWriting(writer)
      try {
        return {
          head: selectHead.get(writer) ?? ORIGIN,
          async commit(records, changes) {
            for (const { position, type, hash, envelope, payloads } of records) {
              insert.run(writer, position, type, hash, envelope, payloads)
            }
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
