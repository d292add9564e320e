import { listed, located } from '../file.ts'
import { isOneWord, looksLikeName } from '../names.ts'
import type { Passage } from '../source.ts'
import { headerOf, timedLineOf } from '../transcripts/headers.ts'
import { labelOf } from '../transcripts/labels.ts'
import { isCredit, isDetail } from '../transcripts/preamble.ts'
import { type Cue, turnsOf } from '../transcripts/turns.ts'

interface Line {
  whole: string
  /** The line as a cue, if it begins with something that could be a speaker. */
  cue?: Cue & { speaker: string }
}

function lineOf(whole: string): Line {
  const text = whole.trim()
  const timed = headerOf(text) ?? timedLineOf(text)
  if (timed?.speaker) return { whole, cue: { ...timed, speaker: timed.speaker } }
  const label = labelOf(timed?.text ?? text)
  if (!label || !looksLikeName(label.name) || isDetail(label.name)) return { whole }
  return { whole, cue: { speaker: label.name, text: label.speech, second: timed?.second ?? null } }
}

/**
 * Cuts highlights at the speakers' labels that were copied with them. One word before a colon is as often
 * a topic, so it is a speaker only as a role, a code, a known name or one side of an exchange.
 */
export function withSpokenLabels(
  place: string,
  highlights: readonly Passage[],
  names: readonly string[],
): { passages: Passage[]; warnings: string[] } {
  const known = new Set(names.flatMap((name) => name.split(/[ ,]+/)))
  const read = highlights.map((highlight) => ({ highlight, lines: highlight.text.split('\n').map(lineOf) }))
  const speakers = new Set<string>()
  const doubtful = new Set<string>()
  for (const { lines } of read) {
    const labels = new Set(lines.flatMap(({ cue }) => cue?.speaker ?? []))
    const isExchange = labels.size > 1 && lines[0]?.cue !== undefined
    for (const label of labels) {
      if (isExchange || !isOneWord(label) || known.has(label) || isCredit(label) || /^[PR]\d+$/.test(label))
        speakers.add(label)
      else doubtful.add(label)
    }
  }
  const passages = read.flatMap(({ highlight, lines }) => {
    const cues = lines.map(({ whole, cue }, index): Cue =>
      cue && speakers.has(cue.speaker)
        ? cue
        : { speaker: index === 0 ? highlight.speaker : null, text: whole, second: null },
    )
    if (!lines.some(({ cue }) => cue && speakers.has(cue.speaker))) return [highlight]
    return turnsOf(cues).map((turn) => ({ ...highlight, ...turn }))
  })
  const left = [...doubtful.difference(speakers)].map((label) => `${label}:`)
  const notice = `these were read as part of a highlight, not as speakers: ${listed(left)}. If one is a person, put them on the roster.`
  return { passages, warnings: left.length > 0 ? [located(place, notice)] : [] }
}
