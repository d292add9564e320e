import { isGeneric } from '../participants/labels.ts'
import { pseudonymOf } from '../participants/pseudonyms.ts'
import type { PlannedRecommendation } from '../reports/plan.ts'
import type { NearSpelling } from '../scrubbing/near-spellings.ts'
import type { Material, SourceMaterial } from './material.ts'
import type { ImportPlan, UnmatchedQuote } from './plan.ts'
import { type PlannedSource, voicesIn } from './sources.ts'

/** A speaker's label in a source, and whom it was taken for. */
interface Voice {
  label: string
  /** Such as "Speaker A", which names nobody. */
  generic: boolean
  participantId: string
  name: string
  pseudonym: string
  moderator: boolean
  passages: number
  /** Their first words, to know them by. */
  opening: string
}

type ImportedSource = Pick<SourceMaterial, 'file' | 'format' | 'columns'> &
  Partial<Record<SourceMaterial['unit'], number>> & {
    sourceId: string
    speakers: number
    isNew: boolean
    voices: Voice[]
    /** By column number, the first answer that was read. */
    samples: Record<number, string>
  }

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
  /** Another study with a new one's title. */
  namesake?: string
  /** The warnings that no other field holds. */
  remarks: string[]
  warnings: string[]
}

function warningsOf(
  { sources, report, nearSpellings, warnings, namesake }: ImportPlan,
  { report: { file } = { file: '', fields: [] } }: Material,
): string[] {
  return [
    ...(namesake
      ? [
          `Another study has this title, and this is a second one. To add a version to the first, import with --research ${namesake} and no --title.`,
        ]
      : []),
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

function importedSource(source: PlannedSource): ImportedSource {
  const {
    sourceId,
    isNew,
    material: { file, format, unit, count, passages, columns },
  } = source
  const speakers = new Set(passages.flatMap(({ speaker }) => speaker?.toLowerCase() ?? [])).size
  // A survey's respondents are many, and none of them moderates.
  const voices = (format === 'survey' ? [] : voicesIn(source)).map(({ speaker, ...voice }) => ({
    ...voice,
    generic: isGeneric(voice.label),
    participantId: speaker.participantId,
    name: speaker.person.name,
    pseudonym: pseudonymOf(speaker),
    moderator: speaker.moderator,
  }))
  const samples: Record<number, string> = {}
  for (const { column, text } of passages)
    if (column !== undefined) samples[column] ??= text.slice(0, 80).toWellFormed()
  return { sourceId, file, format, speakers, [unit]: count, columns, isNew, voices, samples }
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
    sources: plan.sources.map(importedSource),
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
    namesake: plan.namesake,
    remarks: plan.warnings,
    warnings: warningsOf(plan, material),
  }
}
