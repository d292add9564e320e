import { type Db, sql, type Store } from '@throughline/event-log'
import {
  type Caller,
  type FieldKind,
  type Provenance,
  requireScope,
  type Severity,
} from '@throughline/events'
import type { FieldMaterial } from '../imports/material.ts'
import { asWritten, inEitherReading } from '../reading.ts'
import { requireStudy } from '../studies/queries.ts'
import { positionOf } from '../texts.ts'
import { requireReport } from './queries.ts'

export interface ShownField {
  id: number
  path: string
  kind: FieldKind
  text: string
  citationIds: string[]
  recommendation?: {
    recommendationId: string
    severity: Severity | null
    provenance: Provenance
    closed: boolean
  }
  /** Whether some recommendation answers it. */
  isFinding: boolean
}

export interface ShownReport {
  version: number
  provenance: Provenance
  fields: ShownField[]
}

interface Row extends Pick<ShownField, 'id' | 'path' | 'kind' | 'text'> {
  citationIds: string
  recommendationId: string | null
  findingIds: string | null
  severity: Severity | null
  provenance: Provenance
  closed: number
}

const selectFields = inEitherReading((text) =>
  sql<Row>(`
    SELECT f.id, f.path, f.kind, ${text('t')} AS text, f.citation_ids AS citationIds, r.id AS recommendationId,
      r.finding_ids AS findingIds, r.severity, r.provenance, r.closed
    FROM research_fields f JOIN research_texts t ON t.id = f.id
    LEFT JOIN research_recommendations r ON r.id = f.recommendation_id AND r.version = ?
    WHERE f.import_id = ? ORDER BY f.ordinal`),
)

/** One version of a report, whole, for a page. */
export function readReport(db: Db, caller: Caller, researchId: string, version: number): ShownReport {
  requireScope(caller, 'workspace:read')
  const { importId, provenance: ofReport } = requireReport(
    db,
    requireStudy(db, caller, researchId).researchId,
    version,
  )
  const rows = selectFields(caller).all(db, version, importId)
  const answered = new Set(rows.flatMap(({ findingIds }): number[] => JSON.parse(findingIds ?? '[]')))
  const fields = rows.map(
    ({ id, path, kind, text, citationIds, recommendationId, severity, provenance, closed }) => ({
      id,
      path,
      kind,
      text,
      citationIds: JSON.parse(citationIds),
      recommendation:
        recommendationId === null
          ? undefined
          : { recommendationId, severity, provenance, closed: closed === 1 },
      isFinding: answered.has(id),
    }),
  )
  return { version, provenance: ofReport, fields }
}

/** A version as material for the next: importing it unchanged would publish nothing. */
export async function editableReport(
  store: Store,
  db: Db,
  caller: Caller,
  researchId: string,
  version: number,
): Promise<FieldMaterial[]> {
  const { fields } = readReport(db, asWritten(caller), researchId, version)
  // What ties a recommendation to its quotes, matched or not, is needed here alone and is in the log.
  const events = await Promise.all(
    [...new Set(fields.map(({ id }) => positionOf(id)))].map((position) => store.eventAt(position)),
  )
  const recorded = events.flatMap((event) =>
    event?.type === 'fields.recorded'
      ? event.data.fields.map((field) => ({
          ...field,
          attribution: event.payloads[field.ordinal]?.attribution,
        }))
      : [],
  )
  return fields.map(({ kind, text, recommendation }, ordinal) => {
    const { finding = [], quotes = [], attribution } = recorded[ordinal] ?? {}
    const { recommendationId, severity, closed } = recommendation ?? {}
    return {
      kind,
      text,
      line: ordinal + 1,
      finding,
      quotes,
      attribution,
      recommendationId,
      severity: severity ?? undefined,
      closed: closed || undefined,
    }
  })
}
