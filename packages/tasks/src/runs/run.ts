import { type Static, Type } from '@sinclair/typebox'
import { type Db, sql } from '@throughline/event-log'
import {
  administers,
  type Caller,
  Choice,
  type DataOf,
  Id,
  isoTime,
  notFound,
  RUN_STATUSES,
  type RunStatus,
} from '@throughline/events'
import { type Released, type Reported, type Started, VERIFICATION } from './inputs.ts'

export interface Run {
  taskId: string
  researchId: string | null
  grantId: string
  userId: string
  attempt: number
  status: RunStatus
  heardAt: number
  finalReport: string | null
  staleAt: number | null
}

const selectRun = sql<Run>(`
  SELECT task_id AS taskId, grant_id AS grantId, user_id AS userId, attempt, status, heard_at AS heardAt,
    final_report AS finalReport, stale_at AS staleAt, research_id AS researchId
  FROM tasks_runs WHERE id = ? AND workspace_id = ?`)

export function requireRun(db: Db, caller: Caller, runId: string, taskId?: string): Run {
  const run = selectRun.get(db, runId, caller.workspaceId)
  if (!run || (taskId !== undefined && run.taskId !== taskId)) {
    throw notFound('Run', "get_implementation_task gives a task's latest runId.")
  }
  return run
}

export const isLive = (status: RunStatus): boolean => status === 'running' || status === 'blocked'

export const isStale = ({ staleAt }: Run, now: number): boolean => staleAt !== null && staleAt <= now

export const mayRelease = (caller: Caller, run: Run, now: number): boolean =>
  run.userId === caller.actor.userId || administers(caller) || isStale(run, now)

export const LatestRun = Type.Object({
  runId: Id,
  attempt: Type.Integer(),
  status: Choice(RUN_STATUSES),
  updatedAt: Type.String(),
  stale: Type.Boolean(),
  canReport: Type.Boolean(),
  canRelease: Type.Boolean(),
  verification: Type.Literal(VERIFICATION),
})

export function latestRunOf(
  db: Db,
  caller: Caller,
  runId: string | null,
  now: number,
): Static<typeof LatestRun> | null {
  if (runId === null) return null
  const run = requireRun(db, caller, runId)
  const writable = isLive(run.status) && caller.scopes.includes('implementation:write')
  return {
    runId,
    attempt: run.attempt,
    status: run.status,
    updatedAt: isoTime(run.heardAt),
    stale: isStale(run, now),
    canReport: writable && run.grantId === caller.actor.grantId,
    canRelease: writable && mayRelease(caller, run, now),
    verification: VERIFICATION,
  }
}

const TASK_STATUS_AFTER = {
  running: 'in_progress',
  blocked: 'in_progress',
  succeeded: 'in_review',
  failed: 'open',
} as const

// What each run event answers. The projection keeps the same answers for repeated requests.
export const started = ({ taskId, runId, attempt }: DataOf<'run.started'>): Started => ({
  taskId,
  runId,
  attempt,
  status: 'running',
})

export const reported = ({ runId, status }: Pick<Reported, 'runId' | 'status'>): Reported => ({
  runId,
  status,
  taskStatus: TASK_STATUS_AFTER[status],
  verification: VERIFICATION,
})

export const released = ({ runId }: { runId: string }): Released => ({
  runId,
  status: 'cancelled',
  taskStatus: 'open',
})
