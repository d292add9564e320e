import { type Static, Type } from '@sinclair/typebox'
import { type Db, sql } from '@throughline/event-log'
import {
  type Caller,
  Choice,
  Id,
  type Placed,
  Provenance,
  requireScope,
  seesDrafts,
  type Window,
} from '@throughline/events'
import { requireStudy } from '../studies/queries.ts'
import { DIVIDER } from '../words.ts'
import { allWordsOf, kindScope, SEARCH_KINDS, type SearchKind, studyScope } from './scopes.ts'

export const SearchHit = Type.Object({
  kind: Choice(SEARCH_KINDS),
  researchId: Id,
  snippet: Type.String(),
  provenance: Provenance,
  citationId: Type.Optional(Type.String()),
  recommendationId: Type.Optional(Id),
  path: Type.Optional(Type.String()),
  unverified: Type.Optional(Type.Boolean()),
})
export type SearchHit = Static<typeof SearchHit>

interface Row {
  researchId: string
  snippet: string
  provenance: Provenance
  citationId: string | null
  recommendationId: string | null
  path: string | null
  fieldKind: string | null
}

// A snippet is measured in words, and a word has no bound, so its length is capped too.
const hits = (order: string) =>
  sql<Row>(`
  SELECT s.id AS researchId, substr(snippet(research_search, 1, '', '', '…', 40), 1, 600) AS snippet,
    coalesce(e.provenance, r.provenance, p.provenance) AS provenance,
    e.citation_id AS citationId, f.recommendation_id AS recommendationId, f.path, f.kind AS fieldKind
  FROM research_search
  JOIN research_texts t ON t.id = research_search.rowid
  JOIN research_studies s ON s.id = t.research_id
  LEFT JOIN research_evidence e ON e.text_id = t.id
  LEFT JOIN research_fields f ON f.id = t.id
  LEFT JOIN research_recommendations r ON r.id = f.recommendation_id AND r.version = s.report_version
  LEFT JOIN research_reports p ON p.research_id = s.id AND p.version = s.report_version
  WHERE research_search MATCH ? AND s.workspace_id = ? AND (? OR s.status = 'completed')
    AND t.scope GLOB ? ${order} LIMIT ? OFFSET ?`)
const SELECT_HITS = {
  best: hits("AND rank MATCH 'bm25(0, 1)' ORDER BY rank"),
  newest: hits('ORDER BY research_search.rowid DESC'),
}

export interface Search {
  query: string
  researchId?: string
  kind?: SearchKind
  /** `best` weighs every match. `newest` reads only as many as it gives. */
  order?: keyof typeof SELECT_HITS
}

/** Over the latest reports and the evidence, as scrubbed. */
export function searchResearch(
  db: Db,
  caller: Caller,
  { query, researchId, kind, order = 'best' }: Search,
  { from, count }: Window,
): Placed<SearchHit>[] {
  requireScope(caller, 'workspace:read')
  // Ranking counts every text that holds each word of the query, so a scope that most texts share is left to the join.
  const match = allWordsOf(query, researchId && studyScope(requireStudy(db, caller, researchId).researchId))
  const scopes = `r* ${kind ? kindScope(kind) : '*'}`
  if (match === undefined) return []
  const offset = from?.[0] ?? 0
  return SELECT_HITS[order]
    .all(db, match, caller.workspaceId, Number(seesDrafts(caller)), scopes, count, offset)
    .map((hit, index) => ({
      place: [offset + index],
      item: {
        kind: hit.citationId ? 'evidence' : hit.recommendationId ? 'recommendation' : 'report',
        researchId: hit.researchId,
        snippet: hit.snippet.replaceAll(DIVIDER, ''),
        provenance: hit.provenance,
        citationId: hit.citationId ?? undefined,
        recommendationId: hit.recommendationId ?? undefined,
        path: hit.path ?? undefined,
        unverified: hit.fieldKind === 'quote' || undefined,
      },
    }))
}
