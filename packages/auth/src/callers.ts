import { column, type Db, row, untilChanged } from '@throughline/event-log'
import {
  type Actor,
  type Caller,
  notFound,
  OPERATOR,
  type Plan,
  Refusal,
  requireScope,
  type Role,
  type Scope,
  SCOPES,
} from '@throughline/events'
import { actorOf, type Session } from './accounts/sessions.ts'
import type { AuthSettings } from './context.ts'
import { parseScopes } from './grants/scopes.ts'
import { authRevision } from './revisions.ts'
import { hashOf } from './secrets.ts'
import { findWorkspace, roleOf } from './workspaces/queries.ts'
import { allowedTo, mcpObstacle } from './workspaces/rules.ts'

// Both statements find a grant only while it, its account and its membership all stand.
const STANDING = `
  JOIN auth_users u ON u.id = g.user_id AND u.disabled = 0
  JOIN auth_members m ON m.workspace_id = g.workspace_id AND m.user_id = g.user_id
  JOIN auth_workspaces w ON w.id = g.workspace_id
  WHERE g.revoked_at IS NULL`

const selectByToken = row<
  [string, string, string | null, string, string, Role, Plan, number, string, number]
>(`
  SELECT g.id, g.user_id, g.client_id, w.id, t.scopes, m.role, w.plan, w.mcp_enabled, w.slug, min(t.expires_at, g.expires_at)
  FROM auth_access_tokens t JOIN auth_grants g ON g.id = t.grant_id ${STANDING} AND t.hash = ?`)
const selectByGrant = row<[Role, Plan, number]>(`
  SELECT m.role, w.plan, w.mcp_enabled FROM auth_grants g ${STANDING} AND g.expires_at > ? AND g.id = ?`)
const selectActive = column<number>('SELECT 1 FROM auth_users WHERE id = ? AND disabled = 0')

const callerOf = (actor: Actor, workspaceId: string, role: Role, granted: readonly Scope[]): Caller => ({
  actor,
  workspaceId,
  role,
  granted,
  scopes: allowedTo(role, granted),
})

const deadToken = (): Refusal =>
  new Refusal(401, 'The token is unknown, expired, revoked or for another workspace', {
    hint: 'Check that this is the endpoint you logged in for, then refresh the token or log in again.',
    code: 'invalid_token',
  })

function holderOfHash(db: Db, hash: string) {
  const found = selectByToken.get(db, hash)
  if (!found) return undefined
  const [grantId, userId, clientId, workspaceId, scopes, role, plan, mcpEnabled, slug, expiresAt] = found
  const actor: Actor = { kind: 'grant', userId, grantId, clientId: clientId ?? undefined }
  const caller = Object.freeze(callerOf(actor, workspaceId, role, parseScopes(scopes)))
  return { caller, plan, mcpEnabled, slug, expiresAt }
}

const holders = untilChanged<ReturnType<typeof holderOfHash>>(authRevision, 10_000)

export const bearerIn = (authorization = ''): string | undefined =>
  /^Bearer +(\S+)$/i.exec(authorization)?.[1]

/** Identifies the holder of an access token at a workspace's MCP endpoint, and what, if anything, keeps them out. */
export function bearerCaller(
  settings: AuthSettings,
  db: Db,
  token: string,
  slug: string,
  now: number,
): { caller: Caller; obstacle: Refusal | undefined } {
  const hash = hashOf(token)
  const holder = holders(db, hash, () => holderOfHash(db, hash))
  if (holder?.slug !== slug || holder.expiresAt <= now) throw deadToken()
  return { caller: holder.caller, obstacle: mcpObstacle(settings, holder) }
}

/** The role of a grant's user today. Undefined once the grant has ended; a refusal while MCP is kept out. */
export function standingOf(settings: AuthSettings, db: Db, grantId: string, now: number): Role | undefined {
  const found = selectByGrant.get(db, now, grantId)
  if (!found) return undefined
  const [role, plan, mcpEnabled] = found
  const obstacle = mcpObstacle(settings, { plan, mcpEnabled })
  if (obstacle) throw obstacle
  return role
}

const noSuchWorkspace = (): Refusal =>
  notFound('Workspace', 'Check the address, and ask one of its admins whether you are a member.')

export function sessionCaller(db: Db, session: Pick<Session, 'userId'>, slug: string): Caller {
  const workspace = findWorkspace(db, slug)
  const role = workspace && roleOf(db, workspace.id, session.userId)
  if (!role) throw noSuchWorkspace()
  return callerOf(actorOf(session), workspace.id, role, SCOPES)
}

export function operatorCaller(db: Db, slug: string): Caller {
  const workspace = findWorkspace(db, slug)
  if (!workspace) throw notFound(`Workspace ${slug}`, 'See the workspaces with "throughline workspace list".')
  return callerOf(OPERATOR, workspace.id, 'owner', SCOPES)
}

function presentRole(
  settings: AuthSettings,
  db: Db,
  { actor, workspaceId, overApi }: Caller,
  now: number,
): Role {
  if (actor.kind === 'operator') return 'owner'
  if (actor.grantId !== undefined) {
    const role = overApi
      ? selectByGrant.get(db, now, actor.grantId)?.[0]
      : standingOf(settings, db, actor.grantId, now)
    if (!role) throw deadToken()
    return role
  }
  const role =
    actor.userId !== undefined && selectActive.get(db, actor.userId) && roleOf(db, workspaceId, actor.userId)
  if (!role) throw noSuchWorkspace()
  return role
}

/** Checks a caller again inside a commit, so that nothing decided at the door outlives a change. */
export function authorize(settings: AuthSettings, db: Db, caller: Caller, scope: Scope, now: number): Caller {
  const present = callerOf(
    caller.actor,
    caller.workspaceId,
    presentRole(settings, db, caller, now),
    caller.granted,
  )
  if (caller.overApi) present.overApi = true
  requireScope(present, scope)
  return present
}
