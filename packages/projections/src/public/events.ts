import type { Event, EventType, PayloadsOf } from '@throughline/events'

/** By event type, the payload that a projection with `text: true` is given, scrubbed. */
export const TEXT_PAYLOADS = {
  'client.registered': 'client',
  'workspace.created': 'workspace',
  'workspace.configured': 'workspace',
  'context.replaced': 'context',
  'grant.issued': 'label',
  'research.created': 'study',
  'research.retitled': 'study',
  'task.written': 'task',
  'task.accepted': 'note',
  'task.reopened': 'note',
  'task.dismissed': 'note',
  'run.started': 'plan',
  'run.reported': 'report',
  'run.released': 'reason',
} as const satisfies { [T in EventType]?: keyof PayloadsOf<T> }

/** One read or refusal. `callerId` is a grant's id, or a user's where there is no grant. */
export interface Access {
  time: string
  callerId: string
  call: string
  status: number
  ids: string[]
}

type PublicPayloads<T extends EventType> = T extends keyof typeof TEXT_PAYLOADS
  ? Pick<PayloadsOf<T>, (typeof TEXT_PAYLOADS)[T] & keyof PayloadsOf<T>>
  : T extends 'fields.recorded'
    ? Record<string, { text: string }>
    : T extends 'access.recorded'
      ? { accesses: Access[] }
      : object

/** An event as a custom projection gets it. Any payload may have been erased. */
export type PublicEvent<T extends EventType = EventType> = {
  [K in T]: Omit<Event<K>, 'payloads'> & { payloads: Partial<PublicPayloads<K>> }
}[T]
