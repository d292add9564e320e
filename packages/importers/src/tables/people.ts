import { oneLine } from '../file.ts'
import type { Field } from './fields.ts'

export interface RosterEntry {
  name: string
  email?: string
  phone?: string
  company?: string
  aliases?: string[]
  role?: string
  pseudonym?: string
}

export const MOST_DETAIL_LENGTH = 500

/** A placeholder taken for a value would be scrubbed from every text. */
export const isPlaceholder = (value: string): boolean =>
  /^(?:n\/a|none|null|unknown|anonymous|anon|prefer not to say|[-–—?.]*)$/i.test(value)

/** "Name" beside "Surname" is the first name, and beside "First name" the last, unless it holds both already. */
function fullName(name: string, first: string, last: string): string {
  const words = new Set(name.toLowerCase().split(/[\s,]+/))
  const missing = (part: string): string =>
    part
      .toLowerCase()
      .split(/\s+/)
      .every((word) => words.has(word))
      ? ''
      : part
  return oneLine(`${missing(first)} ${name} ${missing(last)}`)
}

/** The person in one row. The name is empty where the row gives none. */
export function personOf(cell: (field: Field) => string): RosterEntry {
  const known = (field: Field): string => (isPlaceholder(cell(field)) ? '' : cell(field))
  const person: RosterEntry = { name: fullName(cell('name'), known('firstName'), known('lastName')) }
  if (known('email')) person.email = oneLine(cell('email')).toLowerCase()
  if (known('phone')) person.phone = oneLine(cell('phone'))
  if (known('aliases'))
    person.aliases = cell('aliases')
      .split(/[;,|/\n]/)
      .map(oneLine)
      .filter(Boolean)
  if (known('company')) person.company = oneLine(cell('company'))
  if (known('role')) person.role = oneLine(cell('role')).normalize('NFKC')
  if (known('pseudonym')) person.pseudonym = oneLine(cell('pseudonym'))
  return person
}
