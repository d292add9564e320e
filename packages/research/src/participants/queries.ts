import { hash } from 'node:crypto'
import { column, type Db, sql } from '@throughline/event-log'
import {
  type Caller,
  EVERYTHING,
  notFound,
  type Person,
  type Placed,
  requireScope,
  type Window,
} from '@throughline/events'

/** A participant as one study knows them. */
export interface Enrolment {
  participantId: string
  number: number | null
  moderator: boolean
  person: Person
  /** A researcher has replaced what was known, rather than added to it. */
  amended?: true
}

/** With its keys in one order, whether the person comes from a command or from the log. */
export const personJson = (person: Person): string =>
  JSON.stringify(person, ['name', 'email', 'phone', 'company', 'aliases', 'role', 'pseudonym'])

export const stateOf = ({ number, moderator, person }: Enrolment): string =>
  `${number} ${moderator} ${personJson(person)}`

export const revisionOf = (enrolment: Enrolment): string => hash('sha256', stateOf(enrolment))

interface Row {
  participantId: string
  number: number | null
  moderator: number
  pseudonym: string
  person: string | null
}

const COLUMNS = 'participant_id AS participantId, number, moderator, pseudonym, person'
// With max(), SQLite takes the other columns from the row that has the maximum.
const selectOfStudy = sql<Row>(`
  SELECT ${COLUMNS}, max(id) FROM research_enrolments WHERE research_id = ? AND visible GROUP BY participant_id`)
const selectByEmail = sql<Row>(`
  SELECT ${COLUMNS} FROM research_enrolments WHERE workspace_id = ? AND email = ? AND visible ORDER BY id DESC LIMIT 1`)
const selectHighestNumber = column<number | null>(
  'SELECT max(number) FROM research_enrolments WHERE workspace_id = ?',
)

const enrolmentOf = ({ participantId, number, moderator, person }: Row): Enrolment => ({
  participantId,
  number,
  moderator: moderator === 1,
  person: person === null ? { name: '' } : JSON.parse(person),
})

export const enrolmentsOf = (db: Db, researchId: string): Enrolment[] =>
  selectOfStudy.all(db, researchId).map(enrolmentOf)

export function enrolmentByEmail(db: Db, workspaceId: string, email: string): Enrolment | undefined {
  const found = selectByEmail.get(db, workspaceId, email)
  return found && enrolmentOf(found)
}

export const highestNumber = (db: Db, workspaceId: string): number =>
  selectHighestNumber.get(db, workspaceId) ?? 0

export interface Participant {
  participantId: string
  pseudonym: string
  name: string
  email: string | null
  moderator: boolean
  /** The ids of the sources in which they speak. */
  sources: string[]
}

// Each participant at their first enrolment in the workspace, as their latest has them.
const selectOfWorkspace = sql<Row & { place: number; sources: string }>(`
  SELECT first.id AS place, e.participant_id AS participantId, e.number, e.moderator, e.pseudonym, e.person,
    (SELECT json_group_array(source_id) FROM research_speakers s WHERE s.participant_id = e.participant_id) AS sources
  FROM research_enrolments first INDEXED BY research_enrolments_in_order
  CROSS JOIN research_enrolments e ON e.id = (
    SELECT id FROM research_enrolments WHERE participant_id = first.participant_id AND visible ORDER BY id DESC LIMIT 1)
  WHERE first.workspace_id = ? AND first.id >= ? AND NOT EXISTS (
    SELECT 1 FROM research_enrolments WHERE participant_id = first.participant_id AND id < first.id)
  ORDER BY first.id LIMIT ?`)

/** The roster with real names, in the order in which they came, for those who may import it. No tool gives this. */
export function listParticipants(
  db: Db,
  caller: Caller,
  { from, count }: Window = EVERYTHING,
): Placed<Participant>[] {
  requireScope(caller, 'research:write')
  return selectOfWorkspace.all(db, caller.workspaceId, from?.[0] ?? 0, count).map((found) => {
    const { participantId, moderator, person } = enrolmentOf(found)
    const { pseudonym, sources } = found
    return {
      place: [found.place],
      item: {
        participantId,
        pseudonym,
        name: person.name,
        email: person.email ?? null,
        moderator,
        sources: JSON.parse(sources),
      },
    }
  })
}

const selectStudies = sql<Row & { researchId: string }>(`
  SELECT ${COLUMNS}, research_id AS researchId, max(id) FROM research_enrolments INDEXED BY research_enrolments_by_participant
  WHERE participant_id = ? AND workspace_id = ? AND visible GROUP BY research_id ORDER BY max(id)`)

/** A participant as their latest study knows them, with the ids of all their studies. */
export function requireParticipant(
  db: Db,
  caller: Caller,
  participantId: string,
): { person: Person; pseudonym: string; studies: string[] } {
  requireScope(caller, 'research:write')
  const rows = selectStudies.all(db, participantId, caller.workspaceId)
  const latest = rows.at(-1)
  if (!latest) throw notFound('Participant', 'Take the id from "throughline participant list".')
  return {
    person: enrolmentOf(latest).person,
    pseudonym: latest.pseudonym,
    studies: rows.map(({ researchId }) => researchId),
  }
}
