import { setImmediate as nextTurn } from 'node:timers/promises'
import { type Draft, overloaded, Refusal } from '@throughline/events'
import {
  type Log,
  type LogLock,
  type LogRecord,
  LogUnavailable,
  type PayloadChange,
  StorageFault,
} from './log.ts'
import type { Projection } from './projection.ts'
import { beginAdvance, catchUp, checkpointOf, requireInLog } from './read-models.ts'
import { beginWriting, type Db, isSqliteError, rollBack } from './sqlite.ts'
import { turns } from './turns.ts'

interface Effects {
  events: readonly Draft[]
  /** For an erasure among the events: the earlier records as it leaves them. */
  rewritten?: readonly LogRecord[]
  /** For an erasure of access records, which names a range: the positions in it. */
  emptied?: readonly number[]
}

/** A refusal may come with events: a replayed refresh token is refused, and ends its grant. */
export type Decision<Result> = Effects & ({ result: Result } | { refusal: Refusal })

/** Decides on read models that hold every earlier event. It only reads; to refuse without events, it throws. */
export type Command<Result> = (db: Db, now: number) => Decision<Result>

interface Job {
  /** Gives the events, and what to tell the caller once they are durable. */
  decide(db: Db, now: number): Effects & { settle(): void }
  reject(error: unknown): void
}

const jobOf = <Result>(
  command: Command<Result>,
  resolve: (result: Result) => void,
  reject: Job['reject'],
): Job => ({
  reject,
  decide(db, now) {
    const decision = command(db, now)
    const { events, rewritten, emptied } = decision
    return {
      events,
      rewritten,
      emptied,
      settle: () => ('refusal' in decision ? reject(decision.refusal) : resolve(decision.result)),
    }
  },
})

/** Of writes, and of readers. It is a fraction of a second's work. */
export const MOST_WAITING = 2000
const MOST_PER_BATCH = 256
const [MOST_BEHIND_UNDER_LOCK, PATIENCE_UNDER_LOCK_MS] = [1000, 50]

export const unavailable = (cause: unknown): Refusal =>
  new Refusal(503, 'Storage is unavailable', {
    hint: 'Repeat the call shortly. If this lasts, tell the operator.',
    retryAfterSeconds: 1,
    cause,
  })

/** The refusal that a failure amounts to, if any: a query that fails in storage is refused as a write would be. */
export function refusalIn(error: unknown): Refusal | undefined {
  if (error instanceof Refusal) return error
  return isSqliteError(error) || error instanceof LogUnavailable ? unavailable(error) : undefined
}

export interface WriteQueue {
  execute<Result>(this: void, command: Command<Result>): Promise<Result>
  /** Runs a command in a commit of its own. `prepare` may read the log, which is locked and ends at `head`. */
  executeAlone<Result>(this: void, prepare: (head: number) => Promise<Command<Result>>): Promise<Result>
  /** Resolves once the read models hold all that the log held when this was called, or have reached `position`. */
  catchUp(position?: number): Promise<void>
  idle(): Promise<void>
  /** Tells a listener how many commands each commit held. */
  onCommit(this: void, listener: (commands: number) => void): void
  /** Why the log last failed to take events, unless it has taken some since. */
  fault(): unknown
}

/** The one place where a process writes. Whatever gathers during one commit is the next batch. */
export function createWriteQueue(
  log: Log,
  db: Db,
  projections: readonly Projection[],
  clock: () => number,
): WriteQueue {
  const jobs: Job[] = []
  const inTurn = turns()
  const listeners: ((commands: number) => void)[] = []
  let fault: unknown

  const whenWritable = (patienceMs?: number): Promise<void> =>
    beginWriting(db, patienceMs).then(() => rollBack(db))

  /** Every other writer waits for the lock's holder. So one that is far behind, or kept from its own files, lets go meanwhile. */
  async function lockFrom(position: number): Promise<LogLock> {
    const lock = await log.lock()
    const isNear = lock.head.position - position <= MOST_BEHIND_UNDER_LOCK
    if (
      isNear &&
      (await whenWritable(PATIENCE_UNDER_LOCK_MS).then(
        () => true,
        () => false,
      ))
    )
      return lock
    await lock.release()
    await whenWritable()
    await catchUp(log, db, projections)
    return log.lock()
  }

  async function commit(
    gather: (head: number) => readonly Job[] | Promise<readonly Job[]>,
  ): Promise<(() => void)[]> {
    const checkpoint = checkpointOf(db)
    const lock = await lockFrom(checkpoint.position)
    try {
      await requireInLog(log, checkpoint, lock.head)
      const batch = await gather(lock.head.position)
      const advance = await beginAdvance(db, projections)
      await advance.follow(log, lock.head.position)
      if (advance.tip().hash !== lock.head.hash)
        throw new StorageFault('The read models are ahead of the log.')

      const records: LogRecord[] = []
      const changes: PayloadChange[] = []
      const answers = batch.map((job) => {
        try {
          const now = clock()
          const decided = job.decide(db, now)
          const { events, rewritten = [], emptied = [] } = decided
          if (events.length > 0)
            for (const record of advance.append(events, now, rewritten)) records.push(record)
          for (const event of events)
            if (event.type === 'payloads.erased')
              for (const position of event.data.positions) changes.push({ position, payloads: null })
          for (const position of emptied) changes.push({ position, payloads: null })
          changes.push(...rewritten)
          return () => decided.settle()
        } catch (error) {
          if (!db.inTransaction || (isSqliteError(error) && !isSqliteError(error, 'SQLITE_CONSTRAINT')))
            throw error
          // Even a refusal waits for the commit: it may rest on an earlier command of this batch.
          return () => job.reject(error)
        }
      })

      if (records.length > 0) {
        await lock.commit(records, changes)
        fault = undefined
        for (const listener of listeners) listener(batch.length)
      }
      try {
        advance.commit()
      } catch {
        // The events are durable, so the answers stand. Whoever comes next catches up, or meets the fault.
      }
      return answers
    } finally {
      rollBack(db)
      await lock.release()
    }
  }

  async function commitGathered(): Promise<void> {
    // Requests that have arrived meanwhile need one turn to be let in. With only that, they would halve every batch.
    await nextTurn()
    await nextTurn()
    const batch = jobs.splice(0, MOST_PER_BATCH)
    if (batch.length === 0) return
    if (jobs.length > 0) void inTurn(commitGathered)
    try {
      for (const answer of await commit(() => batch)) answer()
    } catch (error) {
      fault = error
      // Those behind have waited through the same fault, and should not each wait through it again.
      for (const job of [...batch, ...jobs.splice(0)]) job.reject(unavailable(error))
    }
  }

  return {
    execute: (command) =>
      new Promise((resolve, reject) => {
        if (jobs.length >= MOST_WAITING) throw overloaded()
        if (jobs.length === 0) void inTurn(commitGathered)
        jobs.push(jobOf(command, resolve, reject))
      }),
    executeAlone: (prepare) =>
      new Promise((resolve, reject) => {
        inTurn(() => commit(async (head) => [jobOf(await prepare(head), resolve, reject)])).then(
          ([answer]) => answer?.(),
          (error: unknown) => reject(unavailable(error)),
        )
      }),
    catchUp: (position = Infinity) =>
      inTurn(async () => {
        if (checkpointOf(db).position < position) await catchUp(log, db, projections)
      }),
    idle: inTurn.idle,
    onCommit: (listener) => void listeners.push(listener),
    fault: () => fault,
  }
}
