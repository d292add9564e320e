import { column, type Db, type Projection, row, sql } from '@throughline/event-log'

/** The positions of the last events after which tables that were built earlier will not do. */
export interface Marks {
  erasure: number
  roster: number
  /** The operator's requests for new tables, by the projection's name. */
  outdated: [name: string, position: number][]
}

const markErasure = sql('UPDATE projections_marks SET erasure = ?')
const markRoster = sql('UPDATE projections_marks SET roster = ?')
const insertSkip = sql('INSERT OR IGNORE INTO projections_skips VALUES (?, ?, ?)')
const noteRequest = sql('INSERT OR REPLACE INTO projections_requests VALUES (?, ?, ?)')

export const marks: Projection = {
  name: 'projections-marks',
  version: 1,
  schema: `
    CREATE TABLE projections_marks (erasure INTEGER NOT NULL, roster INTEGER NOT NULL) STRICT;
    INSERT INTO projections_marks VALUES (0, 0);
    CREATE TABLE projections_skips (name TEXT, version INTEGER, position INTEGER, PRIMARY KEY (name, version, position)) STRICT, WITHOUT ROWID;
    CREATE TABLE projections_requests (kind TEXT, name TEXT, position INTEGER NOT NULL, PRIMARY KEY (kind, name)) STRICT, WITHOUT ROWID`,
  on: {
    'payloads.erased'(db, { position, data }) {
      if (data.accessesThrough === undefined) markErasure.run(db, position)
    },
    'participants.enrolled': (db, { position }) => markRoster.run(db, position),
    'projection.skipped': (db, { data }) => insertSkip.run(db, data.name, data.version, data.position),
    'projection.retried': (db, { data, position }) => noteRequest.run(db, 'retried', data.name, position),
    'projection.outdated': (db, { data, position }) => noteRequest.run(db, 'outdated', data.name, position),
  },
}

const selectMarks = sql<Omit<Marks, 'outdated'>>('SELECT erasure, roster FROM projections_marks')
const selectOutdated = row<Marks['outdated'][number]>(
  "SELECT name, position FROM projections_requests WHERE kind = 'outdated'",
)
const selectRetry = column<number>(
  "SELECT position FROM projections_requests WHERE kind = 'retried' AND name = ?",
)
const selectSkips = column<number>('SELECT position FROM projections_skips WHERE name = ? AND version = ?')

export const marksIn = (db: Db): Marks => ({
  erasure: 0,
  roster: 0,
  ...selectMarks.get(db),
  outdated: selectOutdated.all(db),
})

export const lastRetryOf = (db: Db, name: string): number => selectRetry.get(db, name) ?? 0

export const skipsOf = (db: Db, { name, version }: { name: string; version: number }): number[] =>
  selectSkips.all(db, name, version)
