import type { IncomingHttpHeaders } from 'node:http'
import { isRecord } from '@throughline/events'
import {
  HEADER_MISMATCH,
  INVALID_PARAMS,
  INVALID_REQUEST,
  METHOD_NOT_FOUND,
  RpcError,
  type RpcRequest,
  UNSUPPORTED_VERSION,
} from './json-rpc.ts'
import type { Identity } from './sdk-server.ts'

/** The revision with no handshake, in which every request says what it speaks. The SDK serves the older ones. */
const STATELESS = '2026-07-28'
const LATEST_WITH_HANDSHAKE = '2025-11-25'
const WITH_BATCHES = '2025-03-26'
const WITH_HANDSHAKE: readonly unknown[] = [LATEST_WITH_HANDSHAKE, '2025-06-18', WITH_BATCHES]
const SUPPORTED = [STATELESS, ...WITH_HANDSHAKE]

const VERSION_KEY = 'io.modelcontextprotocol/protocolVersion'
const CAPABILITIES_KEY = 'io.modelcontextprotocol/clientCapabilities'
const VERSION_HEADER = 'mcp-protocol-version'

const unsupported = (requested: unknown): RpcError =>
  new RpcError(400, UNSUPPORTED_VERSION, 'Unsupported protocol version', { supported: SUPPORTED, requested })

const MOST_PER_BATCH = 50

export function checkBatch(size: number, headers: IncomingHttpHeaders): void {
  if ((headers[VERSION_HEADER] ?? WITH_BATCHES) !== WITH_BATCHES) {
    throw new RpcError(400, INVALID_REQUEST, `Only revision ${WITH_BATCHES} has batches`)
  }
  if (size === 0 || size > MOST_PER_BATCH)
    throw new RpcError(400, INVALID_REQUEST, `A batch holds 1 to ${MOST_PER_BATCH} messages`)
}

function requireHeader(headers: IncomingHttpHeaders, name: string, expected: unknown): void {
  let value = headers[name.toLowerCase()]
  const encoded =
    name === 'Mcp-Name' &&
    typeof value === 'string' &&
    /^=\?base64\?([A-Za-z\d+/]*={0,2})\?=$/.exec(value)?.[1]
  if (encoded && encoded.length % 4 === 0) value = Buffer.from(encoded, 'base64').toString()
  if (value === undefined || value !== expected) {
    throw new RpcError(400, HEADER_MISMATCH, `The ${name} header is missing, or does not match the body`)
  }
}

function checkStateless(
  { method, params }: RpcRequest,
  meta: Record<string, unknown>,
  headers: IncomingHttpHeaders,
): void {
  const version = meta[VERSION_KEY]
  if (typeof version !== 'string' || !isRecord(meta[CAPABILITIES_KEY])) {
    throw new RpcError(400, INVALID_PARAMS, `_meta must carry ${VERSION_KEY} and ${CAPABILITIES_KEY}`)
  }
  requireHeader(headers, 'MCP-Protocol-Version', version)
  if (version !== STATELESS) throw unsupported(version)
  requireHeader(headers, 'Mcp-Method', method)
  if (method === 'tools/call') requireHeader(headers, 'Mcp-Name', params.name)
}

/** Serves every revision from one `dispatch`, which speaks those with a handshake. Results are JSON. */
export function withRevisions<Context>(
  { serverInfo, capabilities, instructions }: Identity,
  dispatch: (request: RpcRequest, context: Context) => string | Promise<string>,
): (request: RpcRequest, headers: IncomingHttpHeaders, context: Context) => string | Promise<string> {
  const complete = `{"resultType":"complete","_meta":${JSON.stringify({ 'io.modelcontextprotocol/serverInfo': serverInfo })},`
  // What a caller may use changes with their role, so a listing is never fresh for long.
  const cacheable = `${complete}"ttlMs":60000,"cacheScope":"private",`
  const discovery =
    cacheable + JSON.stringify({ supportedVersions: SUPPORTED, capabilities, instructions }).slice(1)

  async function stateless(request: RpcRequest, context: Context): Promise<string> {
    if (request.method === 'tools/call') return complete + (await dispatch(request, context)).slice(1)
    if (request.method === 'tools/list') return cacheable + (await dispatch(request, context)).slice(1)
    if (request.method === 'server/discover') return discovery
    throw new RpcError(404, METHOD_NOT_FOUND, 'Method not found')
  }

  return (request, headers, context) => {
    const { method, params } = request
    const meta = isRecord(params._meta) ? params._meta : {}
    const header = headers[VERSION_HEADER]
    const claimed = meta[VERSION_KEY]
    const handshakes = method === 'initialize' && claimed === undefined
    if (
      !handshakes &&
      (header === STATELESS ||
        method === 'server/discover' ||
        (claimed !== undefined && !WITH_HANDSHAKE.includes(claimed)))
    ) {
      checkStateless(request, meta, headers)
      return stateless(request, context)
    }
    if (method !== 'initialize') {
      if (header !== undefined && !WITH_HANDSHAKE.includes(header)) throw unsupported(header)
    } else if (
      typeof params.protocolVersion === 'string' &&
      !WITH_HANDSHAKE.includes(params.protocolVersion)
    ) {
      params.protocolVersion = LATEST_WITH_HANDSHAKE
    }
    return dispatch(request, context)
  }
}
