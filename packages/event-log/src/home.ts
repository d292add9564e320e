import { filesIn } from './folder.ts'
import type { Log, LogReader, OpenReader } from './log.ts'
import { sqliteHome } from './sqlite-home.ts'

export interface DatabaseSettings {
  /** One for each server, of which the primary is used. */
  urls: string[]
  /** Derived from the installation's secret. A node with another is refused. */
  secretCheck: string
  /** How long the server may take to answer, and a node may hold the log's lock. */
  timeoutSeconds: number
}

/** A data folder, whose log is its own unless it shares one with other nodes. */
export interface Storage {
  dataDir: string
  database?: DatabaseSettings
}

/** Without whatever else an object holds, for another process. */
export const storageOf = ({ dataDir, database }: Storage): Storage => ({ dataDir, database })

/** A log that no other process uses, and may be replaced. */
export interface Replaced extends AsyncDisposable {
  /** Opens it, and it may be damaged. Undefined if there is none. */
  present: (() => LogReader) | undefined
  /** A node has seen events that it lacks. */
  hasGoneBack: boolean
  /** Puts the log of a closed SQLite file in its place, in one step. That may use the file up. */
  by(file: string): Promise<void>
}

/** Where a log is kept. */
export interface LogHome {
  name: string
  /** What to say if a log should be there, and is not. */
  missing: string
  exists(): Promise<boolean>
  /** Creates or migrates the log, if need be. */
  open(): Promise<Log>
  /** Changes nothing, and can hold up no writer. */
  openReader(): OpenReader
  /** Writes one snapshot to a new SQLite file, without holding up the writers. */
  copyTo(file: string): Promise<void>
  takeAlone(): Promise<Replaced>
}

// PostgreSQL's client is loaded only where it is used.
export const homeOf = async ({ dataDir, database }: Storage): Promise<LogHome> =>
  database ? (await import('./postgres/home.ts')).postgresHome(database) : sqliteHome(filesIn(dataDir).log)

/** For people: the database, or else the data folder. */
export const nameOfLog = async (storage: Storage): Promise<string> =>
  storage.database ? (await homeOf(storage)).name : storage.dataDir

export interface Fitness {
  /** Of the primary. */
  name: string
  /** A commit waits for one. */
  hasStandby: boolean
  /** The role sees the tables, or may create them. */
  hasRights: boolean
}

export const fitnessOf = async (database: DatabaseSettings): Promise<Fitness> =>
  (await import('./postgres/home.ts')).fitnessOf(database)
