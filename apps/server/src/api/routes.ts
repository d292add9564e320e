import type { AccessRecorder } from '@throughline/audit'
import { type Auth, bearerCaller, holderOfSecret } from '@throughline/auth'
import { refusalIn } from '@throughline/event-log'
import { type Caller, createThrottle, Refusal, requireScope } from '@throughline/events'
import {
  allQueries,
  answerAsJson,
  askProjection,
  callNameOf,
  type Host,
  queriesFor,
  statesOf,
} from '@throughline/projections'
import type { FastifyError, FastifyInstance, FastifyRequest } from 'fastify'

export interface ApiOptions {
  auth: Auth
  recorder: AccessRecorder
  projections: Host | undefined
  /** Calls a minute for each grant. */
  rateLimit: number
}

type Request = FastifyRequest<{ Params: Record<string, string | undefined> }>

/** The REST API, as a Fastify plugin. It takes service tokens alone. */
export async function apiRoutes(
  app: FastifyInstance,
  { auth, recorder, projections, rateLimit }: ApiOptions,
): Promise<void> {
  const { store, settings } = auth
  const throttle = createThrottle('calls with this token', rateLimit, 60)

  async function admit({ headers, params }: Request): Promise<Caller> {
    const token = /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1]
    const hint = 'Make one on the MCP page, or with "throughline token create".'
    if (token === undefined) throw new Refusal(401, 'A service token is required', { hint })
    const db = await store.view()
    const holder = holderOfSecret(db, token)
    try {
      const { caller } = bearerCaller(settings, db, token, params.slug ?? '', store.now())
      if (caller.actor.clientId !== undefined)
        throw new Refusal(401, "A coding client's token is for MCP alone. The API takes a service token", {
          hint,
        })
      await throttle.take(caller.actor.grantId ?? '')
      return caller
    } catch (error) {
      if (holder && error instanceof Refusal) recorder.recordOnce(holder, 'api', error.status)
      throw error
    }
  }

  /** Serves a read that gives JSON, and records it under a name that holds nothing of the caller's. */
  function get(
    path: string,
    nameOf: (request: Request) => string,
    read: (caller: Caller, request: Request) => Promise<string>,
  ): void {
    app.get(`/api/v1/workspaces/:slug${path}`, async (request: Request, reply) => {
      const caller = await admit(request)
      recorder.requireRoom()
      try {
        requireScope(caller, 'workspace:read')
        const json = await read(caller, request)
        recorder.record(caller, nameOf(request), [], 200)
        return await reply.type('application/json').header('cache-control', 'no-store').send(json)
      } catch (error) {
        if (error instanceof Refusal) recorder.record(caller, nameOf(request), [], error.status)
        throw error
      }
    })
  }

  app.setErrorHandler((failure: FastifyError, request, reply) => {
    const refusal = refusalIn(failure)
    if (!refusal || refusal.status === 503) request.log.error({ err: failure }, 'an API request failed')
    const { status = 500, message = 'Internal error', hint, retryAfterSeconds } = refusal ?? {}
    if (status === 401) reply.header('www-authenticate', 'Bearer')
    if (retryAfterSeconds) reply.header('retry-after', retryAfterSeconds)
    return reply.code(status).header('cache-control', 'no-store').send({ error: message, status, hint })
  })

  get(
    '/projections',
    () => 'list_projections',
    async (caller) => {
      const queries = projections ? queriesFor(projections, caller).map(({ mcp: _, ...query }) => query) : []
      return JSON.stringify({
        queries,
        states: projections ? await statesOf(projections, projections.standings(), caller) : [],
      })
    },
  )

  get(
    '/projections/:projection/:query',
    ({ params }) => {
      const known =
        projections &&
        allQueries(projections).find(
          ({ projection, name }) => projection === params.projection && name === params.query,
        )
      return known ? callNameOf(known) : 'query_unknown'
    },
    async (caller, { params: { projection = '', query = '' }, query: input }) => {
      if (!projections) throw new Refusal(404, 'This installation has no custom projections')
      return answerAsJson(
        await askProjection(projections, caller, { projection, query, input, asText: true }),
      )
    },
  )
}
