// A request catches up by itself, so no answer depends on this. It keeps an idle node's files current: for its
// projections and its feed, and so that what another node erased leaves them.
import { setTimeout as sleep } from 'node:timers/promises'
import { type Store, whyUnavailable } from '@throughline/event-log'
import { type Bell, type NatsSettings, openBell } from '@throughline/projections'
import type { Logger } from 'pino'

// Commands, and a node's own long jobs, ring no bell.
const [POLL_MS, POLL_BESIDE_BELL_MS] = [250, 1000]
const [LEAST_PAUSE_MS, RECONNECT_MS] = [20, 1000]
// An erasure is many commits, and one purge after the last will do.
const [QUIET_MS, LONGEST_DELAY_MS] = [1000, 30_000]

/** Follows what other nodes write. Gives the function that stops it. */
export function keepUp(store: Store, nats: NatsSettings | undefined, logger: Logger): () => Promise<unknown> {
  const stopping = new AbortController()
  const { signal } = stopping
  const pause = (ms: number): Promise<void> => sleep(ms, undefined, { signal }).catch(() => undefined)
  let woken = Promise.withResolvers<void>()
  let bell: Bell | undefined
  let isRinging = false

  async function follow(): Promise<void> {
    for (let trouble: unknown; !signal.aborted; await pause(LEAST_PAUSE_MS)) {
      woken = Promise.withResolvers()
      try {
        await store.view()
        if (trouble) logger.info('the log is available again')
        trouble = undefined
      } catch (error) {
        if (trouble !== (trouble = whyUnavailable(error) ?? 'other'))
          logger.error({ err: error }, 'the log is unavailable')
      }
      const timer = setTimeout(woken.resolve, bell ? POLL_BESIDE_BELL_MS : POLL_MS)
      await woken.promise
      clearTimeout(timer)
    }
  }

  async function purge(): Promise<void> {
    let [seen, waited]: [number | undefined, number] = [undefined, 0]
    for (; !signal.aborted; await pause(QUIET_MS)) {
      try {
        const isQuiet = seen === (seen = store.unpurged())
        waited = seen === undefined ? 0 : waited + QUIET_MS
        if (seen === undefined || (!isQuiet && waited < LONGEST_DELAY_MS)) continue
        waited = 0
        await store.purge()
      } catch (error) {
        if (whyUnavailable(error)) continue
        logger.error({ err: error }, 'erased bytes could not be cleared')
        await pause(LONGEST_DELAY_MS)
      }
    }
  }

  // The feed says why NATS cannot be reached.
  async function listen(settings: NatsSettings): Promise<void> {
    for (; !signal.aborted; await pause(RECONNECT_MS)) {
      bell = await openBell(settings, () => woken.resolve()).catch(() => undefined)
      await (signal.aborted ? bell?.close() : bell?.closed)
      bell = undefined
    }
  }

  store.onCommit(() => {
    if (!bell || isRinging) return
    isRinging = true
    setTimeout(() => {
      isRinging = false
      bell?.ring()
    }, LEAST_PAUSE_MS).unref()
  })

  const running = Promise.all([follow(), purge(), nats && listen(nats)])
  return async () => {
    stopping.abort()
    woken.resolve()
    await bell?.close()
    return running
  }
}
