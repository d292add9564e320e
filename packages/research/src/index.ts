import type { Projection } from '@throughline/event-log'
import { erasures } from './erasure/projection.ts'
import { evidence } from './evidence/projection.ts'
import { quotes } from './evidence/quotes.ts'
import { pieces } from './imports/pieces.ts'
import { participants } from './participants/projection.ts'
import { reports } from './reports/projection.ts'
import { revisionOver } from './revision.ts'
import { activity } from './studies/activity.ts'
import { studies } from './studies/projection.ts'
import { texts } from './texts.ts'

// In this order: evidence takes its pseudonyms from the participants that the same event has just revealed.
const PROJECTIONS = [texts, pieces, participants, reports, studies, evidence, quotes, activity, erasures]
export const researchProjections: readonly Projection[] = [...PROJECTIONS, revisionOver(PROJECTIONS)]

export type { ResearchContext } from './context.ts'
export { deleteResearch, eraseParticipant, finishErasures } from './erasure/commands.ts'
export { type ErasurePreview, previewErasure } from './erasure/preview.ts'
export { highlight, withdrawHighlight } from './evidence/commands.ts'
export { listEvidence, type SourcedEvidence } from './evidence/listing.ts'
export { Evidence, evidenceOf, getEvidence } from './evidence/queries.ts'
export { discardDeadImports, importResearch } from './imports/commands.ts'
export { OVERTAKEN } from './imports/destination.ts'
export type { FieldMaterial, Material, SourceMaterial } from './imports/material.ts'
export type { ImportResult } from './imports/result.ts'
export { listParticipants } from './participants/queries.ts'
export { checkPerson, readRoster, type RosterEntry, suggestedSpellings } from './participants/roster.ts'
export { asWritten } from './reading.ts'
export { editableReport, readReport, type ShownField } from './reports/document.ts'
export { getReport, readRecommendation, ReportField } from './reports/queries.ts'
export { researchRevision } from './revision.ts'
export { scrubText } from './scrubbing/lexicon.ts'
export type { NearSpelling } from './scrubbing/near-spellings.ts'
export { SearchHit, searchResearch } from './search/queries.ts'
export { SEARCH_KINDS } from './search/scopes.ts'
export { readTranscript, type Turn } from './sources/transcript.ts'
export { listVersions, recentResearch, type StudyNews } from './studies/activity.ts'
export { completeResearch, removeSource, retitleResearch } from './studies/commands.ts'
export {
  getCompanyContext,
  getResearch,
  listResearches,
  listSources,
  requireSource,
  Research,
  RESEARCH_STATUSES,
  ResearchSummary,
  titleOfStudy,
} from './studies/queries.ts'
export { clearedOfErased } from './erasure/recognition.ts'
export { repeatDeletions } from './erasure/restoring.ts'
