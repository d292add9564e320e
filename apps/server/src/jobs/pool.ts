import { Refusal } from '@throughline/events'
import { Piscina } from 'piscina'
import type { Installation } from '../installation.ts'
import type { Settings } from '../settings.ts'
import type { JOBS, Order, Outcome } from './worker.ts'

type Name = keyof typeof JOBS
type Arguments<Job extends Name> = (typeof JOBS)[Job] extends (
  at: Installation,
  ...args: infer Args
) => unknown
  ? Args
  : never

type Result<Job extends Name> = (typeof JOBS)[Job] extends (...args: never[]) => Promise<infer Value>
  ? Value
  : never

/** Long work, done on another thread so that it holds up no tool call. To the log, that thread is one more process. */
export interface Jobs {
  run<Job extends Name>(job: Job, ...args: Arguments<Job>): Promise<Result<Job>>
  /** Waits for those under way. */
  close(): Promise<void>
}

const MOST_WAITING = 16

export function createJobs(settings: Settings, clock: () => number): Jobs {
  const pool = new Piscina<Order, Outcome>({
    filename: new URL(import.meta.url.endsWith('.ts') ? 'worker.ts' : 'worker.js', import.meta.url).href,
    minThreads: 0,
    maxThreads: 2,
    idleTimeout: 120_000,
  })
  return {
    async run<Job extends Name>(job: Job, ...args: Arguments<Job>): Promise<Result<Job>> {
      if (pool.queueSize >= MOST_WAITING)
        throw new Refusal(429, 'Too many imports are waiting', {
          hint: 'Try again in a minute.',
          retryAfterSeconds: 60,
        })
      const { result, refusal } = await pool.run({ job, args, settings, clockOffset: clock() - Date.now() })
      if (refusal) throw new Refusal(refusal.status, refusal.message, refusal)
      // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the worker ran the job of this name
      return result as Result<Job>
    },
    close: () => pool.close(),
  }
}
