import { setTimeout as sleep } from 'node:timers/promises'
import {
  type Checkpoint,
  type Db,
  holdsLog,
  type LogReader,
  ORIGIN,
  readDataFolder,
  readLog,
} from '@throughline/event-log'
import { explain, type NatsSettings, openStream, type Stream, subjectsOf } from './connection.ts'
import { checkpointIn, messageOf } from './message.ts'
import { type Progress, progressIn, saveProgress } from './progress.ts'

export interface FeedOrder {
  dataDir: string
  source: string
  nats: NatsSettings
}

const [NAP_MS, SAVE_EVERY_MS] = [25, 500]
const [FIRST_PAUSE_MS, LONGEST_PAUSE_MS] = [100, 5000]
const MOST_IN_FLIGHT = 500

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

/** Publishes the log, in order, for as long as the thread lives. `report` hears when the feed stops, why, and when it goes on. */
export async function publishFeed(
  { dataDir, source, nats }: FeedOrder,
  slugIn: (db: Db, workspaceId: string) => string,
  report: (error: string | null) => void,
): Promise<never> {
  const { log, readModels } = readDataFolder(dataDir)
  const slugs = new Map<string, string>()
  const slugOf = (id: string): string => slugs.get(id) ?? slugs.set(id, slugIn(readModels, id)).get(id) ?? id
  let [progress, saved] = [progressIn(dataDir), progressIn(dataDir)]
  let [savedAt, pauseMs] = [0, FIRST_PAUSE_MS]
  let reported: string | null | undefined

  function note(changes: Partial<Progress>): void {
    progress = { ...progress, ...changes }
    if (progress.error !== reported) report((reported = progress.error))
    const isDue = progress.position !== saved.position && performance.now() - savedAt > SAVE_EVERY_MS
    if (!isDue && progress.error === saved.error) return
    saveProgress(dataDir, (saved = progress))
    savedAt = performance.now()
  }

  async function publishTo(stream: Stream): Promise<never> {
    const end = await stream.end()
    const addressing = { source, subjects: subjectsOf(nats.stream), slugOf, mostBytes: end.mostBytes }
    let { sequence } = end
    progress = { ...progress, ...(await resumption(log, end, progress)) }
    let failure: { error: unknown } | undefined
    stream.lost.catch((error: unknown) => (failure = { error }))
    // Each message names the one before, so after one that fails none is stored. A repeat takes no number, so they go singly until one is new.
    for (let count = 1; ;) {
      if (failure) throw failure.error
      const pending = (await log.head()).position - progress.position
      const records = pending > 0 ? await log.read(progress.position, Math.min(count, pending), 'none') : []
      const areNew = await Promise.all(
        records.map((record, index) => stream.append(messageOf(record, addressing), sequence + index)),
      )
      const { position, hash } = records.at(-1) ?? progress
      sequence += areNew.filter(Boolean).length
      if (records.length > 0) count = areNew.every(Boolean) ? MOST_IN_FLIGHT : 1
      note({ position, hash, error: null })
      pauseMs = FIRST_PAUSE_MS
      if (records.length === pending) await sleep(NAP_MS)
    }
  }

  for (;;) {
    let stream: Stream | undefined
    try {
      await publishTo((stream = await openStream(nats)))
    } catch (error) {
      await stream?.close()
      note({ error: explain(error) })
      await sleep((pauseMs = Math.min(2 * pauseMs, LONGEST_PAUSE_MS)))
    }
  }
}

/** Why the feed could not go on, if it could not. Like the feed, it creates a missing stream. */
export async function probeFeed(nats: NatsSettings, dataDir: string): Promise<string | undefined> {
  let stream: Stream | undefined
  try {
    const end = await (stream = await openStream(nats)).end()
    if (holdsLog(dataDir)) await readLog(dataDir, (log) => resumption(log, end, progressIn(dataDir)))
    return undefined
  } catch (error) {
    return explain(error)
  } finally {
    await stream?.close()
  }
}
