import type { Event, EventType } from '@throughline/events'
import type { Db } from './sqlite.ts'

export type Handlers = { [T in EventType]?: (db: Db, event: Event<T>) => void }

/** Turns events into tables, deterministically: no clock, no randomness and no other module's tables. */
export interface Projection {
  name: string
  /** Raise it when a handler changes; the read models are then built anew. A changed schema is noticed unaided. */
  version: number
  schema: string
  on: Handlers
}

/** Applies an event to every projection that handles its type, in the order given. */
export function applierOf(projections: readonly Projection[]): (db: Db, event: Event) => void {
  return <T extends EventType>(db: Db, event: Event<T>) => {
    for (const projection of projections) projection.on[event.type]?.(db, event)
  }
}
