import { foldedWords } from '../words.ts'

const GENERIC =
  /^(?:(?:unknown|unidentified|anonymous|ux|user|lead)[ _])?(?:speaker|spk|unknown|anonymous|guest|user|participant|respondent|interviewee|interviewer|moderator|facilitator|researcher|host|observer|note[ -]?taker|audience|me|you)(?:[ _-]?#?\d+|[ _-][a-z])?$|^[a-z]$|^[a-z]{0,2}[ _-]?\d+$/i

/** A label such as "Speaker A" or "P3", which is no personal value. */
export const isGeneric = (label: string): boolean => GENERIC.test(label)

/** The number in a researcher's code for a participant, such as "P03". */
export const numberInCode = (label: string): number | undefined =>
  Number(/^p0*(\d{1,6})$/i.exec(label)?.[1]) || undefined

export const numberInLabel = (label: string): number | undefined =>
  numberInCode(label.replace(/^participant[ _]?#?/i, 'p'))

/** Whether a role or a generic label belongs to someone who runs the session. */
export const moderates = (role: string): boolean =>
  /^(?:co-?|lead )?(?:moderator|interviewer|facilitator|observer|note[ -]?taker)(?![a-z])/i.test(role)

export const isResearcher = (role: string): boolean => /^(?:ux |user |lead )?researcher\W*\d*$/i.test(role)

/** For a speaker's label, such as "Interviewer 2" or "Ann Lee (Moderator)". */
export const labelsAModerator = (label: string): boolean =>
  label.split(/[([]| [-–|] /).some((part) => moderates(part.trim()) || isResearcher(part.trim()))

export const withoutAsides = (name: string): string => name.replaceAll(/[([][^()[\]]*[)\]]/g, ' ')

export const nameWords = (name: string): string[] => foldedWords(withoutAsides(name).replace(/['’]s\b.*/, ''))

/** The same for "Lee, Anna (she/her)" as for "anna lee". */
export const nameKey = (name: string): string => nameWords(name).toSorted().join(' ') || name

/** Whether a speaker's label, such as "Anna", "Anna L." or "Anna Lee - Acme", may be a shorter or longer form of a name. */
export function mayStandFor(label: readonly string[], name: readonly string[]): boolean {
  const shortens = label.every((word) =>
    name.some((part) => part === word || (word.length === 1 && part.startsWith(word))),
  )
  return shortens || (name.length > 1 && name.every((part) => label.includes(part)))
}
