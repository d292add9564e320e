import { FileFault, type InputFile } from './file.ts'
import { isSourceName } from './read-source.ts'
import { readReport } from './report/read.ts'

/** What a file is to a study. */
export const FILE_PARTS = ['source', 'report', 'roster', 'unused'] as const
export type FilePart = (typeof FILE_PARTS)[number]

// A report read as a transcript would make each of its quotes match itself, invented or not.
const REPORT = /(?<![a-z])(?:report|findings|readout|recommendations)(?![a-z])(?!.*\.(?:vtt|srt)$)/i
const ROSTER = /(?<![a-z])roster(?![a-z])|^(?:participants|people)\.(?:csv|tsv|xlsx)$/i
const PAPERWORK =
  /(?<![a-z])(?:readme|summary|synthesis|guide|script|plan|consent)(?![a-z])(?!.*\.(?:vtt|srt)$)/i

/** What a file is by its name alone, for one that came among others with nothing said about it. */
export function partByName(name: string): FilePart {
  if (REPORT.test(name)) return isSourceName(name) || /\.json$/i.test(name) ? 'report' : 'unused'
  if (!isSourceName(name)) return 'unused'
  if (ROSTER.test(name)) return 'roster'
  return PAPERWORK.test(name) ? 'unused' : 'source'
}

/** Whether a document is a report, whatever its name. A table with such a column could as well be a survey. */
export async function makesRecommendations(file: InputFile): Promise<boolean> {
  if (!/\.(?:md|markdown|txt|docx)$/i.test(file.name)) return false
  try {
    return (await readReport(file)).fields.some(({ kind }) => kind === 'recommendation')
  } catch (error) {
    if (error instanceof FileFault) return false
    throw error
  }
}
