import { setImmediate as nextTurn } from 'node:timers/promises'
import { type Caller, draft, type Event, type Scope, SYSTEM } from '@throughline/events'
import { unseal } from './envelope.ts'
import type { Log, LogReader } from './log.ts'
import type { Projection } from './projection.ts'
import { catchUp, checkpointOf, latestErasureIn } from './read-models.ts'
import { BEGIN, type Db, openReader, openWriter, rollBack } from './sqlite.ts'
import { wipe } from './wipe.ts'
import { type Command, createWriteQueue, unavailable, type WriteQueue } from './write-queue.ts'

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
  executeAlone: WriteQueue['executeAlone']
  /** Resolves once no file holds the bytes of anything erased so far. */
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

export async function openStore({ log, readModelsFile, projections, clock }: StoreOptions): Promise<Store> {
  const writer = await openWriter(readModelsFile, 'NORMAL')
  await catchUp(log, writer, projections).catch((error: unknown) => {
    writer.close()
    throw error
  })
  const reader = openReader(readModelsFile)
  const queue = createWriteQueue(log, writer, projections, clock)
  let gathering: Promise<Db> | undefined

  async function nextView(): Promise<Db> {
    await nextTurn()
    // Whoever arrives from here on needs a head query of their own, begun after their arrival.
    gathering = undefined
    try {
      const checkpoint = checkpointOf(reader)
      if ((await log.head()).hash !== checkpoint.hash) await queue.catchUp()
      rollBack(reader)
      BEGIN.run(reader)
      // A tick queued from a microtask runs once the microtasks have drained, so after every waiting reader.
      process.nextTick(rollBack, reader)
      return reader
    } catch (error) {
      throw unavailable(error)
    }
  }

  return {
    execute: queue.execute,
    view: () => (gathering ??= nextView()),
    async eventAt(position) {
      const [record] = await log.read(position - 1, 1)
      return record && unseal(record)
    },
    log,
    executeAlone: queue.executeAlone,
    async purge() {
      await queue.catchUp()
      // The read models' user_version, of 31 bits, remembers the last erasure that was wiped.
      const latest = latestErasureIn(reader) % 2 ** 31
      if (reader.pragma('user_version', { simple: true }) === latest) return
      await log.purge()
      await wipe(readModelsFile, latest)
    },
    onCommit: queue.onCommit,
    async requireWritable() {
      // A server that is not ready gets no requests, so only a write of its own can show that it has recovered.
      const resumed = draft({ actor: SYSTEM, workspaceId: null }, 'log.resumed', {})
      if (queue.fault())
        await queue.execute(() => ({ events: queue.fault() ? [resumed] : [], result: undefined }))
      await (gathering ??= nextView())
    },
    now: clock,
    async close() {
      await gathering?.catch(() => undefined)
      await queue.idle()
      reader.close()
      writer.close()
      await log.close()
    },
  }
}
