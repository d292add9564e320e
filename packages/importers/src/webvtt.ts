import { decodeHTMLStrict } from 'entities'
import webvtt from 'webvtt-parser'
import { FileFault, type InputFile, located, oneLine, textOf, visible } from './file.ts'
import { type Cue, type Transcript, turnsOf, withLabelledSpeakers } from './transcript.ts'

/** The parser's complaints after which it drops a block. It makes others, about layout, that lose nothing. */
const LOSES_A_BLOCK =
  /^(?:Cue identifier|No timestamp|Timestamp must start|No time unit|Must be exactly|No seconds|No decimal|Milliseconds|You cannot have more|No valid timestamp sep)/

const VOICE = /<v(?:\.[^\s<>]*)?[ \t\n]+([^<>]*)>/
const MARKUP = /<\/?(?:[cibuv]|ruby|rt|lang)(?:[. ][^<>]*)?>|<[\d:.]+>/g

const spoken = (markup: string): string => oneLine(visible(decodeHTMLStrict(markup.replaceAll(MARKUP, ''))))

// The parser's own tree is not used: it would drop the rest of a cue after a bare "<", as in "it took < 5 minutes".
function voicesIn(markup: string, second: number): Cue[] {
  const [before = '', ...rest] = markup.split(VOICE)
  const cues: Cue[] = [{ speaker: null, text: spoken(before), second }]
  for (let index = 0; index < rest.length; index += 2) {
    cues.push({ speaker: spoken(rest[index] ?? '') || null, text: spoken(rest[index + 1] ?? ''), second })
  }
  return cues.filter((cue) => cue.text !== '')
}

export function readWebVtt(file: InputFile): Transcript {
  // A line of spaces ends a cue for a person, though not for the format.
  const text = textOf(file).replaceAll(/^[ \t]+|(?<![ \t])[ \t]+$/gm, '')
  const skipped = text.search(/\S|$/)
  if (!/^WEBVTT(?:\s|$)/i.test(text.slice(skipped, skipped + 7))) {
    throw new FileFault(
      file.name,
      'a WebVTT transcript begins with "WEBVTT", and this file does not.',
      skipped + 1,
    )
  }
  // The parser recurses into nested tags, so it is shown none. Controls are already gone from the text.
  const parsed = new webvtt.WebVTTParser().parse(text.slice(skipped).replaceAll('<', '\u0001'), 'metadata')

  const lost = new Set(
    parsed.errors.filter(({ message }) => LOSES_A_BLOCK.test(message)).map(({ line }) => line),
  )
  const lines = text.split('\n')
  const warnings = [...lost].slice(0, 20).map((line) => {
    const blamed = skipped + line - (lines[skipped + line - 1] ? 0 : 1)
    return located(
      file.name,
      'text without a valid timing line (00:00:00.000 --> 00:00:00.000) was left out.',
      blamed,
    )
  })
  if (lost.size > warnings.length) {
    warnings.push(located(file.name, `${lost.size - warnings.length} more such places were left out.`))
  }

  const cues = parsed.cues.flatMap((cue) =>
    voicesIn(cue.text.replaceAll('\u0001', '<'), Math.floor(cue.startTime)),
  )
  if (cues.length === 0) {
    const [line] = lost
    if (line === undefined) throw new FileFault(file.name, 'the transcript holds no speech.')
    throw new FileFault(
      file.name,
      'no cue has a valid timing line (00:00:00.000 --> 00:00:00.000).',
      skipped + line,
    )
  }
  const hasVoices = cues.some((cue) => cue.speaker !== null)
  return {
    file: file.name,
    format: 'webvtt',
    turns: turnsOf(hasVoices ? cues : withLabelledSpeakers(cues)),
    warnings,
  }
}
