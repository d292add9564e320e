import type { Row } from '../tables/sheet.ts'

export type Severity = 'critical' | 'high' | 'medium' | 'low'

/** One field of a report. `finding` and `quotes` hold the indexes of other fields. */
export interface ReportField {
  kind: 'heading' | 'text' | 'finding' | 'recommendation' | 'quote'
  text: string
  /** A line, row or paragraph number. */
  line: number
  finding: number[]
  quotes: number[]
  severity?: Severity
  /** Its status says that it is done or declined, so it is kept but not offered as work. */
  closed?: boolean
  /** A quote's words, without the attribution. */
  spoken?: string
  attribution?: string
}

export interface Report {
  file: string
  fields: ReportField[]
  warnings: string[]
}

/** A stretch of a report that has one part to play. Every kind of file is read into these. */
export interface Part extends Omit<ReportField, 'kind' | 'finding' | 'quotes'> {
  /** A `note` belongs to no finding. `none` stands where a recommendation would, and says that there is none. */
  kind: 'heading' | 'text' | 'note' | 'quote' | 'recommendation' | 'none'
  /** The list items or table rows that it stands in, outermost first. */
  items: readonly symbol[]
  /** A heading's level. A recommendation that was written as a heading has one too. */
  level?: number
  /** What a heading heads: a finding, a side of one such as its evidence, or recommendations. */
  heads?: 'finding' | 'aspect' | 'recommendations'
  /** A recommendation that only its place marks as one. */
  unlabelled?: boolean
  /** A recommendation that its file says outright belongs to no finding. */
  isApart?: boolean
  /** The cells of a table that has not been read as findings. */
  rows?: Row[]
}

/** How a reader tells the user about the file that it is reading. */
export interface Remarks {
  warn(what: string, line?: number): void
  refuse(cause: string, line?: number): never
}

export const MOST_TEXT_BYTES = 1024 * 1024
export const MOST_NESTING = 20
export const MOST_FIELDS = 10_000
export const MOST_RECOMMENDATIONS = 1000
export const MOST_LINKS = 200

export const TOO_DEEP = `lists, quotes or tables are nested more than ${MOST_NESTING} deep.`
