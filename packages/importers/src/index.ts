import { FileFault, type InputFile } from './file.ts'
import { readMarkdownReport, type Report } from './report/read.ts'
import { readRoster as readCsvRoster, type Roster } from './roster.ts'
import type { Transcript } from './transcript.ts'
import { readWebVtt } from './webvtt.ts'

export { FileFault, type InputFile, requireSize } from './file.ts'
export type { Report, Roster, Transcript }

function requireEnding(file: InputFile, endings: RegExp, expected: string): InputFile {
  if (!endings.test(file.name))
    throw new FileFault(file.name, `${expected}, and this file's name says otherwise.`)
  return file
}

export const readSource = (file: InputFile): Transcript =>
  readWebVtt(requireEnding(file, /\.vtt$/i, 'a source must be a WebVTT transcript (.vtt)'))

export const readReport = (file: InputFile): Report =>
  readMarkdownReport(requireEnding(file, /\.(?:md|markdown|txt)$/i, 'a report must be Markdown (.md)'))

export const readRoster = (file: InputFile): Roster =>
  readCsvRoster(
    requireEnding(file, /\.(?:csv|tsv|txt)$/i, 'a roster must be a CSV or TSV table (.csv, .tsv)'),
  )
export { readCompanyContext } from './company-context.ts'
