import { type Static, Type } from '@sinclair/typebox'
import { column, type Db, untilChanged } from '@throughline/event-log'
import { type Caller, Nullable, Provenance, requireScope } from '@throughline/events'
import { researchRevision } from '../revision.ts'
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

// Agents at work ask again and again for the quotes of the same few studies.
const [MOST_STUDIES, MOST_QUOTES, LONGEST_QUOTE] = [256, 200, 1000]
const remembered = untilChanged<Map<string, string>>(researchRevision, MOST_STUDIES)

/** For each id, its evidence as JSON, or null. */
export function getEvidence(
  db: Db,
  caller: Caller,
  researchId: string,
  citationIds: readonly string[],
): (string | null)[] {
  requireScope(caller, 'workspace:read')
  const known = remembered(db, `${researchId} ${caller.workspaceId} ${caller.role}`, () => {
    requireStudy(db, caller, researchId)
    return new Map()
  })
  const quotes = citationIds.map((id) => known.get(id) ?? null)
  if (!quotes.includes(null)) return quotes
  const found = selectQuotes.all(db, researchId, JSON.stringify(citationIds))
  for (const [index, id] of citationIds.entries()) {
    const json = found[index]
    if (json && json.length <= LONGEST_QUOTE && known.size < MOST_QUOTES) known.set(id, json)
  }
  return found
}

const selectCitationIds = column<string>(
  'SELECT citation_id FROM research_evidence WHERE research_id = ? AND visible',
)

export const citationIdsOf = (db: Db, researchId: string): string[] => selectCitationIds.all(db, researchId)
