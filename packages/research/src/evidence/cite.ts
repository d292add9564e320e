import { hash } from 'node:crypto'
import type { Provenance, SourceFormat } from '@throughline/events'
import { attributions } from '../participants/attribution.ts'
import { isGeneric } from '../participants/labels.ts'
import type { Enrolment } from '../participants/queries.ts'
import { excerpt, quoteFinder } from './matching.ts'
import { locationIn, type SpokenPassage, type Stretch, stretchesOf } from './stretches.ts'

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
  stretch: Stretch
  spans: [number, number][]
}

export function citationOf({
  source: { sourceId, provenance, format },
  stretch,
  spans: matched,
}: Candidate): Citation {
  // A highlight is evidence as a whole, so a quote from it cites that.
  const spans: [number, number][] = format === 'highlights' ? [[0, stretch.text.length]] : matched
  const place = [sourceId, stretch.parts[0]?.passage.index, spans]
  return {
    // Derived from the place, so the same words keep their id in every version of the report.
    citationId: `c${hash('sha256', JSON.stringify(place)).slice(0, 10)}`,
    sourceId,
    provenance,
    participantId: stretch.speaker?.participantId ?? null,
    location: locationIn(stretch, spans[0]?.[0] ?? 0),
    text: excerpt(stretch.text, spans),
  }
}

/** What a researcher highlighted is evidence without any report. */
export function highlightsIn(source: CitableSource): Citation[] {
  if (source.format !== 'highlights') return []
  const stretches = stretchesOf(source.passages).filter(({ speaker }) => !speaker?.moderator)
  return stretches.map((stretch) => citationOf({ source, stretch, spans: [] }))
}

const isNameless = ({ stretch: { speaker } }: Candidate): boolean =>
  !speaker || isGeneric(speaker.person.name)

/** No two people say this much in the same words, so it is one saying in two files, such as two exports of a survey. */
const UNIQUE_LENGTH = 40

function choose(candidates: readonly Candidate[], meant: ReadonlySet<Enrolment>): Citation | string {
  if (candidates.length === 0) return 'no source holds these words'
  // A highlight repeats words from a transcript, which knows better who said them.
  const spoken = candidates.filter(({ source }) => source.format !== 'highlights')
  const sayings = spoken.length > 0 ? spoken : candidates.slice(0, 1)
  const byParticipants = sayings.filter(({ stretch }) => !stretch.speaker?.moderator)
  if (byParticipants.length === 0) return "it is a moderator's words"

  const attributed = byParticipants.filter(({ stretch: { speaker } }) => speaker && meant.has(speaker))
  // Where a source does not say who spoke, an attribution cannot contradict it.
  const possible =
    attributed.length > 0 ? attributed : byParticipants.filter((each) => meant.size === 0 || isNameless(each))
  const [first, ...others] = possible.toSorted(
    (one, other) => Number(isNameless(one)) - Number(isNameless(other)),
  )
  if (!first)
    return `it is attributed to someone else than its speaker, ${byParticipants[0]?.stretch.speaker?.person.name}`
  const citation = citationOf(first)
  const isCopy = (other: Candidate): boolean =>
    citation.text.length >= UNIQUE_LENGTH &&
    isNameless(other) &&
    other.source.sourceId !== first.source.sourceId
  return others.every(isCopy)
    ? citation
    : 'several people said it; add "— Name" on a line below it to say who'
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
    for (const stretch of stretchesOf(passages)) {
      const speaker = `${source.format === 'highlights'} ${stretch.speaker?.participantId ?? source.sourceId}`
      for (const { quote, spans } of find(stretch.text)) {
        const found = candidates[quote]
        if (found && !found.has(speaker)) found.set(speaker, { source, stretch, spans })
      }
    }
  }
  return candidates.map((found, index) => choose([...found.values()], meant[index] ?? new Set()))
}
