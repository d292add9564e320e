import webvtt from 'webvtt-parser'
import { FileFault, located } from '../file.ts'
import type { Source } from '../source.ts'
import { CLOCK } from './clock.ts'
import { withSpeakers } from './labels.ts'
import { voicesIn } from './markup.ts'
import { firstWarnings, transcriptOf } from './turns.ts'

/** The parser's complaints after which it drops a block. It makes others, about layout, that lose nothing. */
const LOSES_A_BLOCK =
  /^(?:Cue identifier|No timestamp|Timestamp must start|No time unit|Must be exactly|No seconds|No decimal|Milliseconds|You cannot have more|No valid timestamp sep)/
const TIMING_LINE = 'valid timing line (00:00:00.000 --> 00:00:00.000)'

const TIMING = new RegExp(String.raw`^(${CLOCK}) --> (${CLOCK})(?= |$)`)

/** Teams once wrote each part of a time without its leading zeros, which the parser refuses. */
function padded(clock: string): string {
  const parts = clock.split(/[:.]/)
  if (parts.length < 4) return clock
  const time = parts.slice(0, 3).map((part) => part.padStart(2, '0'))
  return `${time.join(':')}.${parts[3]?.padStart(3, '0').slice(0, 3)}`
}

const withPaddedTiming = (line: string): string =>
  line.replace(TIMING, (_, start: string, end: string) => `${padded(start)} --> ${padded(end)}`)

export const isWebVtt = (text: string): boolean => /^\s*WEBVTT(?:\s|$)/i.test(text)

export function readWebVtt(file: string, whole: string): Source {
  // A line of spaces ends a cue for a person, though not for the format.
  const lines = whole.split('\n').map((line) => withPaddedTiming(line.trim()))
  const text = lines.join('\n')
  const skipped = text.search(/\S|$/)
  if (!isWebVtt(text)) {
    throw new FileFault(
      file,
      'a WebVTT transcript begins with "WEBVTT", and this file does not.',
      skipped + 1,
    )
  }
  // The parser recurses into nested tags, so it is shown none. Controls are already gone from the text.
  const parsed = new webvtt.WebVTTParser().parse(text.slice(skipped).replaceAll('<', '\u0001'), 'metadata')

  const lost = [
    ...new Set(
      parsed.errors.filter(({ message }) => LOSES_A_BLOCK.test(message)).map(({ line }) => skipped + line),
    ),
  ]
  const spoken = parsed.cues.flatMap((cue) =>
    voicesIn(cue.text.replaceAll('\u0001', '<'), Math.floor(cue.startTime)),
  )
  if (spoken.length === 0 && lost.length > 0)
    throw new FileFault(file, `no cue has a ${TIMING_LINE}.`, lost[0])

  const { cues, warnings } = withSpeakers(file, spoken)
  const losses = lost.map((line) =>
    located(file, `text without a ${TIMING_LINE} was left out.`, lines[line - 1] ? line : line - 1),
  )
  if (cues.length === 0) warnings.push(located(file, 'the transcript holds no speech.'))
  return transcriptOf(file, 'webvtt', cues, [...firstWarnings(file, losses), ...warnings])
}
