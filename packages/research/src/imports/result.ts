import { pseudonymOf } from '../participants/pseudonyms.ts'
import type { PlannedRecommendation } from '../reports/plan.ts'
import type { NearSpelling } from '../scrubbing/near-spellings.ts'
import type { Material, SourceMaterial } from './material.ts'
import type { ImportPlan, UnmatchedQuote } from './plan.ts'

type ImportedSource = Pick<SourceMaterial, 'file' | 'format' | 'columns'> &
  Partial<Record<SourceMaterial['unit'], number>> & { sourceId: string; speakers: number }

export interface ImportResult {
  /** Null in a dry run that would create the study. */
  researchId: string | null
  reportVersion: number | null
  status: 'draft' | 'completed'
  changed: boolean
  sources: ImportedSource[]
  /** Those who are new to the study, or of whom there is news. */
  participants: { participantId: string; pseudonym: string; name: string; moderator: boolean }[]
  recommendations: Omit<PlannedRecommendation, 'changedIn' | 'provenance'>[]
  /** The recommendations of the last version that this one lacks. */
  withdrawn: { recommendationId: string; text: string }[]
  quotes: { matched: number; unmatched: number }
  unmatchedQuotes: UnmatchedQuote[]
  nearSpellings: NearSpelling[]
  warnings: string[]
}

function warningsOf(
  { sources, report, nearSpellings, warnings }: ImportPlan,
  { report: { file } = { file: '', fields: [] } }: Material,
): string[] {
  return [
    ...warnings,
    ...sources
      .filter(({ isNew }) => !isNew)
      .map(
        ({ material }) => `${material.file}: the study already has this source, so it was not added again.`,
      ),
    ...(report?.isNew === false
      ? [`${file}: the report is the same as version ${report.version}, so no version was added.`]
      : []),
    ...(report?.unmatched ?? []).map(
      ({ line, reason }) => `${file}, line ${line}: the quote is not evidence, because ${reason}.`,
    ),
    ...(report?.withdrawn ?? []).map(
      ({ text }) => `${file}: this version withdraws the recommendation "${text.slice(0, 100)}".`,
    ),
    ...nearSpellings.map(
      ({ word, name }) =>
        `"${word}" may be a spelling of ${name}, and is not scrubbed. If it is, add it to their aliases in the roster.`,
    ),
  ]
}

export function resultOf(
  plan: ImportPlan,
  material: Material,
  { changed, dryRun }: { changed: boolean; dryRun: boolean },
): ImportResult {
  const { study, report } = plan
  return {
    researchId: dryRun && study.creation ? null : study.researchId,
    reportVersion: report?.version ?? study.reportVersion,
    status: plan.complete ? 'completed' : study.status,
    changed,
    sources: plan.sources.map(({ sourceId, material: { file, format, unit, count, passages, columns } }) => {
      const speakers = new Set(passages.flatMap(({ speaker }) => speaker?.toLowerCase() ?? [])).size
      return { sourceId, file, format, speakers, [unit]: count, columns }
    }),
    participants: plan.enrolments.map((enrolment) => {
      const { participantId, moderator, person } = enrolment
      return { participantId, pseudonym: pseudonymOf(enrolment), name: person.name, moderator }
    }),
    recommendations: (report?.recommendations ?? []).map(
      ({ changedIn: _, provenance: _provenance, ...shown }) => shown,
    ),
    withdrawn: report?.withdrawn ?? [],
    quotes: { matched: report?.matched ?? 0, unmatched: report?.unmatched.length ?? 0 },
    unmatchedQuotes: report?.unmatched ?? [],
    nearSpellings: plan.nearSpellings,
    warnings: warningsOf(plan, material),
  }
}
