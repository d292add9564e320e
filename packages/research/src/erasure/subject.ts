import { type Db, sql, type Store } from '@throughline/event-log'
import { type Event, type Passage, pauses, type Person, WITHDRAWN } from '@throughline/events'
import { positionsOf } from '../imports/pieces.ts'
import { attributions } from '../participants/attribution.ts'
import { type Enrolment, enrolmentsOf } from '../participants/queries.ts'
import type { TermKind } from '../scrubbing/terms.ts'
import { rowId, scrubbedText } from '../texts.ts'
import { type Sayings, sayingsOf } from './sayings.ts'

export interface Whom {
  workspaceId: string
  /** One participant or, with null, the deleted study `researchId` and all of its people. */
  participantId: string | null
  researchId: string | null
  /** Unmatched quotes that are said to be theirs. */
  quotes: readonly string[]
}

export interface Quote {
  /** Its event's position and its ordinal. */
  id: string
  researchId: string
  text: string
}

export interface Term {
  phrase: string
  kind: TermKind
  researchId: string
  isTheirs: number
}

/** All that the log and the roster hold of whoever is erased, from which their traces elsewhere are known. */
export interface Subject extends Whom {
  studies: Set<string>
  people: Person[]
  /** Every term of the workspace's roster. */
  terms: Term[]
  /** Their passages, by source. */
  passages: Map<string, Passage[]>
  /** Answers that someone else gave in the same words, such as a survey's choices. */
  stock: Set<string>
  citations: Map<string, { isTheirs: boolean; isAttributed: boolean }>
  evidence: string[]
  /** The same, as agents read it and so quote it. */
  scrubbed: string[]
  /** The ids of those who moderated their studies. */
  moderators: Set<string>
  theirQuotes: Quote[]
  /** Unmatched quotes that are not known to be anyone else's. */
  doubtfulQuotes: Quote[]
  sayings: Sayings
  /** The events that hold their own words, and those that hold their roster entries. */
  positions: { words: number[]; roster: number[] }
}

const IS_THEIRS = '(participant_id = @participantId OR research_id = @researchId) IS TRUE'
const selectEnrolments = sql<{ researchId: string; participantId: string; person: string | null }>(`
  SELECT research_id AS researchId, participant_id AS participantId, person FROM research_enrolments
  WHERE workspace_id = @workspaceId AND ${IS_THEIRS} ORDER BY id`)
const selectTerms = sql<Term>(`
  SELECT DISTINCT phrase, kind, research_id AS researchId, ${IS_THEIRS} AS isTheirs FROM research_terms WHERE workspace_id = @workspaceId`)

const WORDED = ['passages.recorded', 'evidence.recorded', 'fields.recorded'] as const

export async function subjectOf(store: Store, db: Db, whom: Whom): Promise<Subject> {
  const { workspaceId, participantId, researchId } = whom
  const enrolments = selectEnrolments.all(db, { workspaceId, participantId, researchId })
  const studies = new Set([researchId ?? [], ...enrolments.map((each) => each.researchId)].flat())
  const people = enrolments.flatMap(({ person }): Person[] => (person === null ? [] : [JSON.parse(person)]))
  const subject = {
    ...whom,
    studies,
    people,
    terms: selectTerms.all(db, { workspaceId, participantId, researchId }),
    passages: new Map<string, Passage[]>(),
    citations: new Map<string, { isTheirs: boolean; isAttributed: boolean }>(),
    evidence: [] as string[],
    scrubbed: [] as string[],
    moderators: new Set(
      [...studies]
        .flatMap((id) => enrolmentsOf(db, id))
        .flatMap((each) => (each.moderator ? each.participantId : [])),
    ),
    theirQuotes: [] as Quote[],
    doubtfulQuotes: [] as Quote[],
    positions: {
      words: [] as number[],
      roster: [...studies].flatMap((id) => positionsOf(db, id, 'participants.enrolled')),
    },
  }
  const answers = new Set<string>()

  function notePassages({ data, payloads }: Event<'passages.recorded'>): boolean {
    for (const [speaker, passages = []] of Object.entries(payloads)) {
      if (speaker === participantId) subject.passages.getOrInsert(data.sourceId, []).push(...passages)
      else
        for (const { row, text } of passages)
          if (row !== undefined && speaker !== 'unattributed') answers.add(text)
    }
    return participantId !== null && participantId in payloads
  }

  function noteEvidence({ position, data, payloads }: Event<'evidence.recorded'>): boolean {
    const before = subject.evidence.length
    for (const [index, { citationId, participantId: speaker }] of data.evidence.entries()) {
      const isTheirs = participantId === null || speaker === participantId
      subject.citations.set(citationId, { isTheirs, isAttributed: speaker !== null })
      const { text } = payloads[citationId] ?? {}
      if (!isTheirs || text === undefined) continue
      subject.evidence.push(text)
      subject.scrubbed.push(scrubbedText(db, rowId(position, index)))
    }
    return subject.evidence.length > before
  }

  function noteQuotes(
    { position, data, payloads }: Event<'fields.recorded'>,
    them: readonly Enrolment[],
    meantBy: (attribution: string) => Set<Enrolment>,
  ): boolean {
    const before = subject.theirQuotes.length
    for (const {
      ordinal,
      kind,
      citationIds: [citationId],
    } of data.fields) {
      const { text = WITHDRAWN, attribution = '' } = payloads[ordinal] ?? {}
      if (kind !== 'quote' || text === WITHDRAWN) continue
      const quote = { id: `${position}-${ordinal}`, researchId: data.researchId, text }
      const cited = subject.citations.get(citationId ?? '')
      const meant = [...meantBy(attribution)]
      const namesThem = meant.filter((each) => them.includes(each)).length
      if (
        cited?.isTheirs ||
        whom.quotes.includes(quote.id) ||
        (!cited?.isAttributed && namesThem > 0 && namesThem === meant.length)
      )
        subject.theirQuotes.push(quote)
      else if (!cited?.isAttributed && (namesThem > 0 || meant.length === 0))
        subject.doubtfulQuotes.push(quote)
    }
    return subject.theirQuotes.length > before
  }

  const pause = pauses()
  for (const study of studies) {
    const them = people.map((person) => ({
      participantId: participantId ?? '',
      number: null,
      moderator: false,
      person,
    }))
    const meantBy = attributions([
      ...enrolmentsOf(db, study).filter((each) => each.participantId !== participantId),
      ...them,
    ])
    // A deleted study's own text goes whole, so only what an agent could have quoted from it matters.
    for (const type of participantId === null ? (['evidence.recorded'] as const) : WORDED) {
      for (const position of positionsOf(db, study, type)) {
        const event = await store.eventAt(position)
        const holdsTheirs =
          (event?.type === 'passages.recorded' && notePassages(event)) ||
          (event?.type === 'evidence.recorded' && noteEvidence(event)) ||
          (event?.type === 'fields.recorded' && noteQuotes(event, them, meantBy))
        if (holdsTheirs) subject.positions.words.push(position)
        await pause()
      }
    }
  }

  const spoken = [...subject.passages.values()].flat()
  const stock = new Set(
    spoken.filter(({ row, text }) => row !== undefined && answers.has(text)).map(({ text }) => text),
  )
  const own = (texts: readonly string[]): string[] => texts.filter((text) => !stock.has(text))
  const quoted = subject.theirQuotes.map(({ text }) => text)
  return {
    ...subject,
    stock,
    sayings: sayingsOf(
      own(spoken.map(({ text }) => text)),
      own([...subject.evidence, ...subject.scrubbed, ...quoted]),
    ),
  }
}
