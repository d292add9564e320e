import { type Static, Type } from '@sinclair/typebox'
import { Value } from '@sinclair/typebox/value'
import { linesOf } from './blocks.ts'
import { MOST_LINKS, type Part, type Remarks } from './report.ts'

const strict = { additionalProperties: false }
const Text = Type.String({ pattern: String.raw`\S`, expected: 'text that is not empty' })
const Severity = Type.Union(
  [Type.Literal('critical'), Type.Literal('high'), Type.Literal('medium'), Type.Literal('low')],
  { expected: '"critical", "high", "medium" or "low"' },
)
const Recommendations = Type.Array(
  Type.Object(
    { text: Text, severity: Type.Optional(Severity), closed: Type.Optional(Type.Boolean()) },
    strict,
  ),
)
const Quote = Type.Object({ text: Text, attribution: Type.Optional(Text) }, strict)
const Finding = Type.Object(
  {
    title: Text,
    text: Type.Optional(Text),
    severity: Type.Optional(Severity),
    quotes: Type.Optional(Type.Array(Quote, { maxItems: MOST_LINKS })),
    recommendations: Type.Optional(Recommendations),
  },
  strict,
)

const JsonReport = Type.Object(
  {
    title: Type.Optional(Text),
    summary: Type.Optional(Text),
    findings: Type.Array(Finding),
    recommendations: Type.Optional(Recommendations),
  },
  strict,
)

function requireSound(text: string, remarks: Remarks): void {
  let value: unknown
  try {
    value = JSON.parse(text)
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error
    remarks.refuse(`the file is not valid JSON: ${error.message}.`)
  }
  if (Value.Check(JsonReport, value)) return
  const fault = Value.Errors(JsonReport, value).First()
  const expected: unknown = fault?.schema.expected
  const cause = typeof expected === 'string' ? `expected ${expected}` : fault?.message.toLowerCase()
  remarks.refuse(`at ${fault?.path || 'the top level'}: ${cause}.`)
}

/** Parses a sound report again, noting the line of each object's title, or else of its text. */
function withLines(source: string): { report: Static<typeof JsonReport>; lines: Map<object, number> } {
  const lines = new Map<object, number>()
  let [at, line] = [0, 1]
  function note(this: object, key: string, value: unknown, context?: { source?: string }): unknown {
    if (context?.source === undefined) return value
    for (const end = source.indexOf(context.source, at); at < end; at++) if (source[at] === '\n') line++
    at += context.source.length
    if (key === 'title' || (key === 'text' && !lines.has(this))) lines.set(this, line)
    return value
  }
  return { report: JSON.parse(source, note), lines }
}

export function jsonParts(source: string, remarks: Remarks): Part[] {
  requireSound(source, remarks)
  const { report, lines } = withLines(source)
  const parts: Part[] = []
  const clean = (text: string): string => linesOf(text).join('\n')
  function add(kind: Part['kind'], holder: object, text: string | undefined, rest?: Partial<Part>): void {
    if (text) parts.push({ kind, line: lines.get(holder) ?? 1, items: [], ...rest, text: clean(text) })
  }

  add('heading', report, report.title, { level: 1 })
  add('note', report, report.summary)
  for (const finding of report.findings) {
    const { title, text, severity, quotes = [], recommendations = [] } = finding
    add('heading', finding, title, { level: 2, heads: 'finding' })
    add('text', finding, text)
    for (const quote of quotes) {
      const { text: spoken, attribution } = quote
      const parted = { spoken: clean(spoken), attribution: attribution && clean(attribution) }
      add('quote', quote, attribution ? `${spoken}\n— ${attribution}` : spoken, parted)
    }
    for (const each of recommendations) add('recommendation', each, each.text, { severity, ...each })
  }
  const [first] = report.recommendations ?? []
  if (first) add('heading', first, 'Recommendations', { level: 2, heads: 'recommendations' })
  for (const each of report.recommendations ?? [])
    add('recommendation', each, each.text, { ...each, isApart: true })
  return parts
}
