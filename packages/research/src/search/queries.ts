import { type Static, Type } from '@sinclair/typebox'
import { type Db, row, sql } from '@throughline/event-log'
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
  id: number
  researchId: string
  snippet: string
  provenance: Provenance
  citationId: string | null
  recommendationId: string | null
  path: string | null
  fieldKind: string | null
}

/** Matches are ranked this many at a time, the newest first, so that a common word's are not all weighed. */
const MOST_RANKED = 500

const matches = (score: string) =>
  row<[id: number, score: number]>(`
  SELECT research_search.rowid, ${score} FROM research_search
  CROSS JOIN research_texts t ON t.id = research_search.rowid CROSS JOIN research_studies s ON s.id = t.research_id
  WHERE research_search MATCH ? AND research_search.rowid <= CAST(? AS INTEGER)
    AND s.workspace_id = ? AND (? OR s.status = 'completed') AND t.scope GLOB ?
  ORDER BY research_search.rowid DESC LIMIT ?`)
const SELECT_MATCHES = { best: matches('bm25(research_search, 0, 1)'), newest: matches('0') }

// A snippet is measured in words, and a word has no bound, so its length is capped too.
// One pass over the range costs a quarter of a search for each id, which the plus keeps the planner from.
const selectHits = sql<Row>(`
  SELECT t.id, s.id AS researchId, substr(snippet(research_search, 1, '', '', '…', 40), 1, 600) AS snippet,
    coalesce(e.provenance, r.provenance, p.provenance) AS provenance,
    e.citation_id AS citationId, f.recommendation_id AS recommendationId, f.path, f.kind AS fieldKind
  FROM research_search
  CROSS JOIN research_texts t ON t.id = research_search.rowid
  CROSS JOIN research_studies s ON s.id = t.research_id
  LEFT JOIN research_evidence e ON e.text_id = t.id
  LEFT JOIN research_fields f ON f.id = t.id
  LEFT JOIN research_recommendations r ON r.id = f.recommendation_id AND r.version = s.report_version
  LEFT JOIN research_reports p ON p.research_id = s.id AND p.version = s.report_version
  WHERE research_search MATCH ? AND research_search.rowid BETWEEN CAST(? AS INTEGER) AND CAST(? AS INTEGER)
    AND +research_search.rowid IN (SELECT value FROM json_each(?))`)

export interface Search {
  query: string
  researchId?: string
  kind?: SearchKind
  order?: keyof typeof SELECT_MATCHES
}

/** Over the latest reports and the evidence, as scrubbed. */
export function searchResearch(
  db: Db,
  caller: Caller,
  { query, researchId, kind, order = 'best' }: Search,
  { from, count }: Window,
): Placed<SearchHit>[] {
  requireScope(caller, 'workspace:read')
  // Ranking counts every text that holds each word of the query, so a scope that many texts share is left to the join.
  const narrow = researchId
    ? studyScope(requireStudy(db, caller, researchId).researchId)
    : kind === 'recommendation'
      ? kindScope(kind)
      : undefined
  const match = allWordsOf(query, narrow)
  const scopes = `r* ${kind ? kindScope(kind) : '*'}`
  if (match === undefined) return []

  // A place is the newest text of those that were ranked together, and a rank among them.
  const found: Placed<number>[] = []
  const size = order === 'best' ? MOST_RANKED : count
  for (let [newest = Number.MAX_SAFE_INTEGER, rank = 0] = from ?? []; found.length < count; rank = 0) {
    const some = SELECT_MATCHES[order].all(
      db,
      match,
      newest,
      caller.workspaceId,
      Number(seesDrafts(caller)),
      scopes,
      size,
    )
    const ranked = some.toSorted((one, other) => one[1] - other[1])
    for (const [index, [id]] of ranked.entries())
      if (index >= rank && found.length < count)
        found.push({ place: order === 'best' ? [some[0]?.[0] ?? id, index] : [id, 0], item: id })
    if (some.length < size) break
    newest = (some.at(-1)?.[0] ?? 0) - 1
  }

  const ids = found.map(({ item }) => item)
  const hits =
    ids.length > 0 ? selectHits.all(db, match, Math.min(...ids), Math.max(...ids), JSON.stringify(ids)) : []
  return hits
    .toSorted((one, other) => ids.indexOf(one.id) - ids.indexOf(other.id))
    .map((hit, index) => ({
      place: found[index]?.place ?? [],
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
