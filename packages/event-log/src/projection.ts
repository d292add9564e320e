import type { Event, EventType } from '@throughline/events'
import type { Db } from './sqlite.ts'

export type Handlers = { [T in EventType]?: (db: Db, event: Event<T>) => void }

/** Turns events into tables, deterministically: no clock, no randomness and no other module's tables. */
export interface Projection {
  name: string
  /** Raise it when a handler changes; the read models are then built anew. A changed schema is noticed unaided. */
  version: number
  schema: string
  /** Those that only queries use. A rebuild makes them last, which is quicker than keeping them up. */
  indexes?: string
  on: Handlers
  /** Given an earlier event anew, once an erasure has rewritten or removed some of its payloads. It may be given twice. */
  revise?: Handlers
}

/** Applies an event to every projection that handles its type, in the order given. */
export function applierOf(
  projections: readonly Projection[],
  handlers: 'on' | 'revise',
): (db: Db, event: Event) => void {
  const byType = new Map<EventType, readonly Projection[]>()
  const handling = (type: EventType): readonly Projection[] =>
    projections.filter((each) => each[handlers]?.[type])
  return <T extends EventType>(db: Db, event: Event<T>) => {
    for (const projection of byType.getOrInsertComputed(event.type, handling))
      projection[handlers]?.[event.type]?.(db, event)
  }
}
