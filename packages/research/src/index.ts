import type { Projection } from '@throughline/event-log'
import { evidence } from './evidence/projection.ts'
import { pieces } from './imports/pieces.ts'
import { participants } from './participants/projection.ts'
import { reports } from './reports/projection.ts'
import { studies } from './studies/projection.ts'
import { texts } from './texts.ts'

// In this order: evidence takes its pseudonyms from the participants that the same event has just revealed.
export const researchProjections: readonly Projection[] = [
  texts,
  pieces,
  participants,
  reports,
  studies,
  evidence,
]

export type { ResearchContext } from './context.ts'
export { Evidence, evidenceOf, getEvidence } from './evidence/queries.ts'
export { discardDeadImports, importResearch } from './imports/commands.ts'
export type { ImportResult } from './imports/result.ts'
export type { Material } from './imports/material.ts'
export { listParticipants } from './participants/queries.ts'
export { getReport, readRecommendation, ReportField } from './reports/queries.ts'
export { scrubText } from './scrubbing/lexicon.ts'
export { SearchHit, searchResearch } from './search/queries.ts'
export { SEARCH_KINDS } from './search/scopes.ts'
export { completeResearch, deleteResearch, removeSource } from './studies/commands.ts'
export {
  getCompanyContext,
  getResearch,
  listResearches,
  listSources,
  Research,
  RESEARCH_STATUSES,
  ResearchSummary,
} from './studies/queries.ts'
