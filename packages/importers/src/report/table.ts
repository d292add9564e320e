import { oneLine } from '../file.ts'
import { fieldOf } from '../tables/fields.ts'
import { MOST_TITLE_ROWS, type Row } from '../tables/sheet.ts'
import { linesOf } from './blocks.ts'
import { quotesIn } from './quotes.ts'
import type { Part, Remarks } from './report.ts'
import { severityValue } from './severity.ts'
import { saysClosed } from './status.ts'
import { saysNone, type Wording } from './wording.ts'

type Column = 'recommendation' | 'people' | 'severity' | 'status' | 'quote' | 'finding' | 'other'

/** The first that fits a title decides. */
const COLUMNS: [Column, RegExp][] = [
  [
    'people',
    /^(?:participant|user|customer|researcher|moderator|observer|author|reporter|people|who)(?:s|\(s\))?(?: affected)?$|\b(?:owners?|assignees?|assigned|responsible|e-?mail|phone|address)\b|\bby$/,
  ],
  ['status', /\b(?:status|state|resolution)$|^(?:done|closed|fixed|resolved)\??$/],
  ['severity', /\b(?:severity|priority|criticality)\b|^sev$/],
  ['other', /#|\b(?:id|no|number|links?|url|git ?hub|jira|ticket|type|category|count|date)\b/],
  ['quote', /\b(?:quot(?:e|ation)s?|verbatims?)\b/],
  [
    'finding',
    /\b(?:finding|issue|problem|observation|insight|pain point|description|evidence|rationale|why)s?\b/,
  ],
]
const ADVICE_COLUMN =
  /^(?:(?:suggested|proposed|possible) (?:fix|action|change|solution|improvement)|(?:\S+ )?recommendation(?= text| details?|s?$))/
const ACTION_COLUMN = /^(?:action|fix|change|solution|suggestion|proposal|improvement|next step|what to do)/
const TICKED = /^(?:y|yes|true|x|✓|✔|✅)$/i
const BULLET = /^(?:[-•*]|\d{1,2}[.)]) /
const MOST_TITLE_LENGTH = 500

const titleOf = (cell: string): string =>
  oneLine(cell)
    .normalize('NFKC')
    .replaceAll(/(?<=\p{Ll})(?=\p{Lu}\p{Ll})/gu, ' ')
    .toLowerCase()
    .replaceAll(/(?<=\p{L})[_.](?=\p{L})/gu, ' ')

function columnsOf({ cells }: Row, wording: Wording): Column[] {
  return cells.map(titleOf).map((title) => {
    if (title.length > 80) return 'other'
    const known = fieldOf(title) ? 'people' : COLUMNS.find(([, pattern]) => pattern.test(title))?.[0]
    const isAdvice = wording.title.test(title) && !title.endsWith('#')
    return isAdvice || (!known && ADVICE_COLUMN.test(title)) ? 'recommendation' : (known ?? 'other')
  })
}

export interface Table {
  /** The rows above the header. */
  titles: Row[]
  header: Row
  columns: Column[]
  body: Row[]
}

/** Finds the header: of the first rows with such a column, the one that names the most columns. */
export function tableWith(column: Column, rows: readonly Row[], wording: Wording): Table | undefined {
  const known = ({ columns }: { columns: Column[] }): number => new Set([...columns, 'other']).size
  const [best] = rows
    .slice(0, MOST_TITLE_ROWS)
    .map((header, at) => ({ header, at, columns: columnsOf(header, wording) }))
    .filter(({ columns }) => columns.includes(column))
    .toSorted((one, other) => known(other) - known(one))
  return best && { ...best, titles: rows.slice(0, best.at), body: rows.slice(best.at + 1) }
}

/** For a table known to list recommendations that titles no column so: the column of actions, or else the wordiest. */
export function tableOfActions([header, ...body]: readonly Row[], wording: Wording): Table | undefined {
  if (!header) return undefined
  const columns = columnsOf(header, wording)
  const score = (at: number): number =>
    ACTION_COLUMN.test(titleOf(header.cells[at] ?? ''))
      ? Number.MAX_SAFE_INTEGER
      : body.reduce((sum, { cells }) => sum + (cells[at]?.length ?? 0), 0)
  const [best] = columns
    .flatMap((column, at) =>
      column === 'other' || titleOf(header.cells[at] ?? '') === 'description'
        ? [{ at, score: score(at) }]
        : [],
    )
    .toSorted((one, other) => other.score - one.score)
  return best && { titles: [], header, columns: columns.with(best.at, 'recommendation'), body }
}

/** A cell that is nothing but a list holds one recommendation for each item. */
function recommendationsIn(cell: string): string[] {
  const lines = linesOf(cell)
  return lines.every((line) => BULLET.test(line))
    ? lines.map((line) => line.replace(BULLET, ''))
    : [lines.join('\n')]
}

/** Reads each row as a finding, its quotes and its recommendations. Its other cells are kept as one note. */
export function tableParts({ titles, header, columns, body }: Table, remarks: Remarks): Part[] {
  const names = header.cells.map(oneLine)
  // Each row's note repeats the titles.
  if (names.some((name) => name.length > MOST_TITLE_LENGTH))
    remarks.refuse(`a column's title is longer than ${MOST_TITLE_LENGTH} characters.`, header.line)
  const people = names.filter((_, at) => columns[at] === 'people')
  if (people.length > 0)
    remarks.warn(`these columns may name people, and were left out: ${people.join(', ')}.`, header.line)

  const parts = titles.flatMap(({ cells, line }): Part[] => {
    const text = oneLine(cells.join(' '))
    return text ? [{ kind: 'note', text, line, items: [] }] : []
  })
  const heading = names.join('').toLowerCase()
  const [findingAt, adviceAt] = [columns.indexOf('finding'), columns.indexOf('recommendation')]
  let above: Pick<Part, 'items' | 'severity'> | undefined

  for (const { cells, line } of body) {
    const filled = cells.flatMap((cell, at) => {
      const text = linesOf(cell).join('\n')
      return text ? [{ text, at, name: names[at], column: columns[at] ?? 'other' }] : []
    })
    if (filled.length === 0 || cells.map(oneLine).join('').toLowerCase() === heading) continue
    const of = (column: Column) => filled.filter((cell) => cell.column === column)

    // A finding's cell that is merged down over several recommendations is empty in all rows but its first.
    const continues = findingAt >= 0 && findingAt < adviceAt && filled.every(({ at }) => at > findingAt)
    const merged = continues && of('finding').length === 0 ? above : undefined
    const place = { line, items: merged?.items ?? [Symbol()] }
    const ratings = of('severity').filter(({ text }) => !saysNone(text))
    const rated = ratings.map(({ text }) => severityValue(text)).find(Boolean)
    if (!rated && ratings[0]) {
      const value = oneLine(ratings[0].text).slice(0, 40)
      remarks.warn(`"${value}" was not read as a severity. Write critical, high, medium or low.`, line)
    }
    const severity = rated ?? merged?.severity
    const closed = of('status').some(
      ({ text, name = '' }) => saysClosed(text) || (saysClosed(name) && TICKED.test(text)),
    )
    above = { ...place, severity }

    for (const { text } of of('finding')) parts.push({ kind: 'text', text, ...place })
    const quotes = of('quote')
      .filter(({ text }) => !saysNone(text))
      .flatMap(({ text }) =>
        quotesIn(
          text.split('\n').map((each) => each.replace(/^[-•*] (?=["“])/, '')),
          place,
        ),
      )
      .map((quote) => ({ ...quote, line }))
    const advice = of('recommendation')
      .flatMap(({ text }) => recommendationsIn(text))
      .map((text): Part => ({
        kind: 'recommendation',
        text,
        severity,
        unlabelled: true,
        ...place,
        ...(closed && { closed }),
      }))
    for (const part of of('finding').length > 0 ? [...quotes, ...advice] : [...advice, ...quotes])
      parts.push(part)

    const note = filled
      .filter(({ column }) => ['other', 'severity', 'status'].includes(column))
      .map(({ name, text }) => (name ? `${name}: ${text}` : text))
    if (note.length > 0) parts.push({ kind: 'note', text: note.join('\n'), ...place })
  }
  return parts
}
