import { refusalIn } from '@throughline/event-log'
import type { Caller, Refusal } from '@throughline/events'
import { type Installation, openInstallation } from '../installation.ts'
import { loadSample } from '../sample.ts'
import type { Settings } from '../settings.ts'
import { importUploads } from './import-uploads.ts'

export const JOBS = {
  importUploads,
  loadSample: ({ research }: Installation, caller: Caller) => loadSample(research, caller),
}

export interface Order {
  job: keyof typeof JOBS
  args: unknown[]
  settings: Settings
  /** How far the server's clock is from the system's. */
  clockOffset: number
}

/** A refusal crosses between threads as plain data, since an error would lose its fields. */
export interface Outcome {
  result?: unknown
  refusal?: Pick<Refusal, 'status' | 'message' | 'hint' | 'code' | 'retryAfterSeconds'>
}

export default async function work({ job, args, settings, clockOffset }: Order): Promise<Outcome> {
  const installation = await openInstallation(settings, () => Date.now() + clockOffset)
  try {
    return { result: await Reflect.apply(JOBS[job], undefined, [installation, ...args]) }
  } catch (error) {
    const refusal = refusalIn(error)
    if (!refusal) throw error
    const { status, message, hint, code, retryAfterSeconds } = refusal
    return { refusal: { status, message, hint, code, retryAfterSeconds } }
  } finally {
    await installation.store.close()
  }
}
