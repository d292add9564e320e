import { type Db, sql } from '@throughline/event-log'
import { type Caller, type Placed, requireScope, type Window } from '@throughline/events'
import { inEitherReading } from '../reading.ts'
import { requireStudy } from '../studies/queries.ts'
import type { Evidence } from './queries.ts'

export interface SourcedEvidence extends Evidence {
  sourceId: string
  participantId: string | null
  /** Whether a report of any version cites it. What none does is a highlight. */
  cited: boolean
}

const selectEvidence = inEitherReading((text) =>
  sql<Omit<SourcedEvidence, 'cited' | 'withdrawn'> & { id: number; cited: number; withdrawn: number }>(`
    SELECT e.text_id AS id, e.citation_id AS citationId, ${text('quote')} AS quote, e.pseudonym AS participant,
      ${text('label')} AS source, e.location, e.provenance, e.withdrawn, e.source_id AS sourceId, e.participant_id AS participantId,
      (SELECT ${text('asked')} FROM research_texts asked WHERE asked.id = e.label_id + e.question) AS question,
      e.citation_id IN (
        SELECT value FROM research_reports r CROSS JOIN research_fields f ON f.import_id = r.import_id, json_each(f.citation_ids)
        WHERE r.research_id = @researchId AND f.kind = 'quote') AS cited
    FROM research_evidence e CROSS JOIN research_texts quote ON quote.id = e.text_id
    CROSS JOIN research_texts label ON label.id = e.label_id
    WHERE e.research_id = @researchId AND e.visible AND +e.text_id >= @start
      AND (NOT e.withdrawn OR @citationId IS NOT NULL)
      AND e.source_id = coalesce(@sourceId, e.source_id) AND e.citation_id = coalesce(@citationId, e.citation_id)
    ORDER BY +e.text_id LIMIT @count`),
)

/** A study's evidence, in the order in which it was recorded. What is withdrawn is given only by its id. */
export function listEvidence(
  db: Db,
  caller: Caller,
  { researchId, sourceId, citationId }: { researchId: string; sourceId?: string; citationId?: string },
  { from, count }: Window,
): Placed<SourcedEvidence>[] {
  requireScope(caller, 'workspace:read')
  requireStudy(db, caller, researchId)
  return selectEvidence(caller)
    .all(db, {
      researchId,
      sourceId: sourceId ?? null,
      citationId: citationId ?? null,
      start: from?.[0] ?? 0,
      count,
    })
    .map(({ id, cited, withdrawn, ...evidence }) => ({
      place: [id],
      item: { ...evidence, cited: cited === 1, withdrawn: withdrawn === 1 },
    }))
}
