import { column, type Db, type Projection, sql } from '@throughline/event-log'
import { WITHDRAWN } from '@throughline/events'
import { searchScope } from '../search/scopes.ts'
import { addText, MOST_ROWS_PER_EVENT, replaceText, rowId, setSearchScope } from '../texts.ts'

const insertEvidence = sql(`
  INSERT INTO research_evidence (research_id, citation_id, import_id, source_id, participant_id, location, text_id, question, withdrawn,
    visible)
  VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, 0)`)
const reveal = column<number>(`
  UPDATE research_evidence SET visible = 1, (label_id, provenance) = (
    SELECT label_id, provenance FROM research_sources WHERE id = source_id)
  WHERE research_id = ? AND import_id = ? RETURNING iif(withdrawn, 0, text_id)`)
const OF_SPEAKER = `
  FROM research_enrolments e
  WHERE e.research_id = research_evidence.research_id AND e.participant_id = research_evidence.participant_id AND e.visible
  ORDER BY e.id DESC LIMIT 1`
const nameSpeakers = sql(
  `UPDATE research_evidence SET pseudonym = (SELECT pseudonym ${OF_SPEAKER}) WHERE research_id = ? AND visible AND NOT withdrawn`,
)
const deleteOfModerators = column<number>(`
  DELETE FROM research_evidence WHERE research_id = ? AND visible AND (SELECT moderator ${OF_SPEAKER}) RETURNING text_id`)
const deleteOfSource = column<number>(
  'DELETE FROM research_evidence WHERE research_id = ? AND source_id = ? RETURNING text_id',
)
const deleteOne = column<number>(
  'DELETE FROM research_evidence WHERE research_id = ? AND citation_id = ? AND visible RETURNING text_id',
)
const withdraw = sql('UPDATE research_evidence SET withdrawn = 1, pseudonym = NULL WHERE text_id = ?')
const deleteRange = sql('DELETE FROM research_evidence WHERE text_id >= ? AND text_id < ?')
const uncite = sql(`
  UPDATE research_fields SET citation_ids = (
    SELECT json_group_array(value) FROM json_each(citation_ids)
    WHERE EXISTS (SELECT 1 FROM research_evidence WHERE research_id = @researchId AND citation_id = value AND visible))
  WHERE import_id IN (SELECT import_id FROM research_reports WHERE research_id = @researchId) AND citation_ids <> '[]'`)

/** Once evidence is gone, no report version cites it, and its quote there reads as unverified. */
function afterWithdrawing(db: Db, researchId: string, textIds: readonly number[]): void {
  for (const id of textIds) setSearchScope(db, id, null)
  if (textIds.length > 0) uncite.run(db, { researchId })
}

export const evidence: Projection = {
  name: 'evidence',
  version: 1,
  schema: `
    CREATE TABLE research_evidence (
      research_id TEXT NOT NULL, citation_id TEXT NOT NULL, import_id TEXT NOT NULL, source_id TEXT NOT NULL,
      participant_id TEXT, location TEXT NOT NULL, text_id INTEGER NOT NULL UNIQUE, question INTEGER, withdrawn INTEGER NOT NULL,
      visible INTEGER NOT NULL, label_id INTEGER, provenance TEXT, pseudonym TEXT,
      PRIMARY KEY (research_id, citation_id, import_id)
    ) STRICT, WITHOUT ROWID`,
  on: {
    'evidence.recorded'(db, { position, workspaceId, data, payloads }) {
      const { researchId, importId, sourceId } = data
      for (const [index, { citationId, participantId, location }] of data.evidence.entries()) {
        const textId = addText(
          db,
          rowId(position, index),
          { workspaceId, researchId },
          payloads[citationId]?.text ?? WITHDRAWN,
        )
        const number = Number(/column (\d+)/.exec(location)?.[1])
        const question = number < MOST_ROWS_PER_EVENT ? number : null
        insertEvidence.run(
          db,
          researchId,
          citationId,
          importId,
          sourceId,
          participantId,
          location,
          textId,
          question,
          Number(!payloads[citationId]),
        )
      }
    },
    'import.finished'(db, { data: { researchId, importId } }) {
      const scope = searchScope(researchId, 'evidence')
      for (const textId of reveal.all(db, researchId, importId).toSorted((a, b) => a - b))
        setSearchScope(db, textId, scope)
      afterWithdrawing(db, researchId, deleteOfModerators.all(db, researchId))
      nameSpeakers.run(db, researchId)
    },
    'source.removed'(db, { data: { researchId, sourceId } }) {
      afterWithdrawing(db, researchId, deleteOfSource.all(db, researchId, sourceId))
    },
    'evidence.withdrawn'(db, { data: { researchId, citationId } }) {
      afterWithdrawing(db, researchId, deleteOne.all(db, researchId, citationId))
    },
    'payloads.erased'(db, { data }) {
      for (const position of data.positions) deleteRange.run(db, rowId(position, 0), rowId(position + 1, 0))
    },
  },
  revise: {
    'evidence.recorded'(db, { position, data, payloads }) {
      for (const [index, { citationId }] of data.evidence.entries()) {
        const id = rowId(position, index)
        if (!payloads[citationId]) {
          withdraw.run(db, id)
          setSearchScope(db, id, null)
        }
        replaceText(db, id, payloads[citationId]?.text ?? WITHDRAWN)
      }
    },
  },
}
