import { type Static, Type } from '@sinclair/typebox'
import { type Db, row, type Sql, sql } from '@throughline/event-log'
import {
  type Caller,
  Choice,
  Id,
  notFound,
  Nullable,
  type Placed,
  Provenance,
  requireScope,
  seesDrafts,
  Severity,
  TASK_STATUSES,
  type TaskStatus,
  type Window,
} from '@throughline/events'
import type { Tasks } from '../context.ts'
import { AFTER_THE_REPORT, LISTED } from './projection.ts'
import {
  headline,
  isWithdrawn,
  sourceChanged,
  titleOf,
  visibleResearchId,
  type Work,
  WORK_COLUMNS,
  WORK_JOINS,
  wordingOf,
} from './work.ts'

export const WorkSummary = Type.Object({
  kind: Choice(['task', 'recommendation']),
  taskId: Type.Optional(Id),
  recommendationId: Type.Optional(Id),
  researchId: Nullable(Id),
  title: Type.String(),
  finding: Nullable(Type.String()),
  severity: Severity,
  status: Choice(TASK_STATUSES),
  sourceVersion: Type.Integer(),
  provenance: Nullable(Provenance),
  sourceChanged: Type.Optional(Type.Boolean()),
  withdrawn: Type.Optional(Type.Boolean()),
})
export type WorkSummary = Static<typeof WorkSummary>

type Listed = Work & { place: number }

// Within one study, in the order of the report version at which the listing entered it: a version published
// between two pages may reorder the recommendations, and must not make the listing repeat or skip any.
const selectWithin = sql<Listed>(`
  SELECT ${WORK_COLUMNS}, coalesce(pinned.place, ${AFTER_THE_REPORT} + w.id) AS place
  FROM tasks_work w INDEXED BY tasks_work_in_order ${WORK_JOINS}
  LEFT JOIN tasks_placements pinned ON pinned.recommendation_id = w.recommendation_id AND pinned.version = @version
  WHERE w.workspace_id = @workspaceId AND w.rank = @rank AND w.listed AND w.listed >= @listed
    AND w.status = coalesce(@status, w.status) AND (@userId IS NULL OR w.user_id = @userId)
    AND (@severity IS NULL OR w.severity = @severity)
    AND coalesce(pinned.place, ${AFTER_THE_REPORT} + w.id) >= @place
  ORDER BY coalesce(pinned.place, ${AFTER_THE_REPORT} + w.id) LIMIT @count`)

/** Each filter has an index that gives its rows in order, and a planner without statistics may choose another. */
const following = (index: string, condition = '') =>
  sql<Listed>(`
    SELECT ${WORK_COLUMNS}, w.place FROM tasks_work w INDEXED BY tasks_work_${index} ${WORK_JOINS}
    WHERE w.workspace_id = @workspaceId AND w.rank > @rank AND w.listed AND w.listed >= @listed ${condition}
      AND (@severity IS NULL OR w.severity = @severity)
    ORDER BY w.rank, w.place LIMIT @count`)
const FOLLOWING = {
  all: following('in_order'),
  status: following('by_status', 'AND w.status = @status'),
  severity: following('by_severity', 'AND w.status = @status AND w.severity = @severity'),
  user: following('by_user', 'AND w.user_id = @userId'),
  statusAndUser: following('by_status_and_user', 'AND w.status = @status AND w.user_id = @userId'),
}

function selectFollowing({ status, severity, mine }: WorkFilter): Sql<Listed> {
  if (!status) return mine ? FOLLOWING.user : FOLLOWING.all
  if (mine) return FOLLOWING.statusAndUser
  return severity ? FOLLOWING.severity : FOLLOWING.status
}

const selectStudy = row<[number, number]>(`
  SELECT rank, version FROM tasks_studies
  WHERE id = ? AND workspace_id = ? AND (status = 'completed' OR (? AND status = 'draft'))`)

export interface WorkFilter {
  researchId?: string
  status?: TaskStatus
  severity?: Severity
  mine?: boolean
}

/** A filter as the statements' parameters, narrowed to what the caller may see. */
export function parametersOf(caller: Caller, { status, severity, mine }: WorkFilter) {
  requireScope(caller, 'tasks:read')
  return {
    workspaceId: caller.workspaceId,
    listed: seesDrafts(caller) ? LISTED.members : LISTED.everyone,
    status: status ?? null,
    severity: severity ?? null,
    userId: mine ? (caller.actor.userId ?? '') : null,
  }
}

export function summaryOf({ research }: Tasks, db: Db, caller: Caller, work: Work): WorkSummary {
  const wording = wordingOf(research, db, caller, work)
  return {
    kind: work.taskId === null ? 'recommendation' : 'task',
    taskId: work.taskId ?? undefined,
    recommendationId: work.recommendationId ?? undefined,
    researchId: visibleResearchId(work),
    title: titleOf(research, db, caller, work, wording),
    finding: wording?.finding ? headline(wording.finding) : null,
    severity: work.severity,
    status: work.status,
    sourceVersion: work.sourceVersion,
    provenance: work.provenance,
    sourceChanged: work.taskId === null ? undefined : sourceChanged(work),
    withdrawn: isWithdrawn(work) || undefined,
  }
}

/** Saved tasks and unclaimed recommendations: the newest study first, and within one in its report's order. */
export function listWork(
  tasks: Tasks,
  db: Db,
  caller: Caller,
  filter: WorkFilter,
  { from, count }: Window,
): (Placed<WorkSummary> & { runId: string | null })[] {
  const parameters = parametersOf(caller, filter)
  const { researchId } = filter
  let start = from
  if (researchId !== undefined) {
    const study = selectStudy.get(db, researchId, caller.workspaceId, Number(seesDrafts(caller)))
    if (!study) throw notFound('Research', 'Take a researchId from list_researches.')
    start ??= study
  }
  const [rank = Number.MIN_SAFE_INTEGER, version = 0, place = 0] = start ?? []
  const within = start ? selectWithin.all(db, { ...parameters, rank, version, place, count }) : []
  const rest =
    researchId === undefined
      ? selectFollowing(filter).all(db, { ...parameters, rank, count: count - within.length })
      : []
  return [...within, ...rest].map((work) => ({
    place: [work.rank, work.rank === rank ? version : work.sourceVersion, work.place],
    item: summaryOf(tasks, db, caller, work),
    runId: work.runId,
  }))
}
