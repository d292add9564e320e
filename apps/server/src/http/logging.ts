import { randomUUID } from 'node:crypto'
import type { IncomingMessage } from 'node:http'
import proxyAddress from '@fastify/proxy-addr'
import { isSqliteError, LogUnavailable, StorageFault } from '@throughline/event-log'
import { Refusal } from '@throughline/events'
import type { FastifyInstance } from 'fastify'
import { type DestinationStream, destination, type Logger, pino } from 'pino'

/** A message can quote the data that caused it, so only those of storage and of the system are logged. */
function describeError(error: unknown): object {
  if (error instanceof Refusal && error.cause !== undefined) return describeError(error.cause)
  if (!(error instanceof Error)) return { type: typeof error }
  const safe = isSqliteError(error) || error instanceof StorageFault || 'errno' in error
  return {
    type: error.name,
    code: 'code' in error ? error.code : undefined,
    message: safe ? error.message : undefined,
    stack: error instanceof LogUnavailable ? undefined : error.stack?.slice(String(error).length + 1),
  }
}

export const createLogger = (level: string, stream: DestinationStream = destination(2)): Logger =>
  pino(
    {
      level,
      base: undefined,
      timestamp: pino.stdTimeFunctions.isoTime,
      serializers: { err: describeError, req: () => undefined, res: () => undefined },
    },
    stream,
  )

/** Gives each request an id: a trusted proxy's own, so that the two logs can be joined, or a new one. */
export function requestIds(trustedProxies: string[]): (request: IncomingMessage) => string {
  const isTrusted = proxyAddress.compile(trustedProxies)
  return ({ headers: { 'x-request-id': id }, socket }) =>
    typeof id === 'string' && /^[\w-]{8,64}$/.test(id) && isTrusted(socket.remoteAddress ?? '', 0)
      ? id
      : randomUUID()
}

/** Logs each request by its route's pattern. A real URL can hold a code, a link's token or anything else. */
export function logRequests(app: FastifyInstance): void {
  app.addHook('onRequest', ({ id }, reply, done) => {
    reply.header('x-request-id', id)
    done()
  })
  app.addHook('onResponse', ({ log, method, routeOptions, ip }, reply, done) => {
    log.info(
      { method, route: routeOptions.url, status: reply.statusCode, ms: Math.round(reply.elapsedTime), ip },
      'request',
    )
    done()
  })
}
