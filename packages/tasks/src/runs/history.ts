import { type Static, Type } from '@sinclair/typebox'
import { type Db, type Projection, sql } from '@throughline/event-log'
import { catalogue, type Event, Id } from '@throughline/events'
import { VERIFICATION } from './inputs.ts'

const Written = Type.Partial(
  Type.Object({
    ...catalogue['run.started'].payloads.properties.plan.properties,
    ...catalogue['run.reported'].payloads.properties.report.properties,
  }),
)
type Written = Static<typeof Written>

export const HistoryFields = Type.Object({
  time: Type.String(),
  runId: Type.Optional(Id),
  attempt: Type.Optional(Type.Integer()),
  /** A report's run status, or the status that a review gave the task. */
  status: Type.Optional(Type.String()),
  verification: Type.Optional(Type.Literal(VERIFICATION)),
  ...Written.properties,
  text: Type.String(),
})

export type HistoryEntry = Static<typeof HistoryFields> & { kind: 'plan' | 'report' | 'release' | 'review' }

const insertEntry = sql('INSERT OR REPLACE INTO tasks_history VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)')

type Recorded = Event<
  'run.started' | 'run.reported' | 'run.released' | 'task.accepted' | 'task.reopened' | 'task.dismissed'
>

const REVIEWED = { 'task.accepted': 'done', 'task.reopened': 'open', 'task.dismissed': 'dismissed' }

function entryOf(
  event: Recorded,
): [kind: HistoryEntry['kind'], status: string | null, written: Written | undefined] {
  if (event.type === 'run.started') return ['plan', null, event.payloads.plan]
  if (event.type === 'run.reported') return ['report', event.data.status, event.payloads.report]
  if (event.type === 'run.released') return ['release', null, event.payloads.reason]
  return ['review', REVIEWED[event.type], event.payloads.note]
}

function record(db: Db, event: Recorded): void {
  const { position, time, data, workspaceId, actor } = event
  const [kind, status, { text = '', repository, branch, commits, pullRequestUrl, tests } = {}] =
    entryOf(event)
  // Named one by one, so that the JSON is the same whether the payload comes from a command or from the log.
  const checks = tests?.map(({ command, result, details }) => ({ command, result, details }))
  const body = JSON.stringify({ text, repository, branch, commits, pullRequestUrl, tests: checks })
  const runId = 'runId' in data ? data.runId : null
  insertEntry.run(
    db,
    position,
    workspaceId,
    data.taskId,
    runId,
    actor.userId ?? null,
    actor.grantId ?? null,
    kind,
    status,
    time,
    body,
  )
}

const HANDLERS = {
  'run.started': record,
  'run.reported': record,
  'run.released': record,
  'task.accepted': record,
  'task.reopened': record,
  'task.dismissed': record,
}

export const history: Projection = {
  name: 'history',
  version: 1,
  schema: `
    CREATE TABLE tasks_history (
      position INTEGER PRIMARY KEY, workspace_id TEXT NOT NULL, task_id TEXT NOT NULL, run_id TEXT, user_id TEXT,
      grant_id TEXT, kind TEXT NOT NULL, status TEXT, time TEXT NOT NULL, body TEXT NOT NULL
    ) STRICT`,
  indexes: `
    CREATE INDEX tasks_history_by_task ON tasks_history (task_id);
    CREATE INDEX tasks_history_milestones ON tasks_history (workspace_id) WHERE status IS NOT 'running'`,
  on: HANDLERS,
  revise: HANDLERS,
}

/** Who made an entry: the operator, where there is no user. */
export interface Author {
  userId: string | null
  grantId: string | null
}

interface Row extends Author {
  position: number
  kind: HistoryEntry['kind']
  runId: string | null
  attempt: number | null
  status: string | null
  time: string
  body: string
}

const selectHistory = sql<Row>(`
  SELECT h.position, h.kind, h.run_id AS runId, r.attempt, h.status, h.time, h.body, h.user_id AS userId,
    h.grant_id AS grantId
  FROM tasks_history h LEFT JOIN tasks_runs r ON r.id = h.run_id
  WHERE h.task_id = ? AND h.position <= ? ORDER BY h.position DESC LIMIT ?`)

/** A task's plans, reports, releases and reviews from a position backwards. */
export const historyOf = (
  db: Db,
  taskId: string,
  from: number,
  count: number,
): { position: number; entry: HistoryEntry; by: Author }[] =>
  selectHistory
    .all(db, taskId, from, count)
    .map(({ position, kind, runId, attempt, status, time, body, userId, grantId }) => ({
      position,
      by: { userId, grantId },
      entry: {
        kind,
        runId: runId ?? undefined,
        attempt: attempt ?? undefined,
        status: status ?? undefined,
        verification: kind === 'report' ? VERIFICATION : undefined,
        time,
        ...JSON.parse(body),
      },
    }))
