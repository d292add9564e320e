import { setImmediate as nextTurn } from 'node:timers/promises'
import { type Caller, draft, type Event, overloaded, type Scope, SYSTEM } from '@throughline/events'
import { unseal } from './envelope.ts'
import { tendJournal } from './journal.ts'
import type { Checkpoint, Log, LogReader } from './log.ts'
import type { Projection } from './projection.ts'
import { catchUp, checkpointOf, latestErasureIn } from './read-models.ts'
import { BEGIN, type Db, openReader, openWriter, rollBack } from './sqlite.ts'
import { wipe } from './wipe.ts'
import { type Command, createWriteQueue, MOST_WAITING, unavailable, type WriteQueue } from './write-queue.ts'

/** The log with its read models: all that a module knows of storage. */
export interface Store {
  /** Runs a command inside a commit, and resolves once its events are durable. */
  execute<Result>(command: Command<Result>): Promise<Result>
  /**
   * Gives a read-only connection that shows everything acknowledged before this call, by any process.
   * It stays on one snapshot until the caller next waits for I/O, and only moves forward after that.
   */
  view(): Promise<Db>
  /** One event with its payloads, for text that no read model holds. */
  eventAt(position: number): Promise<Event | undefined>
  /** For whatever goes through the log itself: exports, erasures and followers. */
  log: LogReader
  lease: Log['lease']
  executeAlone: WriteQueue['executeAlone']
  /** The position of the last erasure that this folder knows of, unless it has been purged. */
  unpurged(): number | undefined
  /** Resolves once no file of this folder holds the bytes of anything erased so far. */
  purge(): Promise<void>
  onCommit: WriteQueue['onCommit']
  /** Refuses with 503 unless the log can be read, and written if its last write failed. */
  requireWritable(): Promise<void>
  now(): number
  close(): Promise<void>
}

/** Checks a caller against the present state, inside a commit, and gives the caller as they now stand. */
export type Authorize = (db: Db, caller: Caller, scope: Scope, now: number) => Caller

export interface StoreOptions {
  log: Log
  readModelsFile: string
  projections: readonly Projection[]
  clock: () => number
}

/** Readers who share one head query. */
interface Gathering {
  size: number
  view: Promise<Db>
}

const USER_VERSIONS = 2 ** 31

export async function openStore({ log, readModelsFile, projections, clock }: StoreOptions): Promise<Store> {
  const writer = await openWriter(readModelsFile, 'NORMAL')
  const noteCommit = tendJournal(writer)
  await catchUp(log, writer, projections).catch((error: unknown) => {
    writer.close()
    throw error
  })
  const reader = openReader(readModelsFile)
  const queue = createWriteQueue(log, writer, projections, clock)
  queue.onCommit(noteCommit)
  let gathering: Gathering | undefined
  let asking: Promise<Checkpoint> | undefined
  let readers = 0

  async function nextView(): Promise<Db> {
    try {
      await nextTurn()
      try {
        // Requests gather for as long as the last head query is under way, and do not wait twice through its failure.
        if (asking) await asking
      } finally {
        // Whoever arrives from here on needs a head query of their own, begun after their arrival.
        gathering = undefined
      }
      const checkpoint = checkpointOf(reader)
      const head = await (asking = log.head()).finally(() => (asking = undefined))
      if (head.hash !== checkpoint.hash)
        await queue.catchUp(head.position > checkpoint.position ? head.position : undefined)
      rollBack(reader)
      BEGIN.run(reader)
      // A tick queued from a microtask runs once the microtasks have drained, so after every waiting reader.
      process.nextTick(rollBack, reader)
      return reader
    } catch (error) {
      throw unavailable(error)
    }
  }

  function view(): Promise<Db> {
    if (readers >= MOST_WAITING) return Promise.reject(overloaded())
    if (!gathering) {
      const begun: Gathering = (gathering = { size: 0, view: nextView() })
      const leave = (): void => void (readers -= begun.size)
      begun.view.then(leave, leave)
    }
    readers++
    gathering.size++
    return gathering.view
  }

  // The read models' user_version remembers the last erasure that was wiped.
  function unpurged(): number | undefined {
    const latest = latestErasureIn(reader)
    return reader.pragma('user_version', { simple: true }) === latest % USER_VERSIONS ? undefined : latest
  }

  return {
    execute: queue.execute,
    view,
    async eventAt(position) {
      const [record] = await log.read(position - 1, 1)
      return record && unseal(record)
    },
    log,
    lease: log.lease,
    executeAlone: queue.executeAlone,
    unpurged,
    async purge() {
      await queue.catchUp()
      const latest = unpurged()
      if (latest === undefined) return
      await log.purge()
      await wipe(readModelsFile, latest % USER_VERSIONS)
    },
    onCommit: queue.onCommit,
    async requireWritable() {
      // A server that is not ready gets no requests, so only a write of its own can show that it has recovered.
      const resumed = draft({ actor: SYSTEM, workspaceId: null }, 'log.resumed', {})
      if (queue.fault())
        await queue.execute(() => ({ events: queue.fault() ? [resumed] : [], result: undefined }))
      await view()
    },
    now: clock,
    async close() {
      await Promise.allSettled([gathering?.view, asking])
      await queue.idle()
      reader.close()
      writer.close()
      await log.close()
    },
  }
}
