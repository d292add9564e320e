// How long it takes from a recommendation's first publication to an accepted result.
import { defineProjection, Type } from 'throughline/projection'

const DAYS = 'julianday(accepted_at) - julianday(published_at)'

export default defineProjection({
  name: 'lead-time',
  version: 1,
  schema: `
    CREATE TABLE work (
      recommendation TEXT PRIMARY KEY, workspace TEXT, research TEXT, severity TEXT, published_at TEXT,
      task TEXT UNIQUE, attempts INTEGER DEFAULT 0, accepted_at TEXT
    );
    CREATE INDEX accepted ON work (workspace, accepted_at);
    CREATE INDEX of_research ON work (research)`,
  on: {
    'report.published'(db, { workspaceId, time, data }) {
      const publish = db.prepare(`
        INSERT INTO work (recommendation, workspace, research, severity, published_at) VALUES (?, ?, ?, ?, ?)
        ON CONFLICT DO UPDATE SET severity = excluded.severity`)
      for (const { recommendationId, severity } of data.recommendations)
        publish.run(recommendationId, workspaceId, data.researchId, severity, time)
    },
    'task.saved': (db, { data }) =>
      db.prepare('UPDATE work SET task = ? WHERE recommendation = ?').run(data.taskId, data.recommendationId),
    'run.started': (db, { data }) =>
      db.prepare('UPDATE work SET attempts = ? WHERE task = ?').run(data.attempt, data.taskId),
    'task.accepted': (db, { time, data }) =>
      db.prepare('UPDATE work SET accepted_at = ? WHERE task = ?').run(time, data.taskId),
    'task.reopened': (db, { data }) =>
      db.prepare('UPDATE work SET accepted_at = NULL WHERE task = ?').run(data.taskId),
    'research.deleted': (db, { data }) =>
      db.prepare('DELETE FROM work WHERE research = ?').run(data.researchId),
  },
  queries: {
    summary: {
      description: 'Days from a recommendation to its accepted result, by severity.',
      role: 'member',
      mcp: true,
      input: Type.Object({
        since: Type.Optional(
          Type.String({
            pattern: '^\\d{4}-\\d\\d-\\d\\d$',
            description: 'Accepted on or after this day, such as 2027-01-31',
          }),
        ),
      }),
      run: (db, { workspaceId, input }) =>
        db
          .prepare(`
            SELECT coalesce(severity, 'unrated') AS severity, count(*) AS accepted, round(avg(${DAYS}), 1) AS meanDays,
              round(max(${DAYS}), 1) AS longestDays, round(avg(attempts), 1) AS meanAttempts
            FROM work WHERE workspace = ? AND accepted_at >= ?
            GROUP BY 1 ORDER BY instr('critical high medium low unrated', coalesce(severity, 'unrated'))`)
          .all(workspaceId, input.since ?? ''),
    },
  },
})
