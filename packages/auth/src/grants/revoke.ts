import { type Db, sql } from '@throughline/event-log'
import {
  type Actor,
  administers,
  type Caller,
  draft,
  type Draft,
  notFound,
  type RevocationReason,
} from '@throughline/events'
import { authorize } from '../callers.ts'
import type { Auth } from '../context.ts'
import { type OAuthParameters, required } from './parameters.ts'
import { grantOfSecret } from './tokens.ts'

interface Grant {
  grantId: string
  workspaceId: string
  userId: string
  clientId: string | null
  live: number
}

const COLUMNS = `
  id AS grantId, workspace_id AS workspaceId, user_id AS userId, client_id AS clientId,
  revoked_at IS NULL AND expires_at > @now AS live`
const selectById = sql<Grant>(`SELECT ${COLUMNS} FROM auth_grants WHERE id = @grantId`)
const selectLiveOfUser = sql<Grant>(`
  SELECT ${COLUMNS} FROM auth_grants WHERE user_id = @userId AND revoked_at IS NULL AND expires_at > @now`)

const revocation = (actor: Actor, { workspaceId, grantId, live }: Grant, reason: RevocationReason): Draft[] =>
  live === 1 ? [draft({ actor, workspaceId }, 'grant.revoked', { grantId, reason })] : []

/** The events that end a user's live grants, in one workspace or in all. */
export const revocationsOf = (
  db: Db,
  now: number,
  actor: Actor,
  { userId, workspaceId }: { userId: string; workspaceId?: string },
  reason: RevocationReason,
): Draft[] =>
  selectLiveOfUser
    .all(db, { userId, now })
    .filter((grant) => workspaceId === undefined || grant.workspaceId === workspaceId)
    .flatMap((grant) => revocation(actor, grant, reason))

/** Ends a connection: one's own, or anyone's for an owner or admin. Says whether it was still live. */
export function revokeGrant(
  { store, settings }: Auth,
  caller: Caller,
  grantId: string,
): Promise<{ wasLive: boolean }> {
  return store.execute((db, now) => {
    const by = authorize(settings, db, caller, 'workspace:read', now)
    const grant = selectById.get(db, { grantId: grantId.toLowerCase(), now })
    if (grant?.workspaceId !== by.workspaceId || (grant.userId !== by.actor.userId && !administers(by))) {
      throw notFound('Connection', "Take the id from the workspace's list of connections.")
    }
    return { events: revocation(by.actor, grant, 'revoked'), result: { wasLive: grant.live === 1 } }
  })
}

/** The revocation endpoint (RFC 7009). It tells the client nothing about the token. */
export async function revokeToken({ store }: Auth, parameters: OAuthParameters): Promise<void> {
  const token = required(parameters, 'token')
  const clientId = required(parameters, 'client_id')
  return store.execute((db, now) => {
    const grant = selectById.get(db, { grantId: grantOfSecret(db, token) ?? null, now })
    if (grant?.clientId !== clientId) return { events: [], result: undefined }
    const actor: Actor = { kind: 'grant', userId: grant.userId, grantId: grant.grantId, clientId }
    return { events: revocation(actor, grant, 'logged-out'), result: undefined }
  })
}
