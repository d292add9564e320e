import type { Authorize, Db, Store } from '@throughline/event-log'
import type { Fingerprint, Provenance } from '@throughline/events'

export interface Wording {
  text: string
  finding: string | null
  citationIds: string[]
}

export interface Quote {
  citationId: string
  quote: string
  participant: string | null
  source: string
  location: string
  provenance: Provenance
  question?: string
  withdrawn?: boolean
}

/** What research references read as, scrubbed. Tasks hold references and copy no research text. */
export interface ResearchReader {
  recommendation(db: Db, recommendationId: string, version: number): Wording | undefined
  quotes(db: Db, researchId: string, citationIds: readonly string[]): Quote[]
  scrub(db: Db, workspaceId: string, researchId: string | null, text: string): string
  /** New text, without the names and words of participants who have been erased. */
  cleared<Value>(db: Db, workspaceId: string, researchId: string | null, value: Value): Value
}

export interface Tasks {
  store: Store
  authorize: Authorize
  fingerprint: Fingerprint
  research: ResearchReader
}
