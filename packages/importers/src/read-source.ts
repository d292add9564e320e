import { FileFault, type InputFile, textOf } from './file.ts'
import { isOneWord, looksLikeName } from './names.ts'
import type { ColumnCorrections, Source } from './source.ts'
import { readTable } from './surveys/read.ts'
import { fieldOf } from './tables/fields.ts'
import { readTranscript } from './transcripts/read.ts'

const TRANSCRIPT = /\.(?:vtt|srt|txt|md|markdown|docx)$/i
const TABLE = /\.(?:csv|tsv|xlsx)$/i

export const isSourceName = (name: string): boolean => TRANSCRIPT.test(name) || TABLE.test(name)

/** A header does not come again further down, and is not a person's name above another. */
function beginsWithSpeaker([first = '', ...below]: readonly string[]): boolean {
  if (!looksLikeName(first)) return false
  return below.includes(first) || (!fieldOf(first) && !isOneWord(first) && below.every(looksLikeName))
}

/** Spreadsheets save tab-separated text as .txt. Read as speech, its columns of names would become passages. */
function isTabbedTable(file: InputFile): boolean {
  if (!/\.txt$/i.test(file.name)) return false
  const rows = textOf(file)
    .split('\n', 10)
    .map((line) => line.split('\t'))
    .filter((cells) => cells.filter(Boolean).length > 1)
  const [header = [], next] = rows
  return (
    header.length === next?.length &&
    header.every((title) => !/^[[(]?\d+:\d/.test(title)) &&
    !/:$|^$/.test(header[0] ?? '') &&
    (header.length > 2 ||
      (header[1]?.endsWith('?') === true && !beginsWithSpeaker(rows.map(([first = '']) => first))))
  )
}

export async function readSource(file: InputFile, columns?: ColumnCorrections): Promise<Source> {
  if (!isSourceName(file.name)) {
    throw new FileFault(
      file.name,
      "a source must be a transcript (.vtt, .srt, .txt, .md, .docx) or a table (.csv, .tsv, .xlsx), and this file's name says otherwise.",
    )
  }
  return TABLE.test(file.name) || isTabbedTable(file) ? readTable(file, columns) : readTranscript(file)
}
