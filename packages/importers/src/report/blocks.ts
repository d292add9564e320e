import { cleaned, oneLine } from '../file.ts'
import type { Row } from '../tables/sheet.ts'
import { isByline } from './quotes.ts'

/** A document in reading order, with its formatting gone. */
export interface Block {
  kind: 'heading' | 'paragraph' | 'quote' | 'verbatim' | 'table'
  lines: string[]
  line: number
  items: readonly symbol[]
  level?: number
  rows?: Row[]
}

/** Text in one style. */
export interface Run {
  text: string
  bold?: boolean
  italic?: boolean
}

/** A line that stands in for a heading ranks below every real one. */
export const LOWEST_LEVEL = 7

export const linesOf = (text: string): string[] => cleaned(text).split('\n').map(oneLine).filter(Boolean)

export const textIn = (runs: readonly Run[]): string => runs.map(({ text }) => text).join('')

/** A link's address is part of what it says, unless its text already shows it. */
export const addressAfter = (text: string, address: string): string =>
  /^https?:/.test(address) && !address.includes(text) ? ` (${address})` : ''

const hasWords = ({ text }: Run): boolean => /[\p{L}\p{N}]/u.test(text)
const CAPTION = /^(?:(?:fig(?:ure|\.)?|table|screenshot) \d|(?:note|source|date|authors?):|\[!\w+\])/i

function isItalicQuote(runs: readonly Run[]): boolean {
  const end = runs.findLastIndex((run) => run.italic) + 1
  const after = oneLine(textIn(runs.slice(end)))
  const quoted = runs.slice(0, end).filter(hasWords)
  if (quoted.length === 0 || !quoted.every((run) => run.italic)) return false
  if (!hasWords({ text: after })) return true
  // In "_Export_ - nobody found it" the italics are a term, and no quote.
  const isSentence = /[.!?…"”]\s?$/.test(textIn(quoted))
  return isSentence && (isByline(after) || /^\([^()]{1,60}\)\.?$/.test(after))
}

/** A paragraph in italics is a quote. A short bold line that is no sentence is a heading made by hand. */
export function paragraphBlocks(runs: readonly Run[], place: Pick<Block, 'line' | 'items'>): Block[] {
  const lines = linesOf(textIn(runs))
  const [first, ...rest] = lines
  if (first === undefined) return []
  if (isItalicQuote(runs) && !CAPTION.test(first)) return [{ kind: 'quote', lines, ...place }]

  const plainAt = runs.findIndex((run) => hasWords(run) && !run.bold)
  const bold = linesOf(textIn(plainAt < 0 ? runs : runs.slice(0, plainAt)))
  const isHeading = place.items.length === 0 && bold[0] === first && /^[^"“].{0,120}(?<![.!"”])$/.test(first)
  if (!isHeading || bold.length > 1 + Number(plainAt >= 0)) return [{ kind: 'paragraph', lines, ...place }]
  const heading: Block = { kind: 'heading', lines: [first], level: LOWEST_LEVEL, ...place }
  return rest.length === 0
    ? [heading]
    : [heading, { kind: 'paragraph', lines: rest, ...place, line: place.line + 1 }]
}
