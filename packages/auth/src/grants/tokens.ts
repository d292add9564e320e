import { hash } from 'node:crypto'
import { column, type Db, type Decision, sql, unavailable } from '@throughline/event-log'
import { type Actor, draft, isoTime, Refusal, type Role, type Scope } from '@throughline/events'
import { standingOf } from '../callers.ts'
import type { Auth, AuthSettings } from '../context.ts'
import { derivedSecret, hashOf, newNonce, newSecret } from '../secrets.ts'
import { allowedTo, slugInResource } from '../workspaces/rules.ts'
import { oauthError, type OAuthParameters, optional, required } from './parameters.ts'
import { parseScopes } from './scopes.ts'

export interface Tokens {
  access_token: string
  token_type: 'Bearer'
  expires_in: number
  refresh_token: string
  scope: string
}

interface Grant {
  grantId: string
  workspaceId: string
  slug: string
  userId: string
  clientId: string
  scopes: string
  expiresAt: number
  revokedAt: string | null
  generation: number
}

const GRANT = `
  g.id AS grantId, g.workspace_id AS workspaceId, w.slug, g.user_id AS userId, g.client_id AS clientId, g.scopes,
  g.expires_at AS expiresAt, g.revoked_at AS revokedAt, g.generation`
const OF_SECRET =
  'JOIN auth_grants g ON g.id = s.grant_id JOIN auth_workspaces w ON w.id = g.workspace_id WHERE s.hash = ?'

const selectByCode = sql<Grant & { challenge: string; redirectUri: string; codeExpiresAt: number }>(`
  SELECT ${GRANT}, s.challenge, s.redirect_uri AS redirectUri, s.expires_at AS codeExpiresAt FROM auth_codes s ${OF_SECRET}`)
const selectByRefreshToken = sql<
  Grant & { tokenGeneration: number; renewedAt: number; graceNonce: string | null }
>(`
  SELECT ${GRANT}, s.generation AS tokenGeneration, g.renewed_at AS renewedAt, g.grace_nonce AS graceNonce
  FROM auth_refresh_tokens s ${OF_SECRET}`)
const selectAccessToken = sql<{ scopes: string; expiresAt: number }>(
  'SELECT scopes, expires_at AS expiresAt FROM auth_access_tokens WHERE hash = ?',
)
const selectGrantOfSecret = column<string>(`
  SELECT grant_id FROM auth_refresh_tokens WHERE hash = @hash UNION ALL SELECT grant_id FROM auth_codes WHERE hash = @hash
  UNION ALL SELECT grant_id FROM auth_access_tokens WHERE hash = @hash LIMIT 1`)

/** The grant that a code or token was issued under, live or not. */
export const grantOfSecret = (db: Db, secret: string): string | undefined =>
  selectGrantOfSecret.get(db, { hash: hashOf(secret) })

const selectHolder = sql<Pick<Grant, 'workspaceId' | 'userId' | 'grantId'>>(
  'SELECT workspace_id AS workspaceId, user_id AS userId, id AS grantId FROM auth_grants WHERE id = ?',
)

/** Whom a refused code or token was issued to, for the record. */
export function holderOfSecret(db: Db, secret: string): { actor: Actor; workspaceId: string } | undefined {
  const grant = selectHolder.get(db, grantOfSecret(db, secret) ?? null)
  return grant && holderOf(grant)
}

const invalidGrant = (message: string): Refusal => oauthError('invalid_grant', message)
const ended = (): Refusal => invalidGrant('The grant has expired or was revoked. Log in again.')

function holderOf({
  workspaceId,
  userId,
  grantId,
  clientId,
}: Pick<Grant, 'workspaceId' | 'userId' | 'grantId'> & { clientId?: string }): {
  actor: Actor
  workspaceId: string
} {
  return { actor: { kind: 'grant', userId, grantId, clientId }, workspaceId }
}

function checkRequest(
  settings: AuthSettings,
  grant: Grant,
  clientId: string,
  resource: string | undefined,
  now: number,
): void {
  if (grant.clientId !== clientId) throw invalidGrant('The grant belongs to another client')
  if (grant.revokedAt !== null || grant.expiresAt <= now) throw ended()
  if (resource !== undefined && slugInResource(settings, resource) !== grant.slug) {
    throw oauthError('invalid_target', 'resource is not the one that this grant is for')
  }
}

function requireStanding(settings: AuthSettings, db: Db, grant: Grant, now: number): Role {
  const role = standingOf(settings, db, grant.grantId, now)
  if (!role) throw ended()
  return role
}

/** A second use means that two parties hold the secret, and the thief cannot be told apart (RFC 9700, 4.14.2). */
const replayed = (
  grant: Grant,
  reason: 'code-reused' | 'refresh-token-reused',
  what: string,
): Decision<Tokens> => ({
  events: [draft(holderOf(grant), 'grant.revoked', { grantId: grant.grantId, reason })],
  refusal: invalidGrant(`This ${what} was already used, so its grant has been revoked. Log in again.`),
})

interface Pair {
  access: string
  refresh: string
  graceNonce?: string
}

const randomPair = (): Pair => ({ access: newSecret('access'), refresh: newSecret('refresh') })
const derivedPair = (used: string, graceNonce: string): Pair => ({
  access: derivedSecret('access', used, graceNonce),
  refresh: derivedSecret('refresh', used, graceNonce),
  graceNonce,
})

const reply = (pair: Pair, scopes: readonly Scope[], msLeft: number): Tokens => ({
  access_token: pair.access,
  token_type: 'Bearer',
  expires_in: Math.max(0, Math.floor(msLeft / 1000)),
  refresh_token: pair.refresh,
  scope: scopes.join(' '),
})

function issue(
  settings: AuthSettings,
  grant: Grant,
  pair: Pair,
  scopes: Scope[],
  now: number,
): Decision<Tokens> {
  if (scopes.length === 0) {
    throw new Refusal(403, "The user's role allows none of these scopes", {
      hint: 'Ask a workspace admin for a higher role.',
      code: 'access_denied',
    })
  }
  const expiresAt = Math.min(now + settings.accessTokenSeconds * 1000, grant.expiresAt)
  const issued = draft(
    holderOf(grant),
    grant.generation === 0 ? 'code.redeemed' : 'token.refreshed',
    { grantId: grant.grantId, generation: grant.generation + 1, scopes, expiresAt: isoTime(expiresAt) },
    {
      credential: { access: hashOf(pair.access), refresh: hashOf(pair.refresh), graceNonce: pair.graceNonce },
    },
  )
  return { events: [issued], result: reply(pair, scopes, expiresAt - now) }
}

function redeemCode({ store, settings }: Auth, parameters: OAuthParameters): Promise<Tokens> {
  const clientId = required(parameters, 'client_id')
  const code = required(parameters, 'code')
  const redirectUri = required(parameters, 'redirect_uri')
  const resource = required(parameters, 'resource')
  const verifier = required(parameters, 'code_verifier')
  if (!/^[\w.~-]{43,128}$/.test(verifier))
    throw invalidGrant('code_verifier must be 43 to 128 unreserved characters')

  return store.execute((db, now) => {
    const grant = selectByCode.get(db, hashOf(code))
    if (!grant) throw invalidGrant('The code is unknown')
    checkRequest(settings, grant, clientId, resource, now)
    if (grant.redirectUri !== redirectUri)
      throw invalidGrant('redirect_uri is not the one that the code was sent to')
    if (hash('sha256', verifier, 'base64url') !== grant.challenge)
      throw invalidGrant('code_verifier does not match')
    if (grant.generation > 0) return replayed(grant, 'code-reused', 'code')
    if (grant.codeExpiresAt <= now) throw invalidGrant('The code has expired')
    const role = requireStanding(settings, db, grant, now)
    return issue(settings, grant, randomPair(), allowedTo(role, parseScopes(grant.scopes)), now)
  })
}

function refresh(
  { store, settings }: Auth,
  parameters: OAuthParameters,
  hasLeft: () => boolean,
): Promise<Tokens> {
  const clientId = required(parameters, 'client_id')
  const token = required(parameters, 'refresh_token')
  const resource = optional(parameters, 'resource')
  const asked = parseScopes(optional(parameters, 'scope') ?? '')
  const graceMs = settings.refreshGraceSeconds * 1000

  return store.execute((db, now) => {
    // A client that gave up waiting will send the same token again, which must not then count as a second use.
    if (hasLeft()) throw unavailable(new Error('The client left before its refresh was committed'))
    const grant = selectByRefreshToken.get(db, hashOf(token))
    if (!grant) throw invalidGrant('The refresh token is unknown')
    checkRequest(settings, grant, clientId, resource, now)

    if (grant.tokenGeneration !== grant.generation) {
      // Only the token just used derives a pair that exists.
      const inGrace = now - grant.renewedAt < graceMs
      const pair = inGrace && grant.graceNonce !== null ? derivedPair(token, grant.graceNonce) : undefined
      const successor = pair && selectAccessToken.get(db, hashOf(pair.access))
      if (!successor) return replayed(grant, 'refresh-token-reused', 'refresh token')
      requireStanding(settings, db, grant, now)
      return { events: [], result: reply(pair, parseScopes(successor.scopes), successor.expiresAt - now) }
    }

    const role = requireStanding(settings, db, grant, now)
    const granted = parseScopes(grant.scopes)
    const wider = asked.find((scope) => !granted.includes(scope))
    if (wider) throw oauthError('invalid_scope', `The grant does not include ${wider}`)
    const pair = graceMs > 0 ? derivedPair(token, newNonce()) : randomPair()
    return issue(settings, grant, pair, allowedTo(role, asked.length > 0 ? asked : granted), now)
  })
}

/** The token endpoint (RFC 6749, sections 4.1.3 and 6). */
export async function grantTokens(
  auth: Auth,
  parameters: OAuthParameters,
  hasLeft: () => boolean,
): Promise<Tokens> {
  const type = required(parameters, 'grant_type')
  if (type === 'authorization_code') return redeemCode(auth, parameters)
  if (type === 'refresh_token') return refresh(auth, parameters, hasLeft)
  throw oauthError('unsupported_grant_type', 'grant_type must be authorization_code or refresh_token')
}
