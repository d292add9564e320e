import type { Unsealed } from '@throughline/event-log'
import { type Actor, type EventType, readAccess } from '@throughline/events'

/** One thing that somebody did: an event, or one of the calls that an access record holds. */
export interface Entry {
  event: Unsealed
  /** Which of an access record's calls it is. */
  index: number
  time: string
  /** For a call, `caller` is the id of its grant or else its user, and this is absent. */
  actor?: Actor
  caller?: string
  /** An event's type, or the tool or page that was called. */
  what: EventType | (string & {})
  status?: number
  ids: string[]
}

const idsIn = (data: object): string[] =>
  Object.entries(data).flatMap(([name, value]: [string, unknown]) =>
    name.endsWith('Id') && typeof value === 'string' ? value : [],
  )

/** An access record whose calls have been erased stands for them all. */
export function entriesOf(event: Unsealed): Entry[] {
  const accesses = event.type === 'access.recorded' ? event.payloads.accesses : undefined
  if (!accesses)
    return [
      { event, index: 0, time: event.time, actor: event.actor, what: event.type, ids: idsIn(event.data) },
    ]
  return accesses.map((access, index) => {
    const { time, callerId: caller, call: what, status, ids } = readAccess(access)
    return { event, index, time, caller, what, status, ids }
  })
}

export const isRefusal = ({ status = 200, what }: Entry): boolean =>
  status >= 400 || what === 'sign-in.failed'
