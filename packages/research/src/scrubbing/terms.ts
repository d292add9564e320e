import type { Person } from '@throughline/events'
import { foldedWords, runTogetherWordsIn } from '../words.ts'
import { LEGAL_FORMS, NAME_FILLERS } from './ordinary-words.ts'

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

export const withoutAsides = (name: string): string => name.replaceAll(/[([][^()[\]]*[)\]]/g, ' ')

const identifies = (words: readonly string[]): boolean =>
  words.join('').length > 1 && words.some((word) => !NAME_FILLERS.has(word) && !/^\d+$/.test(word))

function nameForms(name: string): string[][] {
  const parts = withoutAsides(name)
    .replace(/['’]s\b/, '')
    .split(/[\s,|/]+/)
  const telling = parts.filter((part) => identifies(foldedWords(part)))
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
    ])
  return [
    parts.flatMap(foldedWords),
    ...spellings,
    ...joined.filter((form) => form.length > 6).map((form) => [form]),
  ].filter(identifies)
}

function companyForms(company: string): string[][] {
  const words = foldedWords(withoutAsides(company))
  const bare = words.slice(0, words.findLastIndex((word) => !LEGAL_FORMS.has(word)) + 1)
  return [words, bare, [bare.join('')]].filter(identifies)
}

export function termsOf({ name, aliases = [], company, phone = '' }: Person): Term[] {
  const terms = new Map<string, TermKind>()
  const add = (forms: readonly string[][], kind: TermKind): void => {
    for (const words of forms) terms.set(words.slice(0, MOST_WORDS_IN_A_TERM).join(' '), kind)
  }
  if (company) add(companyForms(company), 'company')
  add([name, ...aliases].flatMap(nameForms), 'name')
  for (const number of phone.split(/[,;]| \/ | or /)) {
    const phrase = phonePhrase(number.replace(/\s*(?:ext|x).*/i, ''))
    if (phrase) terms.set(phrase, 'phone')
  }
  return Array.from(terms, ([phrase, kind]) => ({ phrase, kind }))
}
