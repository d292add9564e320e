import { type Db, sql } from '@throughline/event-log'
import { administers, type Caller, isoTime, type Scope } from '@throughline/events'
import { parseScopes } from './scopes.ts'

export interface Connection {
  grantId: string
  kind: 'oauth' | 'service'
  name: string | null
  userId: string
  email: string | null
  scopes: Scope[]
  issuedAt: string
  expiresAt: string
}

const selectLive = sql<Omit<Connection, 'scopes' | 'expiresAt'> & { scopes: string; expiresAt: number }>(`
  SELECT g.id AS grantId, iif(g.client_id IS NULL, 'service', 'oauth') AS kind, g.name, g.user_id AS userId, u.email,
    g.scopes, g.issued_at AS issuedAt, g.expires_at AS expiresAt
  FROM auth_grants g JOIN auth_users u ON u.id = g.user_id
  WHERE g.workspace_id = @workspaceId AND g.revoked_at IS NULL AND g.expires_at > @now
    AND (g.client_id IS NULL OR g.generation > 0) AND (@userId IS NULL OR g.user_id = @userId)
  ORDER BY g.issued_at DESC, g.id`)

/** The live grants that have tokens: the caller's own, or everyone's for an owner or admin. */
export function listConnections(db: Db, caller: Caller, now: number): Connection[] {
  const userId = administers(caller) ? null : (caller.actor.userId ?? '')
  return selectLive
    .all(db, { workspaceId: caller.workspaceId, userId, now })
    .map((grant) => ({ ...grant, scopes: parseScopes(grant.scopes), expiresAt: isoTime(grant.expiresAt) }))
}
