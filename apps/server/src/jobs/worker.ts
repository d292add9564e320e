import type { LongWork } from '@throughline/console'
import { refusalIn } from '@throughline/event-log'
import type { Refusal } from '@throughline/events'
import { deleteResearch, eraseParticipant, previewErasure } from '@throughline/research'
import { type Installation, openInstallation } from '../installation.ts'
import { loadSample } from '../sample.ts'
import type { Settings } from '../settings.ts'
import { keepHouse } from './housekeeping.ts'
import { importUploads } from './import-uploads.ts'

export interface Work extends LongWork {
  keepHouse(accessRetentionDays: number | undefined): Promise<void>
}

const workOn = (at: Installation): Work => ({
  importUploads: (...args) => importUploads(at, ...args),
  loadSample: (caller) => loadSample(at.research, caller),
  deleteResearch: (...args) => deleteResearch(at.research, ...args),
  previewErasure: (...args) => previewErasure(at.research, ...args),
  eraseParticipant: (...args) => eraseParticipant(at.research, ...args),
  keepHouse: (days) => keepHouse(at, days),
})

export interface Order {
  job: keyof Work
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
  let installation: Installation | undefined
  try {
    installation = await openInstallation(settings, () => Date.now() + clockOffset)
    return { result: await Reflect.apply(workOn(installation)[job], undefined, args) }
  } catch (error) {
    const refusal = refusalIn(error)
    if (!refusal) throw error
    const { status, message, hint, code, retryAfterSeconds } = refusal
    return { refusal: { status, message, hint, code, retryAfterSeconds } }
  } finally {
    await installation?.store.close()
  }
}
