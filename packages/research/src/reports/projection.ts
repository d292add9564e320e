import { column, type Projection, sql } from '@throughline/event-log'
import { searchScope } from '../search/scopes.ts'
import { addText, replaceText, rowId, setSearchScope } from '../texts.ts'

const insertField = sql('INSERT INTO research_fields VALUES (?, ?, ?, ?, ?, ?, ?, ?)')
const insertReport = sql('INSERT INTO research_reports VALUES (?, ?, ?, ?, ?)')
const insertRecommendation = sql('INSERT INTO research_recommendations VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)')
const selectFields = sql<{
  id: number
  kind: string
  citationIds: string
  recommendationId: string | null
  finding: string | null
}>(`
  SELECT id, kind, citation_ids AS citationIds, recommendation_id AS recommendationId, finding
  FROM research_fields WHERE import_id = ? ORDER BY ordinal`)
const selectFieldIds = column<number>(`
  SELECT f.id FROM research_reports r JOIN research_fields f ON f.import_id = r.import_id
  WHERE r.research_id = ? AND r.version = ?`)
const deleteFields = sql('DELETE FROM research_fields WHERE id >= ? AND id < ?')
const deleteReports = sql('DELETE FROM research_reports WHERE research_id = ?')
const deleteRecommendations = sql('DELETE FROM research_recommendations WHERE research_id = ?')

export const reports: Projection = {
  name: 'reports',
  version: 1,
  // A field's id is its text's. Fields are reached only through a report, which is what hides an unfinished import's.
  schema: `
    CREATE TABLE research_fields (
      id INTEGER PRIMARY KEY, import_id TEXT NOT NULL, ordinal INTEGER NOT NULL, path TEXT NOT NULL, kind TEXT NOT NULL,
      citation_ids TEXT NOT NULL, recommendation_id TEXT, finding TEXT
    ) STRICT;
    CREATE UNIQUE INDEX research_fields_in_order ON research_fields (import_id, ordinal);
    CREATE TABLE research_reports (
      research_id TEXT NOT NULL, version INTEGER NOT NULL, import_id TEXT NOT NULL, provenance TEXT NOT NULL,
      fingerprint TEXT NOT NULL, PRIMARY KEY (research_id, version)
    ) STRICT, WITHOUT ROWID;
    CREATE TABLE research_recommendations (
      id TEXT NOT NULL, version INTEGER NOT NULL, research_id TEXT NOT NULL, field_id INTEGER NOT NULL,
      finding_ids TEXT NOT NULL, severity TEXT, provenance TEXT NOT NULL, changed_in INTEGER NOT NULL,
      closed INTEGER NOT NULL, PRIMARY KEY (id, version)
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX research_recommendations_by_report ON research_recommendations (research_id, version)`,
  on: {
    'fields.recorded'(db, { position, workspaceId, data, payloads }) {
      for (const [index, field] of data.fields.entries()) {
        const { ordinal, path, kind, citationIds, recommendationId = null, finding } = field
        const id = addText(
          db,
          rowId(position, index),
          { workspaceId, researchId: data.researchId },
          payloads[ordinal]?.text,
        )
        const ordinals = finding ? JSON.stringify(finding) : null
        insertField.run(
          db,
          id,
          data.importId,
          ordinal,
          path,
          kind,
          JSON.stringify(citationIds),
          recommendationId,
          ordinals,
        )
      }
    },
    'report.published'(db, { data }) {
      const { researchId, version, importId } = data
      for (const id of selectFieldIds.all(db, researchId, version - 1)) setSearchScope(db, id, null)
      insertReport.run(db, researchId, version, importId, data.provenance, data.fingerprint)

      const fields = selectFields.all(db, importId)
      const published = new Map(data.recommendations.map((each) => [each.recommendationId, each]))
      for (const { id, kind, citationIds, recommendationId, finding } of fields) {
        const recommendation = published.get(recommendationId ?? '')
        // A matched quote is found as evidence, with its speaker.
        if (kind !== 'quote' || citationIds === '[]') {
          setSearchScope(db, id, searchScope(researchId, recommendation ? 'recommendation' : 'report'))
        }
        if (!recommendation) continue
        const ordinals: number[] = JSON.parse(finding ?? '[]')
        const findingIds = JSON.stringify(ordinals.map((ordinal) => fields[ordinal]?.id))
        const { severity, provenance, changedIn, closed = false } = recommendation
        insertRecommendation.run(
          db,
          recommendationId,
          version,
          researchId,
          id,
          findingIds,
          severity,
          provenance,
          changedIn,
          Number(closed),
        )
      }
    },
    'research.deleted'(db, { data }) {
      deleteRecommendations.run(db, data.researchId)
      deleteReports.run(db, data.researchId)
    },
    'payloads.erased'(db, { data }) {
      for (const position of data.positions) deleteFields.run(db, rowId(position, 0), rowId(position + 1, 0))
    },
  },
  revise: {
    'fields.recorded'(db, { position, data, payloads }) {
      for (const [index, { ordinal }] of data.fields.entries())
        replaceText(db, rowId(position, index), payloads[ordinal]?.text)
    },
  },
}
