import { Refusal } from '@throughline/events'
import { Piscina } from 'piscina'
import { programAt } from '../programs.ts'
import type { Settings } from '../settings.ts'
import type { Order, Outcome, Work } from './worker.ts'

/** Long work, done on another thread so that it holds up no tool call. To the log, that thread is one more process. */
export interface Jobs {
  run<Name extends keyof Work>(this: void, job: Name, ...args: Parameters<Work[Name]>): ReturnType<Work[Name]>
  /** Waits for those under way. */
  close(): Promise<void>
}

const MOST_WAITING = 16

export function createJobs(settings: Settings, clock: () => number): Jobs {
  const pool = new Piscina<Order, Outcome>({
    filename: programAt('jobs', 'worker').href,
    minThreads: 0,
    maxThreads: 2,
    idleTimeout: 120_000,
  })

  async function run(job: keyof Work, ...args: unknown[]): Promise<unknown> {
    if (pool.queueSize >= MOST_WAITING)
      throw new Refusal(429, 'Too many imports and erasures are waiting', {
        hint: 'Try again in a minute.',
        retryAfterSeconds: 60,
      })
    const { result, refusal } = await pool.run({ job, args, settings, clockOffset: clock() - Date.now() })
    if (refusal) throw new Refusal(refusal.status, refusal.message, refusal)
    return result
  }
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the worker runs the job of that name
  return { run: run as Jobs['run'], close: () => pool.close() }
}
