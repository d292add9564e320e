import type { DatabaseSettings } from '../home.ts'
import {
  type Checkpoint,
  type LogReader,
  type LogRecord,
  LogUnavailable,
  ORIGIN,
  requireKnownFormat,
  STORAGE_FORMAT,
} from '../log.ts'
import { openSession, type Query, type Session } from './session.ts'

/** Each takes the tables from one storage format to the next, beginning with none. A released one never changes. */
const MIGRATIONS = [
  // Statistics would keep samples of payloads where no erasure reaches.
  `CREATE TABLE throughline_events (
    position bigint PRIMARY KEY, type text NOT NULL, hash text NOT NULL, envelope text NOT NULL, payloads text);
  ALTER TABLE throughline_events ALTER payloads SET STATISTICS 0;
  CREATE TABLE throughline_installation (
    one boolean PRIMARY KEY DEFAULT true CHECK (one), format integer NOT NULL, secret_check text,
    replaced_at text COLLATE "C" NOT NULL DEFAULT '', lost_position bigint);
  INSERT INTO throughline_installation (format) VALUES (0);
  CREATE TABLE throughline_leases (name text PRIMARY KEY, holder uuid NOT NULL, expires timestamptz NOT NULL, note text)`,
]

// Advisory locks, keyed by the table so that installations in other schemas have their own. Every node's sessions
// share the second, and whoever replaces the log holds it alone.
const TABLE = `'throughline_events'::regclass::oid`
export const [WRITING, PRESENCE] = [`${TABLE}::integer, 1`, `${TABLE}::integer, 2`]

export const holdersOf = (
  lock: string,
): string => `pg_stat_activity WHERE datname = current_database() AND pid IN (
  SELECT pid FROM pg_locks WHERE locktype = 'advisory' AND granted AND (classid::integer, objid::integer) = (${lock}))`

export const LONG_WORK_MS = 60 * 60_000

export async function hasTables(session: Session): Promise<boolean> {
  const text = "SELECT FROM pg_class WHERE relname = 'throughline_installation' AND pg_table_is_visible(oid)"
  return (await session.query({ text })).length > 0
}

async function formatIn(session: Session): Promise<number> {
  const text = 'SELECT format FROM throughline_installation'
  const [found] = (await hasTables(session)) ? await session.query<{ format: number }>({ text }) : []
  return requireKnownFormat(found?.format ?? 0, session.name)
}

/** All steps are one transaction, and of nodes that start together one takes them. */
export async function migrate(session: Session): Promise<void> {
  if ((await formatIn(session)) === STORAGE_FORMAT) return
  await session.query({ text: "BEGIN; SELECT pg_advisory_xact_lock(hashtext('throughline'))" }, LONG_WORK_MS)
  const steps = MIGRATIONS.slice(await formatIn(session))
  const text = [...steps, `UPDATE throughline_installation SET format = ${STORAGE_FORMAT}`, 'COMMIT'].join(
    ';',
  )
  await session.query({ text }, LONG_WORK_MS)
}

/** A session of one of the installation's nodes. */
export async function join(database: DatabaseSettings): Promise<Session> {
  const session = await openSession(database)
  try {
    // A restarted server shows commits that its standby has yet to get. Locking a row is a write, which waits for them.
    const [found] = await session.query<{ format: number; check: string | null; isFree: boolean }>({
      text: `SELECT format, secret_check AS check, pg_try_advisory_lock_shared(${PRESENCE}) AS "isFree"
        FROM throughline_installation FOR KEY SHARE`,
    })
    if (!found?.isFree) throw new LogUnavailable('away', `The log in ${session.name} is being replaced`)
    requireKnownFormat(found.format, session.name)
    const text =
      'UPDATE throughline_installation SET secret_check = coalesce(secret_check, $1) RETURNING secret_check AS check'
    const [stored] =
      found.check === null ? await session.query({ text, values: [database.secretCheck] }) : [found]
    if (stored?.check === database.secretCheck) return session
    throw new LogUnavailable(
      'refused',
      `THROUGHLINE_SECRET is not that of the installation in ${session.name}. Give every node the same.`,
    )
  } catch (error) {
    await session[Symbol.asyncDispose]()
    throw error
  }
}

export type Head = Checkpoint & { lost: number | null }

export const HEAD: Query = {
  name: 'head',
  text: `
    SELECT coalesce(position, 0) AS position, coalesce(hash, '${ORIGIN.hash}') AS hash, lost_position AS lost
    FROM throughline_installation
    LEFT JOIN (SELECT position, hash FROM throughline_events ORDER BY position DESC LIMIT 1) last ON true`,
}

// A read may bring tens of megabytes.
const READ_MS = 10_000

export const readerOn = (session: Pick<Session, 'query'>): LogReader => ({
  async head() {
    const [{ position, hash } = ORIGIN] = await session.query<Head>(HEAD)
    return { position, hash }
  },
  read: (after, limit, payloads = 'all') =>
    session.query<LogRecord>(
      {
        name: 'read',
        text: `
          SELECT position, type, hash, envelope,
            CASE WHEN $3 IN ('all', CASE type WHEN 'access.recorded' THEN 'accesses' ELSE 'texts' END) THEN payloads END AS payloads
          FROM throughline_events WHERE position > $1 ORDER BY position LIMIT $2`,
        values: [after, limit, payloads],
      },
      READ_MS,
    ),
})

// Each column travels as one text, divided by a character that JSON never holds. An array's quoting costs more than the insert.
const cellsOf = (parameter: string): string => `string_to_array(${parameter}, chr(30), '')`
const columnsOf = <Row>(rows: readonly Row[], ...names: (keyof Row)[]): string[] =>
  names.map((name) => rows.map((row) => row[name]).join('\u001E'))

export const insertion = (records: readonly LogRecord[]): Query => ({
  name: 'insert',
  text: `INSERT INTO throughline_events
    SELECT * FROM unnest(${cellsOf('$1')}::bigint[], ${['$2', '$3', '$4', '$5'].map(cellsOf).join(', ')})`,
  values: columnsOf(records, 'position', 'type', 'hash', 'envelope', 'payloads'),
})

export function replacement(changes: readonly Pick<LogRecord, 'position' | 'payloads'>[]): Query {
  const last = new Map(changes.map((change) => [change.position, change]))
  return {
    text: `UPDATE throughline_events SET payloads = changed.payloads
      FROM unnest(${cellsOf('$1')}::bigint[], ${cellsOf('$2')}) changed (at, payloads) WHERE position = at`,
    values: columnsOf([...last.values()], 'position', 'payloads'),
  }
}
