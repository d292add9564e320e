// All contact with the MCP SDK's server is in this file.
import { Server } from '@modelcontextprotocol/sdk/server/index.js'
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js'
import { InitializeRequestSchema } from '@modelcontextprotocol/sdk/types.js'
import { INVALID_PARAMS, RpcError, type RpcRequest } from './json-rpc.ts'

export interface Identity {
  serverInfo: { name: string; title: string; version: string }
  capabilities: { tools: Record<string, never> }
  instructions: string
}

/** Gives a request's result as JSON. */
export type Handler<Context> = (request: RpcRequest, context: Context) => string | Promise<string>

interface Exchange<Context> {
  request: RpcRequest
  context: Context
  result?: string
  failure?: unknown
  resolve(result: string): void
  reject(error: unknown): void
}

/**
 * One SDK server for every caller, behind a transport that keeps nothing between requests. It answers `initialize`
 * and `ping` itself and passes the rest to `handle`. Callers reuse ids, so each request gets one of its own here.
 */
export async function connectSdkServer<Context>(
  { serverInfo, capabilities, instructions }: Identity,
  handle: Handler<Context>,
): Promise<(request: RpcRequest, context: Context) => Promise<string>> {
  // A request's id is its slot. A Map would do, but the tables that it outgrows keep answered requests from the collector.
  const exchanges: (Exchange<Context> | undefined)[] = []
  const freeSlots: number[] = []

  const server = new Server(serverInfo, { capabilities, instructions })
  // Not `setRequestHandler`, which would validate each call a second time and need its result as an object again.
  server.fallbackRequestHandler = async ({ id }) => {
    const exchange = exchanges[Number(id)]
    if (!exchange) return {}
    try {
      exchange.result = await handle(exchange.request, exchange.context)
    } catch (error) {
      exchange.failure = error
    }
    return {}
  }

  const transport: Transport = {
    start: () => Promise.resolve(),
    close: () => Promise.resolve(),
    async send(message) {
      const slot = 'id' in message ? Number(message.id) : -1
      const exchange = exchanges[slot]
      if (!exchange) return
      exchanges[slot] = undefined
      freeSlots.push(slot)
      if ('error' in message) exchange.reject(new RpcError(200, message.error.code, message.error.message))
      else if (exchange.failure !== undefined) exchange.reject(exchange.failure)
      else if ('result' in message) exchange.resolve(exchange.result ?? JSON.stringify(message.result))
    },
  }
  await server.connect(transport)

  return (request, context) =>
    new Promise((resolve, reject) => {
      const { method } = request
      // The SDK would drop a message whose `_meta` it dislikes without an answer, so it sees only what it needs.
      const { protocolVersion, capabilities: offered, clientInfo } = request.params
      const params =
        method === 'initialize' ? { protocolVersion, capabilities: offered, clientInfo } : undefined
      if (params && !InitializeRequestSchema.safeParse({ method, params }).success) {
        throw new RpcError(
          200,
          INVALID_PARAMS,
          'initialize takes protocolVersion, capabilities and clientInfo',
        )
      }
      const id = freeSlots.pop() ?? exchanges.length
      exchanges[id] = { request, context, resolve, reject }
      transport.onmessage?.({ jsonrpc: '2.0', id, method, params })
    })
}
