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

/** A participant's code, such as P2. */
export const isCode = (value: string): boolean => /^(?:\p{L}{1,2}|participant)[ _-]?\d{1,3}$/iu.test(value)

/** A placeholder taken for a value would be scrubbed from every text. */
export const isPlaceholder = (value: string): boolean =>
  /^(?:n\/a|n\.a|none|null|unknown|anonymous|anon|tb[acd]|not applicable|no,? thank(?:s| you)|(?:prefer|rather) not(?: to)? (?:say|answer))[.!]?$|^[-–—?.]*$/i.test(
    value,
  )

/** A title such as "Interviewer", for someone whose words are not evidence. */
export const isStaff = (title: string): boolean =>
  /^(?:interviewer|moderator|facilitator|researcher|observer|note[ -]?taker|(?:interviewed|moderated|conducted) by)/i.test(
    title,
  )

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

/** The person in one row, given its cells for each field. The name is empty where the row gives none. */
export function personOf(cellsOf: (field: Field) => readonly string[]): RosterEntry {
  const known = (field: Field): string[] => [
    ...new Set(cellsOf(field).filter((cell) => !isPlaceholder(cell))),
  ]
  const all = (field: Field): string[] => known(field).map(oneLine)
  const [[name = '', ...names], [first = '', ...firsts], [last = '', ...lasts]] = [
    all('name'),
    all('firstName'),
    all('lastName'),
  ]
  const preferred = all('preferredName')
  const person: RosterEntry = { name: fullName(name, first || (name ? '' : (preferred[0] ?? '')), last) }
  const [[email], [role], [pseudonym]] = [all('email'), all('role'), all('pseudonym')]
  const [phone, company] = [all('phone').join('; '), all('company').join('; ')]
  const listedAliases = known('aliases').flatMap((cell) => cell.split(/[;,|/\n]/).map(oneLine))
  const aliases = [...new Set([...listedAliases, ...names, ...firsts, ...lasts, ...preferred])].filter(
    (alias) => alias !== '' && alias !== person.name,
  )
  if (email) person.email = email.toLowerCase()
  if (phone) person.phone = phone
  if (aliases.length > 0) person.aliases = aliases
  if (company) person.company = company
  if (role) person.role = role.normalize('NFKC')
  if (pseudonym) person.pseudonym = pseudonym
  return person
}
