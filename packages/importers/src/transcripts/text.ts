import { listed, located } from '../file.ts'
import { looksLikeName } from '../names.ts'
import type { Source } from '../source.ts'
import { creditedIn } from './credits.ts'
import { headerOf, timedLineOf } from './headers.ts'
import { labelOf, withLabelledSpeakers } from './labels.ts'
import { preambleOf, SENTENCE_END } from './preamble.ts'
import { type Cue, transcriptOf } from './turns.ts'

const OTTER_FOOTER = /^Transcribed by (?:https?:\/\/)?otter\.ai\/?$/i
const NOT_SPOKEN = /^(?:.{1,80} (?:started|stopped) transcription|[-=*_]{3,}|```\w*)$/i
const HEADING = /^#{1,6} /
const MOST_TITLE_LENGTH = 250
const MOST_TITLE_LINES = 30

/** Markdown that dresses a label: a bullet, a quotation bar, bold or italics. */
const undressed = (line: string): string =>
  line
    .trim()
    .replace(/^(?:[*+•>-] ){1,3}/, '')
    .replaceAll(/\*\*([^*]{1,200})\*\*/g, '$1')
    .replace(/^(__|[*_])([^*_]{1,100})\1/, '$2')

/** In a transcript with no labels, the names that keep standing alone on a line above what they say. */
function bareNamesIn(lines: readonly string[]): Set<string> {
  const written = lines.filter(Boolean).map((line) => line.replace(HEADING, ''))
  const names = written.filter((line) => line.length <= 60 && !/[.,:\]]$|:/.test(line) && looksLikeName(line))
  const isTheLayout =
    names.length * 5 > written.length &&
    new Set(names).size < names.length &&
    names.length * 3 <= written.length * 2
  if (!isTheLayout || written.filter(labelOf).length >= names.length) return new Set()
  // The first line may be a title.
  return new Set(names[0] === written[0] && names[1] === written[1] ? names.slice(1) : names)
}

/** A dash or a tab after a name stands for the colon, in a transcript where most lines begin so. */
function withColons(lines: string[]): string[] {
  const changed = lines.map((line) => {
    const [label, name] = /^(\p{L}[^:\t]{0,40}?)(?:\t| [-–—] )/u.exec(line) ?? []
    const speech = line.slice(label?.length)
    return name && looksLikeName(name) && !headerOf(line) && !labelOf(speech) ? `${name}: ${speech}` : line
  })
  const count = changed.filter((line, index) => line !== lines[index]).length
  return count > 1 && count * 2 > lines.filter(Boolean).length ? changed : lines
}

function cuesOf(lines: readonly string[]): { cues: Cue[]; headings: string[] } {
  const bareNames = bareNamesIn(lines)
  const cues: Cue[] = []
  const headings: string[] = []
  let open: Cue | undefined
  let isUnderHeader = false
  for (const line of lines) {
    const words = line.replace(HEADING, '')
    const header = bareNames.has(words) ? { speaker: words, text: '', second: null } : headerOf(words)
    const opened = header ?? timedLineOf(words)
    if (opened) {
      cues.push((open = opened))
      isUnderHeader = header !== undefined
    } else if (line === '') {
      if (!isUnderHeader) open = undefined
    } else if (HEADING.test(line) && !line.endsWith(':')) headings.push(words)
    else {
      if (open) open.text += open.text === '' ? words : `\n${words}`
      else cues.push((open = { speaker: null, text: words, second: null }))
    }
  }
  return { cues, headings }
}

/** Above the first speaker or time, short lines that are not sentences are a title, a date or keywords. */
function withoutTitle(cues: readonly Cue[]): { cues: Cue[]; title: string[] } {
  const named = cues.findIndex(({ speaker }) => speaker !== null)
  const start = named >= 0 ? named : cues.findIndex(({ second }) => second !== null)
  const opening = cues.slice(0, Math.max(start, 0)).filter(({ text }) => text.trim() !== '')
  const title = new Set(
    opening
      .slice(0, MOST_TITLE_LINES)
      .filter(({ second }) => second === null)
      .filter(({ text }) =>
        text.split('\n').every((line) => line.length <= MOST_TITLE_LENGTH && !SENTENCE_END.test(line)),
      ),
  )
  return { cues: cues.filter((cue) => !title.has(cue)), title: [...title].map(({ text }) => text) }
}

/** A transcript in which headers or labels name the speakers, or plain paragraphs. */
export function readText(file: string, text: string, format: 'text' | 'docx'): Source {
  const lines = withColons(text.split('\n').map(undressed))
  const written = lines.filter((line) => !OTTER_FOOTER.test(line) && !NOT_SPOKEN.test(line))
  const preamble = preambleOf(written.map((line) => line.replace(HEADING, '')))
  const read = cuesOf(written.filter((_, index) => !preamble.has(index)))
  const labelled = withLabelledSpeakers(file, read.cues)
  const [byHeader = 0, byEither = 0] = [read, labelled].map(
    ({ cues }) => cues.filter(({ speaker }) => speaker).length,
  )
  // Where headers name the speakers, a colon in what they say names nobody.
  const hasHeaders = byHeader > 0 && byHeader * 2 >= byEither
  const { cues, title } = withoutTitle(hasHeaders ? read.cues : labelled.cues)

  const warnings = hasHeaders ? [] : labelled.warnings
  const leftOut = [...written.filter((_, index) => preamble.has(index)), ...title, ...read.headings]
  if (leftOut.length > 0)
    warnings.push(located(file, `titles and headings were left out: ${listed(leftOut)}.`))
  const isOtter =
    lines.some((line) => OTTER_FOOTER.test(line)) ||
    (hasHeaders && lines.some((line) => / {2}\d+:\d\d$/.test(line)))
  if (byEither === 0 && cues.every(({ second }) => second === null)) {
    warnings.push(
      located(file, 'no speakers were found, so each paragraph is a passage. Begin a turn with "Name:".'),
    )
  }
  const source = transcriptOf(file, format === 'text' && isOtter ? 'otter' : format, cues, warnings)
  return { ...source, people: creditedIn([...preamble.values()], source.passages) }
}
