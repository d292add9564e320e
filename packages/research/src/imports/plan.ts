import { randomUUID } from 'node:crypto'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { Type } from '@sinclair/typebox'
import { column, type Db } from '@throughline/event-log'
import {
  type Caller,
  type Fingerprint,
  parseInput,
  Provenance,
  Refusal,
  requireScope,
  Strict,
  Text,
  Uuid,
} from '@throughline/events'
import type { ResearchContext } from '../context.ts'
import { type CitableSource, type Citation, cite } from '../evidence/cite.ts'
import { citationIdsOf } from '../evidence/queries.ts'
import { type Cast, castOf } from '../participants/cast.ts'
import type { Enrolment } from '../participants/queries.ts'
import { combined } from '../provenance.ts'
import { planReport, type PlannedReport, requireWithinLimits } from '../reports/plan.ts'
import { earlierRecommendations, reportFingerprint } from '../reports/queries.ts'
import { listSources, requireStudy, type Source, type Study } from '../studies/queries.ts'
import type { Material, ReportMaterial, SourceMaterial } from './material.ts'
import { passagePositions } from './pieces.ts'

export interface PlannedSource extends CitableSource {
  material: SourceMaterial
  fingerprint: string
  /** False when the study already has it. */
  isNew: boolean
}

export interface UnmatchedQuote {
  line: number
  text: string
  reason: string
}

/** All that an import would store, worked out before any commit. */
export interface ImportPlan {
  researchId: string
  /** The study as the plan found it, or what creates it. */
  study: { found: Study } | { title: string; goal?: string; provenance: Provenance; fingerprint: string }
  cast: Cast
  enrolments: Enrolment[]
  sources: PlannedSource[]
  report?: PlannedReport & {
    fingerprint: string
    isNew: boolean
    matched: number
    unmatched: UnmatchedQuote[]
  }
  /** Citations that the study does not have yet. */
  evidence: Citation[]
  complete: boolean
  warnings: string[]
}

const Heading = Strict({
  researchId: Type.Optional(Uuid()),
  title: Type.Optional(Text(200)),
  goal: Type.Optional(Text(2000)),
  provenance: Type.Optional(Provenance),
})

const selectByFingerprint = column<string>(
  'SELECT id FROM research_studies WHERE workspace_id = ? AND fingerprint = ?',
)

export const studyWithFingerprint = (db: Db, workspaceId: string, fingerprint: string): string | undefined =>
  selectByFingerprint.get(db, workspaceId, fingerprint)

function studyFor(
  db: Db,
  caller: Caller,
  material: Material,
  contents: readonly string[],
  fingerprintOf: Fingerprint,
): ImportPlan['study'] {
  const { researchId, title, goal, provenance } = parseInput(Heading, {
    researchId: material.researchId,
    title: material.title,
    goal: material.goal,
    provenance: material.provenance,
  })
  if (researchId !== undefined && (title ?? goal) !== undefined) {
    throw new Refusal(400, 'A title or a goal is given only when a study is created', {
      hint: 'Leave it out to add to this study.',
    })
  }
  if (researchId !== undefined) return { found: requireStudy(db, caller, researchId) }
  if (title === undefined || provenance === undefined)
    throw new Refusal(400, 'A new study needs a title and a provenance')
  // The same files under the same title are the study that they already made.
  const fingerprint = fingerprintOf(JSON.stringify([title, provenance, contents.toSorted()]))
  const twin = studyWithFingerprint(db, caller.workspaceId, fingerprint)
  return twin ? { found: requireStudy(db, caller, twin) } : { title, goal, provenance, fingerprint }
}

/** The study's sources one at a time, so that only one stored transcript is in memory and other work gets a turn. */
async function* citableSources(
  { store }: ResearchContext,
  cast: Cast,
  stored: readonly (Source & { positions: number[] })[],
  added: readonly PlannedSource[],
): AsyncGenerator<CitableSource> {
  for (const { sourceId, provenance, positions } of stored) {
    const events = await Promise.all(positions.map((position) => store.eventAt(position)))
    const passages = events
      .flatMap((event) => (event?.type === 'passages.recorded' ? Object.entries(event.payloads) : []))
      .flatMap(([id, spoken = []]) => spoken.map((passage) => ({ ...passage, speaker: cast.byId(id) })))
    yield { sourceId, provenance, passages: passages.toSorted((one, other) => one.index - other.index) }
    await nextTurn()
  }
  for (const source of added) {
    yield source
    await nextTurn()
  }
}

async function citeReport(cast: Cast, { fields }: ReportMaterial, sources: AsyncIterable<CitableSource>) {
  const quotes = fields.flatMap(({ kind, text, line, spoken = text, attribution }, ordinal) =>
    kind === 'quote' ? [{ ordinal, text, line, spoken, attribution }] : [],
  )
  const outcomes = await cite(cast, quotes, sources)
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
  fields.map(({ kind, text, severity }) => [kind, text, severity])

export async function planImport(
  context: ResearchContext,
  caller: Caller,
  material: Material,
): Promise<ImportPlan> {
  requireScope(caller, 'research:write')
  const { fingerprint } = context
  const { report } = material
  if (report) requireWithinLimits(report)
  const brought = material.sources.map((source) => ({
    source,
    print: fingerprint(JSON.stringify(source.turns)),
  }))
  const contents = [...brought.map(({ print }) => print), JSON.stringify(report && wordsOf(report)) ?? '']

  // Everything that the plan needs from the read models is read here, from one snapshot.
  const db = await context.store.view()
  const study = studyFor(db, caller, material, contents, fingerprint)
  const found = 'found' in study ? study.found : undefined
  const researchId = found?.researchId ?? randomUUID()
  const provenance = material.provenance ?? found?.declared ?? 'MIXED'
  const stored = (found ? listSources(db, caller, researchId) : []).map((source) => ({
    ...source,
    positions: passagePositions(db, researchId, source.sourceId),
  }))
  const lastVersion = found?.reportVersion ?? 0
  const lastFingerprint = reportFingerprint(db, researchId, lastVersion)
  const earlier = report ? earlierRecommendations(db, researchId) : []
  const cited = new Set(citationIdsOf(db, researchId))
  const cast = castOf(db, caller.workspaceId, researchId)
  cast.addRoster(material.roster)

  const warnings = [...material.warnings]
  const idByPrint = new Map(stored.map((source) => [source.fingerprint, source.sourceId]))
  const sources = brought.map(({ source, print }): PlannedSource => {
    const twin = idByPrint.get(print)
    const planned = { sourceId: twin ?? randomUUID(), provenance, material: source, fingerprint: print }
    if (twin) {
      warnings.push(`${source.file}: the study already has this source, so it was not added again.`)
      return { ...planned, isNew: false, passages: [] }
    }
    idByPrint.set(print, planned.sourceId)
    const speakerOf = cast.speakersOfFile()
    const passages = source.turns.map(({ speaker, text, times }, index) => ({
      index,
      text,
      times,
      speaker: speaker === null ? undefined : speakerOf(speaker),
    }))
    return { ...planned, isNew: true, passages }
  })
  for (const name of material.moderators) cast.markModerator(name)
  const added = sources.filter(({ isNew }) => isNew)
  const complete = material.complete && found?.status !== 'completed'
  const plan: ImportPlan = {
    researchId,
    study,
    cast,
    enrolments: cast.changed(),
    sources,
    evidence: [],
    complete,
    warnings,
  }
  if (!report) return plan

  const { citations, unmatched } = await citeReport(
    cast,
    report,
    citableSources(context, cast, stored, added),
  )
  const declared = material.provenance ? [material.provenance] : []
  const restsOn = combined(
    [...[...stored, ...added].map((source) => source.provenance), ...declared],
    provenance,
  )
  const planned = planReport(report, { version: lastVersion + 1, citations, earlier, provenance: restsOn })
  const print = fingerprint(
    JSON.stringify([wordsOf(report), planned.provenance, planned.fields.map((field) => field.citationIds)]),
  )
  const isNew = print !== lastFingerprint
  if (!isNew)
    warnings.push(
      `${report.file}: the report is the same as version ${lastVersion}, so no version was added.`,
    )
  for (const { line, reason } of unmatched) {
    warnings.push(`${report.file}, line ${line}: the quote is not evidence, because ${reason}.`)
  }
  const fresh = new Map(
    [...citations.values()]
      .filter(({ citationId }) => !cited.has(citationId))
      .map((each) => [each.citationId, each]),
  )
  return {
    ...plan,
    report: {
      ...planned,
      version: isNew ? planned.version : lastVersion,
      fingerprint: print,
      isNew,
      matched: citations.size,
      unmatched,
    },
    evidence: [...fresh.values()],
  }
}
