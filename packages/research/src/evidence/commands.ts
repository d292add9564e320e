import { randomUUID } from 'node:crypto'
import {
  type Caller,
  Count,
  draft,
  type Draft,
  EVERYTHING,
  notFound,
  parseInput,
  Refusal,
  Strict,
  Text,
  Uuid,
} from '@throughline/events'
import type { ResearchContext } from '../context.ts'
import { latestErasure, requireNoErasureSince } from '../erasure/projection.ts'
import { enrolmentsOf } from '../participants/queries.ts'
import { openSource } from '../sources/passages.ts'
import { changeStudy } from '../studies/commands.ts'
import { requireSource } from '../studies/queries.ts'
import { type Citation, citationOf } from './cite.ts'
import { listEvidence } from './listing.ts'
import { quoteFinder } from './matching.ts'
import { citationIdsOf } from './queries.ts'
import { stretchesOf } from './stretches.ts'

export function recordingOf(
  caller: Caller,
  piece: { importId: string; researchId: string; sourceId: string },
  citations: readonly Citation[],
): Draft {
  const evidence = citations.map(({ citationId, participantId, location }) => ({
    citationId,
    participantId,
    location,
  }))
  const words = Object.fromEntries(citations.map(({ citationId, text }) => [citationId, { text }]))
  return draft(caller, 'evidence.recorded', { ...piece, evidence }, words)
}

const Highlight = Strict({
  researchId: Uuid(),
  sourceId: Uuid(),
  part: Count,
  passage: Count,
  words: Text(4000, { title: 'a passage of up to 4,000 characters, so cut it down to what matters' }),
})

/** Makes evidence of some words, which begin in the given passage. What is recorded is what the speaker said. */
export async function highlight(
  context: ResearchContext,
  caller: Caller,
  input: unknown,
): Promise<{ citationId: string }> {
  const { researchId, sourceId, part, passage, words } = parseInput(Highlight, input)
  const { store } = context
  const view = await store.view()
  const erasure = latestErasure(view, caller.workspaceId)
  const { source, passagesOf } = openSource(store, view, caller, { researchId, sourceId })
  const stretch = stretchesOf(await passagesOf(part)).find(({ parts }) =>
    parts.some((each) => each.passage.index === passage),
  )
  const start = stretch?.parts.find((each) => each.passage.index === passage)?.offset
  if (!stretch || start === undefined) throw notFound('Passage', 'Reload the source.')
  const [match] = quoteFinder([words])(stretch.text.slice(start))
  if (!match) {
    throw new Refusal(400, 'This speaker did not say these words here', {
      hint: 'Keep to whole words of one speaker, unchanged. Write … where you leave some out.',
    })
  }
  const spans = match.spans.map(([from, to]): [number, number] => [start + from, start + to])
  const citation = citationOf({ source, stretch, spans })

  await changeStudy(context, caller, researchId, (db) => {
    requireSource(db, caller, researchId, sourceId)
    requireNoErasureSince(db, caller.workspaceId, erasure)
    if (
      enrolmentsOf(db, researchId).some(
        (each) => each.participantId === citation.participantId && each.moderator,
      )
    )
      throw new Refusal(400, "A moderator's words are not evidence", {
        hint: 'If they took part, say so in the roster.',
      })
    if (citationIdsOf(db, researchId).includes(citation.citationId)) return []
    const piece = { importId: randomUUID(), researchId }
    return [
      draft(caller, 'import.started', piece),
      recordingOf(caller, { ...piece, sourceId }, [citation]),
      draft(caller, 'import.finished', piece),
    ]
  })
  return { citationId: citation.citationId }
}

export const withdrawHighlight = (
  context: ResearchContext,
  caller: Caller,
  researchId: string,
  citationId: string,
): Promise<{ changed: boolean }> =>
  changeStudy(context, caller, researchId, (db) => {
    const [found] = listEvidence(db, caller, { researchId, citationId }, EVERYTHING)
    if (!found) throw notFound('Evidence', 'It may have been removed meanwhile.')
    if (found.item.cited)
      throw new Refusal(409, 'A version of the report cites these words, so they stay evidence')
    return [draft(caller, 'evidence.withdrawn', { researchId, citationId })]
  })
