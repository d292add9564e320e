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

function checked(text: string, remarks: Remarks): Static<typeof JsonReport> {
  let value: unknown
  try {
    value = JSON.parse(text)
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error
    remarks.refuse(`the file is not valid JSON: ${error.message}.`)
  }
  if (Value.Check(JsonReport, value)) return value
  const fault = Value.Errors(JsonReport, value).First()
  const expected: unknown = fault?.schema.expected
  const cause = typeof expected === 'string' ? `expected ${expected}` : fault?.message.toLowerCase()
  return remarks.refuse(`at ${fault?.path || 'the top level'}: ${cause}.`)
}

/** Reads the JSON form. A part's `line` is its number in reading order. */
export function jsonParts(source: string, remarks: Remarks): Part[] {
  const report = checked(source, remarks)
  const parts: Part[] = []
  const clean = (text: string): string => linesOf(text).join('\n')
  function add(kind: Part['kind'], text: string | undefined, rest?: Partial<Part>): void {
    if (text) parts.push({ kind, line: parts.length + 1, items: [], ...rest, text: clean(text) })
  }

  add('heading', report.title, { level: 1 })
  add('note', report.summary)
  for (const { title, text, severity, quotes = [], recommendations = [] } of report.findings) {
    add('heading', title, { level: 2, heads: 'finding' })
    add('text', text)
    for (const { text: spoken, attribution } of quotes) {
      const parted = { spoken: clean(spoken), attribution: attribution && clean(attribution) }
      add('quote', attribution ? `${spoken}\n— ${attribution}` : spoken, parted)
    }
    for (const each of recommendations) add('recommendation', each.text, { severity, ...each })
  }
  if (report.recommendations?.length)
    add('heading', 'Recommendations', { level: 2, heads: 'recommendations' })
  for (const each of report.recommendations ?? []) add('recommendation', each.text, each)
  return parts
}
