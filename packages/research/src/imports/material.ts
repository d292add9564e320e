import type { FieldKind, Passage, Person, Provenance, Severity, SourceFormat } from '@throughline/events'

export interface SourceMaterial {
  /** The file's name, without its folder. */
  file: string
  format: SourceFormat
  unit: 'turns' | 'responses' | 'highlights'
  count: number
  passages: readonly (Omit<Passage, 'index'> & { speaker: string | null })[]
  /** What the file itself says of its speakers, each under the name that is their label. */
  people: readonly Person[]
  /** A table's columns, and what became of each. */
  columns: readonly { header: string; use: string }[]
}

/** `finding` and `quotes` hold the indexes of other fields. */
export interface FieldMaterial {
  kind: FieldKind
  text: string
  line: number
  finding: readonly number[]
  quotes: readonly number[]
  severity?: Severity
  closed?: boolean
  spoken?: string
  attribution?: string
}

export interface ReportMaterial {
  file: string
  fields: readonly FieldMaterial[]
}

/** What a researcher brings, already read from their files. */
export interface Material {
  /** The study to add to. Without one, a study is created, and needs a title and a provenance. */
  researchId?: string
  title?: string
  goal?: string
  provenance?: Provenance
  sources: readonly SourceMaterial[]
  report?: ReportMaterial
  roster: readonly Person[]
  moderators: readonly string[]
  complete: boolean
  /** What reading the files had to warn of. */
  warnings: readonly string[]
}
