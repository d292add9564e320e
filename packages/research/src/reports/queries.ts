import { type Static, Type } from '@sinclair/typebox'
import { column, type Db, row, sql } from '@throughline/event-log'
import {
  type Caller,
  Choice,
  FIELD_KINDS,
  type FieldKind,
  Id,
  notFound,
  type Placed,
  Provenance,
  requireScope,
  type Severity,
  type Window,
  WITHDRAWN,
} from '@throughline/events'
import { requireStudy } from '../studies/queries.ts'
import { rawText, scrubbedText } from '../texts.ts'

export const ReportField = Type.Object({
  path: Type.String(),
  kind: Choice(FIELD_KINDS),
  text: Type.String(),
  citationIds: Type.Array(Type.String()),
  recommendationId: Type.Optional(Id),
  provenance: Type.Optional(Provenance),
  unverified: Type.Optional(Type.Boolean()),
})
export type ReportField = Static<typeof ReportField>

const selectReport = sql<{ importId: string; provenance: Provenance; fingerprint: string }>(`
  SELECT import_id AS importId, provenance, fingerprint FROM research_reports WHERE research_id = ? AND version = ?`)
const selectFields = row<[number, string, FieldKind, string, string, string | null, Provenance | null]>(`
  SELECT f.ordinal, f.path, f.kind, t.scrubbed, f.citation_ids, f.recommendation_id, r.provenance
  FROM research_fields f JOIN research_texts t ON t.id = f.id
  LEFT JOIN research_recommendations r ON r.id = f.recommendation_id AND r.version = ?
  WHERE f.import_id = ? AND f.ordinal >= ? ORDER BY f.ordinal LIMIT ?`)

const selectCitations = column<string>(
  'SELECT citation_ids FROM research_fields WHERE import_id = ? ORDER BY ordinal',
)

/** What tells a version from another: its words, and what each field cites now that some evidence may be gone. */
export function identityOfReport(
  db: Db,
  researchId: string,
  version: number,
): { fingerprint: string; citations: string } | undefined {
  const report = selectReport.get(db, researchId, version)
  return (
    report && {
      fingerprint: report.fingerprint,
      citations: `[${selectCitations.all(db, report.importId).join()}]`,
    }
  )
}

export function requireReport(
  db: Db,
  researchId: string,
  version: number,
): { importId: string; provenance: Provenance } {
  const report = selectReport.get(db, researchId, version)
  if (!report)
    throw notFound(
      'Report',
      'get_research gives the latest reportVersion, or null when there is no report yet.',
    )
  return report
}

export function getReport(
  db: Db,
  caller: Caller,
  { researchId, version: asked }: { researchId: string; version?: number },
  { from, count }: Window,
): { version: number; provenance: Provenance; entries: Placed<ReportField>[] } {
  requireScope(caller, 'workspace:read')
  const { reportVersion } = requireStudy(db, caller, researchId)
  const [version = asked ?? reportVersion ?? 0, start = 0] = from ?? []
  const report = requireReport(db, researchId, version)
  const entries = selectFields
    .all(db, version, report.importId, start, count)
    .map(([ordinal, path, kind, text, citationIds, recommendationId, provenance]): Placed<ReportField> => ({
      place: [version, ordinal],
      item: {
        path,
        kind,
        text,
        citationIds: JSON.parse(citationIds),
        recommendationId: recommendationId ?? undefined,
        provenance: provenance ?? undefined,
        unverified: (kind === 'quote' && citationIds === '[]' && text !== WITHDRAWN) || undefined,
      },
    }))
  return { version, provenance: report.provenance, entries }
}

export interface Wording {
  text: string
  finding: string | null
  citationIds: string[]
}

interface WordingRow {
  fieldId: number
  findingIds: string
  citationIds: string
}

const WORDING = 'r.field_id AS fieldId, r.finding_ids AS findingIds, f.citation_ids AS citationIds'
const RECOMMENDATIONS = 'research_recommendations r JOIN research_fields f ON f.id = r.field_id'
const selectWording = sql<WordingRow>(
  `SELECT ${WORDING} FROM ${RECOMMENDATIONS} WHERE r.id = ? AND r.version = ?`,
)

/** A recommendation as one report version has it, scrubbed. Undefined once its research is deleted. */
export function readRecommendation(db: Db, recommendationId: string, version: number): Wording | undefined {
  const found = selectWording.get(db, recommendationId, version)
  if (!found) return undefined
  const findingIds: number[] = JSON.parse(found.findingIds)
  const finding = findingIds.map((id) => scrubbedText(db, id)).join('\n') || null
  return { text: scrubbedText(db, found.fieldId), finding, citationIds: JSON.parse(found.citationIds) }
}

export interface EarlierRecommendation extends Wording {
  recommendationId: string
  /** The last version that had it. */
  version: number
  severity: Severity | null
  changedIn: number
}

const selectEarlier = sql<WordingRow & Omit<EarlierRecommendation, keyof Wording>>(`
  SELECT r.id AS recommendationId, max(r.version) AS version, r.severity, r.changed_in AS changedIn, ${WORDING}
  FROM ${RECOMMENDATIONS} WHERE r.research_id = ? GROUP BY r.id`)

const COMPARED_LENGTH = 8000

/** As much of a finding as versions are compared by. A thousand recommendations may share one very long finding. */
export function beginningOfFinding(paragraphs: readonly string[]): string | null {
  let finding = ''
  for (const paragraph of paragraphs) {
    if (finding.length < COMPARED_LENGTH)
      finding += `${finding && '\n'}${paragraph.slice(0, COMPARED_LENGTH - finding.length)}`
  }
  return finding.toWellFormed() || null
}

/** Every recommendation that a study's report has ever had, as last worded and unscrubbed, latest version first. */
export function earlierRecommendations(db: Db, researchId: string): EarlierRecommendation[] {
  const paragraphs = new Map<number, string>()
  function paragraph(id: number): string {
    if (!paragraphs.has(id)) paragraphs.set(id, rawText(db, id))
    return paragraphs.get(id) ?? ''
  }
  return selectEarlier
    .all(db, researchId)
    .toSorted((one, other) => other.version - one.version || one.fieldId - other.fieldId)
    .map(({ fieldId, findingIds, citationIds, ...facts }) => {
      const ids: number[] = JSON.parse(findingIds)
      return {
        ...facts,
        text: rawText(db, fieldId),
        finding: beginningOfFinding(ids.map(paragraph)),
        citationIds: JSON.parse(citationIds),
      }
    })
}
