import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible'
import { Refusal } from './refusal.ts'

export interface Throttle {
  /** Counts against a key, or refuses with 429, and counts nothing, if that would pass the limit of the present window. */
  take(key: string, count?: number): Promise<unknown>
  giveBack(key: string): Promise<unknown>
}

/** At most `limit` of `what` for each key in `seconds`, counted in this process. */
export function createThrottle(what: string, limit: number, seconds: number): Throttle {
  const limiter = new RateLimiterMemory({ points: limit, duration: seconds, keyPrefix: '' })
  async function refuse(outcome: unknown, key: string, count: number): Promise<never> {
    if (!(outcome instanceof RateLimiterRes)) throw outcome
    await limiter.reward(key, count)
    const retryAfterSeconds = Math.max(1, Math.ceil(outcome.msBeforeNext / 1000))
    throw new Refusal(429, `Too many ${what}: the limit is ${limit} in ${seconds} seconds`, {
      hint: `Try again in ${retryAfterSeconds} seconds.`,
      retryAfterSeconds,
    })
  }
  return {
    take: (key, count = 1) =>
      limiter.consume(key, count).catch((outcome: unknown) => refuse(outcome, key, count)),
    giveBack: (key) => limiter.reward(key),
  }
}
