import { type Db, sql } from '@throughline/event-log'
import { type Caller, isoTime, type RunStatus } from '@throughline/events'
import type { Tasks } from '../context.ts'
import type { Author, HistoryEntry } from '../runs/history.ts'
import { isStale, requireRun } from '../runs/run.ts'
import { parametersOf, summaryOf, type WorkSummary } from './listing.ts'
import { type Work, WORK_COLUMNS, WORK_JOINS } from './work.ts'

export interface RunState extends Author {
  status: RunStatus
  stale: boolean
  updatedAt: string
}

/** For the run of some work that the caller has been shown. */
export function runState({ store }: Tasks, db: Db, caller: Caller, runId: string): RunState {
  const run = requireRun(db, caller, runId)
  const { userId, grantId, status, heardAt } = run
  return { userId, grantId, status, stale: isStale(run, store.now()), updatedAt: isoTime(heardAt) }
}

function workWithRuns(index: string, condition: string, order: string) {
  const select = sql<Work>(`
    SELECT ${WORK_COLUMNS} FROM tasks_runs r INDEXED BY ${index} CROSS JOIN tasks_work w ON w.task_id = r.task_id ${WORK_JOINS}
    WHERE r.workspace_id = @workspaceId AND ${condition} AND w.listed >= @listed ORDER BY ${order} LIMIT @count`)
  return (
    tasks: Tasks,
    db: Db,
    caller: Caller,
    count: number,
  ): { item: WorkSummary; runId: string | null }[] =>
    select
      .all(db, { ...parametersOf(caller, {}), now: tasks.store.now(), count })
      .map((work) => ({ item: summaryOf(tasks, db, caller, work), runId: work.runId }))
}

/** Work whose client is waiting for a person, and can still hear the answer. Oldest first. */
export const blockedWork = workWithRuns(
  'tasks_runs_blocked',
  "r.status = 'blocked' AND r.stale_at > @now",
  'r.rowid',
)

/** Work whose run any member may release. Oldest first. */
export const staleWork = workWithRuns('tasks_runs_by_staleness', 'r.stale_at <= @now', 'r.stale_at')

export interface Milestone extends Author {
  position: number
  time: string
  kind: HistoryEntry['kind']
  status: string | null
  work: WorkSummary
}

const selectMilestones = sql<Work & Omit<Milestone, 'work' | 'status'> & { outcome: string | null }>(`
  SELECT ${WORK_COLUMNS}, h.position, h.time, h.kind, h.status AS outcome, h.user_id AS userId, h.grant_id AS grantId
  FROM tasks_history h INDEXED BY tasks_history_milestones CROSS JOIN tasks_work w ON w.task_id = h.task_id ${WORK_JOINS}
  WHERE h.workspace_id = @workspaceId AND h.status IS NOT 'running' AND w.listed >= @listed
  ORDER BY h.position DESC LIMIT @count`)

/** The latest claims, outcomes, releases and reviews. Reports of progress are too many to be news. */
export const recentMilestones = (tasks: Tasks, db: Db, caller: Caller, count: number): Milestone[] =>
  selectMilestones.all(db, { ...parametersOf(caller, {}), count }).map((found) => {
    const { position, time, kind, outcome: status, userId, grantId } = found
    return { position, time, kind, status, userId, grantId, work: summaryOf(tasks, db, caller, found) }
  })
