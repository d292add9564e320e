import { column, type Db, type Projection, sql } from '@throughline/event-log'
import { type Actor, draft, type Draft, type Event } from '@throughline/events'

const insertPiece = sql('INSERT INTO research_pieces VALUES (?, ?, ?, ?, ?)')
const deletePiece = sql('DELETE FROM research_pieces WHERE position = ?')
const openImport = sql('INSERT INTO research_open_imports VALUES (?, ?, ?, ?)')
const closeImport = sql('DELETE FROM research_open_imports WHERE id = ?')

type Piece = Event<
  | 'participants.enrolled'
  | 'passages.recorded'
  | 'evidence.recorded'
  | 'fields.recorded'
  | 'research.created'
  | 'research.retitled'
  | 'source.added'
>

function remember(db: Db, { position, type, data }: Piece): void {
  const importId = 'importId' in data ? data.importId : null
  insertPiece.run(db, position, type, data.researchId, importId, 'sourceId' in data ? data.sourceId : null)
}

/** Which events hold a study's text: to read its transcripts back, and to erase them. */
export const pieces: Projection = {
  name: 'pieces',
  version: 1,
  schema: `
    CREATE TABLE research_pieces (
      position INTEGER PRIMARY KEY, type TEXT NOT NULL, research_id TEXT NOT NULL, import_id TEXT, source_id TEXT
    ) STRICT;
    CREATE INDEX research_pieces_by_study ON research_pieces (research_id, source_id);
    CREATE TABLE research_open_imports (
      id TEXT PRIMARY KEY, workspace_id TEXT NOT NULL, research_id TEXT NOT NULL, started_at TEXT NOT NULL
    ) STRICT, WITHOUT ROWID`,
  on: {
    'import.started': (db, { workspaceId, data, time }) =>
      openImport.run(db, data.importId, workspaceId, data.researchId, time),
    'import.finished': (db, { data }) => closeImport.run(db, data.importId),
    'import.abandoned': (db, { data }) => closeImport.run(db, data.importId),
    'participants.enrolled': remember,
    'passages.recorded': remember,
    'evidence.recorded': remember,
    'fields.recorded': remember,
    'research.created': remember,
    'research.retitled': remember,
    'source.added': remember,
    'payloads.erased'(db, { data }) {
      for (const position of data.positions) deletePiece.run(db, position)
    },
  },
}

const selectToErase = column<number>(`
  SELECT position FROM research_pieces WHERE research_id = @researchId
    AND (@sourceId IS NULL OR source_id = @sourceId)
    AND iif(@importId IS NULL, type <> 'participants.enrolled', import_id = @importId)
  ORDER BY position`)

/** Erases the text of a study, of one of its sources, or of one unfinished import. */
export function erasureOf(
  db: Db,
  by: { actor: Actor; workspaceId: string },
  of: { researchId: string; sourceId?: string; importId?: string },
): Draft {
  const { researchId, sourceId = null, importId = null } = of
  return draft(by, 'payloads.erased', {
    researchId,
    positions: selectToErase.all(db, { researchId, sourceId, importId }),
  })
}

const selectPassages = column<number>(`
  SELECT position FROM research_pieces WHERE research_id = ? AND source_id = ? AND type = 'passages.recorded' ORDER BY position`)

export const passagePositions = (db: Db, researchId: string, sourceId: string): number[] =>
  selectPassages.all(db, researchId, sourceId)

const selectOfType = column<number>(
  'SELECT position FROM research_pieces WHERE research_id = ? AND type = ? ORDER BY position',
)

export const positionsOf = (db: Db, researchId: string, type: Piece['type']): number[] =>
  selectOfType.all(db, researchId, type)
