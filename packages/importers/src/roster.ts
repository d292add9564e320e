import { FileFault, type InputFile, listed, located, oneLine } from './file.ts'
import { sheetsOf } from './tables.ts'
import { type Field, fieldOf, subjectOf } from './tables/fields.ts'
import { isCode, isPlaceholder, MOST_DETAIL_LENGTH, personOf, type RosterEntry } from './tables/people.ts'
import { MOST_TITLE_ROWS, placeOf, type Row, rowsUnder, type Sheet } from './tables/sheet.ts'

export interface Roster {
  people: RosterEntry[]
  warnings: string[]
}

const isName = (field: Field | undefined): boolean =>
  field === 'name' || field === 'firstName' || field === 'preferredName'

/** A column of codes such as P2 gives the pseudonyms, and a "Participant" column the names, where no other does. */
function fieldsIn({ cells }: Row, rows: readonly Row[] = []): (Field | undefined)[] {
  const fields = cells.map(fieldOf)
  const coded = cells.findIndex((title, index) => {
    if (fields[index] !== 'code' && !/^(?:id|code|ref|#)$/.test(subjectOf(title))) return false
    const values = rows.map((row) => row.cells[index] ?? '').filter((value) => !isPlaceholder(value))
    return values.filter(isCode).length * 2 > values.length
  })
  if (coded >= 0 && fields.some((field, index) => index !== coded && (isName(field) || field === 'code')))
    fields[coded] = fields.includes('pseudonym') ? undefined : 'pseudonym'
  const named = fields.some((field) => field === 'name' || field === 'firstName')
    ? -1
    : fields.indexOf('code')
  return fields.map((field, index) => (index === named ? 'name' : field === 'code' ? undefined : field))
}

/** Of the first rows that have a name column, the one with the most known columns. */
function headerOf({ rows }: Sheet): Row | undefined {
  const known = (row: Row): number => fieldsIn(row).filter(Boolean).length
  return rows
    .slice(0, MOST_TITLE_ROWS)
    // Someone's own row may hold a header's word, such as "participant".
    .filter(
      (row) =>
        fieldsIn(row).some(isName) &&
        !row.cells.some((cell) => /^\S{1,64}@\S{1,255}$|^\+?[\d ()-]{7,25}$/.test(cell)),
    )
    .toSorted((one, other) => known(other) - known(one))[0]
}

function rosterIn(place: string, sheet: Sheet, header: Row): Roster {
  const rows = rowsUnder(place, header, sheet.rows.slice(sheet.rows.indexOf(header) + 1))
  const fields = fieldsIn(header, rows)
  const twice = fields.find(
    (field, index) => (field === 'role' || field === 'pseudonym') && fields.indexOf(field) !== index,
  )
  if (twice) throw new FileFault(place, `two columns give the ${twice}. Keep one.`, header.line)

  const columns = Map.groupBy(fields.keys(), (index) => fields[index])
  const warnings: string[] = []
  const people = rows.flatMap(({ cells, line }) => {
    const cellsOf = (field: Field): string[] => {
      const values = (columns.get(field) ?? []).map((index) => cells[index] ?? '')
      if (values.some((value) => value.length > MOST_DETAIL_LENGTH)) {
        throw new FileFault(place, `the ${field} is longer than ${MOST_DETAIL_LENGTH} characters.`, line)
      }
      return values
    }
    const person = personOf(cellsOf)
    if (person.name !== '') return [person]
    const placeholder = cellsOf('name').find(Boolean)
    if (!placeholder || person.email || person.phone || person.company)
      throw new FileFault(place, 'the row has no name.', line)
    warnings.push(located(place, `${listed([placeholder])} is no name, so the row was left out.`, line))
    return []
  })

  const filled = new Set(rows.flatMap(({ cells }) => cells.flatMap((cell, index) => (cell ? [index] : []))))
  const ignored = header.cells.flatMap((title, index) =>
    !fields[index] && (title || filled.has(index)) ? [oneLine(title) || `column ${index + 1}`] : [],
  )
  const notice = `these columns are not stored, and their values are not scrubbed: ${ignored.join(', ')}.`
  if (ignored.length > 0) warnings.push(located(place, notice, header.line))
  return { people, warnings }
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
