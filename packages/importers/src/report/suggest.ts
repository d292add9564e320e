import type { Part } from './report.ts'
import { isLabelled } from './wording.ts'

const LABEL = /(?:^|[.!?)] )(\p{Lu}[\p{L}'’-]{1,20}(?: [\p{L}'’-]{1,20}){0,3})(?: #?\d{1,3})? ?:/gu
const SOUNDS_LIKE_ADVICE =
  /\b(?:action|advice|change|empfehlung|fix|idea|implication|improve|mandate|next step|opportunit|propos|rec|solution|suggest|takeaway|to.?do)/i

/** The label that a report seems to use: one that sounds like advice, or else the one that it repeats most. */
function likelyLabel(parts: readonly Part[]): string | undefined {
  const labels = parts.flatMap(({ kind, text, rows }) => {
    if (rows)
      return (rows[0]?.cells ?? []).filter((title) => title.length < 40 && SOUNDS_LIKE_ADVICE.test(title))
    if (kind === 'quote' || kind === 'note') return []
    if (kind === 'heading' && /^[\p{L} ]{1,25}$/u.test(text)) return [text]
    return Array.from(text.matchAll(LABEL), ([, label = '']) => label)
  })
  const [best] = Map.groupBy(labels, (label) => label.toLowerCase())
    .values()
    .map(([label = '', ...again]) => ({
      label,
      again: again.length,
      advises: SOUNDS_LIKE_ADVICE.test(label),
    }))
    .filter(
      ({ label, again, advises }) => advises || (again > 0 && !isLabelled(label) && !/^note$/i.test(label)),
    )
    .toArray()
    .toSorted((one, other) => Number(other.advises) - Number(one.advises) || other.again - one.again)
  return best?.label
}

export function noRecommendations(parts: readonly Part[]): string {
  const label = likelyLabel(parts)
  return label
    ? `no recommendations were found. If "${label}" marks them, import the report with --label "${label}".`
    : 'no recommendations were found. Begin each with "Recommendation:", list them under a "Recommendations" heading or in a column of that name, or name another label with --label.'
}
