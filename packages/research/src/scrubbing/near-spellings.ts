import type { Person } from '@throughline/events'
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
export function nearSpellings(people: readonly Person[], words: ReadonlySet<string>): NearSpelling[] {
  const owners = new Map(people.flatMap((person) => namesOf(person).map((phrase) => [phrase, person.name])))
  const spelt = people.flatMap(({ name, aliases = [] }) => [name, ...aliases]).flatMap(foldedWords)
  const names = [...new Set(spelt)].filter((word) => word.length >= LEAST_LETTERS && owners.has(word))
  const byEnd = Map.groupBy(
    names.flatMap((name) => endsOf(name).map((end) => ({ end, name }))),
    ({ end }) => end,
  )

  return [...words].flatMap((word) => {
    const folded = foldedWords(word).join('')
    if (owners.has(folded) || isInDictionary(folded)) return []
    const near = endsOf(folded)
      .flatMap((end) => byEnd.get(end) ?? [])
      .find(({ name }) => distance(name, folded) <= (name.length >= 7 ? 2 : 1))
    return near ? [{ word, name: owners.get(near.name) ?? '' }] : []
  })
}
