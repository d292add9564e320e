import type { Projection } from '@throughline/event-log'
import { erasures } from './erasures.ts'

export const auditProjections: readonly Projection[] = [erasures]

export { type Audit, publicKeyOf, signingKeyFrom } from './context.ts'
export { beginExport, type Export } from './export/export.ts'
export { checkpointIn, type Verdict, verifyExport } from './export/verify.ts'
export { type AccessRecorder, createAccessRecorder } from './recorder.ts'
export { eraseOldAccesses } from './retention.ts'
export type { Entry } from './trail/entries.ts'
export { openTrail, type Trail } from './trail/trail.ts'
export { accessesErasedThrough } from './erasures.ts'
export { eventsAfter } from './trail/events.ts'
