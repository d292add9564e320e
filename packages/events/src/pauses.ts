import { setImmediate as nextTurn } from 'node:timers/promises'

const SLICE_MS = 2

/** For a long loop on the server's thread: awaiting the function lets other requests in, once a slice of time is used up. */
export function pauses(): () => Promise<void> {
  let since = performance.now()
  return async () => {
    if (performance.now() - since < SLICE_MS) return
    await nextTurn()
    since = performance.now()
  }
}
