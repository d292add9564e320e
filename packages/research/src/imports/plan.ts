import { type Caller, requireScope, WITHDRAWN } from '@throughline/events'
import type { ResearchContext } from '../context.ts'
import { withoutTheErased } from '../erasure/readmission.ts'
import { type CitableSource, type Citation, cite, highlightsIn } from '../evidence/cite.ts'
import { citationIdsOf } from '../evidence/queries.ts'
import { castOf } from '../participants/cast.ts'
import type { Numbering } from '../participants/pseudonyms.ts'
import type { Enrolment } from '../participants/queries.ts'
import { combined } from '../provenance.ts'
import { type PlannedReport, planReport, requireWithinLimits } from '../reports/plan.ts'
import { earlierRecommendations, identityOfReport } from '../reports/queries.ts'
import { scrubText } from '../scrubbing/lexicon.ts'
import { capitalisedIn, type NearSpelling, nearSpellings } from '../scrubbing/near-spellings.ts'
import { listSources } from '../studies/queries.ts'
import { type Destination, destinationOf, namesakeOf } from './destination.ts'
import type { Material, ReportMaterial } from './material.ts'
import { passagePositions } from './pieces.ts'
import { type AddedSource, addedSources, citableSources, type PlannedSource, planSources } from './sources.ts'

export interface UnmatchedQuote {
  line: number
  text: string
  reason: string
}

/** All that an import would store, worked out before any commit. */
export interface ImportPlan {
  study: Destination
  /** Another study with a new one's title. */
  namesake: string | undefined
  /** The people who are new to the study, or of whom there is news. */
  enrolments: Enrolment[]
  number: Numbering
  sources: PlannedSource[]
  added: AddedSource[]
  report?: PlannedReport & {
    fingerprint: string
    isNew: boolean
    matched: number
    unmatched: UnmatchedQuote[]
  }
  /** Citations that the study does not have yet. */
  evidence: Citation[]
  complete: boolean
  nearSpellings: NearSpelling[]
  warnings: string[]
}

async function citeReport(
  everyone: readonly Enrolment[],
  { fields }: ReportMaterial,
  sources: AsyncIterable<CitableSource>,
) {
  const quotes = fields.flatMap(({ kind, text, line, spoken = text, attribution }, ordinal) =>
    kind === 'quote' && text !== WITHDRAWN ? [{ ordinal, text, line, spoken, attribution }] : [],
  )
  const outcomes = await cite(everyone, quotes, sources)
  const citations = new Map<number, Citation>()
  const unmatched: UnmatchedQuote[] = []
  for (const [index, { ordinal, text, line }] of quotes.entries()) {
    const outcome = outcomes[index] ?? ''
    if (typeof outcome === 'string') unmatched.push({ line, text, reason: outcome })
    else citations.set(ordinal, outcome)
  }
  return { citations, unmatched }
}

const wordsOf = ({ fields }: ReportMaterial): unknown[] =>
  fields.map(({ kind, text, severity, closed }) => [kind, text, severity, closed])

export async function planImport(
  { store, fingerprint }: ResearchContext,
  caller: Caller,
  given: Material,
): Promise<ImportPlan> {
  requireScope(caller, 'research:write')
  if (given.report) requireWithinLimits(given.report)
  const prints = given.sources.map(({ passages }) => fingerprint(JSON.stringify(passages)))
  const contents = [...prints, JSON.stringify(given.report ? wordsOf(given.report) : null)]

  // Everything that the plan needs from the read models is read here, from one snapshot.
  const db = await store.view()
  const found = destinationOf(db, caller, given, contents, fingerprint)
  const material = withoutTheErased(db, fingerprint, caller.workspaceId, found.researchId, {
    ...given,
    ...found.creation,
  })
  const { report, title = '', goal } = material
  const study = { ...found, creation: found.creation && { ...found.creation, title, goal } }
  const brought = material.sources
    .map((source, index) => ({ material: source, fingerprint: prints[index] ?? '' }))
    .filter((source) => source.material.passages.length > 0)
  const { researchId } = study
  const stored = (study.creation ? [] : listSources(db, caller, researchId)).map((source) => ({
    ...source,
    positions: passagePositions(db, researchId, source.sourceId),
  }))
  const lastVersion = study.reportVersion ?? 0
  const last = report && identityOfReport(db, researchId, lastVersion)
  const earlier = report ? earlierRecommendations(db, researchId) : []
  const cited = new Set(citationIdsOf(db, researchId))
  const namesake = namesakeOf(db, caller, study)
  const warnings = [...material.warnings]
  const cast = castOf(db, caller.workspaceId, researchId)
  for (const amendment of material.amendments ?? []) cast.amend(amendment)
  cast.addRoster(material.roster)
  const sources = planSources(brought, stored, cast, {
    now: material.provenance,
    forTheStudy: study.declared,
  })
  for (const name of material.moderators) cast.markModerator(name)
  for (const { name, word } of material.spellings ?? []) cast.respell(name, word)
  const { everyone, changed: enrolments, number, ...casting } = cast.settle()

  const added = addedSources(sources, everyone)
  const storedByLabel = new Map(stored.map(({ label, sourceId }) => [label, sourceId]))
  for (const source of added) {
    const sameName = storedByLabel.get(scrubText(db, caller.workspaceId, researchId, source.label))
    if (sameName)
      warnings.push(
        `${source.material.file}: the study has another source of this name. If this replaces it, remove the source ${sameName} and import the report again.`,
      )
  }
  const evidence = added.flatMap(highlightsIn)
  let planned: ImportPlan['report']
  if (report) {
    const { citations, unmatched } = await citeReport(
      everyone,
      report,
      citableSources(store, everyone, stored, added),
    )
    const restsOn = [...stored, ...added, material].flatMap(({ provenance }) => provenance ?? [])
    const next = planReport(report, {
      version: lastVersion + 1,
      citations,
      earlier,
      provenance: combined(restsOn, study.declared),
    })
    const print = fingerprint(JSON.stringify([wordsOf(report), next.provenance]))
    const isNew =
      print !== last?.fingerprint ||
      JSON.stringify(next.fields.map(({ citationIds }) => citationIds)) !== last.citations
    planned = {
      ...next,
      version: isNew ? next.version : lastVersion,
      fingerprint: print,
      isNew,
      matched: citations.size,
      unmatched,
    }
    evidence.push(...citations.values())
  }

  const texts = [
    ...added.flatMap(({ passages }) => passages),
    ...(report?.fields ?? []),
    { text: `${material.title} ${material.goal}` },
  ]
  return {
    study,
    namesake,
    enrolments,
    number,
    sources,
    added,
    report: planned,
    evidence: evidence.filter(({ citationId }) => !cited.has(citationId) && cited.add(citationId)),
    complete: material.complete && study.status !== 'completed',
    nearSpellings: await nearSpellings(
      everyone.map(({ person }) => person),
      capitalisedIn(texts),
    ),
    warnings: [...warnings, ...casting.warnings],
  }
}
