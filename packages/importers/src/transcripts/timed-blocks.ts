import { FileFault, listed, located } from '../file.ts'
import { looksLikeName } from '../names.ts'
import type { Source } from '../source.ts'
import { CLOCK, secondOf } from './clock.ts'
import { withSpeakers } from './labels.ts'
import { voicesIn } from './markup.ts'
import { type Cue, firstWarnings, transcriptOf } from './turns.ts'

const TIMING = new RegExp(String.raw`^(${CLOCK}) *(?:--?|[–—])> *${CLOCK}(?: +\S+:\S|$)`)
const BROKEN_TIMING = /^\d[\d:.,]{3,15} ?--?>/
const NUMBER = /^\d{1,7}$/
const TIMING_LINE = 'valid timing line (00:00:00,000 --> 00:00:00,000)'

export const hasTimedBlocks = (text: string): boolean =>
  text.split('\n', 60).some((line) => TIMING.test(line.trim()))

interface Block {
  /** As the file numbers it, or else by its place. */
  number: number
  line: number
  second: number | null
  lines: string[]
}

/** The first block is whatever stands before the captions. */
function blocksOf(text: string): Block[] {
  const lines = text
    .split('\n')
    .map((line, index, all) => ({ text: line.trim(), line: index + 1, isAfterGap: !all[index - 1]?.trim() }))
    .filter((line) => line.text !== '')
  const isNumbered = lines.some(
    (line, index) => NUMBER.test(line.text) && TIMING.test(lines[index + 1]?.text ?? ''),
  )
  let block: Block = { number: 0, line: 1, second: null, lines: [] }
  const blocks = [block]
  const open = (number: number, line: number): void => {
    blocks.push((block = { number, line, second: null, lines: [] }))
  }
  for (const [index, { text: words, line, isAfterGap }] of lines.entries()) {
    const start = TIMING.exec(words)?.[1]
    const isNumber = isNumbered && NUMBER.test(words)
    const isDue = isAfterGap && Number(words) === block.number + 1 && (block.lines.length > 0 || index === 0)
    if (isNumber && (isDue || TIMING.test(lines[index + 1]?.text ?? ''))) open(Number(words), line)
    else if (start !== undefined || BROKEN_TIMING.test(words)) {
      if (blocks.length === 1 || block.second !== null || block.lines.length > 0) open(block.number + 1, line)
      if (start !== undefined) block.second = secondOf(start)
    } else block.lines.push(words)
  }
  return blocks
}

/** Teams puts the speaker's name on a line of its own, between the timing and the speech. */
function nameLinesOf(blocks: readonly Block[]): Set<string> {
  const firsts = blocks.flatMap(({ lines }) => (lines.length > 1 ? lines.slice(0, 1) : []))
  const names = firsts.filter((line) => line.length <= 80 && !/[:<]/.test(line))
  const isTheLayout =
    names.length * 2 > blocks.length &&
    (names.filter(looksLikeName).length * 2 > names.length || new Set(names).size * 2 <= names.length)
  return new Set(isTheLayout ? names : [])
}

/** SubRip captions, and the transcripts in the same layout that Teams saves for Word. */
export function readTimedBlocks(file: string, text: string, format: 'srt' | 'text' | 'docx'): Source {
  const [opening, ...blocks] = blocksOf(text)
  if (blocks.every(({ second }) => second === null)) {
    throw new FileFault(file, `no block has a ${TIMING_LINE}.`, blocks[0]?.line)
  }
  const names = format === 'srt' ? new Set() : nameLinesOf(blocks)
  const spoken = blocks.flatMap(({ second, lines }): Cue[] => {
    const [first = '', ...rest] = lines
    if (second === null) return []
    return names.has(first)
      ? [{ speaker: first, text: rest.join('\n'), second }]
      : voicesIn(lines.join('\n'), second)
  })
  const losses = blocks
    .filter(({ second }) => second === null)
    .map(({ number, line }) =>
      located(
        file,
        `block ${number} has no ${TIMING_LINE} and was left out.`,
        format === 'docx' ? undefined : line,
      ),
    )
  if (opening?.lines.length) {
    losses.unshift(located(file, `the text before the first block was left out: ${listed(opening.lines)}.`))
  }
  const { cues, warnings } = withSpeakers(file, spoken)
  return transcriptOf(file, format, cues, [...firstWarnings(file, losses), ...warnings])
}
