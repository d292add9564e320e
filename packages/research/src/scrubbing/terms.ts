import type { Person } from '@throughline/events'
import { isGeneric, withoutAsides } from '../participants/labels.ts'
import { foldedWords, runTogetherWordsIn } from '../words.ts'
import { isInDictionary, LEGAL_FORMS, NAME_FILLERS, PARTICLES } from './ordinary-words.ts'

export type TermKind = 'name' | 'company' | 'phone'

/** A personal value as scrubbing looks for it: folded words with one space between them. */
export interface Term {
  phrase: string
  kind: TermKind
}

export const MOST_WORDS_IN_A_TERM = 8

/** A number is known by its last digits, since people write the country and area codes in many ways. */
export function phonePhrase(number: string): string | undefined {
  const digits = number.replaceAll(/\D/g, '')
  return digits.length >= 7 ? `tel${digits.slice(-7)}` : undefined
}

const identifies = (words: readonly string[]): boolean =>
  words.join('').length > 1 && words.some((word) => !NAME_FILLERS.has(word) && !/^\d+$/.test(word))

const SPELT_OUT: Record<string, string> = { ä: 'ae', ö: 'oe', ü: 'ue', å: 'aa', ø: 'oe' }
const speltOut = (name: string): string =>
  name.replaceAll(/[äöüåø]/gi, (letter) => SPELT_OUT[letter.toLowerCase()] ?? letter)

/** A Chinese, Japanese or Korean name written without a space has its family name first, of one character or two. */
function unspacedParts(part: string): string[][] {
  if (!/^[\p{sc=Han}\p{sc=Hangul}]{3,5}$/u.test(part)) return []
  const characters = foldedWords(part)
  return [characters.slice(0, 2), characters.slice(-2)]
}

function nameForms(name: string): string[][] {
  const parts = withoutAsides(name)
    .replace(/['’]s\b/, '')
    .split(/[\s,|/・·]+/)
    .filter((part) => foldedWords(part).length > 0)
  const telling = parts
    .filter((part) => identifies(foldedWords(part)))
    .filter(
      (part, index, all) => index === 0 || index === all.length - 1 || !PARTICLES.has(part.toLowerCase()),
    )
  const [first = '', last = ''] = [telling[0], telling.at(-1)].map((part) => foldedWords(part ?? '').join(''))
  // File names and account names run a name together: "annalee", "leeanna", "alee".
  const joined = telling.length > 1 ? [first + last, last + first, first.charAt(0) + last] : []
  // Each half of a double name, and "O'Brien" or "McKay" however its pieces are set.
  const spellings = telling
    .flatMap((part) => [part, ...part.split(/[-._]/).filter((half) => half.length > 2)])
    .flatMap((part) => [
      foldedWords(part),
      [foldedWords(part).join('')],
      runTogetherWordsIn(part).map(({ folded }) => folded),
      ...unspacedParts(part),
    ])
  const accounts = joined.filter((form) => form.length > 4 && !isInDictionary(form)).map((form) => [form])
  return [parts.flatMap(foldedWords), ...spellings, ...accounts].filter(identifies)
}

const NO_COMPANY =
  /^(?:self(?: employed)?|freelancer?|student|retired|unemployed|independent|private|various|other|none|personal)$/

function companyForms(company: string): string[][] {
  const words = foldedWords(withoutAsides(company))
  if (NO_COMPANY.test(words.join(' '))) return []
  const bare = words.slice(
    words[0] === 'the' ? 1 : 0,
    words.findLastIndex((word) => !LEGAL_FORMS.has(word)) + 1,
  )
  const [first = ''] = bare
  // People call "Initech Software" just "Initech", but not "Global Software" just "Global".
  const short = first.length > 3 && !isInDictionary(first) ? [first] : []
  return [words, bare, [bare.join('')], short].filter(identifies)
}

export function termsOf({ name, aliases = [], company = '', phone = '' }: Person): Term[] {
  const terms = new Map<string, TermKind>()
  const add = (forms: readonly string[][], kind: TermKind): void => {
    for (const words of forms) terms.set(words.slice(0, MOST_WORDS_IN_A_TERM).join(' '), kind)
  }
  add(company.split(';').flatMap(companyForms), 'company')
  // An address that stands for a name is scrubbed as an address, and its domain names nobody.
  const names = [name, ...aliases].filter((each) => !isGeneric(each)).map((each) => each.replace(/@\S+/, ''))
  add([...new Set([...names, ...names.map(speltOut)])].flatMap(nameForms), 'name')
  for (const number of phone.split(/[,;]| \/ | or /)) {
    const phrase = phonePhrase(number.replace(/(?:ext|x).*/i, ''))
    if (phrase) terms.set(phrase, 'phone')
  }
  return Array.from(terms, ([phrase, kind]) => ({ phrase, kind }))
}

/** The phrases by which someone is named, without their company and phone. */
export const namesOf = (person: Person): string[] =>
  termsOf(person)
    .filter(({ kind }) => kind === 'name')
    .map(({ phrase }) => phrase)
