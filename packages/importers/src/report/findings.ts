import { outlineOf, partsIn, type Section } from './outline.ts'
import { MOST_LINKS, type Part, type Remarks, type Severity } from './report.ts'
import { groupSeverity, statedSeverity, taggedSeverity } from './severity.ts'
import { isAnswer, sidesOf } from './sides.ts'
import { type Slot, slotsOf } from './slots.ts'
import { statedClosed } from './status.ts'
import { FINDING_LABEL, SUMMARY_TITLE } from './wording.ts'

/** A recommendation and what it answers. */
export interface Answer {
  recommendation: Part
  finding: Part[]
  quotes: Part[]
  severity?: Severity
  closed?: boolean
  inSummary: boolean
  /** It stands in a list of recommendations, apart from the findings. */
  inList: boolean
}

/** What the headings above a part say about it. */
interface Setting extends Pick<Answer, 'severity' | 'inSummary' | 'inList'> {
  /** The heading that states its finding. */
  heading?: Part
}

/** Some paragraphs and quotes, and the severity that they state in words or show in a tag. */
interface Evidence {
  texts: Part[]
  quotes: Part[]
  stated?: Severity
  tagged?: Severity
  /** Undefined if they state no status. */
  closed?: boolean
}

function evidenceIn(parts: readonly Part[]): Evidence {
  const written = parts.filter(({ kind }) => kind !== 'quote').map(({ text }) => text)
  return {
    texts: parts.filter(({ kind }) => kind === 'text'),
    quotes: parts.filter(({ kind }) => kind === 'quote'),
    stated: statedSeverity(written.join('\n')),
    tagged: written.map(taggedSeverity).findLast(Boolean),
    closed: statedClosed(written.join('\n')),
  }
}

/** The finding before a recommendation, given the one before the last. */
function evidenceBefore({ part, before }: Slot, earlier: Evidence, { heading }: Setting): Evidence {
  const sharesItem = part.items.length > 0 && part.items[0] === before[0]?.items[0]
  // With no finding overhead, the text before a list or a heading introduces it and finds nothing.
  if (!heading && !sharesItem && (part.unlabelled || part.level !== undefined)) return earlier
  const fresh = evidenceIn(before)
  const { texts, quotes, stated, tagged } = fresh
  // Outside a finding, a status is the report's own.
  if (!heading && !sharesItem && !texts.some(({ text }) => FINDING_LABEL.test(text))) fresh.closed = undefined
  if (texts.length + quotes.length === 0 && !stated) return earlier
  // Under one heading, a paragraph between two recommendations goes on with the same finding.
  const goesOn = heading && !stated && !tagged && !FINDING_LABEL.test(texts[0]?.text ?? '')
  const closed = fresh.closed ?? earlier.closed
  return goesOn ? { ...earlier, texts, closed, quotes: quotes.length > 0 ? quotes : earlier.quotes } : fresh
}

function nearest(before: readonly Part[], after: readonly Part[], most: number): Part[] {
  const following = after.slice(0, Math.max(most - before.length, Math.floor(most / 2)))
  return [...before.slice(Math.max(0, before.length - most + following.length)), ...following]
}

const headingSeverity = ({ text }: Part): Severity | undefined =>
  statedSeverity(text) ?? taggedSeverity(text) ?? groupSeverity(text)

/** Ties each recommendation to its finding, its quotes and its severity. */
export function answersIn(all: readonly Part[], remarks: Remarks): Answer[] {
  const answers: Answer[] = []
  /** What stands under each recommendation that is a heading. */
  const under = new Map<Part, Part[]>()

  function answer(parts: readonly Part[], setting: Setting): void {
    const { heading, inList, inSummary } = setting
    let shared = evidenceIn([])
    for (const slot of slotsOf(parts, heading !== undefined)) {
      const { part, after } = slot
      shared = evidenceBefore(slot, shared, setting)
      if (part.kind === 'none') continue
      const own = evidenceIn([...(under.get(part) ?? []), ...after])
      if (shared.quotes.length + own.quotes.length > MOST_LINKS)
        remarks.warn(
          `a recommendation cites only the nearest ${MOST_LINKS} of its finding's quotes.`,
          part.line,
        )
      const stated = part.severity ?? statedSeverity(part.text) ?? own.stated ?? shared.stated
      let closed = part.closed ?? statedClosed(part.text) ?? own.closed ?? shared.closed
      if (shared.closed !== undefined && shared.closed !== closed) {
        remarks.warn(
          'the statuses before and after this recommendation differ, so it counts as open.',
          part.line,
        )
        ;[closed, shared] = [false, { ...shared, closed: undefined }]
      }
      answers.push({
        closed,
        recommendation: part,
        finding: [...(heading ? [heading] : []), ...nearest(shared.texts, own.texts, MOST_LINKS - 1)],
        quotes: nearest(shared.quotes, own.quotes, MOST_LINKS),
        severity: stated ?? taggedSeverity(part.text) ?? shared.tagged ?? own.tagged ?? setting.severity,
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
      if (!item || isAnswer(members[0]) || !members.some(isAnswer)) continue
      apart.add(item)
      answer(members, { ...setting, heading: undefined })
    }
    answer(
      linkable.filter(({ items }) => !apart.has(items[0])),
      setting,
    )
  }

  function sideParts(side: Section, setting: Setting): Part[] {
    const { heading } = side
    if (!heading) return []
    if (isAnswer(heading)) {
      const [, ...below] = partsIn(side)
      const next = below.findIndex(isAnswer)
      under.set(heading, below.splice(0, next < 0 ? below.length : next))
      return [heading, ...below]
    }
    const severity = headingSeverity(heading)
    const parts = [heading, ...contentOf(side, setting)]
    for (const part of parts.filter(isAnswer)) part.severity ??= severity
    return parts
  }

  /** A section's parts with those of its sides. Its other subsections are answered on the way. */
  function contentOf(section: Section, setting: Setting): Part[] {
    const { sides, others } = sidesOf(section, setting.heading !== undefined)
    for (const other of others) visit(other, setting)
    return [...section.body, ...sides.flatMap((side) => sideParts(side, setting))]
  }

  function visit(section: Section, above: Setting): void {
    const { heading } = section
    const statesFinding = heading?.heads === 'finding'
    const setting: Setting = {
      heading: statesFinding ? heading : undefined,
      severity: (heading && headingSeverity(heading)) ?? above.severity,
      inSummary: above.inSummary || (!statesFinding && SUMMARY_TITLE.test(heading?.text ?? '')),
      inList: heading?.heads === 'recommendations',
    }
    answerItemsApart(contentOf(section, setting), setting)
  }

  visit(outlineOf(all), { inSummary: false, inList: false })
  return answers
}
