import { CsvError, type Options, parse } from 'csv-parse/sync'
import { FileFault, type InputFile, textOf } from '../file.ts'
import type { Row } from './sheet.ts'

const DELIMITERS = ['\t', ',', ';', '|']
const SAMPLE_LENGTH = 200_000
const SAMPLE_ROWS = 100

const dialect = (delimiter: string): Options => ({
  delimiter,
  record_delimiter: '\n',
  relax_column_count: true,
  relax_quotes: true,
  ltrim: delimiter !== '\t',
})

/** How much like a table the text is when cut at this delimiter: the share of rows that agree on a width. */
function fitOf(text: string, delimiter: string): { delimiter: string; share: number; width: number } {
  const widths = parse(text.slice(0, SAMPLE_LENGTH), {
    ...dialect(delimiter),
    to: SAMPLE_ROWS,
    skip_empty_lines: true,
    skip_records_with_error: true,
  }).map((cells) => cells.length)
  const cut = widths.filter((width) => width > 1)
  const [commonest = []] = [...Map.groupBy(cut, (width) => width).values()].toSorted(
    (one, other) => other.length - one.length,
  )
  // A semicolon in a few cells of a single column makes no table.
  const belowTitles = widths.length - widths.findIndex((width) => width > 1)
  const isTable = cut.length * 2 > belowTitles && (cut.length > 1 || widths.length === 1)
  const opensTheFile = (widths[0] ?? 0) > 1
  return {
    delimiter,
    share: isTable ? commonest.length / widths.length : Number(opensTheFile) / SAMPLE_ROWS ** 2,
    width: commonest[0] ?? 0,
  }
}

function delimiterOf(text: string): string {
  const [best] = DELIMITERS.map((delimiter) => fitOf(text, delimiter))
    .filter(({ share }) => share > 0)
    .toSorted((one, other) => other.share - one.share || other.width - one.width)
  return best?.delimiter ?? ','
}

export function delimitedRows(file: InputFile): Row[] {
  const whole = textOf(file)
  // Excel shows no row for its "sep=" hint, which may outlive the separator that it names.
  const [hint = ''] = /^"?sep=.{1,2}\n/i.exec(whole) ?? []
  // A table pasted from a chat has code fences around it, or a rule under its header.
  const text = whole.slice(hint.length).replaceAll(/^(?:```\w*|\| ?:?---[-:| ]*)$/gm, '')
  const rows: Row[] = []
  try {
    parse(text, {
      ...dialect(delimiterOf(text)),
      on_record(cells) {
        rows.push({ line: rows.length + 1, cells: cells.map((cell) => cell.trim()) })
        return null
      },
    })
  } catch (error) {
    if (!(error instanceof CsvError)) throw error
    throw new FileFault(file.name, 'a quotation mark opens a cell and is never closed.', rows.length + 1)
  }
  return rows
}
