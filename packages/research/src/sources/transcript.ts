import { setImmediate as nextTurn } from 'node:timers/promises'
import { column, type Db, type Store } from '@throughline/event-log'
import { type Caller, EVERYTHING, notFound } from '@throughline/events'
import { listEvidence, type SourcedEvidence } from '../evidence/listing.ts'
import { quoteFinder } from '../evidence/matching.ts'
import { locationIn, type SpokenPassage, stretchesOf } from '../evidence/stretches.ts'
import { pseudonymOf } from '../participants/pseudonyms.ts'
import { asWritten } from '../reading.ts'
import type { Source } from '../studies/queries.ts'
import { positionOf } from '../texts.ts'
import { openSource } from './passages.ts'

/** Words of a turn that are evidence. */
interface Mark {
  citationId: string
  from: number
  to: number
}

export interface Turn {
  index: number
  speaker: { participantId: string; name: string; pseudonym: string; moderator: boolean } | undefined
  location: string
  row: number | undefined
  column: number | undefined
  /** The header of a table's column. */
  question: string | undefined
  text: string
  marks: Mark[]
}

export interface Transcript {
  source: Source
  /** A long source is read in parts, counted from 0. */
  part: number
  parts: number
  turns: Turn[]
}

/** Where evidence stands, by the index of its passage. The same words from another speaker or place are not it. */
function marksIn(
  passages: readonly SpokenPassage[],
  evidence: readonly SourcedEvidence[],
): Map<number, Mark[]> {
  const marks = new Map<number, Mark[]>()
  const byPlace = Map.groupBy(evidence, ({ participantId, location }) => `${participantId} ${location}`)
  for (const stretch of stretchesOf(passages)) {
    const starts = stretch.parts.flatMap(({ offset, passage }) => [
      offset,
      ...passage.times.map(([at]) => offset + at),
    ])
    const byLocation = Map.groupBy(starts, (start) => locationIn(stretch, start))
    for (const [location, [start = 0]] of byLocation) {
      const here = byPlace.get(`${stretch.speaker?.participantId ?? null} ${location}`)
      if (!here) continue
      for (const { quote, spans } of quoteFinder(here.map((each) => each.quote))(stretch.text.slice(start))) {
        for (const { offset, passage } of stretch.parts) {
          for (const span of spans) {
            const [from = 0, to = 0] = span.map((at) =>
              Math.min(Math.max(start + at - offset, 0), passage.text.length),
            )
            const mark = { citationId: here[quote]?.citationId ?? '', from, to }
            if (from < to) marks.getOrInsert(passage.index, []).push(mark)
          }
        }
      }
    }
  }
  return marks
}

const selectLabelId = column<number>('SELECT label_id FROM research_sources WHERE id = ?')

/** One part of a source as it was said, with its evidence marked: the part asked for, or the one that holds a citation. */
export async function readTranscript(
  store: Store,
  db: Db,
  caller: Caller,
  asked: { researchId: string; sourceId: string; part: number; citationId?: string },
): Promise<Transcript> {
  const { researchId, sourceId } = asked
  const reader = asWritten(caller)
  const { source, parts, passagesOf } = openSource(store, db, reader, asked)
  const evidence = listEvidence(db, reader, { researchId, sourceId }, EVERYTHING).map(({ item }) => item)
  const added = await store.eventAt(positionOf(selectLabelId.get(db, sourceId) ?? 0))
  const questions = added?.type === 'source.added' ? added.payloads.questions : undefined

  async function partWith(sought: SourcedEvidence[]): Promise<number> {
    if (parts === 1 || sought.length === 0) return asked.part
    for (let part = 0; part < parts; part++) {
      if (marksIn(await passagesOf(part), sought).size > 0) return part
      await nextTurn()
    }
    return asked.part
  }
  const part = await partWith(evidence.filter(({ citationId }) => citationId === asked.citationId))
  if (part >= Math.max(parts, 1)) throw notFound('Page', 'Go back to the start of the source.')

  const passages = await passagesOf(part)
  const marks = marksIn(passages, evidence)
  const turns = passages.map((passage): Turn => {
    const { index, speaker, text, row } = passage
    return {
      index,
      speaker: speaker && {
        participantId: speaker.participantId,
        name: speaker.person.name,
        pseudonym: pseudonymOf(speaker),
        moderator: speaker.moderator,
      },
      location: locationIn({ speaker, text, parts: [{ offset: 0, passage }] }, 0),
      row,
      column: passage.column,
      question: questions?.[passage.column ?? ''],
      text,
      marks: marks.get(index) ?? [],
    }
  })
  return { source, part, parts, turns }
}
