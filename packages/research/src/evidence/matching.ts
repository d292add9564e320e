import type { Word } from '../words.ts'
import { reversesTheSense, spokenWords } from './speech.ts'

/** An ellipsis or bracketed words divide a quote into fragments, between which the speaker may have said more. */
function fragmentsOf(quote: string): string[][] {
  return quote
    .replaceAll(/\[(\p{L})\](?=\p{L})/gu, '$1')
    .split(/…|\.(?: ?\.){2,}|\[[^[\]]*\]/)
    .map((fragment) => spokenWords(fragment).map(({ folded }) => folded))
    .filter((words) => words.length > 0)
}

const ANCHOR_WORDS = 3
const MOST_WORDS_LEFT_OUT = 150

const standsAt = (words: readonly Word[], at: number, fragment: readonly string[]): boolean =>
  fragment.every((folded, offset) => words[at + offset]?.folded === folded)

/** Where each fragment begins, given where one of them does, taking the others as near to it as they stand. */
function placeAround(
  words: readonly Word[],
  fragments: readonly string[][],
  anchor: number,
  at: number,
): number[] | undefined {
  const starts = fragments.map(() => at)
  for (const step of [1, -1]) {
    for (let index = anchor + step, fragment; (fragment = fragments[index]); index += step) {
      const neighbour = starts[index - step] ?? 0
      let start = step > 0 ? neighbour + (fragments[index - 1]?.length ?? 0) : neighbour - fragment.length
      for (let gap = 0; !standsAt(words, start, fragment); gap++, start += step) {
        if (gap >= MOST_WORDS_LEFT_OUT) return undefined
      }
      const [from, to] =
        step > 0
          ? [neighbour + (fragments[index - 1]?.length ?? 0), start]
          : [start + fragment.length, neighbour]
      if (reversesTheSense(words, from, to)) return undefined
      starts[index] = start
    }
  }
  // "I can" is not a part of "I can't".
  return words[(starts.at(-1) ?? 0) + (fragments.at(-1)?.length ?? 0)]?.folded === 't' ? undefined : starts
}

export interface Match {
  /** The quote's index. */
  quote: number
  /** Pairs of offsets into the passage: the very words that the quote takes from it. */
  spans: [number, number][]
}

/** Prepares to find quotes in passages, in time that grows with the passages' length and not with the number of quotes. */
export function quoteFinder(quotes: readonly string[]): (passage: string) => Match[] {
  const sought = quotes.flatMap((text, quote) => {
    const fragments = fragmentsOf(text)
    const longest = fragments.reduce(
      (best, fragment) => (fragment.length > best.length ? fragment : best),
      [],
    )
    // Scraps of a word or two can be found, in order, in almost any long passage.
    if (longest.length < (fragments.length > 1 ? ANCHOR_WORDS : 1)) return []
    return [{ quote, fragments, anchor: fragments.indexOf(longest), longest }]
  })
  const byOpening = Map.groupBy(sought, ({ longest }) => longest.slice(0, ANCHOR_WORDS).join(' '))
  const firstWords = new Set(sought.map(({ longest }) => longest[0]))

  return (passage) => {
    const words = spokenWords(passage)
    const matches = new Map<number, Match>()
    for (const [at, { folded }] of words.entries()) {
      if (!firstWords.has(folded)) continue
      for (
        let length = 1, opening = folded;
        length <= ANCHOR_WORDS;
        opening += ` ${words[at + length++]?.folded}`
      ) {
        for (const { quote, fragments, anchor, longest } of byOpening.get(opening) ?? []) {
          const starts =
            !matches.has(quote) && standsAt(words, at, longest) && placeAround(words, fragments, anchor, at)
          if (!starts) continue
          const spans = starts.map((start, index): [number, number] => [
            words[start]?.start ?? 0,
            words[start + (fragments[index]?.length ?? 1) - 1]?.end ?? 0,
          ])
          matches.set(quote, { quote, spans })
        }
      }
    }
    return [...matches.values()]
  }
}

/** The matched words as the speaker said them, with an ellipsis wherever the quote leaves some out. */
export function excerpt(passage: string, spans: readonly [number, number][]): string {
  let text = ''
  let end: number | undefined
  for (const [from, to] of spans) {
    const between = end === undefined ? '' : passage.slice(end, from)
    text += (/[\p{L}\p{N}]/u.test(between) ? ' … ' : between) + passage.slice(from, to)
    end = to
  }
  const [[start] = [0]] = spans
  const opening = /[$€£¥¿¡]?$/.exec(passage.slice(Math.max(0, start - 1), start))?.[0] ?? ''
  return opening + text + (/^%?[.!?。]?/.exec(passage.slice(end))?.[0] ?? '')
}
