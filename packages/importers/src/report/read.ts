import { FileFault, type InputFile, located, requireSize, textOf } from '../file.ts'
import { markdownBlocks } from './blocks.ts'
import { fieldsOf, type ReportField } from './fields.ts'
import { markRecommendations } from './marks.ts'

export interface Report {
  file: string
  fields: ReportField[]
  warnings: string[]
}

const MOST_REPORT_BYTES = 1024 * 1024

export function readMarkdownReport(file: InputFile): Report {
  requireSize(file.name, file.bytes.length, MOST_REPORT_BYTES)
  const fields = fieldsOf(markRecommendations(markdownBlocks(file.name, textOf(file))))
  if (fields.length === 0) throw new FileFault(file.name, 'the report is empty.')
  const none =
    'no recommendations were found. Begin each with "Recommendation:", or list them under a "Recommendations" heading.'
  const found = fields.some(({ kind }) => kind === 'recommendation')
  return { file: file.name, fields, warnings: found ? [] : [located(file.name, none)] }
}
