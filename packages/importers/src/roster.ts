import { CsvError, parse } from 'csv-parse/sync'
import { FileFault, type InputFile, located, oneLine, textOf } from './file.ts'

export interface RosterEntry {
  name: string
  email?: string
  phone?: string
  company?: string
  aliases?: string[]
  role?: string
  pseudonym?: string
}

export interface Roster {
  people: RosterEntry[]
  warnings: string[]
}

const COLUMNS = {
  name: /^(?:full|participant|respondent)?names?$/,
  firstName: /^(?:first|given)name$/,
  lastName: /^(?:last|family|sur)name$/,
  email: /^(?:work|contact)?e?mail(?:address)?$/,
  phone: /^(?:(?:mobile|cell|tele)?phone|mobile|tel)(?:number|no)?$/,
  company: /^(?:company|organi[sz]ation|employer)(?:name)?$/,
  aliases: /^(?:alias(?:es)?|nicknames?)$/,
  role: /^role$/,
  pseudonym: /^pseudonym$/,
}
type Column = keyof typeof COLUMNS
const isColumn = (name: string): name is Column => name in COLUMNS

function columnOf(header: string): Column | undefined {
  const letters = header.toLowerCase().replaceAll(/[^a-z]/g, '')
  return Object.keys(COLUMNS)
    .filter(isColumn)
    .find((name) => COLUMNS[name].test(letters))
}

const namesPeople = (cells: readonly string[]): boolean =>
  cells.map(columnOf).some((found) => found === 'name' || found === 'firstName')

const DELIMITERS = [',', ';', '\t', '|']
const MOST_TITLE_LINES = 30
const MOST_CELL_LENGTH = 500

/** The header is the first line with a name column, and its delimiter the one that yields the most known columns. */
function findHeader(file: string, text: string): { line: number; delimiter: string } {
  for (const [index, line] of text.split('\n', MOST_TITLE_LINES).entries()) {
    const known = (delimiter: string): number => line.split(delimiter).filter(columnOf).length
    const [delimiter] = DELIMITERS.filter((each) => namesPeople(line.split(each))).toSorted(
      (one, other) => known(other) - known(one) || line.split(other).length - line.split(one).length,
    )
    if (delimiter) return { line: index + 1, delimiter }
  }
  throw new FileFault(file, 'a roster needs a header row with a "name" column, and none was found.')
}

function rowsOf(file: string, text: string): { cells: string[]; line: number }[] {
  const header = findHeader(file, text)
  const rows: { cells: string[]; line: number }[] = []
  try {
    parse(
      text
        .split('\n')
        .slice(header.line - 1)
        .join('\n'),
      {
        delimiter: header.delimiter,
        relax_column_count: true,
        relax_quotes: true,
        ltrim: header.delimiter !== '\t',
        on_record(cells, { lines }) {
          // A table pasted from a chat ends with a code fence.
          if (!/^\s*(?:```\s*)?$/.test(cells.join(''))) rows.push({ cells, line: lines + header.line - 1 })
          return null
        },
      },
    )
  } catch (error) {
    if (!(error instanceof CsvError)) throw error
    throw new FileFault(
      file,
      'a quotation mark opens a cell and is never closed.',
      (rows.at(-1)?.line ?? 0) + 1,
    )
  }
  return rows
}

export function readRoster(file: InputFile): Roster {
  const [header, ...rows] = rowsOf(file.name, textOf(file))
  if (!header || rows.length === 0) throw new FileFault(file.name, 'the roster has a header and no people.')
  const columns = header.cells.map(columnOf)
  const twice = columns.find((column, index) => column && columns.indexOf(column) !== index)
  if (twice) throw new FileFault(file.name, `two columns give the ${twice}. Keep one.`, header.line)

  const people = rows.map(({ cells, line }): RosterEntry => {
    if (cells.slice(columns.length).some((extra) => extra.trim() !== '')) {
      throw new FileFault(
        file.name,
        'the row has more cells than the header. Put quotation marks around a cell that holds the separator.',
        line,
      )
    }
    function cell(column: Column): string | undefined {
      const value = cells[columns.indexOf(column)]?.trim() ?? ''
      if (value.length > MOST_CELL_LENGTH) {
        throw new FileFault(file.name, `the ${column} is longer than ${MOST_CELL_LENGTH} characters.`, line)
      }
      // A placeholder taken for a value would be scrubbed from every text.
      return column !== 'name' && /^(?:n\/a|none|null|unknown|[-–—?]*)$/i.test(value)
        ? undefined
        : value || undefined
    }
    const single = (column: Column): string | undefined => oneLine(cell(column) ?? '') || undefined
    const name = single('name') ?? oneLine(`${cell('firstName') ?? ''} ${cell('lastName') ?? ''}`)
    if (name === '') throw new FileFault(file.name, 'the row has no name.', line)
    return {
      name,
      email: single('email')?.toLowerCase(),
      phone: single('phone'),
      company: single('company'),
      aliases: cell('aliases')
        ?.split(/[;,|/\n]/)
        .map(oneLine)
        .filter(Boolean),
      role: single('role')?.normalize('NFKC'),
      pseudonym: single('pseudonym'),
    }
  })

  const ignored = header.cells.filter((title, index) => !columns[index] && title.trim() !== '').map(oneLine)
  const notice = `these columns are not stored, and their values are not scrubbed: ${ignored.join(', ')}.`
  return { people, warnings: ignored.length > 0 ? [located(file.name, notice, header.line)] : [] }
}
