import { METHODS } from 'node:http'
import type { AccessRecorder } from '@throughline/audit'
import { type Auth, bearerCaller, bearerIn, holderOfSecret } from '@throughline/auth'
import { type Db, refusalIn } from '@throughline/event-log'
import { type Caller, createThrottle, type Fingerprint, MCP_SCOPES, Refusal, SLUG } from '@throughline/events'
import type { Host } from '@throughline/projections'
import type { Tasks } from '@throughline/tasks'
import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import {
  errorReply,
  idOf,
  INTERNAL_ERROR,
  INVALID_PARAMS,
  parseBody,
  requestIn,
  resultReply,
  RpcError,
  SERVER_ERROR,
} from './json-rpc.ts'
import { checkBatch, withRevisions } from './revisions.ts'
import { connectSdkServer, type Identity } from './sdk-server.ts'
import { projectionTools } from './tools/projections.ts'
import { type CallObserver, callTool, findTool, INSTRUCTIONS, listTools } from './tools/table.ts'
import type { Call, Tool } from './tools/tool.ts'

export interface GatewayOptions {
  auth: Auth
  tasks: Tasks
  recorder: AccessRecorder
  signCursor: Fingerprint
  projections: Host | undefined
  /** The projections whose queries the operator allows as tools. */
  projectionTools: readonly string[]
  onCall: CallObserver | undefined
  version: string
  /** Calls a minute for each grant. */
  rateLimit: number
}

type Request = FastifyRequest<{ Params: { slug: string }; Body: string | undefined }>

const MOST_BODY_BYTES = 1024 * 1024
const ADMITS_JSON =
  /(?:^|,)\s*(?:application\/json|application\/\*|\*\/\*)\s*(?:$|,|;(?![^,]*\bq=0(?:\.0*)?\s*(?:,|$)))/i

function requireJsonPost({ method, headers }: Request): void {
  if (method !== 'POST') throw new RpcError(405, SERVER_ERROR, 'This endpoint takes only POST')
  if (headers.accept && !ADMITS_JSON.test(headers.accept))
    throw new RpcError(406, SERVER_ERROR, 'Accept must admit application/json')
  if (!/^application\/json\s*(?:;|$)/i.test(headers['content-type'] ?? '')) {
    throw new RpcError(415, SERVER_ERROR, 'Content-Type must be application/json')
  }
}

function asRpcError(error: unknown, request: FastifyRequest): RpcError {
  if (error instanceof RpcError) return error
  if (error instanceof Refusal) {
    if (error.status === 503 && error.cause) request.log.error({ err: error }, 'storage is unavailable')
    return new RpcError(error.status, SERVER_ERROR, error.message, { status: error.status, hint: error.hint })
  }
  request.log.error({ err: error }, 'an MCP request failed')
  return new RpcError(500, INTERNAL_ERROR, 'Internal error')
}

const json = (reply: FastifyReply, status: number, body: string): FastifyReply =>
  reply
    .code(status)
    .header('content-type', 'application/json; charset=utf-8')
    .header('cache-control', 'no-store')
    .send(body)

/** The MCP endpoint, as a Fastify plugin. */
export async function mcpGateway(app: FastifyInstance, options: GatewayOptions): Promise<void> {
  const { auth, tasks, recorder, signCursor } = options
  const { settings, store } = auth
  const throttle = createThrottle('calls on this connection', options.rateLimit, 60)
  const identity: Identity = {
    serverInfo: { name: 'throughline', title: 'Throughline', version: options.version },
    capabilities: { tools: {} },
    instructions: INSTRUCTIONS,
  }

  const customTools = (caller?: Caller): Tool[] =>
    projectionTools(options.projections, options.projectionTools, caller)
  const askSdk = await connectSdkServer(identity)
  const serve = withRevisions<Call>(identity, (request, call) => {
    const { method, params } = request
    if (method === 'tools/list') {
      recorder.requireRoom()
      recorder.record(call.caller, method, [], 200)
      return listTools(call.caller.scopes, customTools(call.caller))
    }
    if (method !== 'tools/call') return askSdk(request)
    const tool = findTool(params.name) ?? customTools().find(({ name }) => name === params.name)
    if (!tool) throw new RpcError(200, INVALID_PARAMS, 'Unknown tool. tools/list names the tools.')
    return callTool(tool, call, params.arguments ?? {}, recorder, options.onCall)
  })

  function identify(db: Db, token: string, slug: string): ReturnType<typeof bearerCaller> {
    try {
      return bearerCaller(settings, db, token, slug, store.now())
    } catch (error) {
      const holder = error instanceof Refusal && holderOfSecret(db, token)
      if (holder) recorder.recordOnce(holder, 'mcp', error.status)
      throw error
    }
  }

  const count = (caller: Caller, calls?: number): Promise<unknown> =>
    throttle.take(caller.actor.grantId ?? '', calls).catch((error: unknown) => {
      recorder.recordOnce(caller, 'mcp', 429)
      throw error
    })

  /** A request that reached no tool. A tool's own refusals are recorded with its name. */
  function recordMalformed(call: Call | undefined, error: unknown): void {
    if (call && error instanceof RpcError)
      recorder.recordOnce(call.caller, 'mcp', Math.max(400, error.status))
  }

  /** Lets a request in. It runs once the whole body has arrived, so that a slow one cannot outlast a revocation. */
  async function admit({ headers, params }: Request): Promise<Call> {
    // Against DNS rebinding: a page on another origin has no business here, whatever token it holds.
    if (headers.origin !== undefined && headers.origin !== settings.origin) {
      throw new Refusal(403, 'Requests from another origin are not allowed')
    }
    const token = bearerIn(headers.authorization)
    if (token === undefined)
      throw new Refusal(401, 'A bearer token is required', { hint: 'Log in with OAuth.' })
    const db = await store.view()
    const { caller, obstacle } = identify(db, token, params.slug)
    if (obstacle) {
      recorder.requireRoom()
      await count(caller)
      recorder.record(caller, 'mcp', [], obstacle.status)
      throw obstacle
    }
    return { db, caller, tasks, signCursor }
  }

  function refuse(failure: unknown, request: Request, reply: FastifyReply, message?: unknown): FastifyReply {
    const error = refusalIn(failure) ?? failure
    const refusal = asRpcError(error, request)
    request.log.info(
      { route: request.routeOptions.url, status: refusal.status, code: refusal.code },
      'refused',
    )
    reply.header('x-request-id', request.id)
    if (refusal.status === 405) reply.header('allow', 'POST')
    if (error instanceof Refusal && error.retryAfterSeconds)
      reply.header('retry-after', error.retryAfterSeconds)
    if (error instanceof Refusal && error.status === 401) {
      const metadata = `${settings.origin}/.well-known/oauth-protected-resource/mcp/workspaces/${request.params.slug}`
      const cause = error.code ? `error="${error.code}", ` : ''
      reply.header(
        'www-authenticate',
        `Bearer ${cause}resource_metadata="${metadata}", scope="${MCP_SCOPES.join(' ')}"`,
      )
    }
    return json(reply, refusal.status, errorReply(idOf(message), refusal))
  }

  /** A batch's calls run in order, and each is let in afresh, since the one before may have waited for a commit. */
  async function answerBatch(messages: readonly unknown[], request: Request): Promise<string | undefined> {
    const replies: (string | undefined)[] = []
    for (const message of messages) {
      let call: Call | undefined
      try {
        replies.push(await answer(message, request, (call = await admit(request))))
      } catch (error) {
        recordMalformed(call, error)
        if (refusalIn(error)?.status === 503) throw error
        replies.push(errorReply(idOf(message), asRpcError(error, request)))
      }
    }
    const sent = replies.filter((each) => each !== undefined)
    return sent.length > 0 ? `[${sent.join(',')}]` : undefined
  }

  async function answer(message: unknown, { headers }: Request, call: Call): Promise<string | undefined> {
    const asked = requestIn(message)
    return asked && resultReply(asked.id, await serve(asked, headers, call))
  }

  /** `unread` is why the body could not be read, which only a caller who is let in gets to hear. */
  async function handle(request: Request, reply: FastifyReply, unread?: RpcError): Promise<FastifyReply> {
    if (!SLUG.test(request.params.slug))
      return refuse(new RpcError(404, SERVER_ERROR, 'Not a workspace address'), request, reply)
    let message: unknown
    let call: Call | undefined
    try {
      call = await admit(request)
      await count(call.caller)
      requireJsonPost(request)
      if (unread) throw unread
      message = parseBody(request.body ?? '')
      if (Array.isArray(message)) {
        checkBatch(message.length, request.headers)
        await count(call.caller, message.length - 1)
      }
      const body = await (Array.isArray(message)
        ? answerBatch(message, request)
        : answer(message, request, call))
      return body === undefined ? reply.code(202).send() : json(reply, 200, body)
    } catch (error) {
      recordMalformed(call, error)
      return refuse(error, request, reply, message)
    }
  }

  // The body stays text until the caller is known, so that a dead token gets 401 whatever was sent.
  app.removeAllContentTypeParsers()
  app.addContentTypeParser('*', { parseAs: 'string', bodyLimit: MOST_BODY_BYTES }, (_request, body, done) =>
    done(null, body),
  )
  app.setErrorHandler((error: FastifyError, request: Request, reply) => {
    const { statusCode = 500 } = error
    const message = statusCode === 413 ? `The body is larger than ${MOST_BODY_BYTES} bytes` : error.message
    return statusCode < 500
      ? handle(request, reply, new RpcError(statusCode, SERVER_ERROR, message))
      : refuse(error, request, reply)
  })
  for (const method of METHODS) if (!app.supportedMethods.includes(method)) app.addHttpMethod(method)
  app.all('/mcp/workspaces/:slug', (request: Request, reply) => handle(request, reply))
}
