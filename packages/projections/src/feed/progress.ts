import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { type Checkpoint, ORIGIN, type Store } from '@throughline/event-log'
import { readJson, writeJson } from '../files.ts'

/** The last event that the stream is known to have taken, and why the feed is not going on, if it is not. */
export interface Progress extends Checkpoint {
  error: string | null
}

const fileIn = (dataDir: string): string => join(dataDir, 'feed.json')

export const progressIn = (dataDir: string): Progress =>
  readJson(fileIn(dataDir)) ?? { ...ORIGIN, error: null }
export const saveProgress = (dataDir: string, progress: Progress): void =>
  writeJson(fileIn(dataDir), progress)

export interface FeedState extends Pick<Progress, 'position' | 'error'> {
  behind: number
}

/** As it was at most half a second ago. */
export async function feedStateOf({ log }: Store, dataDir: string): Promise<FeedState> {
  const { position, error } = progressIn(dataDir)
  return { position, behind: Math.max(0, (await log.head()).position - position), error }
}

export const forgetFeed = (dataDir: string): void => rmSync(fileIn(dataDir), { force: true })
