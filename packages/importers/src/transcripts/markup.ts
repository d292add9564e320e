import { decodeHTMLStrict } from 'entities'
import { cleaned, oneLine } from '../file.ts'
import type { Cue } from './turns.ts'

const VOICE = /<v(?:\.[^\s<>]*)?\s([^<>]*)>/i
const MARKUP = /<\/?(?:[cibuv]|ruby|rt|lang|font)(?:[. ][^<>]*)?>|<[\d:.]+>|\{\\an?\d\}/gi

const spoken = (markup: string): string => cleaned(decodeHTMLStrict(markup.replaceAll(MARKUP, ''))).trim()

/** A caption's speech, cut at its voice tags. A bare "<", as in "it took < 5 minutes", is speech. */
export function voicesIn(markup: string, second: number): Cue[] {
  const [before = '', ...rest] = markup.split(VOICE)
  const cues: Cue[] = [{ speaker: null, text: spoken(before), second }]
  for (let index = 0; index < rest.length; index += 2) {
    const speaker = oneLine(spoken(rest[index] ?? '')) || null
    cues.push({ speaker, text: spoken(rest[index + 1] ?? ''), second })
  }
  return cues.filter((cue) => cue.text !== '')
}
