import { pauses, type Person } from '@throughline/events'
import { distance } from 'fastest-levenshtein'
import { foldedWords } from '../words.ts'
import { isInDictionary } from './ordinary-words.ts'
import { namesOf } from './terms.ts'

export interface NearSpelling {
  word: string
  /** Whose name it resembles. */
  name: string
}

const LEAST_LETTERS = 4

/** One or two slips leave a word's first two letters or its last two, nearly always, so only those are compared. */
const endsOf = (word: string): string[] => [`${word.slice(0, 2)}-`, `-${word.slice(-2)}`]

export function capitalisedIn(texts: Iterable<{ text: string }>, words = new Set<string>()): Set<string> {
  for (const { text } of texts)
    for (const word of text.match(/(?<!\p{L})\p{Lu}\p{Ll}{2,30}/gu) ?? []) words.add(word)
  return words
}

/** Those of the words that are no known name and no English word, but a slip or two from one of these people's names. */
export async function nearSpellings(
  people: readonly Person[],
  words: ReadonlySet<string>,
  most = Infinity,
): Promise<NearSpelling[]> {
  const pause = pauses()
  const owners = new Map<string, string>()
  const byEnd = new Map<string, Set<string>>()
  for (const person of people) {
    for (const phrase of namesOf(person)) owners.set(phrase, person.name)
    for (const name of [person.name, ...(person.aliases ?? [])].flatMap(foldedWords)) {
      if (name.length < LEAST_LETTERS || !owners.has(name)) continue
      for (const end of endsOf(name)) byEnd.getOrInsert(end, new Set()).add(name)
    }
    await pause()
  }

  const found: NearSpelling[] = []
  for (const word of words) {
    const folded = foldedWords(word).join('')
    if (owners.has(folded) || isInDictionary(folded)) continue
    const near = endsOf(folded)
      .flatMap((end) => [...(byEnd.get(end) ?? [])])
      .find(
        (name) =>
          Math.abs(name.length - folded.length) <= 2 && distance(name, folded) <= (name.length >= 7 ? 2 : 1),
      )
    if (near && found.push({ word, name: owners.get(near) ?? '' }) === most) break
    await pause()
  }
  return found
}
