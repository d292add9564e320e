import type { Db } from '@throughline/event-log'
import { destroyErased } from './builds.ts'
import type * as connection from './feed/connection.ts'
import type * as publisher from './feed/publisher.ts'
import { marks, marksIn } from './marks.ts'

export { removeBuilds } from './builds.ts'
export { runProjectionProcess } from './child/main.ts'
export type { Bell, NatsSettings } from './feed/connection.ts'
export { type FeedState, feedStateOf, forgetFeed, shareFeed } from './feed/progress.ts'
export type { FeedOrder } from './feed/publisher.ts'
export { loaded, rebuildProjection, retryProjection, settled, skipEvent } from './host/commands.ts'
export { type Duties, type Host, openHost } from './host/host.ts'
export {
  allQueries,
  type Answer,
  answerAsJson,
  askProjection,
  callNameOf,
  findQuery,
  mayAsk,
  type OfferedQuery,
  type ProjectionState,
  queriesFor,
  statesOf,
} from './host/queries.ts'
export { tabulated } from './host/tabulate.ts'
export { TEXT_PAYLOADS } from './public/events.ts'

export const hostProjections = [marks]

/** Destroys every build that was given text before the latest erasure. */
export const destroyErasedBuilds = (dataDir: string, db: Db): boolean => destroyErased(dataDir, marksIn(db))

/** The NATS client is loaded only where it is used. */
export const runFeed: typeof publisher.publishFeed = async (...args) =>
  (await import('./feed/publisher.ts')).publishFeed(...args)
export const probeFeed: typeof publisher.probeFeed = async (...args) =>
  (await import('./feed/publisher.ts')).probeFeed(...args)
export const openBell: typeof connection.openBell = async (...args) =>
  (await import('./feed/connection.ts')).openBell(...args)
