import { randomUUID } from 'node:crypto'
import { type DataOf, type Provenance, Refusal } from '@throughline/events'
import type { Citation } from '../evidence/cite.ts'
import type { ReportMaterial } from '../imports/material.ts'
import { combined } from '../provenance.ts'
import { continuations } from './identity.ts'
import { beginningOfFinding, type EarlierRecommendation } from './queries.ts'

const MOST_FIELDS = 10_000
const MOST_RECOMMENDATIONS = 1000
const MOST_QUOTES_PER_FINDING = 200

export function requireWithinLimits({ file, fields }: ReportMaterial): void {
  const tooLarge = (what: string): Refusal => new Refusal(413, `${file}${what}`, { hint: 'Divide it.' })
  if (fields.length > MOST_FIELDS) throw tooLarge(`: the report has more than ${MOST_FIELDS} paragraphs`)
  if (fields.filter(({ kind }) => kind === 'recommendation').length > MOST_RECOMMENDATIONS) {
    throw tooLarge(`: the report has more than ${MOST_RECOMMENDATIONS} recommendations`)
  }
  const crowded = fields.find(
    ({ quotes, finding }) => Math.max(quotes.length, finding.length) > MOST_QUOTES_PER_FINDING,
  )
  if (crowded)
    throw tooLarge(
      `, line ${crowded.line}: one finding has more than ${MOST_QUOTES_PER_FINDING} quotes or paragraphs`,
    )
}

export type PlannedField = DataOf<'fields.recorded'>['fields'][number] & {
  text: string
  attribution?: string
}

export type PlannedRecommendation = DataOf<'report.published'>['recommendations'][number] & {
  text: string
  finding: string | null
  citationIds: string[]
  change: 'new' | 'changed' | 'same'
}

export interface PlannedReport {
  version: number
  provenance: Provenance
  fields: PlannedField[]
  recommendations: PlannedRecommendation[]
  withdrawn: { recommendationId: string; text: string }[]
}

export interface ReportBasis {
  version: number
  /** By the index of the quote's field. */
  citations: ReadonlyMap<number, Citation>
  earlier: readonly EarlierRecommendation[]
  /** What the parts without a citation rest on. */
  provenance: Provenance
}

/** Lays a report out as its next version: paths, citations, provenance, and the ids that carry over. */
export function planReport({ fields }: ReportMaterial, basis: ReportBasis): PlannedReport {
  const { version, citations } = basis
  let section = 0
  let counts = new Map<string, number>()

  const planned = fields.map(
    ({ kind, text, quotes, finding, severity = null, closed, attribution, recommendationId }, ordinal) => {
      if (kind === 'heading' && ordinal > 0) [section, counts] = [section + 1, new Map()]
      const index = counts.get(kind) ?? 0
      counts.set(kind, index + 1)
      const cited = (kind === 'quote' ? [ordinal] : quotes).flatMap((quote) => citations.get(quote) ?? [])
      const citationIds = [...new Set(cited.map(({ citationId }) => citationId))]
      const field: PlannedField = {
        ordinal,
        path: `sections[${section}].${kind}[${index}]`,
        kind,
        citationIds,
        text,
      }
      if (kind === 'recommendation') Object.assign(field, { finding: [...finding], quotes: [...quotes] })
      if (kind === 'quote') field.attribution = attribution
      return {
        field,
        recommendationId,
        text,
        finding:
          kind === 'recommendation'
            ? beginningOfFinding(finding.map((each) => fields[each]?.text ?? ''))
            : null,
        closed: closed || undefined,
        citationIds,
        severity,
        provenance: combined(
          cited.map(({ provenance }) => provenance),
          basis.provenance,
        ),
      }
    },
  )

  const found = planned.filter(({ field }) => field.kind === 'recommendation')
  const continued = continuations(found, basis.earlier)
  const stateOf = ({
    text,
    finding,
    citationIds,
    severity,
  }: Omit<EarlierRecommendation, 'recommendationId' | 'version' | 'changedIn'>): string =>
    JSON.stringify([text, finding, citationIds, severity])
  const recommendations = found.map(
    ({ field, recommendationId: _, ...recommendation }, index): PlannedRecommendation => {
      const before = continued[index]
      field.recommendationId = before?.recommendationId ?? randomUUID()
      const changedIn = before && stateOf(before) === stateOf(recommendation) ? before.changedIn : version
      const change = before ? (changedIn === version ? 'changed' : 'same') : 'new'
      return { recommendationId: field.recommendationId, ...recommendation, changedIn, change }
    },
  )

  const kept = new Set(continued)
  const withdrawn = basis.earlier
    .filter((each) => each.version === version - 1 && !kept.has(each))
    .map(({ recommendationId, text }) => ({ recommendationId, text }))
  const restsOn = [...citations.values(), ...recommendations].map(({ provenance }) => provenance)
  return {
    version,
    provenance: combined(restsOn, basis.provenance),
    fields: planned.map(({ field }) => field),
    recommendations,
    withdrawn,
  }
}
