import type { AccessRecorder, Audit, Trail } from '@throughline/audit'
import type { Assertion, Auth, PasswordGate } from '@throughline/auth'
import type { Caller } from '@throughline/events'
import type { ColumnCorrections, FilePart, InputFile } from '@throughline/importers'
import type { FeedState, Host } from '@throughline/projections'
import type {
  ErasurePreview,
  ImportResult,
  Material,
  ResearchContext,
  SourceMaterial,
} from '@throughline/research'
import type { Tasks } from '@throughline/tasks'

/** A file from the browser, with what the researcher has said about it. */
export interface Upload extends InputFile {
  part: FilePart
  /** Its part is from its name, and nobody has confirmed it. */
  guessed?: boolean
  columns: ColumnCorrections
  speakers: SourceMaterial['corrections']
}

export interface ImportRequest extends Partial<Omit<Material, 'sources' | 'warnings'>> {
  files?: Upload[]
  /** The report's word for a recommendation. */
  label?: string
}

export interface ImportOutcome {
  /** By name, why a file could not be read. */
  faults: Map<string, string>
  /** The file that was read as the report. */
  reportFile: string | undefined
  result: ImportResult
}

/** Work that is too long for the server's own thread. */
export interface LongWork {
  importUploads(caller: Caller, request: ImportRequest, dryRun: boolean): Promise<ImportOutcome>
  loadSample(caller: Caller): Promise<ImportResult>
  deleteResearch(caller: Caller, researchId: string): Promise<void>
  previewErasure(caller: Caller, participantId: string): Promise<ErasurePreview>
  eraseParticipant(caller: Caller, participantId: string, quotes: string[]): Promise<void>
}

type Pending = Record<'state' | 'nonce' | 'verifier', string>

/** The way to an identity provider and back. */
export interface SingleSignOn {
  begin(): Promise<{ url: string; pending: Pending }>
  /** `search` is the query string with which the provider sent the browser back. */
  finish(search: string, pending: Pending): Promise<Assertion>
}

/** The modules that the pages call. */
export interface Modules {
  auth: Auth
  passwords: PasswordGate
  research: ResearchContext
  tasks: Tasks
  audit: Audit
  trail: Trail
  /** Each is absent unless the operator has set it up. */
  singleSignOn: SingleSignOn | undefined
  projections: Host | undefined
  feedState: (() => Promise<FeedState>) | undefined
  recorder: AccessRecorder
  run<Name extends keyof LongWork>(
    name: Name,
    ...args: Parameters<LongWork[Name]>
  ): ReturnType<LongWork[Name]>
}
