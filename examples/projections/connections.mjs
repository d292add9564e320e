// What each connection has done: its reads, refusals, claims and reports.
import { defineProjection, Type } from 'throughline/projection'

/** @param {import('throughline/projection').Database} db @param {'reads' | 'refusals' | 'claims' | 'reports'} what @param {string | undefined} grantId @param {string} time */
const count = (db, what, grantId, time) =>
  db
    .prepare(
      `UPDATE connections SET ${what} = ${what} + 1, last_used = max(coalesce(last_used, ''), ?) WHERE id = ?`,
    )
    .run(time, grantId)

export default defineProjection({
  name: 'connections',
  version: 1,
  // For the names of clients and service tokens.
  text: true,
  schema: `
    CREATE TABLE clients (id TEXT PRIMARY KEY, name TEXT);
    CREATE TABLE connections (
      id TEXT PRIMARY KEY, workspace TEXT, user TEXT, name TEXT, last_used TEXT, revoked TEXT,
      reads INTEGER DEFAULT 0, refusals INTEGER DEFAULT 0, claims INTEGER DEFAULT 0, reports INTEGER DEFAULT 0
    );
    CREATE INDEX of_workspace ON connections (workspace)`,
  on: {
    'client.registered': (db, { data, payloads }) =>
      db.prepare('INSERT INTO clients VALUES (?, ?)').run(data.clientId, payloads.client?.name),
    'grant.issued': (db, { workspaceId, data, payloads }) =>
      db
        .prepare(
          'INSERT INTO connections (id, workspace, user, name) VALUES (?, ?, ?, coalesce(?, (SELECT name FROM clients WHERE id = ?)))',
        )
        .run(data.grantId, workspaceId, data.userId, payloads.label?.name, data.clientId),
    'grant.revoked': (db, { time, data }) =>
      db.prepare('UPDATE connections SET revoked = ? WHERE id = ?').run(time, data.grantId),
    'run.started': (db, { actor, time }) => count(db, 'claims', actor.grantId, time),
    'run.reported': (db, { actor, time }) => count(db, 'reports', actor.grantId, time),
    'access.recorded'(db, { payloads }) {
      for (const { callerId, status, time } of payloads.accesses ?? [])
        count(db, status < 400 ? 'reads' : 'refusals', callerId, time)
    },
  },
  queries: {
    activity: {
      description: "Each connection's calls, the most recently used first.",
      input: Type.Object({ limit: Type.Integer({ minimum: 1, maximum: 1000, default: 100 }) }),
      run: (db, { workspaceId, input }) =>
        db
          .prepare(`
            SELECT name, reads, refusals, claims, reports, last_used AS lastUsed, revoked, id AS grantId, user AS userId
            FROM connections WHERE workspace = ? ORDER BY last_used DESC LIMIT ?`)
          .all(workspaceId, input.limit),
    },
  },
})
