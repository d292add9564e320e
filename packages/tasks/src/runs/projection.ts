import { type Db, type Projection, sql } from '@throughline/event-log'
import type { Repeatable } from '@throughline/events'
import { setTaskStatus } from '../tasks/projection.ts'
import { isLive, released, reported, started } from './run.ts'

const insertGrant = sql('INSERT INTO tasks_grants VALUES (?, ?)')
const endGrant = sql('DELETE FROM tasks_grants WHERE id = ?')
const insertRun = sql("INSERT INTO tasks_runs VALUES (?, ?, ?, ?, ?, ?, 'running', ?, NULL)")
const claim = sql("UPDATE tasks_work SET status = 'in_progress', run_id = ?, user_id = ? WHERE task_id = ?")
const updateRun = sql('UPDATE tasks_runs SET status = ?, heard_at = ?, final_report = ? WHERE id = ?')
const insertAnswer = sql('INSERT INTO tasks_answers VALUES (?, ?, ?)')

function keepAnswer(db: Db, repeatable: Repeatable | undefined, answer: object): void {
  if (repeatable) insertAnswer.run(db, repeatable.key, repeatable.input, JSON.stringify(answer))
}

export const runs: Projection = {
  name: 'runs',
  version: 1,
  schema: `
    CREATE TABLE tasks_grants (id TEXT PRIMARY KEY, ends_at INTEGER NOT NULL) STRICT, WITHOUT ROWID;
    CREATE TABLE tasks_runs (
      id TEXT PRIMARY KEY, workspace_id TEXT NOT NULL, task_id TEXT NOT NULL, grant_id TEXT NOT NULL,
      user_id TEXT NOT NULL, attempt INTEGER NOT NULL, status TEXT NOT NULL, heard_at INTEGER NOT NULL, final_report TEXT
    ) STRICT;
    CREATE TABLE tasks_answers (key TEXT PRIMARY KEY, input TEXT NOT NULL, answer TEXT NOT NULL) STRICT, WITHOUT ROWID`,
  on: {
    'grant.issued': (db, { data }) => insertGrant.run(db, data.grantId, Date.parse(data.expiresAt)),
    'grant.revoked': (db, { data }) => endGrant.run(db, data.grantId),
    'run.started'(db, { workspaceId, data, time }) {
      insertRun.run(
        db,
        data.runId,
        workspaceId,
        data.taskId,
        data.grantId,
        data.userId,
        data.attempt,
        Date.parse(time),
      )
      claim.run(db, data.runId, data.userId, data.taskId)
      keepAnswer(db, data.repeatable, started(data))
    },
    'run.reported'(db, { data, time }) {
      const answer = reported(data)
      updateRun.run(db, data.status, Date.parse(time), data.fingerprint ?? null, data.runId)
      if (!isLive(data.status)) setTaskStatus(db, data.taskId, answer.taskStatus)
      keepAnswer(db, data.repeatable, answer)
    },
    'run.released'(db, { data, time }) {
      updateRun.run(db, 'cancelled', Date.parse(time), null, data.runId)
      setTaskStatus(db, data.taskId, 'open')
      keepAnswer(db, data.repeatable, released(data))
    },
  },
}
