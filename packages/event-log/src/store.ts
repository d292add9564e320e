import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises'
import { type Caller, type Event, Refusal, type Scope } from '@throughline/events'
import { unseal } from './envelope.ts'
import type { Log, LogReader } from './log.ts'
import type { Projection } from './projection.ts'
import { catchUp, checkpointOf } from './read-models.ts'
import { BEGIN, type Db, emptyJournal, openReader, openWriter, rollBack } from './sqlite.ts'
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
  /** Resolves once no journal holds the bytes of anything erased so far. */
  purge(): Promise<void>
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

const PURGE_WAIT_MS = 15_000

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
      const deadline = performance.now() + PURGE_WAIT_MS
      await queue.catchUp()
      for (const attempt of [() => log.purge(), async () => emptyJournal(writer)]) {
        while (!(await queue.inTurn(attempt))) {
          if (performance.now() > deadline) {
            throw new Refusal(
              503,
              'Another program is reading the data folder, so erased bytes remain in its journals',
              {
                hint: 'Close that program. The erasure finishes within the hour, or at the next start.',
              },
            )
          }
          await sleep(2)
        }
      }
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
