import { withSpansReplaced } from '@throughline/event-log'
import { type Event, type EventType, readAccess } from '@throughline/events'
import { type PublicEvent, TEXT_PAYLOADS } from './public/events.ts'

export type Scrub = (workspaceId: string, researchId: string | null, text: string) => string

const PAYLOAD_OF: Partial<Record<EventType, string>> = TEXT_PAYLOADS

/** Participants' own words, their roster entries, file names, accounts and credentials are never among these. */
function textsOf(event: Event): [id: string, value: unknown][] {
  if (event.type !== 'fields.recorded')
    return Object.entries(event.payloads).filter(([id]) => id === PAYLOAD_OF[event.type])
  return event.data.fields.flatMap(({ ordinal, kind }) => {
    const text = event.payloads[ordinal]?.text
    return kind === 'quote' || text === undefined ? [] : [[String(ordinal), { text }]]
  })
}

function payloadsOf(event: Event, scrub: Scrub | undefined): object {
  if (event.type === 'access.recorded') {
    const accesses = event.payloads.accesses?.map(readAccess)
    return accesses ? { accesses } : {}
  }
  if (!scrub) return {}
  const researchId = ('researchId' in event.data && event.data.researchId) || null
  const whole = (text: string) => [
    { start: 0, end: text.length, replacement: scrub(event.workspaceId ?? '', researchId, text) },
  ]
  return Object.fromEntries(textsOf(event).map(([id, value]) => [id, withSpansReplaced(value, whole)]))
}

/** What may be shown of an event to a custom projection. It has text only if there is a way to scrub it. */
export function publicEventOf(event: Event, scrub?: Scrub): PublicEvent {
  const { position, type, version, time, workspaceId, actor, data } = event
  const shown = {
    position,
    type,
    version,
    time,
    workspaceId,
    actor,
    data,
    payloads: payloadsOf(event, scrub),
  }
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the fields are all of one event
  return shown as PublicEvent
}
