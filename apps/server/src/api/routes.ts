import type { AccessRecorder } from '@throughline/audit'
import { bearerCaller, bearerIn, holderOfSecret } from '@throughline/auth'
import { type Db, refusalIn } from '@throughline/event-log'
import {
  type Caller,
  createThrottle,
  fromText,
  isRecord,
  notFound,
  Refusal,
  requireScope,
} from '@throughline/events'
import { idsIn } from '@throughline/mcp-gateway'
import type { Host } from '@throughline/projections'
import type { FastifyError, FastifyInstance, FastifyRequest } from 'fastify'
import type { Installation } from '../installation.ts'
import type { Jobs } from '../jobs/pool.ts'
import { openApiFor, routeOf } from './openapi.ts'
import type { Operation } from './operation.ts'
import { researchOperations } from './research.ts'
import { taskOperations } from './tasks.ts'
import { workspaceOperations } from './workspace.ts'

const OPERATIONS = [...workspaceOperations, ...researchOperations, ...taskOperations]

export interface ApiOptions {
  installation: Installation
  recorder: AccessRecorder
  run: Jobs['run']
  projections: Host | undefined
  /** Calls a minute for each grant. */
  rateLimit: number
}

type Request = FastifyRequest<{ Params: Record<string, string> }>

function inputOf(
  each: Operation,
  { params: { slug: _, ...named }, query, body = {} }: Request,
): Record<string, unknown> {
  const { hasBody } = routeOf(each)
  // An option such as dryRun must never be passed over for being in the wrong place.
  if (hasBody && isRecord(query) && Object.keys(query).length > 0)
    throw new Refusal(400, 'This call takes its input in a JSON body, and no query string')
  const given = hasBody ? body : fromText(each.input, query)
  if (!isRecord(given)) throw new Refusal(400, 'The body must be a JSON object')
  return { ...given, ...named }
}

/** The REST API, as a Fastify plugin. It takes service tokens alone. */
export async function apiRoutes(
  app: FastifyInstance,
  { installation, recorder, rateLimit, run, projections }: ApiOptions,
): Promise<void> {
  const { store, settings } = installation.auth
  const throttle = createThrottle('calls with this token', rateLimit, 60)

  async function admit(request: Request): Promise<{ db: Db; caller: Caller }> {
    const token = bearerIn(request.headers.authorization)
    const hint = 'Make one on the MCP page, or with "throughline token create".'
    if (token === undefined) throw new Refusal(401, 'A service token is required', { hint })
    const db = await store.view()
    try {
      const { caller } = bearerCaller(settings, db, token, request.params.slug ?? '', store.now())
      if (caller.actor.clientId !== undefined)
        throw new Refusal(401, "A coding client's token is for MCP alone. The API takes a service token", {
          hint,
        })
      return { db, caller: { ...caller, overApi: true } }
    } catch (error) {
      const holder = error instanceof Refusal && holderOfSecret(db, token)
      if (holder) recorder.recordOnce(holder, 'api', error.status)
      throw error
    }
  }

  /** Before the body is read, so that only a caller with the scope can make the server hold one. */
  async function atTheDoor({ name, scope }: Operation, request: Request): Promise<void> {
    const { caller } = await admit(request)
    recorder.requireRoom()
    try {
      await throttle.take(caller.actor.grantId ?? '')
      requireScope(caller, scope)
    } catch (error) {
      if (error instanceof Refusal) recorder.recordOnce(caller, name, error.status)
      throw error
    }
  }

  async function serve(each: Operation, request: Request): Promise<string> {
    // Once more, so that a slow body cannot outlast a revocation.
    const { db, caller } = await admit(request)
    let [name, input]: [string, unknown] = [each.name, request.params]
    try {
      requireScope(caller, each.scope)
      const recordAs = (better: string): void => void (name = better)
      const result = await each.run(
        { ...installation, db, caller, run, projections, recordAs },
        (input = inputOf(each, request)),
      )
      // A change is on record as its own event. An import's answer is also a read, and may be nothing else.
      if (request.method === 'GET' || each.mostBytes) recorder.record(caller, name, idsIn(input), 200)
      return typeof result === 'string' ? result : JSON.stringify(result)
    } catch (error) {
      if (error instanceof Refusal) recorder.record(caller, name, idsIn(input), error.status)
      throw error
    }
  }

  app.setErrorHandler((failure: FastifyError, request, reply) => {
    const refusal = refusalIn(failure)
    const status = refusal?.status ?? failure.statusCode ?? 500
    if (status >= 500) request.log.error({ err: failure }, 'an API request failed')
    if (status === 401) reply.header('www-authenticate', 'Bearer')
    if (refusal?.retryAfterSeconds) reply.header('retry-after', refusal.retryAfterSeconds)
    const error = status === 500 ? 'Internal error' : (refusal ?? failure).message
    return reply
      .code(status)
      .header('cache-control', 'no-store')
      .send({ error, status, hint: status === 415 ? 'Send application/json.' : refusal?.hint })
  })

  const document = JSON.stringify(openApiFor(OPERATIONS, settings.origin))
  app.get('/api/v1/openapi.json', (_request, reply) => reply.type('application/json').send(document))
  app.all('/api/*', () => Promise.reject(notFound('Route', 'See /api/v1/openapi.json.')))
  for (const each of OPERATIONS) {
    const { method, url } = routeOf(each)
    app.route<{ Params: Request['params'] }>({
      method,
      url,
      bodyLimit: each.mostBytes,
      exposeHeadRoute: false,
      onRequest: (request) => atTheDoor(each, request),
      async handler(request, reply) {
        const json = await serve(each, request)
        return reply.type('application/json').header('cache-control', 'no-store').send(json)
      },
    })
  }
}
