import { type Static, Type } from '@sinclair/typebox'
import { column, type Db } from '@throughline/event-log'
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

const selectQuotes = column<string | null>(`
  SELECT (SELECT json FROM research_quotes WHERE research_id = ? AND citation_id = asked.value) FROM json_each(?) asked`)

/** In the order asked, for whoever has already been let into the study. */
export const evidenceOf = (db: Db, researchId: string, citationIds: readonly string[]): Evidence[] =>
  selectQuotes
    .all(db, researchId, JSON.stringify(citationIds))
    .flatMap((json) => (json ? JSON.parse(json) : []))

/** For each id, its evidence as JSON, or null. */
export function getEvidence(
  db: Db,
  caller: Caller,
  researchId: string,
  citationIds: readonly string[],
): (string | null)[] {
  requireScope(caller, 'workspace:read')
  requireStudy(db, caller, researchId)
  return selectQuotes.all(db, researchId, JSON.stringify(citationIds))
}

const selectCitationIds = column<string>(
  'SELECT citation_id FROM research_evidence WHERE research_id = ? AND visible',
)

export const citationIdsOf = (db: Db, researchId: string): string[] => selectCitationIds.all(db, researchId)
