import { type Db, type Projection, row } from '@throughline/event-log'
import type { Caller, TaskStatus } from '@throughline/events'
import { parametersOf, type WorkFilter } from './listing.ts'

const add = (work: 'old' | 'new', step: number): string => `
  INSERT INTO tasks_counts SELECT ${work}.workspace_id, coalesce(${work}.user_id, ''), ${work}.status,
    coalesce(${work}.severity, ''), ${work}.listed, ${work}.recommendation_id IS NOT NULL, ${step}
  WHERE ${work}.listed ON CONFLICT DO UPDATE SET count = count + ${step};`

/** How much work is listed in each state, kept up as its rows change so that no page counts them. */
export const counts: Projection = {
  name: 'counts',
  version: 1,
  schema: `
    CREATE TABLE tasks_counts (
      workspace_id TEXT, user_id TEXT, status TEXT, severity TEXT, listed INTEGER, researched INTEGER, count INTEGER NOT NULL,
      PRIMARY KEY (workspace_id, user_id, status, severity, listed, researched)
    ) STRICT, WITHOUT ROWID;
    CREATE TRIGGER tasks_count_new AFTER INSERT ON tasks_work BEGIN ${add('new', 1)} END;
    CREATE TRIGGER tasks_count_gone AFTER DELETE ON tasks_work BEGIN ${add('old', -1)} END;
    CREATE TRIGGER tasks_count_changed AFTER UPDATE OF status, severity, listed, user_id ON tasks_work
      BEGIN ${add('old', -1)} ${add('new', 1)} END`,
  on: {},
}

const FILTERED = `
  workspace_id = @workspaceId AND listed >= @listed
  AND (@userId IS NULL OR user_id = @userId) AND (@severity IS NULL OR severity = @severity) GROUP BY status`
const selectOfWorkspace = row<[TaskStatus, number]>(
  `SELECT status, sum(count) FROM tasks_counts WHERE researched >= @researched AND ${FILTERED}`,
)
const selectOfStudy = row<[TaskStatus, number]>(
  `SELECT status, count(*) FROM tasks_work INDEXED BY tasks_work_by_study WHERE research_id = @researchId AND ${FILTERED}`,
)

/** How many items `listWork` gives in each state. With `researched`, written tasks are left out. */
export function countWork(
  db: Db,
  caller: Caller,
  { researchId, researched = false, ...filter }: Omit<WorkFilter, 'status'> & { researched?: boolean },
): Record<TaskStatus, number> {
  const parameters = parametersOf(caller, filter)
  const found =
    researchId === undefined
      ? selectOfWorkspace.all(db, { ...parameters, researched: Number(researched) })
      : selectOfStudy.all(db, { ...parameters, researchId })
  return { open: 0, in_progress: 0, in_review: 0, done: 0, dismissed: 0, ...Object.fromEntries(found) }
}
