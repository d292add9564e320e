import { hash } from 'node:crypto'
import type { Passage, Provenance, SourceFormat } from '@throughline/events'
import { attributions } from '../participants/attribution.ts'
import { isGeneric } from '../participants/labels.ts'
import type { Enrolment } from '../participants/queries.ts'
import { excerpt, quoteFinder } from './matching.ts'

export interface SpokenPassage extends Passage {
  speaker: Enrolment | undefined
}

export interface CitableSource {
  sourceId: string
  format: SourceFormat
  provenance: Provenance
  passages: readonly SpokenPassage[]
}

export interface Citation {
  citationId: string
  sourceId: string
  provenance: Provenance
  participantId: string | null
  /** Such as "00:04:31", "row 12, column 7" or "turn 3". */
  location: string
  text: string
}

export interface Quote {
  spoken: string
  attribution?: string | undefined
}

interface Candidate {
  source: Omit<CitableSource, 'passages'>
  passage: SpokenPassage
  spans: [number, number][]
}

const twoDigits = (count: number): string => String(Math.floor(count)).padStart(2, '0')

function locationOf({ index, times, row, column }: Passage, offset: number): string {
  const second = times.findLast(([from]) => from <= offset)?.[1]
  if (second !== undefined) return [second / 3600, (second / 60) % 60, second % 60].map(twoDigits).join(':')
  if (row === undefined) return `turn ${index + 1}`
  return column === undefined ? `row ${row}` : `row ${row}, column ${column}`
}

function citationOf({
  source: { sourceId, provenance, format },
  passage,
  spans: matched,
}: Candidate): Citation {
  // A highlight is evidence as a whole, so a quote from it cites that.
  const spans: [number, number][] = format === 'highlights' ? [[0, passage.text.length]] : matched
  return {
    // Derived from the place, so the same words keep their id in every version of the report.
    citationId: `c${hash('sha256', JSON.stringify([sourceId, passage.index, spans])).slice(0, 10)}`,
    sourceId,
    provenance,
    participantId: passage.speaker?.participantId ?? null,
    location: locationOf(passage, spans[0]?.[0] ?? 0),
    text: excerpt(passage.text, spans),
  }
}

/** What a researcher highlighted is evidence without any report. */
export const highlightsIn = (source: CitableSource): Citation[] =>
  source.format === 'highlights'
    ? source.passages
        .filter(({ speaker }) => !speaker?.moderator)
        .map((passage) => citationOf({ source, passage, spans: [] }))
    : []

function choose(candidates: readonly Candidate[], meant: ReadonlySet<Enrolment>): Citation | string {
  if (candidates.length === 0) return 'no source holds these words'
  // A highlight repeats words from a transcript, which knows better who said them.
  const spoken = candidates.filter(({ source }) => source.format !== 'highlights')
  const sayings = spoken.length > 0 ? spoken : candidates.slice(0, 1)
  const byParticipants = sayings.filter(({ passage }) => !passage.speaker?.moderator)
  if (byParticipants.length === 0) return "it is a moderator's words"
  const attributed = byParticipants.filter(({ passage: { speaker } }) => speaker && meant.has(speaker))
  // Where a source does not say who spoke, an attribution cannot contradict it.
  const possible =
    attributed.length > 0
      ? attributed
      : byParticipants.filter(
          ({ passage }) => meant.size === 0 || !passage.speaker || isGeneric(passage.speaker.person.name),
        )
  const [only, another] = possible
  if (!only)
    return `it is attributed to someone else than its speaker, ${byParticipants[0]?.passage.speaker?.person.name}`
  return another ? 'several people said it; add "— Name" on a line below it to say who' : citationOf(only)
}

/** For each quote, its citation, or the reason why it has none. */
export async function cite(
  everyone: readonly Enrolment[],
  quotes: readonly Quote[],
  sources: AsyncIterable<CitableSource>,
): Promise<(Citation | string)[]> {
  if (quotes.length === 0) return []
  const find = quoteFinder(quotes.map(({ spoken }) => spoken))
  const meantBy = attributions(everyone)
  const meant = quotes.map(({ attribution = '' }) => meantBy(attribution))
  // Each speaker's first saying of a quote.
  const candidates = quotes.map(() => new Map<string, Candidate>())
  for await (const { passages, ...source } of sources) {
    for (const passage of passages) {
      const speaker = `${source.format === 'highlights'} ${passage.speaker?.participantId ?? source.sourceId}`
      for (const { quote, spans } of find(passage.text)) {
        const found = candidates[quote]
        if (found && !found.has(speaker)) found.set(speaker, { source, passage, spans })
      }
    }
  }
  return candidates.map((found, index) => choose([...found.values()], meant[index] ?? new Set()))
}
