import { type Static, Type } from '@sinclair/typebox'
import { column, type Db, row } from '@throughline/event-log'
import { type Caller, Nullable, Provenance, requireScope } from '@throughline/events'
import { requireStudy } from '../studies/queries.ts'

export const Evidence = Type.Object({
  citationId: Type.String(),
  quote: Type.String(),
  participant: Nullable(Type.String()),
  source: Type.String(),
  location: Type.String(),
  provenance: Provenance,
  question: Type.Optional(Type.String()),
  withdrawn: Type.Optional(Type.Boolean()),
})
export type Evidence = Static<typeof Evidence>

const selectEvidence = row<
  [string, string, string | null, string, string, Provenance, number, string | null]
>(`
  SELECT e.citation_id, quote.scrubbed, e.pseudonym, label.scrubbed, e.location, e.provenance, e.withdrawn,
    iif(e.question IS NULL, NULL, (SELECT substr(scrubbed, 1, 500) FROM research_texts WHERE id = e.label_id + e.question))
  FROM json_each(?) asked
  CROSS JOIN research_evidence e ON e.research_id = ? AND e.citation_id = asked.value AND e.visible
  CROSS JOIN research_texts quote ON quote.id = e.text_id
  CROSS JOIN research_texts label ON label.id = e.label_id`)

/** In the order asked, for whoever has already been let into the study. */
export const evidenceOf = (db: Db, researchId: string, citationIds: readonly string[]): Evidence[] =>
  selectEvidence
    .all(db, JSON.stringify(citationIds), researchId)
    .map(([citationId, quote, participant, source, location, provenance, withdrawn, question]) => ({
      citationId,
      quote,
      participant,
      source,
      location,
      provenance,
      question: question ?? undefined,
      withdrawn: withdrawn === 1 || undefined,
    }))

export function getEvidence(
  db: Db,
  caller: Caller,
  researchId: string,
  citationIds: readonly string[],
): Evidence[] {
  requireScope(caller, 'workspace:read')
  requireStudy(db, caller, researchId)
  return evidenceOf(db, researchId, citationIds)
}

const selectCitationIds = column<string>(
  'SELECT citation_id FROM research_evidence WHERE research_id = ? AND visible',
)

export const citationIdsOf = (db: Db, researchId: string): string[] => selectCitationIds.all(db, researchId)
