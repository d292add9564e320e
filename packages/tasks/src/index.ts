import type { Projection } from '@throughline/event-log'
import { history } from './runs/history.ts'
import { runs } from './runs/projection.ts'
import { counts } from './tasks/counts.ts'
import { work } from './tasks/projection.ts'

export const taskProjections: readonly Projection[] = [work, counts, runs, history]

export type { Tasks } from './context.ts'
export { releaseRun, reportRun, startRun } from './runs/commands.ts'
export { type Author, type HistoryEntry, HistoryFields } from './runs/history.ts'
export { Released, ReleaseInput, Reported, ReportInput, Started, StartInput } from './runs/inputs.ts'
export { reviewTask, saveTask, TaskToWrite, type Verdict, verdictsOn, writeTask } from './tasks/commands.ts'
export { getWork, WorkDetail, type WorkEntry, type WorkItem } from './tasks/detail.ts'
export { listWork, type WorkFilter, WorkSummary } from './tasks/listing.ts'
export { countWork } from './tasks/counts.ts'
export { blockedWork, type Milestone, recentMilestones, runState, staleWork } from './tasks/overview.ts'
export { headline, target, targetOf } from './tasks/work.ts'
