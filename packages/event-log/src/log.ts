import { Refusal } from '@throughline/events'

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

/** How far a node's read models have followed a log. */
export interface Tip extends Checkpoint {
  time: string
  /** The event with which that history began: its last restore, or else the log's first. */
  eraPosition: number
  eraHash: string
}

/** A job that one node does at a time, and a note of how far it has got, which all can read. */
export interface Lease {
  note(): Promise<string | undefined>
  /** Takes or keeps the job for so long, unless another holds it. Gives whether it did, and only then leaves the note. */
  hold(milliseconds: number, note?: string): Promise<boolean>
}

/** Every call may cross a network, and shows only what is committed. */
export interface LogReader {
  head(): Promise<Checkpoint>
  /** Up to `limit` records after a position, in order. */
  read(after: number, limit: number, payloads?: WithPayloads): Promise<LogRecord[]>
}

export interface OpenReader extends LogReader {
  /** Only a log that several nodes share has them. */
  lease?(this: void, name: string): Lease
  close(): Promise<void>
}

/** Storage for the one order of events. */
export interface Log extends OpenReader {
  lock(): Promise<LogLock>
  /** Is told of an event that it once held and now does not. Gives the fault to refuse with. */
  noteLoss(tip: Tip): Promise<StorageFault>
  /** Clears the bytes of erased payloads out of the storage's own files, if it has the means. */
  purge(): Promise<void>
}

/** The stored data cannot be used as it is. The message tells the operator why, and what to do. */
export class StorageFault extends Error {
  override name = 'StorageFault'
}

/** Only `away` passes by itself. */
type Reason = 'away' | 'refused' | 'went back' | 'restored'

/** The shared log cannot be used for now. */
export class LogUnavailable extends StorageFault {
  readonly reason: Reason

  constructor(reason: Reason, message: string) {
    super(message)
    this.reason = reason
  }
}

/** Why the shared log could not be used, if that is what an error, or the refusal that it caused, is about. */
export function whyUnavailable(error: unknown): Reason | undefined {
  const fault = error instanceof Refusal ? error.cause : error
  return fault instanceof LogUnavailable ? fault.reason : undefined
}

export const STORAGE_FORMAT = 1

export function requireKnownFormat(format: number, where: string): number {
  if (format <= STORAGE_FORMAT) return format
  throw new StorageFault(
    `${where} has storage format ${format}, and this Throughline reads up to format ${STORAGE_FORMAT}. Upgrade Throughline.`,
  )
}
