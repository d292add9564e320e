import type { Projection } from '@throughline/event-log'
import { history } from './runs/history.ts'
import { runs } from './runs/projection.ts'
import { work } from './tasks/projection.ts'

export const taskProjections: readonly Projection[] = [work, runs, history]

export type { Tasks } from './context.ts'
export { releaseRun, reportRun, startRun } from './runs/commands.ts'
export { HistoryFields } from './runs/history.ts'
export { Released, ReleaseInput, Reported, ReportInput, Started, StartInput } from './runs/inputs.ts'
export { reviewTask, saveTask, type Verdict, writeTask } from './tasks/commands.ts'
export { getWork, WorkDetail, type WorkItem } from './tasks/detail.ts'
export { listWork, WorkSummary } from './tasks/listing.ts'
export { target, targetOf } from './tasks/work.ts'
