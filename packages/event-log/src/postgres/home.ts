import { isoTime } from '@throughline/events'
import type { DatabaseSettings, Fitness, LogHome, Replaced } from '../home.ts'
import { StorageFault } from '../log.ts'
import { pour, wholeOf } from '../pouring.ts'
import { sqliteHome } from '../sqlite-home.ts'
import { verifyLog } from '../verify.ts'
import { openPostgresLog, openPostgresReader } from './log.ts'
import { nameOf, openSession, type Session } from './session.ts'
import {
  hasTables,
  type Head,
  HEAD,
  holdersOf,
  insertion,
  join,
  LONG_WORK_MS,
  migrate,
  PRESENCE,
  readerOn,
} from './tables.ts'

// These transactions hold nothing that a running node waits for.
const UNHURRIED = "SET LOCAL idle_in_transaction_session_timeout = '10min'"

async function copyTo(database: DatabaseSettings, file: string): Promise<void> {
  await using session = await join(database)
  await session.query({ text: `BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; ${UNHURRIED}` })
  await pour(readerOn(session), file)
}

/** What the database then holds is verified before the commit. */
async function load(session: Session, file: string, secretCheck: string): Promise<void> {
  const query: Session['query'] = (each) => session.query(each, LONG_WORK_MS)
  const source = sqliteHome(file).openReader()
  try {
    await query({ text: `BEGIN; ${UNHURRIED}; SET LOCAL lock_timeout = '10min'` })
    // No event of the log that goes is later than this, even if some node's clock ran ahead.
    await query({
      text: `UPDATE throughline_installation SET secret_check = $1, lost_position = NULL, replaced_at = greatest($2,
        (SELECT substring(envelope FROM '.*"time":"([^"]+)"') FROM throughline_events ORDER BY position DESC LIMIT 1))`,
      values: [secretCheck, isoTime(Date.now())],
    })
    await query({ text: 'TRUNCATE throughline_events, throughline_leases' })
    for await (const records of wholeOf(source)) await query(insertion(records))
    if ((await verifyLog(readerOn({ query }))).hash !== (await source.head()).hash)
      throw new StorageFault(`${session.name} did not take the whole log, and was left as it was.`)
    await query({ text: 'ANALYZE throughline_events; COMMIT' })
  } finally {
    await source.close()
  }
}

async function takeAlone(database: DatabaseSettings): Promise<Replaced> {
  await using held = new AsyncDisposableStack()
  const session = held.use(await openSession(database))
  await migrate(session)
  if ((await session.query({ text: `SELECT WHERE pg_try_advisory_lock(${PRESENCE})` })).length === 0) {
    const holders = await session.query<{ address: string }>({
      text: `SELECT DISTINCT coalesce(host(client_addr), 'its own machine') AS address FROM ${holdersOf(PRESENCE)}`,
    })
    const from = holders.map(({ address }) => address).join(', ')
    throw new StorageFault(`Throughline is running on ${session.name}, from ${from}. Stop every node first.`)
  }
  const [head] = await session.query<Head>(HEAD)
  held.move()
  return {
    present: head?.position ? () => readerOn(session) : undefined,
    hasGoneBack: Boolean(head?.lost),
    by: (file) => load(session, file, database.secretCheck),
    [Symbol.asyncDispose]: () => session[Symbol.asyncDispose](),
  }
}

/** The log as tables in PostgreSQL, which any number of nodes share. */
export function postgresHome(database: DatabaseSettings): LogHome {
  const name = nameOf(...database.urls)
  return {
    name,
    missing: `${name} holds no log, and this data folder was built from one. Check THROUGHLINE_DATABASE_URL, or restore a backup.`,
    async exists() {
      await using session = await openSession(database)
      return await hasTables(session)
    },
    async open() {
      await using session = await openSession(database)
      await migrate(session)
      return openPostgresLog(database)
    },
    openReader: () => openPostgresReader(database),
    copyTo: (file) => copyTo(database, file),
    takeAlone: () => takeAlone(database),
  }
}

export async function fitnessOf(database: DatabaseSettings): Promise<Fitness> {
  await using session = await openSession(database)
  const [found] = await session.query<{ hasStandby: boolean; mayCreate: boolean | null }>({
    text: `SELECT current_setting('synchronous_standby_names') <> '' AS "hasStandby",
      has_schema_privilege(current_schema(), 'CREATE') AS "mayCreate"`,
  })
  return {
    name: session.name,
    hasStandby: found?.hasStandby === true,
    hasRights: found?.mayCreate === true || (await hasTables(session)),
  }
}
