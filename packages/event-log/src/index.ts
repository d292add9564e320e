export {
  holdsLog,
  type Modelling,
  openDataFolder,
  readDataFolder,
  readLog,
  rebuildDataFolder,
} from './data-folder.ts'
export { type Envelope, hashOf, storedIn, type StoredPayloads, unseal, type Unsealed } from './envelope.ts'
export { alteredIn, createErasureRecord, faultIn as faultInPayload } from './erasure-record.ts'
export { throughEscapes } from './escapes.ts'
export { type Following, openFollower, readFollower } from './follower.ts'
export {
  type Checkpoint,
  whyUnavailable,
  type Lease,
  type LogReader,
  type LogRecord,
  LogUnavailable,
  ORIGIN,
  STORAGE_FORMAT,
  StorageFault,
} from './log.ts'
export { eventsIn, firstAtOrAfter, recordsIn } from './scan.ts'
export { type Span, withSpansReplaced } from './spans.ts'
export { untilChanged } from './memory.ts'
export { turns } from './turns.ts'
export { finishMerges, wipe } from './wipe.ts'
export { createSweep, type Edit, payloadChanges } from './sweep.ts'
export type { Projection } from './projection.ts'
export { column, type Db, isSqliteError, removeDatabase, row, type Sql, sql, STATEMENTS } from './sqlite.ts'
export type { Authorize, Store } from './store.ts'
export { type Decision, refusalIn, unavailable } from './write-queue.ts'
export { copyLog, moveLog, replaceLog, verifyCopy } from './copies.ts'
export { flush, hasOwnLog } from './folder.ts'
export { fitnessOf, nameOfLog, type Storage, storageOf } from './home.ts'
export { verifyLog } from './verify.ts'
