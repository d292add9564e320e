import { column, type Db, type Projection, sql } from '@throughline/event-log'
import type { Event, Provenance } from '@throughline/events'
import { combined } from '../provenance.ts'
import { titleScope } from '../search/scopes.ts'
import {
  addText,
  MOST_ROWS_PER_EVENT,
  positionOf,
  removeTextsOf,
  replaceText,
  rowId,
  setSearchScope,
} from '../texts.ts'

const insertStudy = sql("INSERT INTO research_studies VALUES (?, ?, ?, ?, ?, 'draft', ?, ?, NULL, ?, ?, ?)")
const selectTitleId = column<number>('SELECT title_id FROM research_studies WHERE id = ?')
const setHeading = sql('UPDATE research_studies SET title_id = ?, goal_id = ? WHERE id = ?')
const complete = sql("UPDATE research_studies SET status = 'completed' WHERE id = ?")
const setReportVersion = sql('UPDATE research_studies SET report_version = ? WHERE id = ?')
const updateStudy = sql(
  'UPDATE research_studies SET provenance = ?, updated_at = ?, revision = ? WHERE id = ?',
)
const selectDeclared = column<Provenance>('SELECT declared FROM research_studies WHERE id = ?')
const selectProvenances = column<Provenance>(`
  SELECT DISTINCT provenance FROM research_sources WHERE research_id = @id
  UNION SELECT * FROM (SELECT provenance FROM research_reports WHERE research_id = @id ORDER BY version DESC LIMIT 1)`)
const deleteStudy = sql('DELETE FROM research_studies WHERE id = ?')
const insertSource = sql('INSERT INTO research_sources VALUES (?, ?, ?, ?, ?, ?)')
const insertSpeaker = sql('INSERT INTO research_speakers VALUES (?, ?)')
const deleteSource = sql('DELETE FROM research_sources WHERE id = ?')
const deleteSpeakers = sql('DELETE FROM research_speakers WHERE source_id = ?')
const selectSourceIds = column<string>('SELECT id FROM research_sources WHERE research_id = ?')
const selectContext = column<number>('SELECT position FROM research_contexts WHERE workspace_id = ?')
const replaceContext = sql('INSERT OR REPLACE INTO research_contexts VALUES (?, ?)')

export const CONTEXT_FIELDS = ['product', 'audience', 'principles'] as const

function touch(
  db: Db,
  {
    data,
    time,
    position,
  }: Event<'import.finished' | 'research.completed' | 'source.removed' | 'evidence.withdrawn'>,
): void {
  const id = data.researchId
  const provenance = combined(selectProvenances.all(db, { id }), selectDeclared.get(db, id) ?? 'MIXED')
  updateStudy.run(db, provenance, time, position, id)
}

type Worded = Event<'research.created' | 'research.retitled' | 'source.added' | 'context.replaced'>

/** An event's texts by their ids. A question is numbered after its column, which is how an answer's evidence finds it. */
function textsOf(event: Worded): [id: number, text: string | undefined][] {
  const numbered = (texts: (string | undefined)[]): [number, string | undefined][] =>
    texts.map((text, index) => [rowId(event.position, index), text])
  if (event.type === 'context.replaced')
    return numbered(CONTEXT_FIELDS.map((field) => event.payloads.context?.[field]))
  if (event.type !== 'source.added')
    return numbered([event.payloads.study?.title, event.payloads.study?.goal])
  const questions = Object.entries((event.data.format === 'survey' && event.payloads.questions) || {})
    .filter(([number]) => Number(number) < MOST_ROWS_PER_EVENT)
    .map(([number, question]): [number, string] => [rowId(event.position, Number(number)), question])
  return [...numbered([event.payloads.file?.name]), ...questions]
}

function addTexts(db: Db, event: Worded): number[] {
  const owner = {
    workspaceId: event.workspaceId,
    researchId: 'researchId' in event.data ? event.data.researchId : null,
  }
  return textsOf(event).map(([id, text]) => addText(db, id, owner, text))
}

function reword(db: Db, event: Worded): void {
  for (const [id, text] of textsOf(event)) replaceText(db, id, text)
}

function addHeading(db: Db, event: Event<'research.created' | 'research.retitled'>): number[] {
  const ids = addTexts(db, event)
  for (const id of ids) setSearchScope(db, id, titleScope(event.workspaceId))
  return ids
}

function removeSource(db: Db, sourceId: string): void {
  deleteSpeakers.run(db, sourceId)
  deleteSource.run(db, sourceId)
}

export const studies: Projection = {
  name: 'studies',
  version: 1,
  // `revision` is the position of a study's last change, by which an import notices that another has overtaken it.
  schema: `
    CREATE TABLE research_studies (
      workspace_id TEXT NOT NULL, position INTEGER NOT NULL, id TEXT NOT NULL UNIQUE, title_id INTEGER NOT NULL,
      goal_id INTEGER NOT NULL, status TEXT NOT NULL, declared TEXT NOT NULL, provenance TEXT NOT NULL,
      report_version INTEGER, updated_at TEXT NOT NULL, revision INTEGER NOT NULL, fingerprint TEXT NOT NULL,
      PRIMARY KEY (workspace_id, position)
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX research_studies_by_status ON research_studies (workspace_id, status, position);
    CREATE INDEX research_studies_by_title ON research_studies (title_id);
    CREATE INDEX research_studies_by_fingerprint ON research_studies (workspace_id, fingerprint);
    CREATE TABLE research_sources (
      id TEXT PRIMARY KEY, research_id TEXT NOT NULL, label_id INTEGER NOT NULL, format TEXT NOT NULL,
      provenance TEXT NOT NULL, fingerprint TEXT NOT NULL
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX research_sources_by_study ON research_sources (research_id, label_id);
    CREATE TABLE research_speakers (
      source_id TEXT NOT NULL, participant_id TEXT NOT NULL, PRIMARY KEY (source_id, participant_id)
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX research_speakers_by_participant ON research_speakers (participant_id);
    CREATE TABLE research_contexts (workspace_id TEXT PRIMARY KEY, position INTEGER NOT NULL) STRICT, WITHOUT ROWID`,
  on: {
    'research.created'(db, event) {
      const {
        position,
        time,
        workspaceId,
        data: { researchId, provenance, fingerprint },
      } = event
      insertStudy.run(
        db,
        workspaceId,
        position,
        researchId,
        ...addHeading(db, event),
        provenance,
        provenance,
        time,
        position,
        fingerprint,
      )
    },
    'research.retitled'(db, event) {
      removeTextsOf(db, positionOf(selectTitleId.get(db, event.data.researchId) ?? 0))
      setHeading.run(db, ...addHeading(db, event), event.data.researchId)
    },
    'source.added'(db, event) {
      const { data } = event
      const { researchId, sourceId } = data
      const [label = 0] = addTexts(db, event)
      insertSource.run(db, sourceId, researchId, label, data.format, data.provenance, data.fingerprint)
      for (const participantId of data.participantIds) insertSpeaker.run(db, sourceId, participantId)
    },
    'report.published': (db, { data }) => setReportVersion.run(db, data.version, data.researchId),
    'import.finished': touch,
    'evidence.withdrawn': touch,
    'research.completed'(db, event) {
      complete.run(db, event.data.researchId)
      touch(db, event)
    },
    'source.removed'(db, event) {
      removeSource(db, event.data.sourceId)
      touch(db, event)
    },
    'research.deleted'(db, { data }) {
      for (const sourceId of selectSourceIds.all(db, data.researchId)) removeSource(db, sourceId)
      deleteStudy.run(db, data.researchId)
    },
    'context.replaced'(db, event) {
      const earlier = selectContext.get(db, event.workspaceId)
      if (earlier !== undefined) removeTextsOf(db, earlier)
      replaceContext.run(db, event.workspaceId, event.position)
      addTexts(db, event)
    },
  },
  revise: {
    'research.created': reword,
    'research.retitled': reword,
    'source.added': reword,
    'context.replaced': reword,
  },
}
