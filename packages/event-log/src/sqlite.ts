import { rmSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import Database from 'better-sqlite3'

export type Db = Database.Database
type Statement<Row> = Database.Statement<unknown[], Row>
type Value = string | number | null
type Parameters = Value[] | [Record<string, Value>]

export interface Sql<Row> {
  run(db: Db, ...parameters: Parameters): void
  get(db: Db, ...parameters: Parameters): Row | undefined
  all(db: Db, ...parameters: Parameters): Row[]
}

/** Every statement that is loaded, so that a test can read each one's plan. */
export const STATEMENTS = new Set<string>()

function statement<Row>(source: string, shape: (statement: Statement<Row>) => Statement<Row>): Sql<Row> {
  // SQLite compiles a statement again on every call if a parameter's value could sway its plan, as one in a LIMIT or
  // beside a partial index can, and that costs ten times the query. A unary plus changes no value and hides it.
  const planned = source.replaceAll(/'[^']*'|(\?|@\w+)/g, (found, parameter) =>
    parameter ? `+${found}` : found,
  )
  STATEMENTS.add(planned)
  const prepared = new WeakMap<Db, Statement<Row>>()
  const prepare = (db: Db): Statement<Row> => shape(db.prepare<unknown[], Row>(planned))
  const on = (db: Db): Statement<Row> => prepared.getOrInsertComputed(db, prepare)
  return {
    run: (db, ...parameters) => void on(db).run(...parameters),
    get: (db, ...parameters) => on(db).get(...parameters),
    all: (db, ...parameters) => on(db).all(...parameters),
  }
}

/** A statement that is prepared once for each connection, on first use. */
export const sql = <Row = never>(source: string): Sql<Row> => statement(source, (prepared) => prepared)

/** As `sql`, for a statement that selects one column and should give its bare values. */
export const column = <Cell>(source: string): Sql<Cell> => statement(source, (prepared) => prepared.pluck())

/** As `sql`, giving each row as a list of its cells, which costs less than an object on the busiest paths. */
export const row = <Cells extends unknown[]>(source: string): Sql<Cells> =>
  statement(source, (prepared) => prepared.raw())

export const BEGIN = sql('BEGIN')
export const COMMIT = sql('COMMIT')
const BEGIN_IMMEDIATE = sql('BEGIN IMMEDIATE')
const ROLLBACK = sql('ROLLBACK')

export function rollBack(db: Db): void {
  if (db.inTransaction) ROLLBACK.run(db)
}

export const isSqliteError = (error: unknown, code = 'SQLITE_'): boolean =>
  error instanceof Database.SqliteError && error.code.startsWith(code)

/** The file lacks the tables that were asked for, or is no sound database. */
export const isUnreadable = (error: unknown): boolean =>
  ['SQLITE_ERROR', 'SQLITE_NOTADB', 'SQLITE_CORRUPT'].some((code) => isSqliteError(error, code))

const LOCK_WAIT_MS = 10_000

/** Repeats `attempt` while another process holds the lock. SQLite's own waiting would freeze the event loop. */
export async function whenFree(attempt: () => unknown, patienceMs = LOCK_WAIT_MS): Promise<void> {
  const deadline = performance.now() + patienceMs
  for (;;) {
    try {
      attempt()
      return
    } catch (error) {
      if (!isSqliteError(error, 'SQLITE_BUSY') || performance.now() > deadline) throw error
      await sleep(1)
    }
  }
}

export const beginWriting = (db: Db, patienceMs?: number): Promise<void> =>
  whenFree(() => BEGIN_IMMEDIATE.run(db), patienceMs)

export async function openWriter(file: string, synchronous: 'FULL' | 'NORMAL'): Promise<Db> {
  const db = new Database(file, { timeout: 0 })
  try {
    await whenFree(() => db.pragma('journal_mode = WAL'))
    // Without secure_delete an erased row's bytes stay in the file; temporary tables would spill them elsewhere.
    db.exec(`PRAGMA synchronous = ${synchronous}; PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY`)
    return db
  } catch (error) {
    db.close()
    throw error
  }
}

/** A reader in WAL mode waits only while another process recovers from a crash. */
export const openReader = (file: string): Db => new Database(file, { readonly: true, timeout: 1000 })

export function removeDatabase(file: string): void {
  for (const suffix of ['', '-wal', '-shm']) rmSync(file + suffix, { force: true })
}
