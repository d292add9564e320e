import type { Span } from '@throughline/event-log'
import { WITHDRAWN } from '@throughline/events'
import { spokenWords } from '../evidence/speech.ts'

/** How many words in a row must be theirs for a text to quote them. People do say short things alike. */
export const LEAST_RUN = { ofEvidence: 6, ofOtherWords: 8, inAnothersSpeech: 12 }
const SHINGLE = LEAST_RUN.ofEvidence
const LEAST_IN_QUOTATION_MARKS = 4
const LEAST_AS_WHOLE_EVIDENCE = 3

/** What those who are erased said. */
export interface Sayings {
  hasWord(word: string): boolean
  /** For six words in a row: whether they said them, and whether as evidence. */
  kindOf(shingle: string): 'evidence' | 'said' | undefined
  /** Whether these words, too few for a shingle, are the whole of a piece of evidence. */
  isShortEvidence(words: string): boolean
  /** Whether they said these words, in this order. */
  holds(words: string): boolean
}

export const wordsOf = (text: string): string[] => spokenWords(text).map(({ folded }) => folded)

export const shinglesOf = (words: readonly string[]): string[] =>
  words.slice(SHINGLE - 1).map((_, at) => words.slice(at, at + SHINGLE).join(' '))

export function sayingsOf(said: readonly string[], evidence: readonly string[]): Sayings {
  const [other, cited] = [said.map(wordsOf), evidence.map(wordsOf)]
  const vocabulary = new Set([...other, ...cited].flat())
  const [inOther, inCited] = [new Set(other.flatMap(shinglesOf)), new Set(cited.flatMap(shinglesOf))]
  const short = new Set(cited.filter(({ length }) => length < SHINGLE).map((words) => words.join(' ')))
  const whole = [...other, ...cited].map((words) => ` ${words.join(' ')} `).join('|')
  return {
    hasWord: (word) => vocabulary.has(word),
    kindOf: (shingle) => (inCited.has(shingle) ? 'evidence' : inOther.has(shingle) ? 'said' : undefined),
    isShortEvidence: (words) => short.has(words),
    holds: (words) => whole.includes(` ${words} `),
  }
}

/** `near` is their own studies and the tasks from those, where a few words are likelier to be a quotation. An `echo` is a moderator's speech in their own interview. */
export type Nearness = 'near' | 'echo' | 'far' | "another's speech"

const QUOTATION = /["“„«]([^"“”„«»]{1,400})["”“»]/g

/** Where a text quotes them. */
export function quotingSpans(text: string, sayings: Sayings, nearness: Nearness): Span[] {
  const words = spokenWords(text)
  const spans: Span[] = []
  const joined = (from: number, to: number): string =>
    words
      .slice(from, to)
      .map(({ folded }) => folded)
      .join(' ')
  const withdraw = (from: number, to: number): void =>
    void spans.push({ start: words[from]?.start ?? 0, end: words[to - 1]?.end ?? 0, replacement: WITHDRAWN })

  // `known` counts the words up to here that they ever said, which spares most lookups.
  let [known, from] = [0, 0]
  for (const [index, { folded }] of words.entries()) {
    const end = index + 1
    known = sayings.hasWord(folded) ? known + 1 : 0
    const kind = known >= SHINGLE ? sayings.kindOf(joined(end - SHINGLE, end)) : undefined
    if (!kind) from = end - SHINGLE + 1
    const least =
      nearness === "another's speech"
        ? LEAST_RUN.inAnothersSpeech
        : nearness === 'echo' || (nearness === 'near' && kind === 'evidence')
          ? LEAST_RUN.ofEvidence
          : LEAST_RUN.ofOtherWords
    if (kind && end - from >= least) withdraw(from, end)
    if (nearness !== 'near') continue
    for (let length = LEAST_AS_WHOLE_EVIDENCE; length <= Math.min(known, SHINGLE - 1); length++)
      if (sayings.isShortEvidence(joined(end - length, end))) withdraw(end - length, end)
  }
  if (nearness !== 'near') return spans

  const isTheirs = (some: readonly string[]): boolean =>
    some.length >= LEAST_IN_QUOTATION_MARKS &&
    some.every((word) => sayings.hasWord(word)) &&
    sayings.holds(some.join(' '))
  if (words.length < LEAST_RUN.ofOtherWords && isTheirs(words.map(({ folded }) => folded)))
    withdraw(0, words.length)
  for (const { 1: quoted = '', index } of text.matchAll(QUOTATION))
    if (isTheirs(wordsOf(quoted)))
      spans.push({ start: index + 1, end: index + 1 + quoted.length, replacement: WITHDRAWN })
  return spans
}
