import type { AccessRecorder } from '@throughline/audit'
import type { Auth, PasswordGate } from '@throughline/auth'
import type { Caller } from '@throughline/events'
import type { ColumnCorrections, FilePart, InputFile } from '@throughline/importers'
import type { ImportResult, Material, ResearchContext, SourceMaterial } from '@throughline/research'
import type { Tasks } from '@throughline/tasks'

/** A file from the browser, with what the researcher has said about it. */
export interface Upload extends InputFile {
  part: FilePart
  /** Its part is from its name, and nobody has confirmed it. */
  guessed?: boolean
  columns: ColumnCorrections
  speakers: SourceMaterial['corrections']
}

export interface ImportRequest extends Partial<Omit<Material, 'sources' | 'moderators' | 'warnings'>> {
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

/** The modules that the pages call, and the two things that only the server can do for them. */
export interface Modules {
  auth: Auth
  passwords: PasswordGate
  research: ResearchContext
  tasks: Tasks
  recorder: AccessRecorder
  importUploads(caller: Caller, request: ImportRequest, dryRun: boolean): Promise<ImportOutcome>
  loadSample(caller: Caller): Promise<ImportResult>
}
