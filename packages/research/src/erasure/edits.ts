import { type Edit, type Span, throughEscapes, withSpansReplaced } from '@throughline/event-log'
import { type Event, WITHDRAWN } from '@throughline/events'
import { type Names, nameSpans } from './names.ts'
import { type Nearness, quotingSpans } from './sayings.ts'
import type { Subject } from './subject.ts'

/**
 * Which of their terms are theirs in each study. One that nobody else has is theirs everywhere, since it would go
 * unscrubbed once they leave the roster. A shared name is theirs in their own studies, and a shared whole name also
 * wherever its other holder is not.
 */
export function namesIn({
  terms,
  people,
  studies,
  participantId,
}: Subject): (researchId: string | undefined) => Names {
  const theirs = new Map(terms.filter(({ isTheirs }) => isTheirs).map(({ phrase, kind }) => [phrase, kind]))
  const words = new Set([...theirs.keys()].flatMap((phrase) => phrase.split(' ')))
  const related = terms.filter(
    ({ isTheirs, phrase }) => !isTheirs && phrase.split(' ').some((word) => words.has(word)),
  )
  const others = Map.groupBy(related, ({ phrase }) => phrase)
  const firsts = new Set([...theirs.keys(), ...others.keys()].map((phrase) => phrase.split(' ', 1)[0]))
  const emails = new Set(people.map(({ email }) => email))
  return (researchId) => ({
    begins: (word) => firsts.has(word),
    isEmail: (address) => emails.has(address),
    whose(phrase) {
      const [kind, holders] = [theirs.get(phrase), others.get(phrase)]
      if (!holders) return kind
      const isWhole = phrase.includes(' ')
      const isHeldHere = holders.some((holder) => holder.researchId === researchId)
      if (
        kind === 'name' &&
        participantId !== null &&
        (studies.has(researchId ?? '') || (isWhole && !isHeldHere))
      )
        return kind
      return isWhole ? "another's" : undefined
    },
  })
}

/** The events whose payloads are research text, or text on a task. */
const WORDED = /^(?:context|participants|passages|evidence|fields|research|source|task|run)\./

export interface Edits {
  /** Learns which study each task came from. */
  watch(event: Event): void
  /** Takes their names and words out of what is not their own. */
  mentions: Edit
  /** Removes their passages and evidence, and withdraws their quotes. */
  words: Edit
  roster: Edit
  /** What `mentions` takes out of one payload's text. */
  spansIn(event: Event, id: string): ((text: string) => Span[]) | undefined
}

export function editsFor(subject: Subject): Edits {
  const { participantId, researchId: deleted, studies, citations, sayings } = subject
  const namesAt = namesIn(subject)
  const quotes = new Set(subject.theirQuotes.map(({ id }) => id))
  const tasks = new Map<string, string>()
  const studyOf = ({ data }: Event): string | undefined =>
    'researchId' in data ? data.researchId : 'taskId' in data ? tasks.get(data.taskId) : undefined

  function isOwn(event: Event, id: string): boolean {
    if (event.type === 'evidence.recorded') return citations.get(id)?.isTheirs === true
    return event.type === 'fields.recorded' ? quotes.has(`${event.position}-${id}`) : id === participantId
  }

  function isAnothersSpeech(event: Event, id: string): boolean {
    if (event.type === 'passages.recorded') return id !== 'unattributed'
    if (event.type === 'evidence.recorded')
      return event.data.evidence.some((each) => each.citationId === id && each.participantId !== null)
    if (event.type !== 'fields.recorded') return false
    const { kind, citationIds: [cited = ''] = [] } =
      event.data.fields[Number(id) - (event.data.fields[0]?.ordinal ?? 0)] ?? {}
    return kind === 'quote' && citations.get(cited)?.isAttributed === true
  }

  function spansIn(event: Event, id: string): ((text: string) => Span[]) | undefined {
    const isOfDeleted = 'researchId' in event.data && event.data.researchId === deleted
    if (!WORDED.test(event.type) || isOfDeleted || isOwn(event, id)) return undefined
    const study = studyOf(event)
    const names = namesAt(study)
    const isNear = studies.has(study ?? '')
    // Another study may rightly hold the same transcript as a deleted one.
    if (deleted !== null && !isNear) return throughEscapes((text) => nameSpans(text, names))
    const isEcho =
      event.type === 'passages.recorded' &&
      subject.moderators.has(id) &&
      subject.passages.has(event.data.sourceId)
    const nearness: Nearness = isEcho
      ? 'echo'
      : isAnothersSpeech(event, id)
        ? "another's speech"
        : isNear
          ? 'near'
          : 'far'
    return throughEscapes((text) =>
      subject.stock.has(text) ? [] : [...nameSpans(text, names), ...quotingSpans(text, sayings, nearness)],
    )
  }

  return {
    spansIn,
    watch(event) {
      if (event.type === 'task.saved') tasks.set(event.data.taskId, event.data.researchId)
    },
    mentions(event, id, value) {
      const spans = spansIn(event, id)
      if (!spans) return value
      if (event.type !== 'participants.enrolled') return withSpansReplaced(value, spans)
      // Another person's own values are theirs to keep.
      const person = event.payloads[id]
      const role = withSpansReplaced(person?.role, spans)
      return role === person?.role ? value : { ...person, role }
    },
    words: (event, id, value) =>
      !isOwn(event, id) ? value : event.type === 'fields.recorded' ? { text: WITHDRAWN } : null,
    roster: (_, id, value) => (participantId === null || id === participantId ? null : value),
  }
}
