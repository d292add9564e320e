import { hash } from 'node:crypto'
import type { Passage, Provenance } from '@throughline/events'
import type { Cast } from '../participants/cast.ts'
import type { Enrolment } from '../participants/queries.ts'
import { excerpt, quoteFinder } from './matching.ts'

export interface SpokenPassage extends Passage {
  speaker: Enrolment | undefined
}

export interface CitableSource {
  sourceId: string
  provenance: Provenance
  passages: readonly SpokenPassage[]
}

export interface Citation {
  citationId: string
  sourceId: string
  provenance: Provenance
  participantId: string | null
  passage: number
  second: number | null
  text: string
}

export interface Quote {
  spoken: string
  attribution?: string | undefined
}

interface Candidate {
  source: CitableSource
  passage: SpokenPassage
  spans: [number, number][]
}

function citationOf({ source: { sourceId, provenance }, passage, spans }: Candidate): Citation {
  const [[start] = [0]] = spans
  return {
    // Derived from the place, so the same words keep their id in every version of the report.
    citationId: `c${hash('sha256', JSON.stringify([sourceId, passage.index, spans])).slice(0, 10)}`,
    sourceId,
    provenance,
    participantId: passage.speaker?.participantId ?? null,
    passage: passage.index,
    second: passage.times.findLast(([offset]) => offset <= start)?.[1] ?? null,
    text: excerpt(passage.text, spans),
  }
}

function choose(cast: Cast, { attribution }: Quote, candidates: readonly Candidate[]): Citation | string {
  let eligible = candidates.filter(({ passage }) => !passage.speaker?.moderator)
  if (eligible.length > 1 && attribution !== undefined) {
    const meant = new Set(
      cast.meantBy(
        attribution,
        eligible.flatMap(({ passage }) => passage.speaker ?? []),
      ),
    )
    eligible = eligible.filter(({ passage }) => passage.speaker && meant.has(passage.speaker))
    if (eligible.length === 0) return 'several people said it, and the attribution names none of them'
  }
  const [only, another] = eligible
  if (another) return 'several people said it; add "— Name" on a line below it to say who'
  if (only) return citationOf(only)
  return candidates.length > 0 ? "it is a moderator's words" : 'no source holds these words'
}

/** For each quote, its citation, or the reason why it has none. */
export async function cite(
  cast: Cast,
  quotes: readonly Quote[],
  sources: AsyncIterable<CitableSource>,
): Promise<(Citation | string)[]> {
  if (quotes.length === 0) return []
  const find = quoteFinder(quotes.map(({ spoken }) => spoken))
  // Each speaker's first saying of a quote.
  const candidates = quotes.map(() => new Map<string, Candidate>())
  for await (const source of sources) {
    for (const passage of source.passages) {
      const speaker = passage.speaker?.participantId ?? source.sourceId
      for (const { quote, spans } of find(passage.text)) {
        const found = candidates[quote]
        if (found && !found.has(speaker)) found.set(speaker, { source, passage, spans })
      }
    }
  }
  return quotes.map((quote, index) => choose(cast, quote, [...(candidates[index]?.values() ?? [])]))
}
