import { Worker } from 'node:worker_threads'
import type { FeedOrder } from '@throughline/projections'
import type { Logger } from 'pino'
import { programAt } from '../programs.ts'

const RESTART_MS = 5000

/** Keeps the feed's thread running. Gives the function that stops it. */
export function startFeed(order: FeedOrder, logger: Logger): () => Promise<unknown> {
  let restart: NodeJS.Timeout | undefined
  let thread: Worker

  function start(): void {
    thread = new Worker(programAt('projections', 'feed-thread'), { workerData: order })
    thread.on('message', (cause: string | null) =>
      cause === null ? logger.info('the feed is publishing') : logger.warn({ cause }, 'the feed is waiting'),
    )
    thread.on('error', (error) => {
      logger.error({ err: error }, 'the feed failed')
      restart = setTimeout(start, RESTART_MS).unref()
    })
  }

  start()
  return () => thread.terminate().finally(() => clearTimeout(restart))
}
