import { type Static, Type } from '@sinclair/typebox'
import { type Db, row, sql } from '@throughline/event-log'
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
    AND coalesce(pinned.place, ${AFTER_THE_REPORT} + w.id) >= @place
  ORDER BY coalesce(pinned.place, ${AFTER_THE_REPORT} + w.id) LIMIT @count`)

const following = (condition: string) =>
  sql<Listed>(`
    SELECT ${WORK_COLUMNS}, w.place FROM tasks_work w ${WORK_JOINS}
    WHERE w.workspace_id = @workspaceId AND w.rank > @rank AND w.listed AND w.listed >= @listed ${condition}
    ORDER BY w.rank, w.place LIMIT @count`)
const selectFollowing = following('')
const selectFollowingByStatus = following('AND w.status = @status')
const selectFollowingByUser = following('AND w.user_id = @userId AND w.status = coalesce(@status, w.status)')

const selectStudy = row<[number, number]>(`
  SELECT rank, version FROM tasks_studies
  WHERE id = ? AND workspace_id = ? AND (status = 'completed' OR (? AND status = 'draft'))`)

/** Saved tasks and unclaimed recommendations: the newest study first, and within one in its report's order. */
export function listWork(
  { research }: Tasks,
  db: Db,
  caller: Caller,
  { researchId, status, mine }: { researchId?: string; status?: TaskStatus; mine?: boolean },
  { from, count }: Window,
): Placed<WorkSummary>[] {
  requireScope(caller, 'tasks:read')
  let start = from
  if (researchId !== undefined) {
    const study = selectStudy.get(db, researchId, caller.workspaceId, Number(seesDrafts(caller)))
    if (!study) throw notFound('Research', 'Take a researchId from list_researches.')
    start ??= study
  }
  const [rank = Number.MIN_SAFE_INTEGER, version = 0, place = 0] = start ?? []
  const filter = {
    workspaceId: caller.workspaceId,
    rank,
    listed: seesDrafts(caller) ? LISTED.members : LISTED.everyone,
    status: status ?? null,
    userId: mine ? (caller.actor.userId ?? '') : null,
  }

  const within = start ? selectWithin.all(db, { ...filter, version, place, count }) : []
  const select = mine ? selectFollowingByUser : status ? selectFollowingByStatus : selectFollowing
  const rest = researchId === undefined ? select.all(db, { ...filter, count: count - within.length }) : []

  return [...within, ...rest].map((work) => {
    const wording = wordingOf(research, db, caller, work)
    return {
      place: [work.rank, work.rank === rank ? version : work.sourceVersion, work.place],
      item: {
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
      },
    }
  })
}
