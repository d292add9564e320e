import { isRecord } from '@throughline/events'

const PARSE_ERROR = -32_700
export const INVALID_REQUEST = -32_600
export const METHOD_NOT_FOUND = -32_601
export const INVALID_PARAMS = -32_602
export const INTERNAL_ERROR = -32_603
export const SERVER_ERROR = -32_000
export const HEADER_MISMATCH = -32_020
export const UNSUPPORTED_VERSION = -32_022

export type RequestId = string | number

export interface RpcRequest {
  id: RequestId
  method: string
  params: Record<string, unknown>
}

/** A JSON-RPC error, and the HTTP status that it travels with when it is a request's only answer. */
export class RpcError extends Error {
  readonly status: number
  readonly code: number
  readonly data: unknown

  constructor(status: number, code: number, message: string, data?: unknown) {
    super(message)
    this.status = status
    this.code = code
    this.data = data
  }
}

export const resultReply = (id: RequestId, result: string): string =>
  `{"jsonrpc":"2.0","id":${JSON.stringify(id)},"result":${result}}`

export const errorReply = (
  id: RequestId | null,
  { code, message, data }: Pick<RpcError, 'code' | 'message' | 'data'>,
): string => JSON.stringify({ jsonrpc: '2.0', id, error: { code, message, data } })

const MOST_NESTING = 32

function nestsDeeper(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false
  if (levels === 0) return true
  return (Array.isArray(value) ? value : Object.values(value)).some((inner) => nestsDeeper(inner, levels - 1))
}

export function parseBody(body: string): unknown {
  let parsed: unknown
  try {
    parsed = JSON.parse(body)
  } catch {
    throw new RpcError(400, PARSE_ERROR, 'The body is not valid JSON')
  }
  if (nestsDeeper(parsed, MOST_NESTING))
    throw new RpcError(400, INVALID_REQUEST, `JSON may nest at most ${MOST_NESTING} deep`)
  return parsed
}

export function idOf(message: unknown): RequestId | null {
  const id = isRecord(message) ? message.id : undefined
  return typeof id === 'string' || (typeof id === 'number' && Number.isSafeInteger(id)) ? id : null
}

/**
 * Gives undefined for a notification or a response. Both are dropped: the server sends no requests, and a
 * cancellation could name another caller's.
 */
export function requestIn(message: unknown): RpcRequest | undefined {
  if (isRecord(message) && message.jsonrpc === '2.0') {
    const { method, params = {} } = message
    if (method === undefined && ('result' in message || 'error' in message)) return undefined
    if (typeof method === 'string' && isRecord(params)) {
      const id = idOf(message)
      if (id !== null) return { id, method, params }
      if (!('id' in message)) return undefined
    }
  }
  throw new RpcError(
    400,
    INVALID_REQUEST,
    'Not a JSON-RPC 2.0 request with a string or integer id, a method, and an object as params',
  )
}
