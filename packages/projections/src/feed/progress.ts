import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { type Checkpoint, type Lease, ORIGIN, type Store } from '@throughline/event-log'
import { readJson, writeJson } from '../files.ts'

/** The last event that the stream is known to have taken, and why the feed is not going on, if it is not. */
export interface Progress extends Checkpoint {
  error: string | null
}

const fileIn = (dataDir: string): string => join(dataDir, 'feed.json')

/** Nodes that share a log share its progress, and one at a time publishes. A lone node has a file, and always does. */
export interface Place {
  progress(): Promise<Progress>
  /** Claims the publishing for so long. Gives whether that is this node's, and only then saves the progress. */
  hold(milliseconds: number, progress?: Progress): Promise<boolean>
}

export function placeOf({ lease }: { lease?: (name: string) => Lease }, dataDir: string): Place {
  const [shared, file] = [lease?.('feed'), fileIn(dataDir)]
  return {
    progress: async () =>
      (shared ? JSON.parse((await shared.note()) ?? 'null') : readJson(file)) ?? { ...ORIGIN, error: null },
    async hold(milliseconds, progress) {
      if (shared) return shared.hold(milliseconds, progress && JSON.stringify(progress))
      if (progress) writeJson(file, progress)
      return true
    },
  }
}

export interface FeedState extends Pick<Progress, 'position' | 'error'> {
  behind: number
}

/** As it was at most half a second ago. */
export async function feedStateOf(store: Store, dataDir: string): Promise<FeedState> {
  const { position, error } = await placeOf(store, dataDir).progress()
  return { position, behind: Math.max(0, (await store.log.head()).position - position), error }
}

export const forgetFeed = (dataDir: string): void => rmSync(fileIn(dataDir), { force: true })

/** For a folder whose log has moved to a database. */
export async function shareFeed(store: Store, dataDir: string): Promise<void> {
  await placeOf(store, dataDir).hold(0, await placeOf({}, dataDir).progress())
  forgetFeed(dataDir)
}
