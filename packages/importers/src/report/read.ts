import { FileFault, type InputFile, located, requireSize, textOf } from '../file.ts'
import { sheetsOf } from '../tables.ts'
import { wordHtml } from '../word.ts'
import type { Block } from './blocks.ts'
import { fieldsOf } from './fields.ts'
import { markUnderHeadings } from './headings.ts'
import { jsonParts } from './json.ts'
import { labelledParts } from './labels.ts'
import { markdownBlocks } from './markdown.ts'
import { MOST_TEXT_BYTES, type Part, type Remarks, type Report } from './report.ts'
import { sheetParts } from './sheets.ts'
import { noRecommendations } from './suggest.ts'
import { wordBlocks } from './word.ts'
import { type Wording, wordingOf } from './wording.ts'

export type { Report, ReportField } from './report.ts'

async function partsOf(file: InputFile, wording: Wording, remarks: Remarks): Promise<Part[]> {
  const documentParts = (blocks: Block[]): Part[] =>
    markUnderHeadings(labelledParts(blocks, wording, remarks), wording, remarks)
  function text(): string {
    requireSize(file.name, file.bytes.length, MOST_TEXT_BYTES)
    return textOf(file)
  }

  if (/\.(?:md|markdown|txt)$/i.test(file.name)) return documentParts(markdownBlocks(text(), remarks))
  if (/\.docx$/i.test(file.name)) return documentParts(wordBlocks(await wordHtml(file), remarks))
  if (/\.(?:xlsx|csv|tsv)$/i.test(file.name)) return sheetParts(await sheetsOf(file), wording, remarks)
  if (/\.json$/i.test(file.name)) return jsonParts(text(), remarks)
  return remarks.refuse(
    "a report must be Markdown (.md, .txt), Word (.docx), a findings sheet (.xlsx, .csv, .tsv) or JSON (.json), and this file's name says otherwise.",
  )
}

const MOST_PLACES = 10

/** Reads a report of any kind into ordered fields. `label` is another word that marks a recommendation. */
export async function readReport(file: InputFile, options: { label?: string } = {}): Promise<Report> {
  const places = new Map<string, Set<number | undefined>>()
  const remarks: Remarks = {
    warn: (what, line) => void places.getOrInsert(what, new Set()).add(line),
    refuse(cause, line) {
      throw new FileFault(file.name, cause, line)
    },
  }

  const parts = await partsOf(file, wordingOf(options.label), remarks)
  if (parts.length === 0) remarks.refuse('the report is empty.')
  requireSize(
    file.name,
    parts.reduce((length, { text }) => length + text.length, 0),
    MOST_TEXT_BYTES,
  )
  const fields = fieldsOf(parts, remarks)
  if (!fields.some(({ kind }) => kind === 'recommendation')) remarks.warn(noRecommendations(parts))

  const warnings = Array.from(places, ([what, [first, ...others]]) => {
    const more = others.length > MOST_PLACES ? ` and ${others.length - MOST_PLACES} more` : ''
    const also = others.length > 0 ? ` Also at ${others.slice(0, MOST_PLACES).join(', ')}${more}.` : ''
    return located(file.name, what + also, first)
  })
  return { file: file.name, fields, warnings }
}
