import type { Span } from '@throughline/event-log'
import { runTogetherWordsIn, type Word, wordsIn } from '../words.ts'
import { isEverydayUse } from './everyday.ts'
import { patternSpans } from './patterns.ts'
import { MOST_WORDS_IN_A_TERM, phonePhrase } from './terms.ts'

/** The personal values that are known where a text stands. */
export interface Lexicon {
  /** Those of `words` with which some term begins. */
  beginnings(words: readonly string[]): ReadonlySet<string>
  /** What stands in for a term, or undefined when the phrase is none. */
  replacement(phrase: string): string | undefined
}

const PHONE_LIKE = /\+?\(?\d(?:[ ()./\u2010-\u2015-]{0,3}\d){6,30}/g
const BETWEEN_WORDS_OF_A_TERM = /^[\s_.,'’&+·・\u2010-\u2015-]{0,3}$/
const BETWEEN_NAMES_OF_A_PERSON = /^[ _-]?$/

/** Each way to read a run of digits as a number that ends with one of its groups, as "555 0142 3" ends twice. */
function phonesIn(text: string): Word[] {
  return [...text.matchAll(PHONE_LIKE)].flatMap(({ 0: run, index: start }) =>
    [...run.matchAll(/\d+/g)].flatMap(({ 0: group, index }) => {
      const folded = phonePhrase(run.slice(0, index + group.length))
      return folded ? [{ folded, start, end: start + index + group.length }] : []
    }),
  )
}

/** The ways in which a text divides into words, any of which may hold a term. */
export const readingsOf = (text: string): Word[][] => [
  wordsIn(text),
  runTogetherWordsIn(text),
  phonesIn(text),
]

export const distinctWords = (readings: readonly Word[][]): string[] => [
  ...new Set(readings.flatMap((words) => words.map(({ folded }) => folded))),
]

function longestTermAt(
  text: string,
  words: readonly Word[],
  index: number,
  lexicon: Lexicon,
): Span | undefined {
  let found: Span | undefined
  let phrase = ''
  const candidates = words.slice(index, index + MOST_WORDS_IN_A_TERM)
  const start = candidates[0]?.start ?? 0
  for (const [count, word] of candidates.entries()) {
    if (count > 0 && !BETWEEN_WORDS_OF_A_TERM.test(text.slice(candidates[count - 1]?.end, word.start))) break
    phrase += count === 0 ? word.folded : ` ${word.folded}`
    const replacement = lexicon.replacement(phrase)
    if (replacement !== undefined && (count > 0 || !isEverydayUse(text, word))) {
      found = { start, end: word.end, replacement }
    }
  }
  return found
}

function replaced(text: string, spans: Span[]): string {
  let result = ''
  let done: Span = { start: 0, end: 0, replacement: '' }
  for (const span of spans.toSorted((one, other) => one.start - other.start || other.end - one.end)) {
    if (span.end <= done.end) continue
    const between = text.slice(done.end, span.start)
    const continues = span.replacement === done.replacement && BETWEEN_NAMES_OF_A_PERSON.test(between)
    if (!continues) result += (span.start < done.end ? ' ' : between) + span.replacement
    done = span
  }
  return result + text.slice(done.end)
}

/** Where a text holds the lexicon's terms. One may lie within another. */
export function termSpans(text: string, lexicon: Lexicon, readings = readingsOf(text)): Span[] {
  const spans: Span[] = []
  const beginnings = lexicon.beginnings(distinctWords(readings))
  for (const words of beginnings.size > 0 ? readings : []) {
    for (const [index, { folded }] of words.entries()) {
      const span = beginnings.has(folded) && longestTermAt(text, words, index, lexicon)
      if (span) spans.push(span)
    }
  }
  return spans
}

/** Replaces what has the shape of a personal value, and every personal value that the lexicon knows. */
export const scrub = (text: string, lexicon: Lexicon, readings = readingsOf(text)): string =>
  replaced(text, [...patternSpans(text), ...termSpans(text, lexicon, readings)])
