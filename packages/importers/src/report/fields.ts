import { namesRecommendations, type Part } from './marks.ts'

export type Severity = 'critical' | 'high' | 'medium' | 'low'

/** One field of a report. `finding` and `quotes` hold the indexes of other fields. */
export interface ReportField {
  kind: 'heading' | 'text' | 'finding' | 'recommendation' | 'quote'
  text: string
  line: number
  finding: number[]
  quotes: number[]
  severity?: Severity
  /** A quote's words, without the quotation marks and the attribution. */
  spoken?: string
  attribution?: string
}

const SEVERITY =
  /[([](critical|high|medium|med|low|[hml])(?: priority| severity)?[)\]]|\b(?:severity|priority) ?[:=-] ?(critical|high|medium|low)\b/i
const SEVERITY_BY_INITIAL: Record<string, Severity> = { c: 'critical', h: 'high', m: 'medium', l: 'low' }

function severityIn(texts: readonly (string | undefined)[]): Severity | undefined {
  const found = SEVERITY.exec(texts.join('\n'))
  return SEVERITY_BY_INITIAL[(found?.[1] ?? found?.[2] ?? '').charAt(0).toLowerCase()]
}

const SAYS_NONE = /^(?:none|n\/a|no recommendations?|-+)?\.?$/i
const SPEAKER = String.raw`[^\n"”]{1,100}`
const ATTRIBUTED = [
  new RegExp(String.raw`^(?<spoken>[^]+)\n(?:[—–―~]|--?) ?(?<by>[^\n]{1,100})$`),
  new RegExp(
    String.raw`^(?<spoken>["“«„‘'][^]+["”»“’'])[.,]?\s?(?:[—–―~]|--?|\(|\n) ?(?<by>${SPEAKER}?)\)?$`,
  ),
  new RegExp(String.raw`^(?<by>${SPEAKER}): ?(?<spoken>["“][^]+["”])$`),
  new RegExp(String.raw`^(?<spoken>[^]+[.!?…]) (?:(?:[—–―]|--?) ?|\()(?<by>\p{Lu}[^\n.!?]{0,60}?)\)?$`, 'u'),
]

function quoteParts(text: string): { spoken: string; attribution?: string } {
  const found = ATTRIBUTED.values()
    .map((pattern) => pattern.exec(text)?.groups)
    .find(Boolean)
  return { spoken: (found?.spoken ?? text).replaceAll('\n', ' '), attribution: found?.by }
}

const GENERIC_HEADING =
  /^(?:[\d.]+ )?(?:(?:key|main|detailed|other) )?(?:findings|results|insights|observations|summary|other)$/i

/** What has been said since the last heading or recommendation: the finding that the next recommendation answers. */
interface Stretch {
  heading?: number
  members: number[]
  recommendations: ReportField[]
}

/** Ties each recommendation to its finding and its quotes. */
export function fieldsOf(parts: readonly Part[]): ReportField[] {
  const fields: ReportField[] = []
  const partOf: Part[] = []
  let stretch: Stretch = { members: [], recommendations: [] }
  let last: Part | undefined

  function add(part: Part, kind: ReportField['kind'], text = part.text): ReportField {
    const field = {
      kind,
      text,
      line: part.line,
      finding: [],
      quotes: [],
      ...(kind === 'quote' && quoteParts(text)),
    }
    partOf.push(part)
    fields.push(field)
    return field
  }

  function recommend(part: Part): void {
    const [item] = part.items
    const inItem = stretch.members.filter((index) => item !== undefined && partOf[index]?.items[0] === item)
    // In a section that holds only recommendations, the text before them introduces them and finds nothing.
    const standsAlone = !part.labelled && stretch.heading === undefined
    const members = inItem.length > 0 || standsAlone ? inItem : stretch.members
    const ofKind = (quote: boolean): number[] =>
      members.filter((index) => (fields[index]?.kind === 'quote') === quote)
    const heading = inItem.length === 0 && stretch.heading !== undefined ? [stretch.heading] : []

    const field = add(part, 'recommendation')
    field.finding = [...heading, ...ofKind(false)]
    field.quotes = ofKind(true)
    field.severity = severityIn([part.aside, part.text, ...field.finding.map((index) => fields[index]?.text)])
    for (const index of ofKind(false))
      Object.assign(fields[index] ?? {}, { kind: 'finding', quotes: ofKind(true) })
    stretch.recommendations.push(field)
  }

  for (const part of parts) {
    if (part.kind === 'heading') {
      const { level = 1 } = part
      const findingLevel = partOf[stretch.heading ?? -1]?.level ?? Infinity
      const introduced = namesRecommendations(part)
      // A "Recommendations" subheading inside a finding's section still answers that finding.
      if (!introduced || level <= findingLevel) {
        const statesFinding = level > 1 && !introduced && !GENERIC_HEADING.test(part.text)
        stretch = { heading: statesFinding ? fields.length : undefined, members: [], recommendations: [] }
      }
      add(part, 'heading')
    } else if (part.kind === 'recommendation' && !SAYS_NONE.test(part.text)) recommend(part)
    else if (part.kind === 'recommendation') {
      add(part, 'text', `Recommendation: ${part.text}`)
      stretch = { members: [], recommendations: [] }
    } else if (
      part.kind === 'quote' &&
      stretch.recommendations.length > 0 &&
      part.items[0] === last?.items[0]
    ) {
      stretch.recommendations.at(-1)?.quotes.push(fields.length)
      add(part, 'quote')
    } else {
      const latest = stretch.recommendations.at(-1)
      if (latest && /^(?:severity|priority) ?:/i.test(part.text)) latest.severity ??= severityIn([part.text])
      else {
        if (latest) stretch = { members: [], recommendations: [] }
        stretch.members.push(fields.length)
      }
      add(part, part.kind)
    }
    if (part.kind !== 'quote') last = part
  }
  return fields
}
