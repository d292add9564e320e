import { randomUUID } from 'node:crypto'
import type { Db } from '@throughline/event-log'
import { type Caller, draft, isoTime, MCP_SCOPES, Refusal, type Scope, SLUG } from '@throughline/events'
import { requireSession, type Session } from '../accounts/sessions.ts'
import { sessionCaller } from '../callers.ts'
import { redirectFault, redirectMatches } from '../clients/redirects.ts'
import { type Client, findClient } from '../clients/register.ts'
import { type Auth, type AuthSettings, DAY, MINUTE } from '../context.ts'
import { hashOf, newSecret } from '../secrets.ts'
import { type Workspace, workspaceById } from '../workspaces/queries.ts'
import { allowedTo, mcpObstacle, slugInResource } from '../workspaces/rules.ts'
import { oauthError, type OAuthParameters, optional, required } from './parameters.ts'
import { parseScopes } from './scopes.ts'

const CODE_MS = 5 * MINUTE
const GRANT_MS = 30 * DAY

/** Where an authorization request's answer goes, once its client and redirect have proved genuine. */
export interface ReturnAddress {
  client: Client
  redirectUri: string
  state: string | undefined
}

export interface AuthorizationRequest extends ReturnAddress {
  slug: string
  challenge: string
  scopes: Scope[]
}

/** Refuses what must be shown as a page and never redirected (RFC 6749, section 4.1.2.1). */
export function readReturnAddress(
  settings: AuthSettings,
  db: Db,
  parameters: OAuthParameters,
  now: number,
): ReturnAddress {
  const hint =
    'Remove this server from your coding client and add it again, so that the client registers anew.'
  const client = findClient(db, required(parameters, 'client_id'), now)
  if (!client) throw new Refusal(400, 'This client is not registered here', { hint })
  const redirectUri = required(parameters, 'redirect_uri')
  const registered = client.redirectUris.some((uri) => redirectMatches(uri, redirectUri))
  if (!registered || redirectFault(redirectUri, settings.redirectSchemes)) {
    throw new Refusal(400, 'The redirect_uri is not one that this client registered', { hint })
  }
  const { state } = parameters
  return { client, redirectUri, state: typeof state === 'string' && state !== '' ? state : undefined }
}

/** Refuses, with an OAuth error code, what may be answered at the return address. */
export function readAuthorization(
  settings: AuthSettings,
  address: ReturnAddress,
  parameters: OAuthParameters,
): AuthorizationRequest {
  optional(parameters, 'state')
  if (required(parameters, 'response_type') !== 'code') {
    throw oauthError('unsupported_response_type', 'response_type must be code')
  }
  const challenge = required(parameters, 'code_challenge')
  if (optional(parameters, 'code_challenge_method') !== 'S256') {
    throw oauthError('invalid_request', 'code_challenge_method must be S256')
  }
  if (!/^[\w-]{43}$/.test(challenge)) {
    throw oauthError('invalid_request', 'code_challenge must be a SHA-256 hash in base64url, without padding')
  }
  const slug = slugInResource(settings, optional(parameters, 'resource') ?? '')
  if (slug === undefined || !SLUG.test(slug)) {
    throw oauthError('invalid_target', `resource must be ${settings.origin}/mcp/workspaces/<slug>`)
  }
  const asked = parseScopes(optional(parameters, 'scope') ?? '', MCP_SCOPES)
  return { ...address, slug, challenge, scopes: asked.length > 0 ? asked : [...MCP_SCOPES] }
}

/** The return address with an answer added, and with `iss` (RFC 9207). The address's own query stays as it is. */
export function answerUrl(
  settings: AuthSettings,
  { redirectUri, state }: ReturnAddress,
  answer: Record<string, string>,
): string {
  const query = new URLSearchParams({
    ...answer,
    ...(state !== undefined && { state }),
    iss: settings.origin,
  })
  return `${redirectUri}${redirectUri.includes('?') ? '&' : '?'}${query.toString()}`
}

export interface ConsentOffer {
  caller: Caller
  workspace: Workspace
  /** The scopes asked for that the user's role permits. */
  scopes: Scope[]
}

export function offerConsent(
  settings: AuthSettings,
  db: Db,
  session: Session,
  request: AuthorizationRequest,
): ConsentOffer {
  const caller = sessionCaller(db, session, request.slug)
  const workspace = workspaceById(db, caller.workspaceId)
  const obstacle = mcpObstacle(settings, workspace)
  if (obstacle) throw obstacle
  const scopes = allowedTo(caller.role, request.scopes)
  if (scopes.length === 0) {
    throw new Refusal(403, `The ${caller.role} role allows nothing that this client asks for`, {
      hint: 'Ask a workspace admin for a higher role.',
    })
  }
  return { caller, workspace, scopes }
}

/** Issues a grant for the ticked scopes, and gives the URL that takes its code to the client. */
export function approve(
  { store, settings }: Auth,
  sessionToken: string | undefined,
  request: AuthorizationRequest,
  ticked: readonly string[],
): Promise<string> {
  return store.execute((db, now) => {
    const session = requireSession(db, sessionToken, now)
    const offer = offerConsent(settings, db, session, request)
    const scopes = offer.scopes.filter((scope) => ticked.includes(scope))
    if (scopes.length === 0) throw new Refusal(400, 'Tick at least one permission, or choose Deny')

    const code = newSecret('code')
    const { client, challenge, redirectUri } = request
    const issued = draft(
      offer.caller,
      'grant.issued',
      {
        grantId: randomUUID(),
        userId: session.userId,
        clientId: client.clientId,
        scopes,
        expiresAt: isoTime(now + GRANT_MS),
      },
      {
        label: { name: client.name },
        credential: { code: hashOf(code), challenge, redirectUri, expiresAt: isoTime(now + CODE_MS) },
      },
    )
    return { events: [issued], result: answerUrl(settings, request, { code }) }
  })
}
