import { answersIn } from './findings.ts'
import { inlineQuotesIn } from './inline-quotes.ts'
import { spokenParts } from './quotes.ts'
import { withoutRepeats } from './repeats.ts'
import { MOST_FIELDS, MOST_RECOMMENDATIONS, type Part, type Remarks, type ReportField } from './report.ts'
import { saysNone } from './wording.ts'

function fieldOf({ kind, text, line, spoken, attribution }: Part): ReportField {
  const field: ReportField = { kind: 'text', text, line, finding: [], quotes: [] }
  if (kind === 'quote') return { ...field, kind, ...(spoken ? { spoken, attribution } : spokenParts(text)) }
  if (kind === 'none') return { ...field, text: `Recommendation: ${text}` }
  return kind === 'heading' ? { ...field, kind } : field
}

/** One field for each part and each quote within it, in order. A recommendation that repeats another, or says "None", is plain text. */
export function fieldsOf(marked: readonly Part[], remarks: Remarks): ReportField[] {
  function requireFew(list: readonly Part[], most: number, what: string): void {
    if (list.length > most)
      remarks.refuse(
        `the report has more than ${most.toLocaleString('en')} ${what}. Split it into several.`,
        list[most]?.line,
      )
  }
  const parts = marked.flatMap((part): Part[] =>
    part.kind === 'recommendation' && saysNone(part.text)
      ? [{ ...part, kind: 'none' }]
      : [part, ...inlineQuotesIn(part)],
  )
  requireFew(parts, MOST_FIELDS, 'paragraphs')
  const answers = withoutRepeats(answersIn(parts, remarks), remarks)
  requireFew(
    answers.map(({ recommendation }) => recommendation),
    MOST_RECOMMENDATIONS,
    'recommendations',
  )

  const fields = parts.map(fieldOf)
  const indexes = new Map(parts.map((part, index) => [part, index]))
  const indexOf = (part: Part): number => indexes.get(part) ?? -1
  const update = (part: Part, change: Partial<ReportField>): void => {
    Object.assign(fields[indexOf(part)] ?? {}, change)
  }
  for (const { recommendation, finding, quotes: cited, severity, closed } of answers) {
    const quotes = cited.map(indexOf)
    update(recommendation, {
      kind: 'recommendation',
      finding: finding.map(indexOf),
      quotes,
      severity,
      ...(closed && { closed }),
    })
    for (const part of finding) if (part.kind === 'text') update(part, { kind: 'finding', quotes })
  }
  return fields
}
