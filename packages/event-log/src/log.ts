/** A position with its event's hash. It pins the whole history up to there. */
export interface Checkpoint {
  position: number
  hash: string
}

/** Where an empty log stands. */
export const ORIGIN: Checkpoint = { position: 0, hash: '0'.repeat(64) }

export interface LogRecord extends Checkpoint {
  type: string
  /** Canonical JSON (RFC 8785), of which `hash` is the SHA-256. */
  envelope: string
  /** A JSON object of `{ salt, value }` by payload id, or null when there are none left. */
  payloads: string | null
}

export type PayloadChange = Pick<LogRecord, 'position' | 'payloads'>

/** Whose payloads a read brings. Access records are the bulk of a busy log, and hold no text. */
export type WithPayloads = 'all' | 'texts' | 'accesses' | 'none'

/** The sole right to append, among all processes, until `commit` or `release`. */
export interface LogLock {
  head: Checkpoint
  /**
   * Appends records that continue from `head` and replaces earlier ones' payloads, all or nothing.
   * Resolves once that is durable. After a rejection the outcome is unknown.
   */
  commit(records: readonly LogRecord[], changes: readonly PayloadChange[]): Promise<void>
  /** Does nothing after `commit`. */
  release(): Promise<void>
}

/** Storage for the one order of events. Every call may cross a network, and shows only what is committed. */
export interface Log {
  head(): Promise<Checkpoint>
  /** Up to `limit` records after a position, in order. */
  read(after: number, limit: number, payloads?: WithPayloads): Promise<LogRecord[]>
  lock(): Promise<LogLock>
  /** Clears the bytes of erased payloads out of the storage's own files. */
  purge(): Promise<void>
  close(): Promise<void>
}

export type LogReader = Pick<Log, 'head' | 'read'>

/** The stored data cannot be used as it is. The message tells the operator why, and what to do. */
export class StorageFault extends Error {
  override name = 'StorageFault'
}
