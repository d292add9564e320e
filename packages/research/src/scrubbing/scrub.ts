import { runTogetherWordsIn, type Word, wordsIn } from '../words.ts'
import { ORDINARY_WORDS } from './ordinary-words.ts'
import { MOST_WORDS_IN_A_TERM, phonePhrase } from './terms.ts'

/** The personal values that are known where a text stands. */
export interface Lexicon {
  /** Those of `words` with which some term begins. */
  beginnings(words: readonly string[]): ReadonlySet<string>
  /** What stands in for a term, or undefined when the phrase is none. */
  replacement(phrase: string): string | undefined
}

interface Span {
  start: number
  end: number
  replacement: string
}

const EMAIL = /[\p{L}\p{N}_%+-][\p{L}\p{N}._%+'-]{0,63}@(?:[\p{L}\p{N}-]{1,63}\.){1,8}\p{L}{2,24}/gu
const PHONE_LIKE = /\+?\(?\d(?:[ ().\u00A0\u2010-\u2015/-]{0,2}\d){6,30}/g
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

const AS_A_VERB = /^ (?:I|you|he|she|it|we|they|the|this|that|there|my|our|your|be|not|an?)\b/
const BEFORE_A_MONTH = /(?:\b(?:in|since|until|during|last|next|early|late|mid|of)[ -]|\d(?:st|nd|rd|th)? )$/i
const MONTHS = new Set(['jan', 'march', 'april', 'may', 'june', 'july', 'august'])

/** Whether a word that is somebody's name is used as an everyday word here. */
function isEverydayUse(text: string, { folded, start, end }: Word): boolean {
  const [before, after] = [text.slice(Math.max(0, start - 12), start), text.slice(end, end + 12)]
  if (/^['’]t\b/.test(after)) return true
  if (!ORDINARY_WORDS.has(folded)) return false
  // A file name or an address has no capitals to go by.
  if (/^\p{Ll}/u.test(text.slice(start, end)))
    return !/[_@]$/.test(before) && !/^(?:_|\.\w{2,4}$)/.test(after)
  if (MONTHS.has(folded) && (BEFORE_A_MONTH.test(before) || /^,? \d/.test(after)) && !/^['’]s/.test(after))
    return true
  const opensSentence = /(?:^|[.!?:\n]\s*)["“‘'(]?$/.test(before)
  return opensSentence && AS_A_VERB.test(after)
}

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

/** Replaces email addresses, and every personal value that the lexicon knows. */
export function scrub(text: string, lexicon: Lexicon, readings = readingsOf(text)): string {
  const spans: Span[] = []
  if (text.includes('@')) {
    for (const { 0: email, index: start } of text.matchAll(EMAIL)) {
      spans.push({ start, end: start + email.length, replacement: '[email]' })
    }
  }
  const beginnings = lexicon.beginnings(distinctWords(readings))
  for (const words of readings) {
    for (const [index, { folded }] of words.entries()) {
      const span = beginnings.has(folded) && longestTermAt(text, words, index, lexicon)
      if (span) spans.push(span)
    }
  }
  return replaced(text, spans)
}
