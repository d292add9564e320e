import cors from '@fastify/cors'
import formbody from '@fastify/formbody'
import type { AccessRecorder } from '@throughline/audit'
import {
  type Auth,
  GRANT_TYPES,
  grantOfSecret,
  grantTokens,
  holderOfSecret,
  type OAuthParameters,
  registerClient,
  resourceOf,
  revokeToken,
} from '@throughline/auth'
import { refusalIn } from '@throughline/event-log'
import { createThrottle, MCP_SCOPES, Refusal, SLUG } from '@throughline/events'
import type { FastifyError, FastifyInstance, FastifyRequest } from 'fastify'

type FormRequest = FastifyRequest<{ Body: OAuthParameters | undefined }>

const FOR_PROGRAMS = /^\/(?:\.well-known\/|oauth\/(?:register|token|revoke))/
const MOST_BODY_BYTES = 64 * 1024
const ERROR_BY_STATUS: Record<number, string> = {
  429: 'temporarily_unavailable',
  503: 'temporarily_unavailable',
  500: 'server_error',
}

/** The OAuth endpoints that programs call. The one that people visit is a page of the console. */
export async function oauthRoutes(
  app: FastifyInstance,
  { auth, recorder, rateLimit }: { auth: Auth; recorder: AccessRecorder; rateLimit: number },
): Promise<void> {
  const { origin } = auth.settings
  const registrations = createThrottle('registrations from this address', 600, 600)
  const requestsOfGrant = createThrottle('token requests for this grant', Math.max(rateLimit, 600), 60)
  const guesses = createThrottle('unknown tokens from this address', 600, 60)

  /** A known secret counts against its own grant, so a flood from behind the same address holds nobody else up. */
  async function throttled({ body = {}, ip }: FormRequest, secret: unknown): Promise<OAuthParameters> {
    const grantId = typeof secret === 'string' ? grantOfSecret(await auth.store.view(), secret) : undefined
    // Each kind of secret counts apart, so that a spent code or access token cannot hold up a refresh.
    await (grantId === undefined
      ? guesses.take(ip)
      : requestsOfGrant.take(`${grantId} ${String(secret).split('_')[1]}`))
    return body
  }

  await app.register(cors, {
    // The plugin answers preflights for every path, the pages' included, unless told otherwise.
    delegator: ({ url }, decide) =>
      decide(null, {
        origin: FOR_PROGRAMS.test(url) && '*',
        methods: ['GET', 'POST'],
        maxAge: 86_400,
        exposedHeaders: ['retry-after'],
      }),
  })
  app.addHook('onRequest', (_request, reply, done) => {
    reply.header('cache-control', 'no-store').header('pragma', 'no-cache')
    done()
  })
  app.setErrorHandler((error: FastifyError, request, reply) => {
    const refusal = refusalIn(error)
    const status = refusal?.status ?? error.statusCode ?? 500
    if (status >= 500) request.log.error({ err: error }, 'an OAuth request failed')
    if (refusal?.retryAfterSeconds) reply.header('retry-after', refusal.retryAfterSeconds)
    const registering = request.routeOptions.url === '/oauth/register'
    const explanations: Record<number, string> = {
      413: `The body is larger than ${MOST_BODY_BYTES} bytes`,
      415: `The body must be ${registering ? 'application/json' : 'application/x-www-form-urlencoded'}`,
      500: 'Internal error',
    }
    return reply.code(status === 415 ? 400 : status).send({
      error:
        refusal?.code ??
        ERROR_BY_STATUS[status] ??
        (registering ? 'invalid_client_metadata' : 'invalid_request'),
      error_description: [explanations[status] ?? (refusal ?? error).message, refusal?.hint]
        .filter(Boolean)
        .join('. '),
    })
  })

  app.get('/.well-known/oauth-authorization-server', () => ({
    issuer: origin,
    authorization_endpoint: `${origin}/oauth/authorize`,
    registration_endpoint: `${origin}/oauth/register`,
    token_endpoint: `${origin}/oauth/token`,
    revocation_endpoint: `${origin}/oauth/revoke`,
    scopes_supported: MCP_SCOPES,
    response_types_supported: ['code'],
    response_modes_supported: ['query'],
    grant_types_supported: GRANT_TYPES,
    code_challenge_methods_supported: ['S256'],
    token_endpoint_auth_methods_supported: ['none'],
    revocation_endpoint_auth_methods_supported: ['none'],
    authorization_response_iss_parameter_supported: true,
  }))

  app.get<{ Params: { slug: string } }>(
    '/.well-known/oauth-protected-resource/mcp/workspaces/:slug',
    ({ params: { slug } }) => {
      if (!SLUG.test(slug)) throw new Refusal(404, 'Not a workspace address')
      return {
        resource: resourceOf(auth.settings, slug),
        resource_name: 'Throughline',
        authorization_servers: [origin],
        scopes_supported: MCP_SCOPES,
        bearer_methods_supported: ['header'],
      }
    },
  )

  app.post('/oauth/register', { bodyLimit: MOST_BODY_BYTES }, async ({ body, ip }, reply) => {
    await registrations.take(ip)
    return reply.code(201).send(await registerClient(auth, body))
  })

  await app.register(async (forms) => {
    forms.removeAllContentTypeParsers()
    await forms.register(formbody, { bodyLimit: MOST_BODY_BYTES })
    forms.post('/oauth/token', async (request: FormRequest) => {
      const secret = request.body?.[request.body.grant_type === 'refresh_token' ? 'refresh_token' : 'code']
      try {
        return await grantTokens(auth, await throttled(request, secret), () => request.socket.destroyed)
      } catch (error) {
        if (!(error instanceof Refusal) || error.status === 503 || typeof secret !== 'string') throw error
        const holder = holderOfSecret(await auth.store.view(), secret)
        if (holder)
          recorder.recordOnce(holder, 'oauth.token', error.code === 'invalid_grant' ? 401 : error.status)
        throw error
      }
    })
    // Never throttled: a flood must not keep anyone from ending a grant, and an unknown token writes nothing.
    forms.post('/oauth/revoke', async ({ body = {} }: FormRequest, reply) => {
      await revokeToken(auth, body)
      return reply.send()
    })
  })
}
