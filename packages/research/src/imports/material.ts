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
  /** By label: who a speaker really is, and whether they moderated, where the researcher has corrected that. */
  corrections?: ReadonlyMap<string, { name?: string; moderator?: boolean }>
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
  /** The recommendation that this one continues, where its editor knows. */
  recommendationId?: string
}

export interface ReportMaterial {
  file: string
  fields: readonly FieldMaterial[]
  /** The version that it was edited from, which must still be the latest. 0 for none. */
  follows?: number
}

/** All that the study is to know of someone from now on. What it leaves out is no longer scrubbed. */
export interface Amendment {
  participantId: string
  person: Person
  moderator: boolean
  /** The `revision` of the roster entry that was edited, which must not have changed since. */
  revision: string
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
  amendments?: readonly Amendment[]
  /** Misspellings of people's names, to be scrubbed as their aliases. */
  spellings?: readonly { word: string; name: string }[]
  complete: boolean
  /** What reading the files had to warn of. */
  warnings: readonly string[]
}
