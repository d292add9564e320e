import { Type } from '@sinclair/typebox'
import { type Db, sql } from '@throughline/event-log'
import {
  type Caller,
  notFound,
  type Provenance,
  Refusal,
  seesDrafts,
  type Severity,
  type TaskStatus,
  Uuid,
} from '@throughline/events'
import type { ResearchReader, Wording } from '../context.ts'

/** A recommendation, the task that it became, or a written task. */
export interface Work {
  rank: number
  researchId: string | null
  researchStatus: 'draft' | 'completed' | 'deleted' | null
  recommendationId: string | null
  taskId: string | null
  status: TaskStatus
  withdrawn: number
  /** The report version that it reads as. */
  version: number
  changedIn: number
  sourceVersion: number
  runId: string | null
  severity: Severity | null
  provenance: Provenance | null
  title: string | null
  text: string | null
}

export const WORK_COLUMNS = `
  w.rank, w.research_id AS researchId, s.status AS researchStatus, w.recommendation_id AS recommendationId,
  w.task_id AS taskId, w.status, w.withdrawn, w.version, w.changed_in AS changedIn,
  coalesce(s.version, 1) AS sourceVersion, w.run_id AS runId, w.severity,
  p.provenance, w.title, w.text`

export const WORK_JOINS = `
  LEFT JOIN tasks_studies s ON s.id = w.research_id
  LEFT JOIN tasks_placements p ON p.recommendation_id = w.recommendation_id AND p.version = w.version`

const selectBy = (key: string) =>
  sql<Work>(`
    SELECT ${WORK_COLUMNS} FROM tasks_work w ${WORK_JOINS}
    WHERE w.${key} = ? AND w.workspace_id = ? AND (? OR s.status = 'completed')`)
const selectByTask = selectBy('task_id')
const selectByRecommendation = selectBy('recommendation_id')

export const target = {
  taskId: Type.Optional(
    Uuid({ description: 'UUID of a saved task. Give this or recommendationId, not both.' }),
  ),
  recommendationId: Type.Optional(Uuid({ description: 'UUID of a recommendation.' })),
}

export interface Target {
  taskId?: string
  recommendationId?: string
}

const selectIsTask = sql<unknown>('SELECT 1 FROM tasks_work WHERE task_id = ?')

/** For an id that a person gives, which may be either kind. */
export const targetOf = (db: Db, id: string): Target =>
  selectIsTask.get(db, id) ? { taskId: id } : { recommendationId: id }

/** The one gate to a piece of work. A viewer sees only what came from completed research. */
export function requireWork(db: Db, caller: Caller, { taskId, recommendationId }: Target): Work {
  const hint = 'Take a taskId or a recommendationId from list_implementation_tasks.'
  const id = taskId ?? recommendationId
  if (id === undefined || (taskId !== undefined && recommendationId !== undefined)) {
    throw new Refusal(400, 'Give exactly one of taskId and recommendationId', { hint })
  }
  const select = taskId === undefined ? selectByRecommendation : selectByTask
  const work = select.get(db, id, caller.workspaceId, Number(seesDrafts(caller)))
  if (!work) throw notFound(taskId === undefined ? 'Recommendation' : 'Task', hint)
  return work
}

/** Refuses work whose research no longer, or not yet, stands behind it. */
export function requireOffered({ researchStatus, withdrawn }: Work): void {
  const hint = 'Choose other work from list_implementation_tasks.'
  if (researchStatus === 'deleted')
    throw new Refusal(409, 'The research behind this task was deleted', { hint })
  if (researchStatus === 'draft')
    throw new Refusal(409, 'The research behind this recommendation is not completed yet', { hint })
  if (withdrawn === 1)
    throw new Refusal(409, 'The recommendation is withdrawn or closed in the latest report', { hint })
}

/** Whether it can never be started again, whatever its status. */
export const isWithdrawn = (work: Work): boolean => work.withdrawn === 1 || work.researchStatus === 'deleted'

export const sourceChanged = (work: Work): boolean => work.withdrawn === 1 || work.changedIn > work.version

/** How work reads at a report version, scrubbed. Undefined once its research is deleted. */
export function wordingOf(
  research: ResearchReader,
  db: Db,
  caller: Caller,
  work: Work,
  version = work.version,
): Wording | undefined {
  if (work.recommendationId !== null) return research.recommendation(db, work.recommendationId, version)
  return {
    text: research.scrub(db, caller.workspaceId, null, work.text ?? ''),
    finding: null,
    citationIds: [],
  }
}

const TITLE_LENGTH = 140

/** The first line, cut at a word if it is long. */
export function headline(text: string): string {
  const [line = ''] = text.slice(0, TITLE_LENGTH + 1).split('\n')
  return line.length <= TITLE_LENGTH
    ? line
    : `${line
        .slice(0, TITLE_LENGTH - 1)
        .replace(/ \S*$/, '')
        .toWellFormed()}…`
}

export function titleOf(
  research: ResearchReader,
  db: Db,
  caller: Caller,
  work: Work,
  wording: Wording | undefined,
): string {
  if (work.title !== null) return research.scrub(db, caller.workspaceId, null, work.title)
  return wording ? headline(wording.text) : '[Withheld: the research was deleted]'
}

export const visibleResearchId = (work: Work): string | null =>
  work.researchStatus === 'deleted' ? null : work.researchId
