import { type Span, withSpansReplaced } from '@throughline/event-log'
import { emailSpans } from '../scrubbing/patterns.ts'
import { termSpans } from '../scrubbing/scrub.ts'
import type { TermKind } from '../scrubbing/terms.ts'

/** The values of those who are erased, as they count in one place. */
export interface Names {
  /** Whether a term of theirs, or one of another's that holds a word of theirs, begins with this word. */
  begins(word: string): boolean
  /** `another's` for a longer term that shields a word of theirs, as "Anna Berg" does "Anna". */
  whose(phrase: string): TermKind | "another's" | undefined
  isEmail(address: string): boolean
}

const SHIELD = ''

export function nameSpans(text: string, names: Names): Span[] {
  const found = termSpans(text, {
    beginnings: (words) => new Set(words.filter((word) => names.begins(word))),
    replacement(phrase) {
      const whose = names.whose(phrase)
      return whose && (whose === "another's" ? SHIELD : `[${whose}]`)
    },
  })
  const spans: Span[] = []
  let shielded = 0
  for (const span of found.toSorted((one, other) => one.start - other.start || other.end - one.end)) {
    if (span.replacement === SHIELD) shielded = Math.max(shielded, span.end)
    else if (span.end > shielded) spans.push(span)
  }
  // An address that holds their name goes whole.
  const starts = new Set(spans.map(({ start }) => start))
  const holdsName = ({ start, end }: Span): boolean =>
    Array.from({ length: end - start }).some((_, at) => starts.has(start + at))
  return [
    ...spans,
    ...emailSpans(text).filter(
      (span) => names.isEmail(text.slice(span.start, span.end).toLowerCase()) || holdsName(span),
    ),
  ]
}

export const withoutNames = (text: string, names: Names): string =>
  withSpansReplaced(text, (whole) => nameSpans(whole, names))
