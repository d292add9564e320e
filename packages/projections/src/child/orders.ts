import type { Storage } from '@throughline/event-log'
import type { Refusal } from '@throughline/events'
import type { Code, Plugin } from '../builds.ts'
import type { Question } from '../public/run.ts'

/** What one process is for: to read a module, to bring a build up to date, or to answer from one. */
export type Order = { seconds: number } & (
  | { job: 'inspect'; url: string }
  | { job: 'follow'; code: Code; folder: string; storage: Storage }
  | { job: 'answer'; code: Code; folder: string }
)

export interface Asking {
  id: number
  question: Question
  /** It waits for the build to reach this position, but no longer than `patienceMs`. */
  position: number
  patienceMs: number
}

export type ToChild = { order: Order } | { asking: Asking } | { wake: true }

export type Answered = { id: number } & (
  | { json: string; position: number }
  | { refusal: Pick<Refusal, 'status' | 'message' | 'hint'> }
)

export type FromChild =
  | { inspected: { code: Code; outline?: Omit<Plugin, 'file' | 'code'>; fault?: string } }
  | { answered: Answered }
  | { ended: string; at: number }

/** What the plug-in's thread is at, in memory that its guard can read: an event's position or a question's id. */
export const [IDLE, LOADING] = [0, -1]
