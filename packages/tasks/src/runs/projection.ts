import { type Db, type Projection, sql } from '@throughline/event-log'
import type { Repeatable, RunStatus } from '@throughline/events'
import { setTaskStatus } from '../tasks/projection.ts'
import { isLive, released, reported, started } from './run.ts'

const insertGrant = sql('INSERT INTO tasks_grants VALUES (?, ?)')
const endGrant = sql('DELETE FROM tasks_grants WHERE id = ?')
const abandonRuns = sql(
  'UPDATE tasks_runs SET stale_at = 0, grant_ends_at = 0 WHERE grant_id = ? AND stale_at IS NOT NULL',
)

const MOST_SILENCE_MS = 24 * 60 * 60 * 1000
const GRANT_ENDS = 'coalesce((SELECT ends_at FROM tasks_grants WHERE id = @grantId), 0)'
const insertRun = sql(`
  INSERT INTO tasks_runs VALUES (
    @runId, @workspaceId, @taskId, @grantId, @userId, @attempt, 'running', @now, NULL,
    min(@now + ${MOST_SILENCE_MS}, ${GRANT_ENDS}), ${GRANT_ENDS}, (SELECT research_id FROM tasks_work WHERE task_id = @taskId))`)
const claim = sql("UPDATE tasks_work SET status = 'in_progress', run_id = ?, user_id = ? WHERE task_id = ?")
const updateRun = sql(
  'UPDATE tasks_runs SET status = ?, heard_at = ?, final_report = ?, stale_at = min(?, grant_ends_at) WHERE id = ?',
)
const insertAnswer = sql('INSERT INTO tasks_answers VALUES (?, ?, ?)')

function hear(db: Db, runId: string, status: RunStatus, time: string, final: string | null): void {
  const now = Date.parse(time)
  const silentUntil =
    status === 'running' ? now + MOST_SILENCE_MS : isLive(status) ? Number.MAX_SAFE_INTEGER : null
  updateRun.run(db, status, now, final, silentUntil, runId)
}

function keepAnswer(db: Db, repeatable: Repeatable | undefined, answer: object): void {
  if (repeatable) insertAnswer.run(db, repeatable.key, repeatable.input, JSON.stringify(answer))
}

export const runs: Projection = {
  name: 'runs',
  version: 1,
  // A run is stale from `stale_at`: when its grant ends, or it has been running in silence for a day. Null once it has ended.
  schema: `
    CREATE TABLE tasks_grants (id TEXT PRIMARY KEY, ends_at INTEGER NOT NULL) STRICT, WITHOUT ROWID;
    CREATE TABLE tasks_runs (
      id TEXT PRIMARY KEY, workspace_id TEXT NOT NULL, task_id TEXT NOT NULL, grant_id TEXT NOT NULL,
      user_id TEXT NOT NULL, attempt INTEGER NOT NULL, status TEXT NOT NULL, heard_at INTEGER NOT NULL, final_report TEXT,
      stale_at INTEGER, grant_ends_at INTEGER NOT NULL, research_id TEXT
    ) STRICT;
    CREATE INDEX tasks_runs_by_grant ON tasks_runs (grant_id);
    CREATE TABLE tasks_answers (key TEXT PRIMARY KEY, input TEXT NOT NULL, answer TEXT NOT NULL) STRICT, WITHOUT ROWID`,
  indexes: `
    CREATE INDEX tasks_runs_by_staleness ON tasks_runs (workspace_id, stale_at) WHERE stale_at IS NOT NULL;
    CREATE INDEX tasks_runs_blocked ON tasks_runs (workspace_id) WHERE status = 'blocked'`,
  on: {
    'grant.issued': (db, { data }) => insertGrant.run(db, data.grantId, Date.parse(data.expiresAt)),
    'grant.revoked'(db, { data }) {
      endGrant.run(db, data.grantId)
      abandonRuns.run(db, data.grantId)
    },
    'run.started'(db, { workspaceId, data, time }) {
      const { runId, taskId, grantId, userId, attempt } = data
      insertRun.run(db, { runId, workspaceId, taskId, grantId, userId, attempt, now: Date.parse(time) })
      claim.run(db, runId, userId, taskId)
      keepAnswer(db, data.repeatable, started(data))
    },
    'run.reported'(db, { data, time }) {
      const answer = reported(data)
      hear(db, data.runId, data.status, time, data.fingerprint ?? null)
      if (!isLive(data.status)) setTaskStatus(db, data.taskId, answer.taskStatus)
      keepAnswer(db, data.repeatable, answer)
    },
    'run.released'(db, { data, time }) {
      hear(db, data.runId, 'cancelled', time, null)
      setTaskStatus(db, data.taskId, 'open')
      keepAnswer(db, data.repeatable, released(data))
    },
  },
}
