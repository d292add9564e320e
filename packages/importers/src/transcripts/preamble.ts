import { isOneWord, namesIn } from '../names.ts'
import { fieldOf } from '../tables/fields.ts'
import { headerOf, timedLineOf } from './headers.ts'
import { type Label, labelOf } from './labels.ts'

export const SENTENCE_END = /[.!?…。]["”]?$/
const MOST_LINES = 80
const MOST_LINE_LENGTH = 250

const CREDIT =
  /^(?:(?:participant|interviewee|respondent|interviewer|moderator|facilitator|researcher|observer|note[ -]?taker|attendee)s?(?: \d{1,3}|(?:['’]s)? names?)?|(?:full )?name|(?:interviewed|moderated|conducted) by)$/i
const DETAIL =
  /^(?:\S+ )?(?:role|job|title|occupation|position|company|team|department|industry|sector|segment|persona|plan|tier|age|gender|country|city|region|location|language|device|browser|platform|os|system|version|product|prototype|method|format|type|status|consent|incentive|experience|tenure|size|id|code|date|time|duration|length|project|study|session|topic|goal|tools?)$/i

/** A label such as `Browser` or `Job title`, which gives a fact about a session. */
export const isDetail = (label: string): boolean =>
  DETAIL.test(label) || (fieldOf(label) ?? 'code') !== 'code'

/** A label such as `Participant`, above a transcript, is followed by who took part. */
export const isCredit = (label: string): boolean => CREDIT.test(label)

/** A few words that begin like a name or a number, unlike a line of a chat. */
const isValue = ({ speech }: Label): boolean =>
  /^[\p{Lu}\p{N}]\S*(?: \S+){0,3}$/u.test(speech) && !SENTENCE_END.test(speech)

type Kind = 'fact' | 'perhaps a fact' | 'turn' | 'other'

function kindOf(line: string, label: Label | undefined, recurs: boolean): Kind {
  if (headerOf(line) ?? timedLineOf(line)) return 'turn'
  if (!label) return 'other'
  if (isDetail(label.name) && (!recurs || isValue(label))) return 'fact'
  if (label.speech === '') return recurs ? 'turn' : 'other'
  if (line.length > MOST_LINE_LENGTH || SENTENCE_END.test(line)) return 'turn'
  if (!isCredit(label.name)) return recurs ? 'turn' : 'perhaps a fact'
  const [name] = namesIn(label.speech)
  if (name === undefined) return recurs ? 'turn' : 'perhaps a fact'
  return recurs && isOneWord(name) ? 'perhaps a fact' : 'fact'
}

/**
 * The `Label: value` lines above the first turn, by their index. A line that could be a turn without
 * a full stop is one of them only above a certain one, or in a block of them that stands apart.
 */
export function preambleOf(lines: readonly string[]): Map<number, Label> {
  const labels = lines.map(labelOf)
  const uses = Map.groupBy(labels, (label) => label?.name.toLowerCase())
  const kinds = lines.slice(0, MOST_LINES).map((line, index) => {
    const label = labels[index]
    return kindOf(line, label, (uses.get(label?.name.toLowerCase())?.length ?? 0) > 1)
  })
  const start = kinds.indexOf('turn')
  const opening = start < 0 ? kinds : kinds.slice(0, start)
  const lastFact = opening.lastIndexOf('fact')
  const lastGap = start < 0 ? -1 : lines.lastIndexOf('', start)
  const isInBlock = (index: number): boolean =>
    index < lastGap && (labels[index - 1] ?? labels[index + 1]) !== undefined
  return new Map(
    opening.flatMap((kind, index) => {
      const label = labels[index]
      const isFact =
        kind === 'fact' ||
        (kind === 'perhaps a fact' && (index < lastFact || (label && isValue(label) && isInBlock(index))))
      return label && isFact ? [[index, label] as const] : []
    }),
  )
}
