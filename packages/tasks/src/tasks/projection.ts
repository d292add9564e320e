import { type Db, type Projection, sql } from '@throughline/event-log'
import type { TaskStatus } from '@throughline/events'

/** More than a report has recommendations. Work that a report version lacks is placed from here on. */
export const AFTER_THE_REPORT = 1024

/** To whom a listing shows an item. */
export const LISTED = { nobody: 0, members: 1, everyone: 2 } as const

const insertStudy = sql("INSERT INTO tasks_studies VALUES (?, ?, ?, 'draft', 0)")
const setStudyStatus = sql('UPDATE tasks_studies SET status = ? WHERE id = ?')
const setStudyVersion = sql('UPDATE tasks_studies SET version = ? WHERE id = ?')
const withdrawAll = sql(
  `UPDATE tasks_work SET withdrawn = 1, place = ${AFTER_THE_REPORT} + id WHERE research_id = ?`,
)
const upsertRecommendation = sql(`
  INSERT INTO tasks_work (id, workspace_id, research_id, rank, place, recommendation_id, status, listed, withdrawn, version, changed_in, severity)
  SELECT @id, @workspaceId, s.id, s.rank, @place, @recommendationId, 'open', ${LISTED.nobody}, @withdrawn, @version, @changedIn,
    @severity
  FROM tasks_studies s WHERE s.id = @researchId
  ON CONFLICT (recommendation_id) DO UPDATE SET
    place = @place, withdrawn = @withdrawn, changed_in = @changedIn, version = iif(task_id IS NULL, @version, version),
    severity = iif(task_id IS NULL, @severity, severity)`)
const insertPlacement = sql('INSERT INTO tasks_placements VALUES (?, ?, ?, ?)')
const relist = sql(`
  UPDATE tasks_work SET listed = CASE
    WHEN s.status = 'completed' AND (task_id IS NOT NULL OR NOT withdrawn) THEN ${LISTED.everyone}
    WHEN task_id IS NOT NULL THEN ${LISTED.members} ELSE ${LISTED.nobody} END
  FROM tasks_studies s WHERE s.id = research_id AND research_id = ?`)
const dropUnsaved = sql('DELETE FROM tasks_work WHERE research_id = ? AND task_id IS NULL')
const save = sql('UPDATE tasks_work SET task_id = ?, version = ? WHERE recommendation_id = ?')
const insertWritten = sql(`
  INSERT INTO tasks_work (id, workspace_id, rank, place, task_id, status, listed, withdrawn, version, changed_in, severity, title, text)
  VALUES (?, ?, ?, 0, ?, 'open', ${LISTED.members}, 0, 1, 1, ?, ?, ?)`)
const reword = sql('UPDATE tasks_work SET title = ?, text = ? WHERE task_id = ?')
const updateStatus = sql('UPDATE tasks_work SET status = ? WHERE task_id = ?')

export const setTaskStatus = (db: Db, taskId: string, status: TaskStatus): void =>
  updateStatus.run(db, status, taskId)

export const work: Projection = {
  name: 'work',
  version: 1,
  // One row of `tasks_work` is a recommendation, the task that it became, or a written task, so a claim leaves it
  // in its place in a listing. `version` is the report version that it reads as: the snapshot's, once it is saved.
  // `rank` orders studies and written tasks, newest first.
  schema: `
    CREATE TABLE tasks_studies (
      id TEXT PRIMARY KEY, workspace_id TEXT NOT NULL, rank INTEGER NOT NULL, status TEXT NOT NULL, version INTEGER NOT NULL
    ) STRICT, WITHOUT ROWID;
    CREATE TABLE tasks_work (
      id INTEGER PRIMARY KEY, workspace_id TEXT NOT NULL, research_id TEXT, rank INTEGER NOT NULL, place INTEGER NOT NULL,
      recommendation_id TEXT UNIQUE, task_id TEXT UNIQUE, status TEXT NOT NULL, listed INTEGER NOT NULL,
      withdrawn INTEGER NOT NULL, version INTEGER NOT NULL, changed_in INTEGER NOT NULL,
      run_id TEXT, user_id TEXT, severity TEXT, title TEXT, text TEXT
    ) STRICT;
    CREATE INDEX tasks_work_by_study ON tasks_work (research_id);
    CREATE INDEX tasks_work_in_order ON tasks_work (workspace_id, rank, place) WHERE listed;
    CREATE INDEX tasks_work_by_status ON tasks_work (workspace_id, status, rank, place) WHERE listed;
    CREATE INDEX tasks_work_by_user ON tasks_work (workspace_id, user_id, rank, place) WHERE user_id IS NOT NULL;
    CREATE INDEX tasks_work_by_status_and_user ON tasks_work (workspace_id, status, user_id, rank, place)
      WHERE user_id IS NOT NULL;
    CREATE INDEX tasks_work_by_severity ON tasks_work (workspace_id, status, severity, rank, place) WHERE listed;
    CREATE TABLE tasks_placements (
      recommendation_id TEXT NOT NULL, version INTEGER NOT NULL, place INTEGER NOT NULL, provenance TEXT NOT NULL,
      PRIMARY KEY (recommendation_id, version)
    ) STRICT, WITHOUT ROWID`,
  on: {
    'research.created': (db, { workspaceId, data, position }) =>
      insertStudy.run(db, data.researchId, workspaceId, -position),
    'report.published'(db, { position, workspaceId, data: { researchId, version, recommendations } }) {
      setStudyVersion.run(db, version, researchId)
      withdrawAll.run(db, researchId)
      for (const [
        place,
        { recommendationId, severity, provenance, changedIn, closed = false },
      ] of recommendations.entries()) {
        const id = position * AFTER_THE_REPORT + place
        upsertRecommendation.run(db, {
          id,
          workspaceId,
          researchId,
          place,
          recommendationId,
          version,
          changedIn,
          severity,
          withdrawn: Number(closed),
        })
        insertPlacement.run(db, recommendationId, version, place, provenance)
      }
      relist.run(db, researchId)
    },
    'research.completed'(db, { data }) {
      setStudyStatus.run(db, 'completed', data.researchId)
      relist.run(db, data.researchId)
    },
    'research.deleted'(db, { data }) {
      setStudyStatus.run(db, 'deleted', data.researchId)
      dropUnsaved.run(db, data.researchId)
      relist.run(db, data.researchId)
    },
    'task.saved': (db, { data }) => save.run(db, data.taskId, data.reportVersion, data.recommendationId),
    'task.written'(db, { position, workspaceId, data, payloads: { task } }) {
      const id = position * AFTER_THE_REPORT
      insertWritten.run(
        db,
        id,
        workspaceId,
        -position,
        data.taskId,
        data.severity,
        task?.title ?? '',
        task?.text ?? '',
      )
    },
    'task.accepted': (db, { data }) => setTaskStatus(db, data.taskId, 'done'),
    'task.reopened': (db, { data }) => setTaskStatus(db, data.taskId, 'open'),
    'task.dismissed': (db, { data }) => setTaskStatus(db, data.taskId, 'dismissed'),
  },
  revise: {
    'task.written': (db, { data, payloads: { task } }) =>
      reword.run(db, task?.title ?? '', task?.text ?? '', data.taskId),
  },
}
