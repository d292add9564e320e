import { type Projection, sql } from '@throughline/event-log'

const insertUser = sql('INSERT INTO auth_users VALUES (?, ?, ?, ?, 0, ?, NULL)')
const forget = sql('UPDATE auth_users SET email = NULL, name = NULL, password_hash = NULL WHERE id = ?')
const insertErasure = sql('INSERT INTO auth_erasures VALUES (?, ?, ?)')
const endErasure = sql('DELETE FROM auth_erasures WHERE user_id = ?')
const vouch = sql('UPDATE auth_users SET sponsor_id = NULL WHERE id = ?')
const setDisabled = sql('UPDATE auth_users SET disabled = ? WHERE id = ?')
const setPassword = sql('UPDATE auth_users SET password_hash = ? WHERE id = ?')
const insertSession = sql('INSERT INTO auth_sessions VALUES (?, ?, ?, ?)')
const endSession = sql('DELETE FROM auth_sessions WHERE id = ?')
const endSessionsOf = sql('DELETE FROM auth_sessions WHERE user_id = ?')
const dropExpiredSessions = sql('DELETE FROM auth_sessions WHERE expires_at <= ?')
const replaceSetup = sql('INSERT OR REPLACE INTO auth_setup VALUES (1, ?, ?)')

export const accounts: Projection = {
  name: 'accounts',
  version: 1,
  schema: `
    CREATE TABLE auth_users (
      id TEXT PRIMARY KEY, email TEXT UNIQUE, name TEXT, password_hash TEXT,
      disabled INTEGER NOT NULL, created_at TEXT NOT NULL, sponsor_id TEXT
    ) STRICT, WITHOUT ROWID;
    CREATE TABLE auth_sessions (
      id TEXT PRIMARY KEY, hash TEXT UNIQUE, user_id TEXT NOT NULL, expires_at INTEGER NOT NULL
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX auth_sessions_by_user ON auth_sessions (user_id);
    CREATE INDEX auth_sessions_by_expiry ON auth_sessions (expires_at);
    CREATE TABLE auth_erasures (user_id TEXT PRIMARY KEY, id TEXT NOT NULL, actor TEXT NOT NULL) STRICT, WITHOUT ROWID;
    CREATE TABLE auth_setup (only INTEGER PRIMARY KEY, hash TEXT, expires_at INTEGER NOT NULL) STRICT`,
  on: {
    'setup.offered'(db, { data, payloads }) {
      replaceSetup.run(db, payloads.credential?.hash ?? null, Date.parse(data.expiresAt))
    },
    'user.added'(db, { data, payloads: { profile, credential }, time }) {
      insertUser.run(
        db,
        data.userId,
        profile?.email ?? null,
        profile?.name ?? null,
        credential?.hash ?? null,
        time,
      )
    },
    'user.disabled'(db, { data }) {
      setDisabled.run(db, 1, data.userId)
      endSessionsOf.run(db, data.userId)
    },
    'user.enabled': (db, { data }) => setDisabled.run(db, 0, data.userId),
    'password.changed'(db, { actor, data, payloads }) {
      if (actor.kind === 'operator' || actor.kind === 'provider') vouch.run(db, data.userId)
      setPassword.run(db, payloads.credential?.hash ?? null, data.userId)
      endSessionsOf.run(db, data.userId)
    },
    'session.started'(db, { data, payloads, time }) {
      dropExpiredSessions.run(db, Date.parse(time))
      insertSession.run(
        db,
        data.sessionId,
        payloads.credential?.hash ?? null,
        data.userId,
        Date.parse(data.expiresAt),
      )
    },
    'log.restored': (db) => db.exec('DELETE FROM auth_sessions; DELETE FROM auth_setup'),
    'session.ended': (db, { data }) => endSession.run(db, data.sessionId),
    'erasure.begun'(db, { actor, data: { erasureId, userId } }) {
      if (userId !== undefined)
        insertErasure.run(db, userId, erasureId, JSON.stringify(actor, ['kind', 'userId']))
    },
    'user.erased'(db, { data }) {
      vouch.run(db, data.userId)
      endErasure.run(db, data.userId)
    },
  },
  revise: {
    'user.added'(db, { data, payloads }) {
      if (!payloads.profile) forget.run(db, data.userId)
    },
  },
}
