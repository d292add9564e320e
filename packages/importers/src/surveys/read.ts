import { FileFault, type InputFile, listed, located } from '../file.ts'
import type { ColumnCorrections, Passage, Source } from '../source.ts'
import { sheetsOf } from '../tables.ts'
import type { RosterEntry } from '../tables/people.ts'
import { placeOf, type Row, type Sheet } from '../tables/sheet.ts'
import { bystandersOf } from './bystanders.ts'
import { type Column, columnsOf } from './columns.ts'
import { withSpokenLabels } from './dialogue.ts'
import { gridIn } from './grid.ts'
import { highlightColumnsOf, noteColumnsOf, ORIGIN, titled } from './kinds.ts'
import { layoutOf } from './layout.ts'
import { type Respondent, respondentsOf } from './respondents.ts'

/** In a note table a name is written once, above the rows that it stands for. */
function speakersOf(respondents: readonly Respondent[], format: Source['format']): (string | null)[] {
  let above = ''
  return respondents.map(({ label, person }, index) => {
    above = label || (format === 'notes' && !person ? above : '')
    return above || (format === 'highlights' && !person ? null : `Respondent ${index + 1}`)
  })
}

/** Someone who answered is a respondent, whatever other column names them. */
function peopleOf(
  respondents: readonly Respondent[],
  speakers: readonly (string | null)[],
  bystanders: readonly RosterEntry[],
): RosterEntry[] {
  const answering = new Set(speakers)
  const people = [
    ...respondents.flatMap(({ person }, index) =>
      person ? [{ ...person, name: speakers[index] ?? '' }] : [],
    ),
    ...bystanders.filter(({ name }) => !answering.has(name)),
  ]
  return [...new Map(people.map((person) => [JSON.stringify(person), person])).values()]
}

/** An export repeats a highlight for each of its tags. */
function distinctHighlights(
  passages: readonly Passage[],
  rows: readonly Row[],
  columns: readonly Column[],
): Passage[] {
  const origins = [/^(?:highlight)?id$/, ORIGIN].map((subject) => titled(columns, subject)?.index ?? -1)
  const originOf = new Map(rows.map(({ line, cells }) => [line, origins.map((index) => cells[index])]))
  const same = Map.groupBy(passages, ({ row = 0, speaker, text }) =>
    JSON.stringify([originOf.get(row), speaker, text]),
  )
  return [...same.values()].flatMap((copies) => copies.slice(0, 1))
}

/** A column that identifies people is never merely left out, since its values must still be scrubbed from the others. */
function corrected(column: Column, corrections: ColumnCorrections): Column {
  const use = corrections.get(column.index)
  if (use === 'ignored') return column.role === 'answer' ? { ...column, role: 'metadata' } : column
  return use ? { ...column, role: use } : column
}

function sourceIn(file: string, sheet: Sheet, corrections: ColumnCorrections): Source {
  const place = placeOf(file, sheet)
  const layout = layoutOf(place, sheet.rows)
  const { rows, warnings } = layout
  if (rows.length === 0) throw new FileFault(place, 'the table has a header and no rows.')
  const grid = gridIn(file, place, layout, corrections)
  if (grid) return grid
  const columns = columnsOf(layout).map((column) => corrected(column, corrections))
  const respondents = respondentsOf(rows, columns)
  const highlights = highlightColumnsOf(columns)
  const notes = noteColumnsOf(columns, respondents)
  const format = highlights ? 'highlights' : notes.length > 0 ? 'notes' : 'survey'
  const answers = columns.filter(({ role }) => role === 'answer')
  const read = new Set(
    [
      ...(highlights ? [highlights.content] : format === 'notes' ? notes : answers),
      ...answers.filter(({ index }) => corrections.get(index) === 'answer'),
    ].map(({ index }) => index),
  )

  const speakers = speakersOf(respondents, format)
  const cells = rows.flatMap((row, at) =>
    row.cells.flatMap((text, index): Passage[] =>
      text && read.has(index)
        ? [{ speaker: speakers[at] ?? null, text, times: [], row: row.line, column: index + 1 }]
        : [],
    ),
  )
  const people = peopleOf(respondents, speakers, bystandersOf(rows, columns, format))
  const distinct = highlights ? distinctHighlights(cells, rows, columns) : cells
  const spoken =
    highlights &&
    withSpokenLabels(
      place,
      distinct,
      people.map(({ name }) => name),
    )
  const passages = spoken?.passages ?? distinct
  warnings.push(...(spoken?.warnings ?? []))
  if (passages.length === 0) {
    throw new FileFault(
      place,
      'no column holds answers, notes or highlights. If this is a list of people, give it as the roster.',
    )
  }

  const unread = answers
    .filter(({ index }) => !read.has(index) && index !== highlights?.tags?.index)
    .map(({ header }) => header)
  if (unread.length > 0)
    warnings.push(located(place, `only the ${format} were read, and not these columns: ${listed(unread)}.`))
  if (format === 'survey' && titled(answers, /^highlights?$/)) {
    warnings.push(
      located(
        place,
        'the table was read as a survey, so a row is evidence only once a report quotes it. A table of highlights has a "Tags" column and no questions.',
      ),
    )
  }
  const tagged = highlights?.tags
  if (tagged) {
    const tags = [
      ...new Set(
        rows.flatMap((row) => row.cells[tagged.index]?.split(/[,;]/) ?? []).map((tag) => tag.trim()),
      ),
    ].filter(Boolean)
    if (tags.length > 0)
      warnings.push(located(place, `tags are not stored. The file has ${tags.length}: ${listed(tags)}.`))
  }
  return {
    file,
    format,
    unit: highlights ? 'highlights' : 'responses',
    count: format === 'survey' ? rows.length : distinct.length,
    passages,
    people,
    columns: columns.map(({ header, index, role }) => ({
      header,
      use: read.has(index) ? 'answer' : role === 'answer' || role === 'metadata' ? 'ignored' : 'identity',
    })),
    warnings,
  }
}

const sizeOf = ({ rows }: Sheet): number => rows.reduce((size, { cells }) => size + cells.join('').length, 0)

/** A passage is cited by its row and column, so a source is one sheet: the one that holds the most. */
export async function readTable(
  file: InputFile,
  corrections: ColumnCorrections = new Map(),
): Promise<Source> {
  const [fullest, ...others] = (await sheetsOf(file))
    .map((sheet) => ({ sheet, size: sizeOf(sheet) }))
    .filter(({ size }) => size > 0)
    .toSorted((one, other) => other.size - one.size)
    .map(({ sheet }) => sheet)
  if (!fullest) throw new FileFault(file.name, 'the table is empty.')
  const source = sourceIn(file.name, fullest, corrections)
  if (others.length > 0) {
    const names = listed(others.map(({ name }) => name))
    source.warnings.push(
      located(
        file.name,
        `only the sheet "${fullest.name}" was read. To import ${names}, save each as a file of its own.`,
      ),
    )
  }
  return source
}
