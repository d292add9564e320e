import { located, oneLine } from '../file.ts'
import type { Passage, Source } from '../source.ts'
import { withInterviewer } from './askers.ts'
import { CLOCK, secondOf } from './clock.ts'

export interface Cue {
  speaker: string | null
  /** With its line breaks, since a speaker's label begins a line. */
  text: string
  second: number | null
}

// In round brackets, "(10:30)" may be a time of day that someone said.
const STAMP = new RegExp(String.raw`(?:\[|\((?=\d+:\d+:))(${CLOCK})[\])]`)

/** A cue's speech, cut at the timestamps within it. */
function stretchesOf({ text, second }: Cue): Omit<Cue, 'speaker'>[] {
  const [first = '', ...rest] = text.split(STAMP)
  const stretches = [{ text: oneLine(first), second }]
  for (let index = 0; index < rest.length; index += 2)
    stretches.push({ text: oneLine(rest[index + 1] ?? ''), second: secondOf(rest[index] ?? '') })
  return stretches.filter((stretch) => stretch.text !== '')
}

/**
 * A turn is a run of cues by one speaker. A cue with no speaker joins the turn before it,
 * except in a file with no speakers at all, where each cue stands alone.
 */
export function turnsOf(cues: readonly Cue[]): Passage[] {
  const hasSpeakers = cues.some((cue) => cue.speaker !== null)
  const turns: Passage[] = []
  // A label may stand alone, with its speech in the next cue.
  let speaker: string | null = null
  for (const cue of withInterviewer(cues)) {
    speaker = cue.speaker ?? speaker
    const stretches = stretchesOf(cue)
    if (stretches.length === 0) continue
    let turn = turns.at(-1)
    if (!hasSpeakers || !turn || speaker?.toLowerCase() !== turn.speaker?.toLowerCase())
      turns.push((turn = { speaker, text: '', times: [] }))
    for (const { text, second } of stretches) {
      if (turn.text !== '') turn.text += ' '
      if (second !== null) turn.times.push([turn.text.length, second])
      turn.text += text
    }
  }
  return turns
}

export function transcriptOf(
  file: string,
  format: Source['format'],
  cues: readonly Cue[],
  warnings: string[],
): Source {
  const passages = turnsOf(cues)
  return { file, format, unit: 'turns', count: passages.length, passages, people: [], columns: [], warnings }
}

const MOST_WARNINGS = 20

export function firstWarnings(file: string, warnings: readonly string[]): string[] {
  const more = warnings.length - MOST_WARNINGS
  return [
    ...warnings.slice(0, MOST_WARNINGS),
    ...(more > 0 ? [located(file, `${more} more such places were left out.`)] : []),
  ]
}
