import { randomUUID } from 'node:crypto'
import { setImmediate as nextTurn } from 'node:timers/promises'
import type { Store } from '@throughline/event-log'
import { type Provenance, Refusal } from '@throughline/events'
import type { CitableSource } from '../evidence/cite.ts'
import type { Cast } from '../participants/cast.ts'
import { isGeneric } from '../participants/labels.ts'
import type { Enrolment } from '../participants/queries.ts'
import { withoutUnknownNames } from '../scrubbing/file-names.ts'
import { termsOf } from '../scrubbing/terms.ts'
import { passagesAt } from '../sources/passages.ts'
import type { Source } from '../studies/queries.ts'
import type { SourceMaterial } from './material.ts'

export interface Brought {
  material: SourceMaterial
  fingerprint: string
}

export interface PlannedSource extends CitableSource, Brought {
  /** False when the study already has it. */
  isNew: boolean
}

/** Gives each source an id and its speakers, unless the study or this import already has it. */
export function planSources(
  brought: readonly Brought[],
  stored: readonly Source[],
  cast: Cast,
  declared: { now: Provenance | undefined; forTheStudy: Provenance },
): PlannedSource[] {
  const known = new Map<string, Pick<Source, 'sourceId' | 'provenance'>>(
    stored.map((source) => [source.fingerprint, source]),
  )
  const sources = brought.map(({ material, fingerprint }): PlannedSource => {
    const twin = known.get(fingerprint)
    if (twin && twin.provenance !== (declared.now ?? twin.provenance)) {
      throw new Refusal(409, `The study already has ${material.file}, as ${twin.provenance}`, {
        hint: 'To change its provenance, remove that source and import it again.',
      })
    }
    const { sourceId = randomUUID(), provenance = declared.now ?? declared.forTheStudy } = twin ?? {}
    const planned = { sourceId, provenance, format: material.format, material, fingerprint, isNew: !twin }
    if (twin) return { ...planned, passages: [] }
    known.set(fingerprint, planned)
    const speakerOf = cast.speakersOf(material.file, material.people)
    const identify = (label: string): Enrolment =>
      speakerOf((isGeneric(label) && material.corrections?.get(label)?.name) || label)
    const passages = material.passages.map(({ speaker, text, times, row, column }, index) => ({
      index,
      text,
      times,
      row,
      column,
      speaker: speaker === null ? undefined : identify(speaker),
    }))
    return { ...planned, passages }
  })
  // The researcher's word stands over whatever any file suggested.
  for (const source of sources)
    for (const { label, speaker } of source.material.corrections ? voicesIn(source) : [])
      speaker.moderator = source.material.corrections?.get(label)?.moderator ?? speaker.moderator
  return sources
}

/** Each label of a source, with whom it was taken for and how often they speak. */
export function voicesIn({
  material,
  passages,
}: PlannedSource): { label: string; speaker: Enrolment; passages: number; opening: string }[] {
  const byLabel = Map.groupBy(passages, ({ index }) => material.passages[index]?.speaker)
  return [...byLabel].flatMap(([label, spoken]) => {
    const { speaker, text = '' } = spoken[0] ?? {}
    return label && speaker
      ? [
          {
            label,
            speaker,
            passages: spoken.length,
            opening: text.replace(/(?<=^.{100})\s.*|(?<=^.{140}).+/su, '…'),
          },
        ]
      : []
  })
}

export interface AddedSource extends PlannedSource {
  /** Its name as agents will see it, once known names have been scrubbed from that. */
  label: string
}

/** The sources that are new to the study, whose people are `everyone`. */
export function addedSources(
  sources: readonly PlannedSource[],
  everyone: readonly Enrolment[],
): AddedSource[] {
  const known = new Set(
    everyone.flatMap(({ person }) => termsOf(person)).flatMap(({ phrase }) => phrase.split(' ')),
  )
  return sources
    .filter(({ isNew }) => isNew)
    .map((source) => {
      const { material, passages } = source
      const namesNobody = passages.every(
        ({ speaker }) => !speaker || speaker.moderator || isGeneric(speaker.person.name),
      )
      return {
        ...source,
        label: withoutUnknownNames(material.file, known, material.unit === 'turns' && namesNobody),
      }
    })
}

/** A study's sources one at a time, so that only one stored transcript is in memory and other work gets a turn. */
export async function* citableSources(
  store: Store,
  everyone: readonly Enrolment[],
  stored: readonly (Source & { positions: number[] })[],
  added: readonly CitableSource[],
): AsyncGenerator<CitableSource> {
  const byId = new Map(everyone.map((enrolment) => [enrolment.participantId, enrolment]))
  for (const { sourceId, format, provenance, positions } of stored) {
    const pieces = await Promise.all(positions.map((position) => passagesAt(store, position, byId)))
    yield { sourceId, format, provenance, passages: pieces.flat() }
    await nextTurn()
  }
  for (const source of added) {
    yield source
    await nextTurn()
  }
}
