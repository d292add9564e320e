import type { Part } from './report.ts'
import { ASPECT_LABEL, isLabelled } from './wording.ts'

const OPENS = /^["“«„‘'「]/
const CLOSES = /["”»“’'」][.,]?$/
const BYLINE = /^(?:[—–―~]|--?) ?([^\n]{1,100})$/
const SPEAKER_FIRST = /^([^\n"“”:]{1,100}): ?(?=["“])/
/** An attribution is short, so these search only a quote's end, however long the quote. */
const TAIL_LENGTH = 110
const SPEAKER_LAST = [
  /\n(?:[—–―~]|--?) ?([^\n]{1,100})$/,
  /(?<=["”»“’'」])[.,]?\s?(?:[—–―~]|--?|\(|\n) ?([^\n"“”]{1,100}?)\)?\.?$/,
  /(?<=[.!?…]) (?:(?:[—–―]|--?) ?|\()(\p{Lu}[^\n.!?]{0,60}?)\)?$/u,
]

export function spokenParts(text: string): { spoken: string; attribution?: string } {
  const parts = (spoken: string, attribution?: string) => ({
    spoken: spoken.replaceAll('\n', ' '),
    attribution,
  })
  const first = SPEAKER_FIRST.exec(text)
  if (first && ASPECT_LABEL.test(first[0])) text = text.slice(first[0].length)
  else if (first && CLOSES.test(text)) return parts(text.slice(first[0].length), first[1])

  for (const [index, pattern] of SPEAKER_LAST.entries()) {
    const last = index === 1 && !OPENS.test(text) ? null : pattern.exec(text.slice(-TAIL_LENGTH))
    if (last) return parts(text.slice(0, -last[0].length), last[1])
  }
  return parts(text)
}

export const isByline = (line: string): boolean => BYLINE.test(line)

/** Whether the text is one quotation and at most its speaker. `"Save" was taken for "Send"` is not. */
export function isWhollyQuoted(text: string): boolean {
  const { spoken, attribution = '' } = spokenParts(text)
  const isName = (name: string): boolean => !/^\p{Ll}{2}/u.test(name) && name.split(' ').length <= 8
  // `Button label: "Send"` has the shape of a speaker and a quote, but too few words for one.
  if (!OPENS.test(text) && (spoken.split(' ').length < 3 || attribution.split(' ').length > 3)) return false
  return (
    OPENS.test(spoken) &&
    CLOSES.test(spoken) &&
    isName(attribution) &&
    !isLabelled(`${attribution}:`) &&
    !/^["“][^"“”]*["”]./.test(spoken.replace(/[.,]$/, ''))
  )
}

/** Cuts a quotation's lines wherever one quote is complete and another begins. An empty line ends a paragraph. */
export function quotesIn(lines: readonly string[], { line, items }: Pick<Part, 'line' | 'items'>): Part[] {
  const quotes: { lines: string[]; line: number }[] = []
  for (const [index, text] of lines.entries()) {
    if (text === '') continue
    const current = quotes.at(-1)?.lines
    const last = current?.at(-1) ?? ''
    const begins = OPENS.test(text) || SPEAKER_FIRST.test(text)
    const mayBegin = !isByline(text) && (begins || lines[index - 1] === '' || isByline(last))
    const isComplete = (): boolean =>
      isByline(last) ||
      (begins && CLOSES.test(last)) ||
      spokenParts(`${OPENS.exec(current?.[0] ?? '')?.[0] ?? ''}${last}`).attribution !== undefined
    if (current && !(mayBegin && isComplete())) current.push(text)
    else quotes.push({ lines: [text], line: line + index })
  }
  return quotes.map((quote) => ({ kind: 'quote', text: quote.lines.join('\n'), line: quote.line, items }))
}
