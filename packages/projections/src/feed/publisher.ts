import { setTimeout as sleep } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import {
  type Checkpoint,
  type Db,
  type LogReader,
  ORIGIN,
  readDataFolder,
  readLog,
  type Storage,
} from '@throughline/event-log'
import { explain, type NatsSettings, openStream, type Stream, subjectsOf } from './connection.ts'
import { checkpointIn, messageOf } from './message.ts'
import { placeOf, type Progress } from './progress.ts'

export interface FeedOrder {
  storage: Storage
  source: string
  nats: NatsSettings
}

const [NAP_MS, SAVE_EVERY_MS] = [25, 500]
const [FIRST_PAUSE_MS, LONGEST_PAUSE_MS] = [100, 5000]
const MOST_IN_FLIGHT = 500
const LEASE_MS = 3000

/** The stream's own last message says where to go on, since NATS may lose what it acknowledged, or take what it never did. */
async function resumption(
  log: LogReader,
  { sequence, body }: Awaited<ReturnType<Stream['end']>>,
  saved: Checkpoint,
): Promise<Checkpoint> {
  if (sequence === 0) return ORIGIN
  const last = body === undefined ? saved : checkpointIn(body)
  const [record = ORIGIN] = last?.position ? await log.read(last.position - 1, 1, 'none') : []
  if (last && record.hash === last.hash) return { position: last.position, hash: last.hash }
  throw new Error(
    "The stream's last message is no event of this log: another program publishes to it, or the log was restored. Set THROUGHLINE_NATS_STREAM to a new name",
  )
}

/**
 * Publishes the log, in order, for as long as the thread lives. `report` hears when the feed stops, why, and when it goes on.
 * The lease only spares work: a publisher that outlives its own can store nothing twice or out of order.
 */
export async function publishFeed(
  { storage, source, nats }: FeedOrder,
  slugIn: (db: Db, workspaceId: string) => string,
  report: (error: string | null) => void,
): Promise<never> {
  const { log, realHead, readModels } = await readDataFolder(storage)
  const place = placeOf(log, storage.dataDir)
  const slugs = new Map<string, string>()
  const slugOf = (id: string): string => slugs.getOrInsertComputed(id, () => slugIn(readModels, id))
  let pauseMs = FIRST_PAUSE_MS
  let reported: string | null | undefined

  function tell(error: string | null): void {
    if (error !== reported) report((reported = error))
  }

  let goal = { position: 0, since: 0 }

  /** A node whose read models have stopped following the log would hold the feed up. */
  async function hold(progress?: Progress): Promise<boolean> {
    const [own, { position }] = [await log.head(), await realHead()]
    if (own.position >= goal.position) goal = { position, since: performance.now() }
    if (performance.now() - goal.since > LEASE_MS)
      throw new Error("This node's read models are not following the log")
    return place.hold(LEASE_MS, progress)
  }

  /** Ends when another node has taken over. */
  async function publishTo(stream: Stream): Promise<void> {
    const end = await stream.end()
    const addressing = { source, subjects: subjectsOf(nats.stream), slugOf, mostBytes: end.mostBytes }
    let { sequence } = end
    let saved = await place.progress()
    let savedAt = -Infinity
    let progress: Progress = { ...(await resumption(log, end, saved)), error: null }
    let failure: { error: unknown } | undefined
    stream.lost.catch((error: unknown) => (failure = { error }))
    // Each message names the one before, so after one that fails none is stored. A repeat takes no number, so they go singly until one is new.
    for (let count = 1; ;) {
      if (failure) throw failure.error
      const pending = Math.max(0, (await log.head()).position - progress.position)
      const records = pending > 0 ? await log.read(progress.position, Math.min(count, pending), 'none') : []
      const areNew = await Promise.all(
        records.map((record, index) => stream.append(messageOf(record, addressing), sequence + index)),
      )
      const { position, hash } = records.at(-1) ?? progress
      sequence += areNew.filter(Boolean).length
      if (records.length > 0) count = areNew.every(Boolean) ? MOST_IN_FLIGHT : 1
      progress = { position, hash, error: null }
      if (performance.now() - savedAt > SAVE_EVERY_MS) {
        if (!(await hold(isDeepStrictEqual(progress, saved) ? undefined : progress))) return
        ;[saved, savedAt] = [progress, performance.now()]
      }
      tell(null)
      pauseMs = FIRST_PAUSE_MS
      if (records.length === pending) await sleep(NAP_MS)
    }
  }

  /** Gives the lease up, for a node that can go on. While another publishes, this node's trouble is not the feed's. */
  async function noteFailure(error: string): Promise<void> {
    tell(error)
    if (await place.hold(LEASE_MS)) await place.hold(0, { ...(await place.progress()), error })
  }

  for (;;) {
    let stream: Stream | undefined
    try {
      if (await hold()) await publishTo((stream = await openStream(nats)))
      await stream?.close()
      tell('Another node is publishing')
      await sleep(SAVE_EVERY_MS)
    } catch (error) {
      await stream?.close()
      // The failure may be the database's own.
      await noteFailure(explain(error)).catch(() => undefined)
      await sleep((pauseMs = Math.min(2 * pauseMs, LONGEST_PAUSE_MS)))
    }
  }
}

/** Why the feed could not go on, if it could not. Like the feed, it creates a missing stream. */
export async function probeFeed(nats: NatsSettings, storage: Storage): Promise<string | undefined> {
  let stream: Stream | undefined
  try {
    const end = await (stream = await openStream(nats)).end()
    // What is wrong with the log itself is not the feed's to tell.
    if (await readLog(storage, (log) => log.head()).catch(() => false))
      await readLog(storage, async (log) =>
        resumption(log, end, await placeOf(log, storage.dataDir).progress()),
      )
    return undefined
  } catch (error) {
    return explain(error)
  } finally {
    await stream?.close()
  }
}
