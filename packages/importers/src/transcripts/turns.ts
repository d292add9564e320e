import { located, oneLine } from '../file.ts'
import type { Passage, Source } from '../source.ts'

export interface Cue {
  speaker: string | null
  /** With its line breaks, since a speaker's label begins a line. */
  text: string
  second: number | null
}

/**
 * A turn is a run of cues by one speaker. A cue with no speaker joins the turn before it,
 * except in a file with no speakers at all, where each cue stands alone.
 */
function turnsOf(cues: readonly Cue[]): Passage[] {
  const hasSpeakers = cues.some((cue) => cue.speaker !== null)
  const turns: Passage[] = []
  // A label may stand alone, with its speech in the next cue.
  let speaker: string | null = null
  for (const cue of cues) {
    speaker = cue.speaker ?? speaker
    const text = oneLine(cue.text)
    if (text === '') continue
    let turn = turns.at(-1)
    if (hasSpeakers && turn && speaker?.toLowerCase() === turn.speaker?.toLowerCase()) turn.text += ' '
    else turns.push((turn = { speaker, text: '', times: [] }))
    if (cue.second !== null) turn.times.push([turn.text.length, cue.second])
    turn.text += text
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
