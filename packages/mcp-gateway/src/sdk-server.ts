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

/**
 * One SDK server for every caller, behind a transport that keeps nothing between requests. It answers whatever is not
 * about tools, with the result as JSON. Callers reuse ids, so each request gets one of its own here.
 */
export async function connectSdkServer({
  serverInfo,
  capabilities,
  instructions,
}: Identity): Promise<(request: RpcRequest) => Promise<string>> {
  const waiting = new Map<unknown, PromiseWithResolvers<string>>()
  let lastId = 0

  const transport: Transport = {
    start: () => Promise.resolve(),
    close: () => Promise.resolve(),
    async send(message) {
      const id = 'id' in message && message.id
      if ('error' in message)
        waiting.get(id)?.reject(new RpcError(200, message.error.code, message.error.message))
      else if ('result' in message) waiting.get(id)?.resolve(JSON.stringify(message.result))
      waiting.delete(id)
    },
  }
  await new Server(serverInfo, { capabilities, instructions }).connect(transport)

  return async ({ method, params: { protocolVersion, capabilities: offered, clientInfo } }) => {
    // The SDK would drop a message whose `_meta` it dislikes without an answer, so it sees only what it needs.
    const params =
      method === 'initialize' ? { protocolVersion, capabilities: offered, clientInfo } : undefined
    if (params && !InitializeRequestSchema.safeParse({ method, params }).success)
      throw new RpcError(200, INVALID_PARAMS, 'initialize takes protocolVersion, capabilities and clientInfo')
    const answer = Promise.withResolvers<string>()
    waiting.set(++lastId, answer)
    transport.onmessage?.({ jsonrpc: '2.0', id: lastId, method, params })
    return answer.promise
  }
}
