import { setTimeout as sleep } from 'node:timers/promises'
import type { Session } from './session.ts'

/** A session that is opened when first needed, and again after a failure. */
export interface Line extends Pick<Session, 'query'> {
  session(): Promise<Session>
  close(): Promise<void>
}

const PAUSE_MS = 100
const PATIENCE_AFTER_FAILURE_MS = 250

/** While the server is away, one attempt to reach it runs at a time, and nobody waits long for that. */
export function createLine(open: () => Promise<Session>): Line {
  let current: Session | undefined
  let opening: Promise<Session> | undefined
  let failure: { error: unknown; at: number } | undefined
  let isClosed = false

  async function attempt(): Promise<Session> {
    try {
      current = await open()
      failure = undefined
      return current
    } catch (error) {
      failure = { error, at: performance.now() }
      throw error
    } finally {
      opening = undefined
    }
  }

  async function session(): Promise<Session> {
    if (isClosed) throw new Error('The log is closed')
    if (current?.isOpen()) return current
    const last = failure
    if (last && performance.now() - last.at < PAUSE_MS) throw last.error
    opening ??= attempt()
    return last
      ? Promise.race([opening, sleep(PATIENCE_AFTER_FAILURE_MS).then(() => Promise.reject(last.error))])
      : opening
  }

  return {
    session,
    query: async (query, patienceMs) => (await session()).query(query, patienceMs),
    async close() {
      isClosed = true
      await opening?.catch(() => undefined)
      await current?.[Symbol.asyncDispose]()
    },
  }
}
