import { outlineOf, partsIn, type Section } from './outline.ts'
import { MOST_LINKS, type Part, type Remarks, type Severity } from './report.ts'
import { groupSeverity, severityValue, statedSeverity, taggedSeverity } from './severity.ts'
import { ASPECT_LABEL, FINDING_LABEL, SUMMARY_TITLE } from './wording.ts'

/** A recommendation and what it answers. */
export interface Answer {
  recommendation: Part
  finding: Part[]
  quotes: Part[]
  severity?: Severity
  /** It stands in a summary. */
  inSummary: boolean
  /** It stands in a list of recommendations, apart from the findings. */
  inList: boolean
}

/** What the headings above a part say about it. */
interface Setting extends Pick<Answer, 'severity' | 'inSummary' | 'inList'> {
  heading?: Part
}

/** Some paragraphs and quotes, and the severity that they state in words or show in a tag. */
interface Evidence {
  texts: Part[]
  quotes: Part[]
  stated?: Severity
  tagged?: Severity
}

const isAnswer = ({ kind }: Part): boolean => kind === 'recommendation' || kind === 'none'

function evidenceIn(parts: readonly Part[]): Evidence {
  const texts = parts.filter(({ kind }) => kind === 'text')
  const written = parts.filter(({ kind }) => kind !== 'quote').map(({ text }) => text)
  return {
    texts,
    quotes: parts.filter(({ kind }) => kind === 'quote'),
    stated: statedSeverity(written.join('\n')),
    tagged: written.map(taggedSeverity).findLast(Boolean),
  }
}

/** A recommendation with what stands between it and its neighbours. */
interface Slot {
  part: Part
  before: Part[]
  after: Part[]
}

/** Shares out the parts between the recommendations of one finding, list item or row. */
function slotsOf(parts: readonly Part[], hasHeading: boolean, owned: ReadonlyMap<Part, Part[]>): Slot[] {
  const slots: Slot[] = []
  let waiting: Part[] = []
  // Where no finding comes before the first recommendation, each is followed by its own.
  let leads = false
  for (const part of parts) {
    const last = slots.at(-1)
    if (isAnswer(part)) {
      if (!last)
        leads =
          !part.unlabelled &&
          waiting.every(
            ({ kind, text }) => kind === 'heading' || (text.endsWith(':') && part.items.length > 0),
          )
      slots.push({ part, before: waiting, after: [...(owned.get(part) ?? [])] })
      waiting = []
      continue
    }
    const [item] = part.items
    const follows = part.kind === 'quote' || (part.kind === 'text' && ASPECT_LABEL.test(part.text))
    const inItem = item !== undefined && item === last?.part.items[0] && item !== parts[0]?.items[0]
    const beginsFinding = FINDING_LABEL.test(part.text) && last?.after.length !== 0
    if (last && waiting.length === 0 && (inItem || follows || (leads && !beginsFinding)))
      last.after.push(part)
    else waiting.push(part)
  }
  const last = slots.at(-1)
  if (last && hasHeading && !FINDING_LABEL.test(waiting[0]?.text ?? ''))
    last.after = [...last.after, ...waiting]
  return slots
}

/** Ties each recommendation to its finding, its quotes and its severity. */
export function answersIn(all: readonly Part[], remarks: Remarks): Answer[] {
  const answers: Answer[] = []
  /** What stands under a recommendation that is a heading. */
  const owned = new Map<Part, Part[]>()

  function nearest(before: readonly Part[], after: readonly Part[], most: number): Part[] {
    const following = after.slice(0, Math.max(most - before.length, Math.floor(most / 2)))
    return [...before.slice(Math.max(0, before.length - most + following.length)), ...following]
  }

  function answer(parts: readonly Part[], setting: Setting): void {
    const { heading, inList, inSummary } = setting
    let shared = evidenceIn([])
    for (const { part, before, after } of slotsOf(parts, heading !== undefined, owned)) {
      // In a list of recommendations, the text before them introduces them and finds nothing.
      const isIntroduction =
        !heading &&
        (part.level !== undefined ||
          (part.unlabelled && part.items[0] !== before[0]?.items[0]) ||
          (inList && part.unlabelled && part.items.length === 0))
      const fresh = evidenceIn(isIntroduction ? [] : before)
      if (fresh.texts.length + fresh.quotes.length > 0 || fresh.stated) {
        // Under one heading, a paragraph between two recommendations goes on with the same finding.
        const goesOn =
          heading && !fresh.stated && !fresh.tagged && !FINDING_LABEL.test(fresh.texts[0]?.text ?? '')
        shared = goesOn
          ? { ...shared, texts: fresh.texts, quotes: fresh.quotes.length > 0 ? fresh.quotes : shared.quotes }
          : fresh
      }
      if (part.kind === 'none') continue
      const own = evidenceIn(after)
      if (shared.quotes.length + own.quotes.length > MOST_LINKS)
        remarks.warn(
          `a recommendation cites only the nearest ${MOST_LINKS} of its finding's quotes.`,
          part.line,
        )
      answers.push({
        recommendation: part,
        finding: [...(heading ? [heading] : []), ...nearest(shared.texts, own.texts, MOST_LINKS - 1)],
        quotes: nearest(shared.quotes, own.quotes, MOST_LINKS),
        severity:
          part.severity ??
          statedSeverity(part.text) ??
          own.stated ??
          shared.stated ??
          taggedSeverity(part.text) ??
          shared.tagged ??
          own.tagged ??
          setting.severity,
        inSummary,
        inList,
      })
    }
  }

  /** A list item or a row that holds both a finding and a recommendation stands by itself. */
  function answerItemsApart(parts: readonly Part[], setting: Setting): void {
    const linkable = parts.filter(({ kind }) => kind !== 'note')
    const apart = new Set<symbol | undefined>()
    for (const [item, members] of Map.groupBy(linkable, ({ items }) => items[0])) {
      const [first] = members
      if (!item || !first || isAnswer(first) || !members.some(isAnswer)) continue
      apart.add(item)
      answer(members, { ...setting, heading: undefined })
    }
    answer(
      linkable.filter(({ items }) => !apart.has(items[0])),
      setting,
    )
  }

  const headingSeverity = ({ text }: Part): Severity | undefined =>
    statedSeverity(text) ??
    taggedSeverity(text) ??
    groupSeverity(text) ??
    (/recommendations$/i.test(text) ? severityValue(text) : undefined)

  /** Whether a section is a side of the finding before it, such as its evidence or what to do about it. */
  const isSide = ({ heading }: Section): boolean =>
    heading?.heads === 'aspect' || (!!heading && isAnswer(heading))

  /** A side's parts. Subsections that are findings or lists of their own are visited instead. */
  function sideParts(section: Section, setting: Setting): Part[] {
    const { heading } = section
    if (!heading) return []
    if (!isAnswer(heading)) {
      const severity = headingSeverity(heading)
      const parts = [heading, ...contentOf(section, setting)]
      if (heading.heads === 'recommendations')
        for (const part of parts.filter(isAnswer)) part.severity ??= severity
      return parts
    }
    const [, ...under] = partsIn(section)
    const end = under.findIndex(isAnswer)
    owned.set(heading, end < 0 ? under : under.slice(0, end))
    return end < 0 ? [heading] : [heading, ...under.slice(end)]
  }

  function contentOf({ body, sections }: Section, setting: Setting): Part[] {
    const content = [body]
    const others: { section: Section; sides: Section[] }[] = []
    for (const section of sections) {
      const before = others.at(-1)
      const finding = before?.section.heading?.heads === 'finding' ? before.section.heading : undefined
      const isList = section.heading?.heads === 'recommendations'
      // Beside a finding and not under it, only what cannot be a section in its own right belongs to it.
      const isBeside =
        finding &&
        (section.heading?.heads === 'aspect' ||
          (FINDING_LABEL.test(finding.text) && (isSide(section) || (isList && alternates(sections)))) ||
          (isList && section.heading?.level === finding.level && alternates(sections)))
      if (before && isBeside) before.sides.push(section)
      else if (isSide(section) || (isList && setting.heading)) content.push(sideParts(section, setting))
      else others.push({ section, sides: [] })
    }
    for (const { section, sides } of others)
      visit({ ...section, sections: [...section.sections, ...sides] }, setting)
    return content.flat()
  }

  /** Several lists of recommendations among sibling sections each answer the finding before them. */
  const alternating = new WeakMap<readonly Section[], boolean>()
  function alternates(sections: readonly Section[]): boolean {
    const known = alternating.get(sections)
    if (known !== undefined) return known
    const titles = sections.flatMap(({ heading }) =>
      heading?.heads === 'recommendations' ? [heading.text] : [],
    )
    alternating.set(sections, new Set(titles).size < titles.length)
    return alternates(sections)
  }

  function visit(section: Section, above: Setting): void {
    const { heading } = section
    const setting: Setting = {
      heading: heading?.heads === 'finding' ? heading : undefined,
      severity: (heading && headingSeverity(heading)) ?? above.severity,
      inSummary:
        above.inSummary ||
        (heading?.heads !== 'finding' && heading?.level !== 1 && SUMMARY_TITLE.test(heading?.text ?? '')),
      inList: heading?.heads === 'recommendations',
    }
    answerItemsApart(contentOf(section, setting), setting)
  }

  visit(outlineOf(all), { inSummary: false, inList: false })
  return answers
}
