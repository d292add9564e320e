import { FileFault, listed, located, oneLine } from '../file.ts'
import { fieldOf, subjectOf } from '../tables/fields.ts'
import { MOST_TITLE_ROWS, type Row, rowsUnder } from '../tables/sheet.ts'
import { kindOf } from './values.ts'

export interface Heading {
  /** As a person would read it. */
  header: string
  /** What each header row calls the column. */
  titles: string[]
}

export interface Layout {
  headings: Heading[]
  rows: Row[]
  warnings: string[]
}

const MOST_COLUMNS = 5000
const filledIn = ({ cells }: Row): string[] => cells.filter(Boolean)
const reachOf = ({ cells }: Row): number => cells.findLastIndex(Boolean) + 1
const has = ({ cells }: Row, subject: RegExp): boolean => cells.some((cell) => subject.test(subjectOf(cell)))

/** A title or an "Exported on" line fills a cell or two at the left. The header reaches across the table. */
function headerIndexOf(rows: readonly Row[]): number {
  const first = rows.slice(0, MOST_TITLE_ROWS)
  const widest = Math.max(...first.map(reachOf))
  const index = first.findIndex((row, at) => {
    const filled = filledIn(row)
    const next = first[at + 1]
    const standsApart = next !== undefined && next.line > row.line + 1
    if (widest === 1) return !standsApart || at > 0
    if (filled.length === 2 && (/^[\d\s:./-]{8,}$/.test(filled[1] ?? '') || (standsApart && widest > 2)))
      return false
    return filled.length > 3 || (filled.length > 1 && reachOf(row) * 2 > widest)
  })
  // A lone question above rows that ask nothing heads one column, whose cells hold the separator.
  const asks = (row?: Row): boolean => row?.cells.some((cell) => cell.endsWith('?')) ?? false
  const isOneColumn =
    first[0]?.cells.length === 1 &&
    asks(first[0]) &&
    !asks(first[index]) &&
    !first[index]?.cells.some(fieldOf)
  return index < 0 || isOneColumn ? 0 : index
}

/** Under a row of group titles, such as "Details" across three columns, stands the row that names each column. */
function isUnderGroups(header: Row, row: Row): boolean {
  if (row.cells.some((cell) => kindOf(cell) !== undefined) || filledIn(row).length < reachOf(header))
    return false
  const titles = row.cells.filter((cell) => fieldOf(cell) !== undefined || cell.endsWith('?')).length
  const hasGaps = filledIn(header).length * 3 <= reachOf(row) * 2
  return hasGaps ? titles > 0 : titles > 1 && row.cells.map(fieldOf).includes('name')
}

/** A spreadsheet's own row of sums, or a row of dashes. */
function isNoResponse(row: Row): boolean {
  const [first = '', ...rest] = filledIn(row)
  const isLabel =
    /^(?:(?:grand |sub)?totals?|sum|average|mean|median):?$/i.test(first) && first === row.cells[0]
  return isLabel
    ? rest.length > 0 && rest.every((cell) => !/\p{L}/u.test(cell))
    : filledIn(row).every((cell) => /^[-–—=]+$/.test(cell))
}

/** Qualtrics puts the questions in a second row, and SurveyMonkey the choices. Neither has a response's id or date. */
function isSecondHeader(header: Row, row: Row): boolean {
  const stamped = header.cells.flatMap((title, index) =>
    /^(?:startdate|enddate|recordeddate|responseid|respondentid|collectorid)$/.test(subjectOf(title))
      ? [index]
      : [],
  )
  if (stamped.length > 1) return stamped.every((index) => !/\d/.test(row.cells[index] ?? ''))
  return (
    isUnderGroups(header, row) ||
    has(row, /^(?:openended)?response$/) ||
    header.cells.every((title, index) => /^Q\d/.test(title) && row.cells[index]?.endsWith('?'))
  )
}

const isImportIds = (row?: Row): boolean =>
  row?.cells.some((cell) => /^\{["']ImportId["']/i.test(cell)) ?? false

function headingsOf(header: Row, second: Row | undefined, width: number): Heading[] {
  const isQualtrics =
    second !== undefined &&
    header.cells.slice(0, reachOf(second)).every((title, index) => title && second.cells[index])
  let question = ''
  return Array.from({ length: width }, (_, index) => {
    const [upper = '', lower = ''] = [header, second].map((row) => oneLine(row?.cells[index] ?? ''))
    question = upper || (lower && question)
    const choice = /^(?:open-ended )?response$/i.test(lower) ? '' : lower
    const shown = isQualtrics
      ? lower || upper
      : question && choice
        ? `${question} [${choice}]`
        : question || choice
    return { header: shown || `Column ${index + 1}`, titles: [upper, choice].filter(Boolean) }
  })
}

/** Tells a sheet's header rows from the titles above them and the responses below. */
export function layoutOf(place: string, all: readonly Row[]): Layout {
  const at = headerIndexOf(all)
  const [header, next, third] = all.slice(at, at + 3)
  if (!header) throw new FileFault(place, 'the table is empty.')
  if (
    header.cells.some(
      (cell) => kindOf(cell) === 'moment' || (!cell.includes(' ') && kindOf(cell) === 'email'),
    )
  ) {
    throw new FileFault(
      place,
      'the first row holds a response. Add a header row that names the columns.',
      header.line,
    )
  }
  const second =
    next && !isImportIds(next) && (isImportIds(third) || isSecondHeader(header, next)) ? next : undefined
  const below = all.slice(at + (second ? 2 : 1)).filter((row, index) => index > 0 || !isImportIds(row))
  const body = rowsUnder(place, second && second.cells.length > header.cells.length ? second : header, below)
  const width = all.slice(at).reduce((widest, row) => Math.max(widest, reachOf(row)), 0)
  if (width > MOST_COLUMNS)
    throw new FileFault(place, `the table has more than ${MOST_COLUMNS} columns.`, header.line)

  const titles = all.slice(0, at).map((row) => filledIn(row).join(' '))
  const warnings: string[] = []
  if (titles.length > 0) {
    warnings.push(
      located(
        place,
        `this row is the header, and the rows above it were left out: ${listed(titles)}.`,
        header.line,
      ),
    )
  }
  const { sums = [], rows = [] } = Object.groupBy(body, (row) => (isNoResponse(row) ? 'sums' : 'rows'))
  if (sums.length > 0) {
    const quoted = listed(sums.map((row) => filledIn(row).join(' ')))
    warnings.push(located(place, `rows of totals or dashes were left out: ${quoted}.`, sums[0]?.line))
  }
  return { headings: headingsOf(header, second, width), rows, warnings }
}
