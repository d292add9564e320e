import type { Passage } from '@throughline/events'
import type { Enrolment } from '../participants/queries.ts'
import { spokenWords } from './speech.ts'

export interface SpokenPassage extends Passage {
  speaker: Enrolment | undefined
}

/** Passages that one person spoke without really stopping, as one text. */
export interface Stretch {
  speaker: Enrolment | undefined
  text: string
  parts: { offset: number; passage: Passage }[]
}

const LISTENING = new Set(
  'yeah yes yep right ok okay sure huh oh wow i see got it go on interesting'.split(' '),
)

const isInterjection = ({ text }: Stretch): boolean =>
  text.length <= 30 && spokenWords(text).every(({ folded }) => LISTENING.has(folded))

/** Joins captions that have no speaker, and a speaker's turns on both sides of someone's "Mm-hmm". */
export function stretchesOf(passages: readonly SpokenPassage[]): Stretch[] {
  const stretches: Stretch[] = []
  for (const passage of passages) {
    const { speaker, text, times, row } = passage
    const [beforeLast, last] = [stretches.at(-2), stretches.at(-1)]
    const open = speaker && last && last.speaker !== speaker && isInterjection(last) ? beforeLast : last
    if (open && open.speaker === speaker && row === undefined && (speaker || times.length > 0)) {
      open.parts.push({ offset: open.text.length + 1, passage })
      open.text += ` ${text}`
      // It is the latest to have spoken again.
      if (last && open !== last) stretches.splice(-2, 2, last, open)
    } else stretches.push({ speaker, text, parts: [{ offset: 0, passage }] })
  }
  return stretches
}

const twoDigits = (count: number): string => String(Math.floor(count)).padStart(2, '0')

/** Where in its source a place in a stretch is: a time, a cell or a turn. */
export function locationIn({ parts }: Stretch, at: number): string {
  const part = parts.findLast(({ offset }) => offset <= at)
  if (!part) throw new RangeError('A place lies before its stretch')
  const { index, times, row, column } = part.passage
  const second = times.findLast(([from]) => from <= at - part.offset)?.[1]
  if (second !== undefined) return [second / 3600, (second / 60) % 60, second % 60].map(twoDigits).join(':')
  if (row === undefined) return `turn ${index + 1}`
  return column === undefined ? `row ${row}` : `row ${row}, column ${column}`
}
