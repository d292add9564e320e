import type { IncomingMessage, ServerResponse } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import { whyUnavailable } from '@throughline/event-log'
import { messageOf } from '@throughline/events'
import type { Logger } from 'pino'

const RETRY_MS = 1000
const STARTING = {
  error: 'temporarily_unavailable',
  status: 503,
  hint: 'The server is starting. Try again shortly.',
}

/** A new node may take minutes to build its read models. It lives meanwhile, and is not ready. */
export function whileStarting({ url }: IncomingMessage, response: ServerResponse): void {
  const lives = url?.startsWith('/healthz')
  if (!lives) response.setHeader('retry-after', 1)
  response.writeHead(lives ? 200 : 503, { 'content-type': 'application/json' })
  response.end(JSON.stringify(lives ? { status: 'ok' } : STARTING))
}

/** Waits for a database that is away. */
export async function patiently<Result>(logger: Logger, work: () => Promise<Result>): Promise<Result> {
  for (let said = ''; ; await sleep(RETRY_MS)) {
    try {
      return await work()
    } catch (error) {
      if (!(error instanceof Error) || whyUnavailable(error) !== 'away') throw error
      if (said !== (said = messageOf(error))) logger.warn({ cause: said }, 'waiting for the database')
    }
  }
}
