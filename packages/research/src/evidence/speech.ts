import { type Word, wordsIn } from '../words.ts'

const FILLERS = new Set(['um', 'umm', 'uh', 'uhh', 'uhm', 'er', 'erm', 'ah', 'hm', 'hmm', 'mm', 'mhm'])
const FILLER_PAIRS = new Set(['you know', 'i mean', 'sort of', 'kind of'])
/** "Like" is a filler, except as the verb after one of these. */
const LIKERS = new Set(['i', 'we', 't', 'not', 'would', 'd'])
const TRANSCRIBERS_NOTE =
  /\[[^[\]]{1,40}\]|\((?:laugh\w*|inaudible|unclear|crosstalk|pause|sigh\w*)[^()]{0,20}\)/gi

/** The words that carry speech: no fillers, no transcriber's notes, and no word said twice in a row. */
export function spokenWords(text: string): Word[] {
  const words = wordsIn(text.replaceAll(TRANSCRIBERS_NOTE, (note) => ' '.repeat(note.length)))
  const kept: Word[] = []
  for (let index = 0, word; (word = words[index]); index++) {
    const { folded, start, end } = word
    const previous = kept.at(-1)
    const carries =
      folded === 'like'
        ? LIKERS.has(previous?.folded ?? '')
        : !FILLERS.has(folded) && folded !== previous?.folded
    if (previous && /^\d,\d{3}$/.test(text.slice(start - 2, end)))
      Object.assign(previous, { folded: previous.folded + folded, end })
    else if (FILLER_PAIRS.has(`${folded} ${words[index + 1]?.folded}`)) index++
    else if (carries) kept.push(word)
  }
  return kept
}

const NEGATIONS = new Set(['not', 'never', 't', 'cannot'])
const SHORT_GAP = 4

/**
 * Whether leaving out the words from `from` to `to` turns "I do not think it is easy" into "I … it is easy": the gap
 * is a few words with a negation, or begins with one.
 */
export function reversesTheSense(words: readonly Word[], from: number, to: number): boolean {
  return words.slice(from, to - from <= SHORT_GAP ? to : from + 1).some(({ folded }) => NEGATIONS.has(folded))
}
