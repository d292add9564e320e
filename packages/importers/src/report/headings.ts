import { LOWEST_LEVEL } from './blocks.ts'
import { isPlural, isProse, itemsAsRecommendations } from './labels.ts'
import { outlineOf, partsIn, type Section } from './outline.ts'
import type { Part, Remarks } from './report.ts'
import { groupSeverity } from './severity.ts'
import { tableOfActions, tableParts } from './table.ts'
import {
  ASPECT_LABEL,
  FINDING_LABEL,
  GENERIC_TITLE,
  isCommand,
  MAYBE_TITLE,
  SUMMARY_TITLE,
  type Wording,
} from './wording.ts'

const NUMBERED = /^(?:R-?\d{1,3}[.):]?|\d{1,3}(?:\.\d{1,3}){0,3}[.)]|\d{1,3}\.\d{1,3}) /
const TIMING =
  /^(?:quick wins|now|next|later|(?:short|medium|mid|long)(?:er)?[ -]term|(?:must|should|nice to) (?:have|fix))\b.{0,20}$/i

const isRecommendation = ({ kind }: Part): boolean => kind === 'recommendation'
const isBullet = (part: Part): boolean => isProse(part) && part.items.length > 0
const isItalicBullet = ({ kind, items, text }: Part): boolean =>
  kind === 'quote' && items.length === 1 && isCommand(text)
const isAspect = ({ heading }: Section): boolean => ASPECT_LABEL.test(heading?.text ?? '')

/** Under a recommendations heading, a subheading either is a recommendation or only groups them. */
function onlyGroups({ heading, body, sections }: Section): boolean {
  const text = heading?.text ?? ''
  if (groupSeverity(text) || TIMING.test(text) || body.some(isRecommendation)) return true
  if (isCommand(text))
    return sections.some((section) => !isAspect(section) && section.heading?.level !== LOWEST_LEVEL)
  if (!sections.every(isAspect) || body.some(({ rows }) => rows?.length)) return true
  const bullets = body.filter(isBullet)
  const words = text.replace(NUMBERED, '').split(' ').length
  const saysEnough = words >= (NUMBERED.test(text) ? 2 : 4)
  return bullets.length > 0 && (!saysEnough || bullets.some((bullet) => isCommand(bullet.text)))
}

/** The leading paragraphs go on with the recommendation. What is left of `body` is its evidence. */
function withProse(recommendation: Part, body: readonly Part[], joins: (part: Part) => boolean): Part[] {
  const more = body.filter(joins).map(({ text, items }) => (items.length > 0 ? `- ${text}` : text))
  const text = [recommendation.text.replace(NUMBERED, ''), ...more].join('\n')
  return [
    { ...recommendation, kind: 'recommendation', unlabelled: true, text },
    ...body.filter((part) => !joins(part)),
  ]
}

/** Says what each heading heads, and finds the recommendations that only a heading marks. */
export function markUnderHeadings(parts: readonly Part[], wording: Wording, remarks: Remarks): Part[] {
  const headings = parts.filter(({ kind }) => kind === 'heading')
  const [first] = headings
  const title =
    first?.level === 1 && headings.filter(({ level }) => level === 1).length === 1 ? first : undefined
  const isPlain = ({ text }: Part): boolean => wording.title.test(text) || wording.label.test(text)
  // "Product recommendations" may be a study's subject, so it serves only when nothing else does.
  const doubtful = headings.filter((heading) => !isPlain(heading) && MAYBE_TITLE.test(heading.text))
  const narrow = doubtful.filter(
    (heading) => heading !== title && !/findings|results|insights/i.test(heading.text),
  )
  const isMarked = parts.some(isRecommendation) || headings.some(isPlain)
  const further = narrow.filter(({ text }) =>
    /\b(?:other|additional|further|general|more|term)\b/i.test(text),
  )
  const chosen = new Set([
    ...headings.filter(isPlain),
    ...(isMarked ? further : narrow.length > 0 ? narrow : doubtful),
  ])

  const passedOver = new Set(narrow)

  function markBody(body: readonly Part[], isOne: boolean, hasSubsections: boolean): Part[] {
    if (body.some(isRecommendation)) return [...body]
    const tabled = body.flatMap((part) => {
      const table = part.rows && tableOfActions(part.rows, wording)
      return table ? tableParts(table, remarks) : [part]
    })
    if (tabled.some(isRecommendation)) return tabled
    // Where nothing else is listed, italics are only emphasis.
    if (!body.some(isBullet) && body.some(isItalicBullet))
      return body.map((part) =>
        isItalicBullet(part) ? { ...part, kind: 'recommendation', unlabelled: true } : part,
      )
    const at = body.findIndex(isProse)
    const lead = body[at]
    if (isOne && lead && !isBullet(lead))
      return [...body.slice(0, at), ...withProse(lead, body.slice(at + 1), isProse)]
    if (body.some(isBullet)) return itemsAsRecommendations(body, 0, { unlabelled: true })
    if (hasSubsections) return [...body]
    const isIntroduction = ({ text }: Part): boolean => /:$|\b(?:the following|below)\b.{0,40}$/i.test(text)
    return body.flatMap((part) =>
      isProse(part) && !isIntroduction(part) ? withProse(part, [], isProse) : [part],
    )
  }

  function mark(section: Section, listsRecommendations: boolean): Part[] {
    const { heading, body, sections } = section
    const below = (lists: boolean): Part[] => sections.flatMap((each) => mark(each, lists))
    if (!heading) return [...body, ...below(false)]
    if (heading.kind !== 'heading') return [heading, ...body, ...below(false)]
    const { text } = heading

    if (!chosen.has(heading) && isAspect(section))
      return [{ ...heading, heads: 'aspect' }, ...body, ...below(false)]
    const isApart = GENERIC_TITLE.test(text) && !/other|next steps/i.test(text)
    const isListed = listsRecommendations && !isApart && !FINDING_LABEL.test(text)
    if (isListed && !chosen.has(heading) && !onlyGroups(section))
      return [...withProse(heading, body, (part) => isProse(part) && !isBullet(part)), ...below(false)]
    if (
      chosen.has(heading) ||
      (isListed && !body.some((part) => isRecommendation(part) && !part.unlabelled))
    ) {
      const name = wording.title.exec(text)?.groups?.name
      const isOne = name !== undefined && !isPlural(name)
      const marked = markBody(body, isOne, !sections.every(isAspect))
      return [{ ...heading, heads: isOne ? 'aspect' : 'recommendations' }, ...marked, ...below(!isOne)]
    }
    if (passedOver.has(heading) && !partsIn(section).some(isRecommendation))
      remarks.warn(
        `nothing under "${text}" was read as a recommendation. If it should be, add --label "${text}".`,
        heading.line,
      )
    const organises =
      heading === title || GENERIC_TITLE.test(text) || SUMMARY_TITLE.test(text) || groupSeverity(text)
    return [{ ...heading, heads: organises ? undefined : 'finding' }, ...body, ...below(false)]
  }

  return mark(outlineOf(parts), false)
}
