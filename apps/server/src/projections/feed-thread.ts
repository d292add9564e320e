// The thread that publishes the feed, so that no tool call waits for it.
import { parentPort, workerData } from 'node:worker_threads'
import { directory } from '@throughline/auth'
import { runFeed } from '@throughline/projections'

await runFeed(
  workerData,
  (db, id) => directory.workspace(db, id)?.slug ?? id,
  (error) => parentPort?.postMessage(error, []),
)
