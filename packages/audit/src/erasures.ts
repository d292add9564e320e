import { column, type Db, type Projection, sql } from '@throughline/event-log'

const insertErasure = sql('INSERT INTO audit_erasures VALUES (?, ?, ?, ?)')
const noteRetention = sql('INSERT OR REPLACE INTO audit_retention VALUES (?, ?, ?)')

/** Where the erasures stand in the log and how far each reaches, for an export's manifest. */
export const erasures: Projection = {
  name: 'audit-erasures',
  version: 1,
  // A workspace's latest erasure of access records covers all its earlier ones. The installation's have the id ''.
  schema: `
    CREATE TABLE audit_erasures (position INTEGER PRIMARY KEY, workspace_id TEXT, first INTEGER NOT NULL, last INTEGER NOT NULL) STRICT;
    CREATE TABLE audit_retention (workspace_id TEXT PRIMARY KEY, position INTEGER NOT NULL, through INTEGER NOT NULL) STRICT, WITHOUT ROWID`,
  on: {
    'payloads.erased'(db, { position, workspaceId, data: { positions, changed = [], accessesThrough } }) {
      const touched = [...positions, ...changed.map((each) => each.position)].toSorted(
        (one, other) => one - other,
      )
      if (touched.length > 0)
        insertErasure.run(db, position, workspaceId, touched[0] ?? 0, touched.at(-1) ?? 0)
      if (accessesThrough !== undefined) noteRetention.run(db, workspaceId ?? '', position, accessesThrough)
    },
  },
}

const selectTouching = column<number>(`
  SELECT position FROM audit_erasures WHERE first <= @last AND last >= @first AND (@workspaceId IS NULL OR workspace_id = @workspaceId)
  UNION SELECT position FROM audit_retention WHERE through >= @first AND (@workspaceId IS NULL OR workspace_id = @workspaceId)
  ORDER BY 1`)

export const erasuresTouching = (db: Db, workspaceId: string | null, first: number, last: number): number[] =>
  selectTouching.all(db, { workspaceId, first, last })

const selectRetained = column<number | null>('SELECT max(through) FROM audit_retention')

export const accessesErasedThrough = (db: Db): number => selectRetained.get(db) ?? 0
