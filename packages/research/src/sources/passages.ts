import type { Db, Store } from '@throughline/event-log'
import type { Caller } from '@throughline/events'
import type { SpokenPassage } from '../evidence/stretches.ts'
import { passagePositions } from '../imports/pieces.ts'
import { type Enrolment, enrolmentsOf } from '../participants/queries.ts'
import { requireSource, type Source } from '../studies/queries.ts'

/** One piece of a source, in order. No read model holds these, so they come from the log. */
export async function passagesAt(
  store: Store,
  position: number,
  everyone: ReadonlyMap<string, Enrolment> = new Map(),
): Promise<SpokenPassage[]> {
  const event = await store.eventAt(position)
  return Object.entries(event?.type === 'passages.recorded' ? event.payloads : {})
    .flatMap(([id, spoken = []]) => spoken.map((passage) => ({ ...passage, speaker: everyone.get(id) })))
    .toSorted((one, other) => one.index - other.index)
}

/** A source for someone who may read it whole. `passagesOf` gives one of its parts, counted from 0. */
export function openSource(
  store: Store,
  db: Db,
  caller: Caller,
  { researchId, sourceId }: { researchId: string; sourceId: string },
): { source: Source; parts: number; passagesOf: (part: number) => Promise<SpokenPassage[]> } {
  const source = requireSource(db, caller, researchId, sourceId)
  const positions = passagePositions(db, researchId, sourceId)
  const everyone = new Map(enrolmentsOf(db, researchId).map((each) => [each.participantId, each]))
  return {
    source,
    parts: positions.length,
    async passagesOf(part) {
      const position = positions[part]
      return position === undefined ? [] : passagesAt(store, position, everyone)
    },
  }
}
