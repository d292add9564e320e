import { eventsIn, payloadChanges, sql, withSpansReplaced } from '@throughline/event-log'
import { type Caller, type Event, requireScope } from '@throughline/events'
import type { ResearchContext } from '../context.ts'
import { isGeneric } from '../participants/labels.ts'
import { requireParticipant } from '../participants/queries.ts'
import { asWritten } from '../reading.ts'
import { capitalisedIn, nearSpellings } from '../scrubbing/near-spellings.ts'
import { titleOfStudy } from '../studies/queries.ts'
import { foldedWords } from '../words.ts'
import { editsFor } from './edits.ts'
import { type Quote, subjectOf } from './subject.ts'

const PLACES: Record<string, string> = {
  passages: "someone else's words",
  evidence: "someone else's evidence",
  fields: 'a report',
  research: "a study's title or goal",
  source: "a source's name or questions",
  participants: "someone else's role",
  context: 'the company context',
  task: 'a task or a note',
  run: "an agent's plan or report",
}

export interface ErasurePreview {
  participantId: string
  name: string
  pseudonym: string
  studies: { researchId: string; title: string }[]
  /** Their own, which are removed whole. `quotes` counts each version of a report. */
  removed: { passages: number; evidence: number; quotes: number }
  /** How many other texts name or quote them, and the first of those with what is taken out. */
  rewritten: number
  examples: { place: string; before: string; erased: string; after: string }[]
  /** Quotes in their studies' reports that are tied to nobody, and are erased only if chosen. */
  unmatchedQuotes: Quote[]
  /** Words in their studies that resemble their name, and stay unless they are added to the roster first. */
  spellings: string[]
  /** Other participants with the same name, who may be the same person and are not erased. */
  namesakes: { participantId: string; researchId: string; title: string }[]
}

const MOST_EXAMPLES = 100
const AROUND = 50

const selectNamesakes = sql<{ participantId: string; researchId: string }>(`
  SELECT DISTINCT participant_id AS participantId, research_id AS researchId FROM research_terms t
  WHERE workspace_id = ? AND phrase = ? AND kind = 'name' AND participant_id <> ?
    AND EXISTS (SELECT 1 FROM research_enrolments WHERE id = t.enrolment_id AND visible)`)

/** What erasing a participant would do, found by the same search and with nothing changed. Without the search, it lacks what is rewritten. */
export async function previewErasure(
  { store }: ResearchContext,
  caller: Caller,
  participantId: string,
  { searches = true } = {},
): Promise<ErasurePreview> {
  requireScope(caller, 'workspace:admin')
  const { workspaceId } = caller
  const db = await store.view()
  const {
    person: { name },
    pseudonym,
    studies,
  } = requireParticipant(db, caller, participantId)
  const titled = (researchId: string) => ({
    researchId,
    title: titleOfStudy(db, asWritten(caller), researchId),
  })
  const namesakes = isGeneric(name)
    ? []
    : selectNamesakes.all(db, workspaceId, foldedWords(name).join(' '), participantId)
  const known = {
    participantId,
    name,
    pseudonym,
    studies: studies.map(titled),
    namesakes: namesakes.map((namesake) => ({ ...namesake, ...titled(namesake.researchId) })),
  }

  const subject = await subjectOf(store, db, { workspaceId, participantId, researchId: null, quotes: [] })
  const edits = editsFor(subject)
  const examples = new Map<string, ErasurePreview['examples'][number]>()
  const capitalised = new Set<string>()
  let rewritten = 0
  function note(event: Event, id: string): void {
    const value =
      event.type === 'participants.enrolled'
        ? event.payloads[id]?.role
        : new Map(Object.entries<unknown>(event.payloads)).get(id)
    withSpansReplaced(value, (text) => {
      const [first] = (edits.spansIn(event, id)?.(text) ?? []).toSorted(
        (one, other) => one.start - other.start || other.end - one.end,
      )
      if (first) rewritten++
      if (!first || examples.size === MOST_EXAMPLES) return []
      const { start, end } = first
      const before = start > AROUND ? `…${text.slice(start - AROUND, start)}` : text.slice(0, start)
      const after = end + AROUND < text.length ? `${text.slice(end, end + AROUND)}…` : text.slice(end)
      examples.set(text, {
        place: PLACES[event.type.split('.', 1)[0] ?? ''] ?? '',
        before,
        erased: text.slice(start, end),
        after,
      })
      return []
    })
  }
  const through = searches ? (await store.log.head()).position : 0
  for await (const event of eventsIn(store.log, { after: 0, through, workspaceId, payloads: 'texts' })) {
    edits.watch(event)
    if (event.type === 'passages.recorded' && subject.studies.has(event.data.researchId))
      for (const [speaker, passages = []] of Object.entries(event.payloads))
        if (speaker !== participantId) capitalisedIn(passages, capitalised)
    for (const [id] of payloadChanges(event, edits.mentions)) note(event, id)
  }

  return {
    ...known,
    removed: {
      passages: [...subject.passages.values()].flat().length,
      evidence: subject.evidence.length,
      quotes: subject.theirQuotes.length,
    },
    rewritten,
    examples: [...examples.values()],
    spellings: (await nearSpellings(subject.people, capitalised, MOST_EXAMPLES)).map(({ word }) => word),
    unmatchedQuotes: [...new Map(subject.doubtfulQuotes.map((quote) => [quote.text, quote])).values()],
  }
}
