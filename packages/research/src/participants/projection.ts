import { column, type Db, type Projection, sql } from '@throughline/event-log'
import type { DataOf, Person } from '@throughline/events'
import { type Term, termsOf } from '../scrubbing/terms.ts'
import { pseudonymOf } from './pseudonyms.ts'
import { personJson } from './queries.ts'
import { rowId, scrubAgain, textsMentioning } from '../texts.ts'

const insertEnrolment = sql('INSERT INTO research_enrolments VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0)')
const insertTerm = sql('INSERT INTO research_terms VALUES (?, ?, ?, ?, ?, ?)')
const selectKnown = column<number>(
  'SELECT 1 FROM research_terms WHERE workspace_id = ? AND phrase = ? AND kind = ? LIMIT 1',
)
const reveal = sql('UPDATE research_enrolments SET visible = 1 WHERE import_id = ?')
const deleteEnrolments = sql<{ id: number; person: string | null }>(
  'DELETE FROM research_enrolments WHERE import_id = ? RETURNING id, person',
)
const deleteTerm = sql(
  'DELETE FROM research_terms WHERE workspace_id = ? AND phrase = ? AND kind = ? AND research_id = ? AND enrolment_id = ?',
)

const selectAmended = sql<{ participantId: string; person: string | null; before: string | null }>(`
  SELECT participant_id AS participantId, person, (
    SELECT person FROM research_enrolments e WHERE e.research_id = now.research_id AND e.participant_id = now.participant_id
      AND e.visible ORDER BY e.id DESC LIMIT 1) AS before
  FROM research_enrolments now WHERE import_id = ? AND amended`)
const dropTerm = sql(
  'DELETE FROM research_terms WHERE workspace_id = ? AND phrase = ? AND kind = ? AND research_id = ? AND participant_id = ?',
)

const hide = sql('UPDATE research_enrolments SET visible = 0 WHERE participant_id = ? OR research_id = ?')
const selectPerson = column<string | null>('SELECT person FROM research_enrolments WHERE id = ?')
const replacePerson = sql('UPDATE research_enrolments SET person = ?, email = ?, pseudonym = ? WHERE id = ?')

/** Takes an enrolment's values off the roster, and gives the texts that mention them. */
const forget = (
  db: Db,
  workspaceId: string,
  researchId: string,
  id: number,
  person: string | null,
): number[] =>
  termsIn(person).flatMap(({ phrase, kind }) => {
    deleteTerm.run(db, workspaceId, phrase, kind, researchId, id)
    return textsMentioning(db, { workspaceId, researchId: null }, phrase)
  })

const termsIn = (person: string | null): Term[] => (person === null ? [] : termsOf(JSON.parse(person)))

type Enrolled = DataOf<'participants.enrolled'>['participants'][number]

function enrol(
  db: Db,
  id: number,
  at: { workspaceId: string; researchId: string; importId: string },
  enrolled: Enrolled,
  person?: Person,
): number[] {
  const { workspaceId, researchId, importId } = at
  const { participantId, number, moderator } = enrolled
  const details = person ? personJson(person) : null
  const pseudonym = pseudonymOf({ ...enrolled, person })
  insertEnrolment.run(
    db,
    id,
    workspaceId,
    researchId,
    importId,
    participantId,
    number,
    Number(moderator),

    pseudonym,
    person?.email ?? null,
    details,
    Number(enrolled.amended ?? false),
  )

  return (person ? termsOf(person) : []).flatMap(({ phrase, kind }) => {
    // Other studies already hide a value that the workspace knows, and read the same whoever else has it.
    const known = selectKnown.get(db, workspaceId, phrase, kind) !== undefined
    insertTerm.run(db, workspaceId, phrase, kind, researchId, id, participantId)
    return textsMentioning(db, { workspaceId, researchId: known ? researchId : null }, phrase)
  })
}

export const participants: Projection = {
  name: 'participants',
  version: 1,
  // A participant's latest enrolment in a study holds all that the study knows of them. Its terms apply from the
  // moment it is recorded, before it is visible, because scrubbing too early harms nobody.
  schema: `
    CREATE TABLE research_enrolments (
      id INTEGER PRIMARY KEY, workspace_id TEXT NOT NULL, research_id TEXT NOT NULL, import_id TEXT NOT NULL,
      participant_id TEXT NOT NULL, number INTEGER, moderator INTEGER NOT NULL,
      pseudonym TEXT NOT NULL, email TEXT, person TEXT, amended INTEGER NOT NULL, visible INTEGER NOT NULL
    ) STRICT;
    CREATE INDEX research_enrolments_by_study ON research_enrolments (research_id, participant_id);
    CREATE INDEX research_enrolments_by_participant ON research_enrolments (participant_id);
    CREATE INDEX research_enrolments_in_order ON research_enrolments (workspace_id);
    CREATE INDEX research_enrolments_by_import ON research_enrolments (import_id);
    CREATE INDEX research_enrolments_by_number ON research_enrolments (workspace_id, number);
    CREATE INDEX research_enrolments_by_email ON research_enrolments (workspace_id, email) WHERE email IS NOT NULL;
    CREATE TABLE research_terms (
      workspace_id TEXT NOT NULL, phrase TEXT NOT NULL, kind TEXT NOT NULL, research_id TEXT NOT NULL,
      enrolment_id INTEGER NOT NULL, participant_id TEXT NOT NULL,
      PRIMARY KEY (workspace_id, phrase, kind, research_id, enrolment_id)
    ) STRICT, WITHOUT ROWID`,
  on: {
    'participants.enrolled'(db, { position, workspaceId, data, payloads }) {
      const touched = data.participants.flatMap((enrolled, index) =>
        enrol(
          db,
          rowId(position, index),
          { workspaceId, ...data },
          enrolled,
          payloads[enrolled.participantId],
        ),
      )
      scrubAgain(db, new Set(touched))
    },
    'import.finished'(db, { workspaceId, data }) {
      const touched = selectAmended.all(db, data.importId).flatMap(({ participantId, person, before }) => {
        const kept = termsIn(person)
        return termsIn(before)
          .filter(({ phrase, kind }) => !kept.some((term) => term.phrase === phrase && term.kind === kind))
          .flatMap(({ phrase, kind }) => {
            dropTerm.run(db, workspaceId, phrase, kind, data.researchId, participantId)
            return textsMentioning(db, { workspaceId, researchId: null }, phrase)
          })
      })
      reveal.run(db, data.importId)
      scrubAgain(db, new Set(touched))
    },
    'import.abandoned'(db, { workspaceId, data }) {
      const touched = deleteEnrolments
        .all(db, data.importId)
        .flatMap(({ id, person }) => forget(db, workspaceId, data.researchId, id, person))
      scrubAgain(db, new Set(touched))
    },
    // Their values go on being scrubbed until every text that holds them has been rewritten.
    'erasure.begun': (db, { data }) => hide.run(db, data.participantId ?? null, data.researchId ?? null),
  },
  revise: {
    // An erasure removes a person, or rewrites another's role, from which no term comes.
    'participants.enrolled'(db, { position, workspaceId, data, payloads }) {
      const touched = data.participants.flatMap((enrolled, index) => {
        const [id, person] = [rowId(position, index), payloads[enrolled.participantId]]
        const before = selectPerson.get(db, id) ?? null
        replacePerson.run(
          db,
          person ? personJson(person) : null,
          person?.email ?? null,
          pseudonymOf({ ...enrolled, person }),
          id,
        )
        return person ? [] : forget(db, workspaceId, data.researchId, id, before)
      })
      scrubAgain(db, new Set(touched))
    },
  },
}
