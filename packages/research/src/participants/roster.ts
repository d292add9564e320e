import { setImmediate as nextTurn } from 'node:timers/promises'
import { Type } from '@sinclair/typebox'
import { column, type Db, sql, type Store } from '@throughline/event-log'
import { type Caller, parseInput, type Person, requireScope, Strict, Text } from '@throughline/events'
import { passagePositions } from '../imports/pieces.ts'
import { capitalisedIn, type NearSpelling, nearSpellings } from '../scrubbing/near-spellings.ts'
import { passagesAt } from '../sources/passages.ts'
import { listSources, requireStudy } from '../studies/queries.ts'
import { rawText } from '../texts.ts'
import { pseudonymOf } from './pseudonyms.ts'
import { enrolmentsOf, revisionOf } from './queries.ts'

export interface RosterEntry {
  participantId: string
  pseudonym: string
  moderator: boolean
  person: Person
  /** How many of the study's sources they speak in. */
  sources: number
  revision: string
}

const selectSpeakers = sql<{ participantId: string; sources: number }>(`
  SELECT participant_id AS participantId, count(*) AS sources
  FROM research_sources s CROSS JOIN research_speakers p ON p.source_id = s.id WHERE s.research_id = ? GROUP BY participant_id`)

const byNumber = new Intl.Collator('en', { numeric: true }).compare

/** A study's people with all that is known of them, moderators first. No tool gives this. */
export function readRoster(db: Db, caller: Caller, researchId: string): RosterEntry[] {
  requireScope(caller, 'research:write')
  requireStudy(db, caller, researchId)
  const spoken = new Map(
    selectSpeakers.all(db, researchId).map(({ participantId, sources }) => [participantId, sources]),
  )
  return enrolmentsOf(db, researchId)
    .map((enrolment) => {
      const { participantId, moderator, person } = enrolment
      return {
        participantId,
        pseudonym: pseudonymOf(enrolment),
        moderator,
        person,
        sources: spoken.get(participantId) ?? 0,
        revision: revisionOf(enrolment),
      }
    })
    .toSorted(
      (one, other) =>
        Number(other.moderator) - Number(one.moderator) || byNumber(one.pseudonym, other.pseudonym),
    )
}

const Detail = Type.Optional(Text(500))
const TypedPerson = Strict({
  name: Text(500),
  email: Type.Optional(
    Type.String({ pattern: '^[^\\s@]+@[^\\s@]+$', maxLength: 254, title: 'an email address' }),
  ),
  phone: Detail,
  company: Detail,
  aliases: Type.Optional(Type.Array(Text(500), { maxItems: 100 })),
  role: Detail,
  pseudonym: Detail,
})

/** For a person who was typed in, rather than read from a file. */
export function checkPerson(input: unknown): Person {
  const person = parseInput(TypedPerson, input)
  return { ...person, email: person.email?.toLowerCase() }
}

const MOST_SUGGESTED = 100

const selectReportTexts = column<number>(`
  SELECT f.id FROM research_reports r CROSS JOIN research_fields f ON f.import_id = r.import_id
  WHERE r.research_id = ? AND r.version = ?`)

/** Words in a study's sources, title and latest report that may be its people's names, misspelt, and are not scrubbed. */
export async function suggestedSpellings(
  store: Store,
  db: Db,
  caller: Caller,
  researchId: string,
): Promise<NearSpelling[]> {
  const positions = listSources(db, caller, researchId).flatMap(({ sourceId }) =>
    passagePositions(db, researchId, sourceId),
  )
  const { titleId, goalId, reportVersion } = requireStudy(db, caller, researchId)
  const people = enrolmentsOf(db, researchId).map(({ person }) => person)
  const written = [titleId, goalId, ...selectReportTexts.all(db, researchId, reportVersion)]
  const words = capitalisedIn(written.map((id) => ({ text: rawText(db, id) })))
  for (const position of positions) {
    capitalisedIn(await passagesAt(store, position), words)
    await nextTurn()
  }
  return nearSpellings(people, words, MOST_SUGGESTED)
}
