import { type Static, Type } from '@sinclair/typebox'
import { column, type Db, row, sql } from '@throughline/event-log'
import {
  type Caller,
  Choice,
  type CompanyContext,
  Id,
  notFound,
  Nullable,
  type Placed,
  Provenance,
  requireScope,
  seesDrafts,
  type SourceFormat,
  type Window,
} from '@throughline/events'
import { allWordsOf, titleScope } from '../search/scopes.ts'
import { inEitherReading, textFor } from '../reading.ts'
import { MOST_ROWS_PER_EVENT, rowId } from '../texts.ts'
import { CONTEXT_FIELDS } from './projection.ts'

export const RESEARCH_STATUSES = ['draft', 'completed'] as const
type ResearchStatus = (typeof RESEARCH_STATUSES)[number]

export const ResearchSummary = Type.Object({
  researchId: Id,
  title: Type.String(),
  status: Choice(RESEARCH_STATUSES),
  provenance: Provenance,
  reportVersion: Nullable(Type.Integer()),
  updatedAt: Type.String(),
})
export type ResearchSummary = Static<typeof ResearchSummary>

export const Research = Type.Object({
  ...ResearchSummary.properties,
  goal: Nullable(Type.String()),
  counts: Type.Object({
    sources: Type.Integer(),
    participants: Type.Integer(),
    evidence: Type.Integer(),
    recommendations: Type.Integer(),
  }),
})
export type Research = Static<typeof Research>

export interface Study {
  researchId: string
  titleId: number
  goalId: number
  status: ResearchStatus
  declared: Provenance
  provenance: Provenance
  reportVersion: number | null
  updatedAt: string
  revision: number
}

const selectStudy = sql<Study>(`
  SELECT id AS researchId, title_id AS titleId, goal_id AS goalId, status, declared, provenance,
    report_version AS reportVersion, updated_at AS updatedAt, revision
  FROM research_studies WHERE id = ? AND workspace_id = ? AND (? OR status = 'completed')`)

/** The one gate to a study: it must be the caller's workspace's, and completed unless the caller sees drafts. */
export function requireStudy(db: Db, caller: Caller, researchId: string): Study {
  const study = selectStudy.get(db, researchId, caller.workspaceId, Number(seesDrafts(caller)))
  if (!study) throw notFound('Research', 'Take a researchId from list_researches.')
  return study
}

type Listed = [number, string, string, ResearchStatus, Provenance, number | null, string]
const listing = (condition: string, index = '') =>
  inEitherReading((text) =>
    row<Listed>(`
    SELECT s.position, s.id, ${text('t')}, s.status, s.provenance, s.report_version, s.updated_at
    FROM research_studies s ${index} JOIN research_texts t ON t.id = s.title_id
    WHERE s.workspace_id = ? AND s.position <= ? ${condition} ORDER BY s.position DESC LIMIT ?`),
  )

const selectAll = listing('')
const selectByStatus = listing('AND s.status = ?', 'INDEXED BY research_studies_by_status')
// A title and its goal are the first two texts of one event.
const selectByWords = listing(`
  AND s.status = coalesce(?, s.status) AND s.position IN (
    SELECT named.position FROM research_titles CROSS JOIN research_studies named INDEXED BY research_studies_by_title
      ON named.title_id = research_titles.rowid - research_titles.rowid % ${MOST_ROWS_PER_EVENT}
    WHERE research_titles MATCH ?)`)

/** Newest first. */
export function listResearches(
  db: Db,
  caller: Caller,
  filter: { query?: string; status?: ResearchStatus },
  { from, count }: Window,
): Placed<ResearchSummary>[] {
  requireScope(caller, 'workspace:read')
  if (filter.status === 'draft' && !seesDrafts(caller)) return []
  const wanted = seesDrafts(caller) ? filter.status : 'completed'
  const start = [caller.workspaceId, from?.[0] ?? Number.MAX_SAFE_INTEGER] as const

  let rows: Listed[]
  if (filter.query !== undefined) {
    const match = allWordsOf(filter.query, titleScope(caller.workspaceId), '*')
    rows = match === undefined ? [] : selectByWords(caller).all(db, ...start, wanted ?? null, match, count)
  } else
    rows = wanted
      ? selectByStatus(caller).all(db, ...start, wanted, count)
      : selectAll(caller).all(db, ...start, count)

  return rows.map(([position, researchId, title, status, provenance, reportVersion, updatedAt]) => ({
    place: [position],
    item: { researchId, title, status, provenance, reportVersion, updatedAt },
  }))
}

export function titleOfStudy(db: Db, caller: Caller, researchId: string): string {
  requireScope(caller, 'workspace:read')
  return textFor(db, caller, requireStudy(db, caller, researchId).titleId)
}

const selectCounts = sql<Research['counts']>(`
  SELECT
    (SELECT count(*) FROM research_sources WHERE research_id = @id) AS sources,
    (SELECT count(*) FROM (
      SELECT moderator, max(id) FROM research_enrolments WHERE research_id = @id AND visible GROUP BY participant_id
    ) WHERE NOT moderator) AS participants,
    (SELECT count(*) FROM research_evidence WHERE research_id = @id AND visible AND NOT withdrawn) AS evidence,
    (SELECT count(*) FROM research_recommendations WHERE research_id = @id AND version = @version) AS recommendations`)

export function getResearch(db: Db, caller: Caller, researchId: string): Research {
  requireScope(caller, 'workspace:read')
  const { titleId, goalId, status, provenance, reportVersion, updatedAt } = requireStudy(
    db,
    caller,
    researchId,
  )
  const [counts] = selectCounts.all(db, { id: researchId, version: reportVersion })
  if (!counts) throw new Error('An aggregate query gave no row')
  const [title, goal] = [textFor(db, caller, titleId), textFor(db, caller, goalId) || null]
  return { researchId, title, status, provenance, reportVersion, updatedAt, goal, counts }
}

export interface Source {
  sourceId: string
  label: string
  format: SourceFormat
  provenance: Provenance
  fingerprint: string
}

const selectSources = inEitherReading((text) =>
  sql<Source>(`
  SELECT s.id AS sourceId, ${text('t')} AS label, s.format, s.provenance, s.fingerprint
  FROM research_sources s JOIN research_texts t ON t.id = s.label_id WHERE s.research_id = ? ORDER BY s.label_id`),
)

export function listSources(db: Db, caller: Caller, researchId: string): Source[] {
  requireScope(caller, 'research:write')
  return selectSources(caller).all(db, requireStudy(db, caller, researchId).researchId)
}

export function requireSource(db: Db, caller: Caller, researchId: string, sourceId: string): Source {
  const source = listSources(db, caller, researchId).find((each) => each.sourceId === sourceId)
  if (!source) throw notFound('Source', 'Take the id from "throughline research show".')
  return source
}

const selectContext = column<number>('SELECT position FROM research_contexts WHERE workspace_id = ?')

export function getCompanyContext(db: Db, caller: Caller): Record<keyof CompanyContext, string | null> {
  requireScope(caller, 'workspace:read')
  const position = selectContext.get(db, caller.workspaceId)
  const [product = null, audience = null, principles = null] = CONTEXT_FIELDS.map(
    (_, index) => (position !== undefined && textFor(db, caller, rowId(position, index))) || null,
  )
  return { product, audience, principles }
}
