import { FileFault, type InputFile, listed, located, oneLine } from './file.ts'
import { sheetsOf } from './tables.ts'
import { type Field, fieldOf } from './tables/fields.ts'
import { MOST_DETAIL_LENGTH, personOf, type RosterEntry } from './tables/people.ts'
import { MOST_TITLE_ROWS, placeOf, type Row, rowsUnder, type Sheet } from './tables/sheet.ts'

export interface Roster {
  people: RosterEntry[]
  warnings: string[]
}

/** A "Participant" column holds the names only where no other column does. */
function fieldsIn({ cells }: Row): (Field | undefined)[] {
  const fields = cells.map(fieldOf)
  const hasName = fields.includes('name') || fields.includes('firstName')
  return fields.map((field) => (field === 'code' ? (hasName ? undefined : 'name') : field))
}

/** Of the first rows that have a name column, the one with the most known columns. */
function headerOf({ rows }: Sheet): Row | undefined {
  const known = (row: Row): number => fieldsIn(row).filter(Boolean).length
  return rows
    .slice(0, MOST_TITLE_ROWS)
    .filter((row) => fieldsIn(row).some((field) => field === 'name' || field === 'firstName'))
    .toSorted((one, other) => known(other) - known(one))[0]
}

function rosterIn(place: string, sheet: Sheet, header: Row): Roster {
  const fields = fieldsIn(header)
  const twice = fields.find((field, index) => field && fields.indexOf(field) !== index)
  if (twice) throw new FileFault(place, `two columns give the ${twice}. Keep one.`, header.line)

  const rows = rowsUnder(place, header, sheet.rows.slice(sheet.rows.indexOf(header) + 1))
  const columns = new Map(fields.map((field, index) => [field, index]))
  const people = rows.map(({ cells, line }) => {
    const person = personOf((field) => {
      const value = cells[columns.get(field) ?? -1] ?? ''
      if (value.length > MOST_DETAIL_LENGTH) {
        throw new FileFault(place, `the ${field} is longer than ${MOST_DETAIL_LENGTH} characters.`, line)
      }
      return value
    })
    if (person.name === '') throw new FileFault(place, 'the row has no name.', line)
    return person
  })

  const filled = new Set(rows.flatMap(({ cells }) => cells.flatMap((cell, index) => (cell ? [index] : []))))
  const ignored = header.cells.flatMap((title, index) =>
    !fields[index] && (title || filled.has(index)) ? [oneLine(title) || `column ${index + 1}`] : [],
  )
  const notice = `these columns are not stored, and their values are not scrubbed: ${ignored.join(', ')}.`
  return { people, warnings: ignored.length > 0 ? [located(place, notice, header.line)] : [] }
}

export async function readRoster(file: InputFile): Promise<Roster> {
  if (!/\.(?:csv|tsv|txt|xlsx)$/i.test(file.name)) {
    throw new FileFault(
      file.name,
      "a roster must be a table (.csv, .tsv, .xlsx), and this file's name says otherwise.",
    )
  }
  const rosters: Roster[] = []
  const unread: string[] = []
  for (const sheet of await sheetsOf(file)) {
    const header = headerOf(sheet)
    if (header) rosters.push(rosterIn(placeOf(file.name, sheet), sheet, header))
    else if (sheet.rows.length > 0) unread.push(sheet.name)
  }
  if (rosters.length === 0) {
    throw new FileFault(file.name, 'a roster needs a header row with a "name" column, and none was found.')
  }
  const people = rosters.flatMap((roster) => roster.people)
  if (people.length === 0) throw new FileFault(file.name, 'the roster has a header and no people.')
  const warnings = rosters.flatMap((roster) => roster.warnings)
  if (unread.length > 0)
    warnings.push(located(file.name, `sheets with no "name" column were left out: ${listed(unread)}.`))
  return { people, warnings }
}
