import { type Db, sql } from '@throughline/event-log'
import { administers, type Caller, isoTime, type Placed, type Scope, type Window } from '@throughline/events'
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
  /** Its last call, to within two minutes. */
  lastUsedAt: string | null
}

interface Row extends Omit<Connection, 'scopes' | 'expiresAt' | 'lastUsedAt'> {
  scopes: string
  expiresAt: number
  usedAt: number
  position: number
}

const live = (condition: string) =>
  sql<Row>(`
    SELECT g.id AS grantId, iif(g.client_id IS NULL, 'service', 'oauth') AS kind, g.name, g.user_id AS userId, u.email,
      g.scopes, g.issued_at AS issuedAt, g.expires_at AS expiresAt, g.used_at AS usedAt, g.position
    FROM auth_grants g CROSS JOIN auth_users u ON u.id = g.user_id
    WHERE g.workspace_id = @workspaceId AND g.revoked_at IS NULL AND g.expires_at > @now AND g.position <= @start
      AND (g.client_id IS NULL OR g.generation > 0) ${condition}
    ORDER BY g.position DESC LIMIT @count`)
const selectEveryones = live('')
const selectOwn = live('AND g.user_id = @userId')

/** The live grants that have tokens, newest first: the caller's own or, for an owner or admin, anyone's. */
export function listConnections(
  db: Db,
  caller: Caller,
  now: number,
  filter: { userId?: string },
  { from, count }: Window,
): Placed<Connection>[] {
  const userId = administers(caller) ? (filter.userId ?? null) : (caller.actor.userId ?? '')
  const start = from?.[0] ?? Number.MAX_SAFE_INTEGER
  return (userId === null ? selectEveryones : selectOwn)
    .all(db, { workspaceId: caller.workspaceId, userId, now, start, count })
    .map(({ position, usedAt, ...grant }) => ({
      place: [position],
      item: {
        ...grant,
        scopes: parseScopes(grant.scopes),
        expiresAt: isoTime(grant.expiresAt),
        lastUsedAt: usedAt > 0 ? isoTime(usedAt) : null,
      },
    }))
}
