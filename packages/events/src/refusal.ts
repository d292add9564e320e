export type RefusalStatus = 400 | 401 | 403 | 404 | 409 | 413 | 429 | 503

export interface RefusalDetails {
  /** The next step for whoever was refused. */
  hint?: string
  /** Tells refusals of one status apart where a protocol must, such as OAuth's `invalid_grant`. */
  code?: string
  retryAfterSeconds?: number
  cause?: unknown
}

/** An expected "no". Its message is safe to show to the caller; each interface translates it in one place. */
export class Refusal extends Error {
  readonly status: RefusalStatus
  readonly hint: string | undefined
  readonly code: string | undefined
  readonly retryAfterSeconds: number | undefined

  constructor(status: RefusalStatus, message: string, details: RefusalDetails = {}) {
    super(message, { cause: details.cause })
    this.name = 'Refusal'
    this.status = status
    this.hint = details.hint
    this.code = details.code
    this.retryAfterSeconds = details.retryAfterSeconds
  }
}

/** The one answer for what does not exist, is another workspace's, or is hidden from the caller. */
export const notFound = (what: string, hint: string): Refusal =>
  new Refusal(404, `${what} not found`, { hint })

export const overloaded = (): Refusal =>
  new Refusal(503, 'The server is overloaded', {
    hint: 'Nothing was done. Repeat the call shortly.',
    retryAfterSeconds: 1,
  })

/** For the operator, who may also hear a refusal's cause. */
export const messageOf = (error: Error): string =>
  error instanceof Refusal && error.cause instanceof Error
    ? `${error.message}: ${error.cause.message}`
    : error.message
