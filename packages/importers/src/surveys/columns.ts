import { isOneWord, looksLikeName } from '../names.ts'
import { type Field, fieldOf, headerWords, subjectOf } from '../tables/fields.ts'
import { isCode, isPlaceholder } from '../tables/people.ts'
import type { Heading, Layout } from './layout.ts'
import { kindOf } from './values.ts'

/** A detail of the respondent's that is kept to be scrubbed, another that identifies them, metadata, or an answer. */
export type Role = Exclude<Field, 'role' | 'pseudonym'> | 'identifier' | 'metadata' | 'answer'

export interface Column extends Heading {
  index: number
  role: Role
}

const anyOf = (...patterns: string[]): RegExp => new RegExp(`^(?:${patterns.join('|')})$`)

// These are matched against a header's letters alone.
const IDENTIFIER = anyOf(
  'ip(?:add?ress?e?)?|(?:location|gps|geo)?(?:lat(?:itude)?|lo?ng|lon|longitude|latlo?ng|coordinates)|gps|geolocation',
  '(?:home|postal|mailing|street|shipping|billing|full)?add?ress?e?(?:line)?\\d?|street|anschrift|direccion',
  '(?:zip|post|postal|zippostal)code|zip|plz|dateofbirth|birthdate|birthday|dob|ssn|socialsecuritynumber|iban',
  '(?:respon(?:se|dent)|user|customer|contact|employee|student|account|member|external|network|session|submission|device|worker|panel(?:ist)?|prolific|mturk)(?:p?id|number)',
  '#|id|uuid|token|external(?:data)?reference|customdata\\d*|username|login|contact(?:details|info(?:rmation)?)',
  '(?:twitter|github|linkedin|slack|discord)(?:handle|profile|username|url|id)|middlename|signature',
)
/** Someone other than the respondent. */
export const BYSTANDER = anyOf(
  '(?:manager|interviewer|moderator|researcher|facilitator|observer|notetaker)s?(?:name)?|author',
  '(?:created|updated|edited|added|tagged|highlighted)by',
)
const SOFTWARE =
  /\b(?:outlook|g?mail|thunderbird|chrome|firefox|safari|edge|web|desktop|mobile|app|ios|android|windows|mac(?:os)?|linux|cli|api)\b/i
const NAME_AND_MORE =
  /^(?:full)?name(?:and|or)?(?:your)?(?:email|phone|contact|company|organi[sz]ation|role|title|job)/
const METADATA = anyOf(
  'timestamp|start|end|zeitstempel|horodateur|marcatemporal|date|time|datetime|submitted|created|updated',
  '(?:start|started|end|recorded|submit|submitted|submission|stage|completion|completed|created|creation|updated|lastmodified)(?:date|time|at|on)',
  'date(?:submitted|started|created|modified)|collector(?:id|name)?|responsetype|distributionchannel|userlanguage|useragent',
  'utm(?:source|medium|campaign|term|content)|qrecaptchascore|qrelevantid\\w*|q\\d+(?:topics|parenttopics|sentiment\\w*|firstclick|lastclick|pagesubmit|clickcount)',
)
/** Metadata in a survey tool's export. Elsewhere they could be questions. */
const EXPORT_METADATA = anyOf('status|progress|duration|finished|tags|ending')
const EXPORT_MARK = anyOf('responseid|networkid|recordeddate|distributionchannel')

const REQUEST =
  /\b(?:leave|enter|provide|give|share|add|tell|type|write|include|what is|whats|have) (?:us )?your |^your /
const REQUESTED: [RegExp, Role][] = [
  [/\byour (?:full |first |first and last )?name\b|\bcall you$/, 'name'],
  [
    /\byour (?:(?:home|postal|mailing|street|shipping) )?address\b|\byour contact (?:details|info)/,
    'identifier',
  ],
]
const JUDGED_VALUES = 500

const most = (values: readonly string[], holds: (value: string) => boolean): boolean =>
  values.filter(holds).length * 2 > values.length

/** A client is a person, a firm or a program. Where the values do not tell, they are neither names nor answers. */
function clientRole(values: readonly string[]): Role | undefined {
  if (most(values, (value) => SOFTWARE.test(value))) return undefined
  return most(values, (value) => isCode(value) || (!isOneWord(value) && looksLikeName(value)))
    ? 'code'
    : 'identifier'
}

/** "Email" and "Phone" also head the choices in a question about channels or devices. */
function roleByTitle(title: string, values: readonly string[]): Role | undefined {
  if (values.length > 0 && values.every((value) => value.toLowerCase() === title.toLowerCase()))
    return undefined
  const field = fieldOf(title)
  const isBorneOut = (sign: RegExp): boolean =>
    values.length === 0 || values.some((value) => sign.test(value))
  if (field === 'email')
    return isBorneOut(/@|\bat\b.{1,40}\bdot\b/) || /address/i.test(title) ? field : undefined
  if (field === 'phone') return isBorneOut(/(?:\d\D{0,2}){5}/) ? field : undefined
  if (field === 'pseudonym') return 'code'
  if (subjectOf(title) === 'client') return clientRole(values)
  if (field && field !== 'role') return field
  if (NAME_AND_MORE.test(subjectOf(title))) return 'name'
  return [IDENTIFIER, BYSTANDER].some((kind) => kind.test(subjectOf(title))) ? 'identifier' : undefined
}

/** A long question that asks for a name, unlike one that mentions it, is answered with names. */
function roleByRequest(header: string, values: readonly string[]): Role | undefined {
  const words = headerWords(header)
  const role = REQUESTED.find(([detail]) => detail.test(words))?.[1]
  const asks =
    (REQUEST.test(words) && !/^(?:why|how|did|do|was|were|when)\b/.test(words)) || words.endsWith('call you')
  if (role === undefined || most(values, (value) => /^(?:yes|no|maybe)\b/i.test(value))) return undefined
  if (role !== 'name') return asks ? role : undefined
  const isNamed = asks
    ? most(values, (value) => value.split(' ').length <= 5)
    : most(values, (value) => value.length <= 80 && !isOneWord(value) && looksLikeName(value)) &&
      new Set(values).size === values.length
  return isNamed ? role : undefined
}

function roleOf({ header, titles }: Heading, values: readonly string[], isExport: boolean): Role {
  const kinds = values.map(kindOf)
  const holds = (...wanted: string[]): boolean => most(kinds.map(String), (kind) => wanted.includes(kind))
  const titled = titles.map((title) => roleByTitle(title, values)).findLast(Boolean)
  if (holds('email')) return 'email'
  if (titled) return titled
  const isMetadata = (subject: string): boolean =>
    METADATA.test(subject) || (isExport && EXPORT_METADATA.test(subject))
  // A second title may be a choice, such as "Time" under "What stops you?".
  if (titles.slice(0, 1).map(subjectOf).some(isMetadata) && !header.endsWith(']')) return 'metadata'
  if (holds('moment')) return 'metadata'
  if (holds('phone')) return 'phone'
  if (holds('email', 'phone', 'identifier')) return 'identifier'
  return roleByRequest(header, values) ?? 'answer'
}

/** Judges each column by its header and by what it holds. */
export function columnsOf({ headings, rows }: Layout): Column[] {
  const values = headings.map((): string[] => [])
  for (const { cells } of rows) {
    for (const [index, cell] of cells.entries()) {
      const seen = values[index]
      if (seen && seen.length < JUDGED_VALUES && !isPlaceholder(cell)) seen.push(cell)
    }
  }
  const isExport = headings.some(({ titles }) => titles.some((title) => EXPORT_MARK.test(subjectOf(title))))
  return headings.map((heading, index) => ({
    ...heading,
    index,
    role: roleOf(heading, values[index] ?? [], isExport),
  }))
}
