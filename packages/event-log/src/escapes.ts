import { unescape } from 'node:querystring'
import type { Span } from './spans.ts'

/** One character, as an address or a string literal writes it. */
const ESCAPE = /%[0-7][\da-f]|%[c-f][\da-f](?:%[89ab][\da-f]){1,3}|\\+u[\da-f]{4}|\\+[nrt]/gi

function decoded(escape: string): string {
  if (escape.startsWith('%')) return unescape(escape)
  return /u/i.test(escape) ? String.fromCharCode(Number.parseInt(escape.slice(-4), 16)) : ' '
}

/** Also finds what a text holds in escaped form, as "Zo%C3%AB" and "Zo\u00eb" hold "Zoë". */
export const throughEscapes =
  (spansIn: (text: string) => Span[]) =>
  (text: string): Span[] => {
    const shifts: { from: number; by: number }[] = []
    let removed = 0
    const plain = text.replaceAll(ESCAPE, (escape: string, at: number) => {
      const character = decoded(escape)
      removed += escape.length - character.length
      shifts.push({ from: at + escape.length - removed, by: removed })
      return character
    })
    if (shifts.length === 0) return spansIn(text)
    const inText = (offset: number): number =>
      offset + (shifts.findLast(({ from }) => from <= offset)?.by ?? 0)
    return [
      ...spansIn(text),
      ...spansIn(plain).map((span) => ({ ...span, start: inText(span.start), end: inText(span.end) })),
    ]
  }
