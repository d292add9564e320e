import { type Db, type Projection, sql } from '@throughline/event-log'
import type { Event } from '@throughline/events'
import { MINUTE } from '../context.ts'

const insertGrant = sql(`
  INSERT INTO auth_grants (id, workspace_id, user_id, client_id, name, scopes, issued_at, expires_at, position, generation, used_at)
  VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, 0, 0)`)
const insertCode = sql('INSERT INTO auth_codes VALUES (?, ?, ?, ?, ?)')
const insertAccessToken = sql('INSERT INTO auth_access_tokens VALUES (?, ?, ?, ?)')
const insertRefreshToken = sql('INSERT INTO auth_refresh_tokens VALUES (?, ?, ?)')
const rename = sql('UPDATE auth_grants SET name = ? WHERE id = ?')
const advance = sql('UPDATE auth_grants SET generation = ?, renewed_at = ?, grace_nonce = ? WHERE id = ?')
const revoke = sql('UPDATE auth_grants SET revoked_at = ?, grace_nonce = NULL WHERE id = ?')

// Kept to the minute, so that a busy grant's row is not written again with every report.
const markUsed = sql('UPDATE auth_grants SET used_at = ? WHERE id = ? AND used_at <= ?')
const noteUse = (db: Db, grantId: string, now: number): void => markUsed.run(db, now, grantId, now - MINUTE)

function noteWrite(db: Db, { actor: { grantId }, time }: Event): void {
  if (grantId !== undefined) noteUse(db, grantId, Date.parse(time))
}

function issueTokens(
  db: Db,
  { data, payloads: { credential }, time }: Event<'code.redeemed' | 'token.refreshed'>,
): void {
  advance.run(db, data.generation, Date.parse(time), credential?.graceNonce ?? null, data.grantId)
  if (!credential) return
  insertAccessToken.run(
    db,
    credential.access,
    data.grantId,
    data.scopes.join(' '),
    Date.parse(data.expiresAt),
  )
  insertRefreshToken.run(db, credential.refresh, data.grantId, data.generation)
}

export const grants: Projection = {
  name: 'grants',
  version: 1,
  // A grant's generation counts its token pairs: 0 until its code is redeemed. Only the latest refresh token is live.
  schema: `
    CREATE TABLE auth_grants (
      id TEXT PRIMARY KEY, workspace_id TEXT NOT NULL, user_id TEXT NOT NULL, client_id TEXT, name TEXT,
      scopes TEXT NOT NULL, issued_at TEXT NOT NULL, expires_at INTEGER NOT NULL, revoked_at TEXT,
      generation INTEGER NOT NULL, renewed_at INTEGER, grace_nonce TEXT, position INTEGER NOT NULL,
      used_at INTEGER NOT NULL
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX auth_live_grants_by_user ON auth_grants (user_id, expires_at) WHERE revoked_at IS NULL;
    CREATE INDEX auth_live_grants_by_workspace ON auth_grants (workspace_id, position) WHERE revoked_at IS NULL;
    CREATE INDEX auth_live_grants_by_member ON auth_grants (workspace_id, user_id, position) WHERE revoked_at IS NULL;
    CREATE TABLE auth_codes (
      hash TEXT PRIMARY KEY, grant_id TEXT NOT NULL, challenge TEXT NOT NULL, redirect_uri TEXT NOT NULL,
      expires_at INTEGER NOT NULL
    ) STRICT, WITHOUT ROWID;
    CREATE TABLE auth_access_tokens (
      hash TEXT PRIMARY KEY, grant_id TEXT NOT NULL, scopes TEXT NOT NULL, expires_at INTEGER NOT NULL
    ) STRICT, WITHOUT ROWID;
    CREATE TABLE auth_refresh_tokens (
      hash TEXT PRIMARY KEY, grant_id TEXT NOT NULL, generation INTEGER NOT NULL
    ) STRICT, WITHOUT ROWID`,
  on: {
    'grant.issued'(db, { position, workspaceId, data, payloads: { label, credential }, time }) {
      const { grantId, userId, clientId = null } = data
      const scopes = data.scopes.join(' ')
      const expiresAt = Date.parse(data.expiresAt)
      insertGrant.run(
        db,
        grantId,
        workspaceId,
        userId,
        clientId,
        label?.name ?? null,
        scopes,
        time,
        expiresAt,
        position,
      )
      if (!credential) return
      if ('access' in credential) insertAccessToken.run(db, credential.access, grantId, scopes, expiresAt)
      else {
        const { code, challenge, redirectUri } = credential
        insertCode.run(db, code, grantId, challenge, redirectUri, Date.parse(credential.expiresAt))
      }
    },
    'code.redeemed': issueTokens,
    'token.refreshed': issueTokens,
    'grant.revoked': (db, { data, time }) => revoke.run(db, time, data.grantId),
    'access.recorded'(db, { data, time }) {
      for (const grantId of data.grantIds) noteUse(db, grantId, Date.parse(time))
    },
    'run.started': noteWrite,
    'run.reported': noteWrite,
    'run.released': noteWrite,
  },
  revise: {
    'grant.issued': (db, { data, payloads }) => rename.run(db, payloads.label?.name ?? null, data.grantId),
  },
}
