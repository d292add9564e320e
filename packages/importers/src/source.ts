import type { RosterEntry } from './tables/people.ts'

export interface Passage {
  speaker: string | null
  text: string
  /** Pairs of an offset into the text and the second of the recording at which it is spoken. */
  times: [offset: number, second: number][]
  row?: number
  /** Counted from 1. */
  column?: number
}

/** By index, what a researcher says that a table's columns hold, where the reader judged otherwise. */
export type ColumnCorrections = ReadonlyMap<number, 'answer' | 'name' | 'ignored'>

export interface Source {
  file: string
  format: 'webvtt' | 'srt' | 'otter' | 'text' | 'docx' | 'survey' | 'notes' | 'highlights'
  unit: 'turns' | 'responses' | 'highlights'
  count: number
  passages: Passage[]
  people: RosterEntry[]
  columns: { header: string; use: 'answer' | 'identity' | 'ignored' }[]
  warnings: string[]
}
