import { column, type Db, type Projection, sql } from '@throughline/event-log'

/** The positions of the last events after which text that was handed out earlier may say too much. */
export interface Marks {
  erasure: number
  roster: number
}

const markErasure = sql('UPDATE projections_marks SET erasure = ?')
const markRoster = sql('UPDATE projections_marks SET roster = ?')
const insertSkip = sql('INSERT OR IGNORE INTO projections_skips VALUES (?, ?, ?)')

export const marks: Projection = {
  name: 'projections-marks',
  version: 1,
  schema: `
    CREATE TABLE projections_marks (erasure INTEGER NOT NULL, roster INTEGER NOT NULL) STRICT;
    INSERT INTO projections_marks VALUES (0, 0);
    CREATE TABLE projections_skips (name TEXT, version INTEGER, position INTEGER, PRIMARY KEY (name, version, position)) STRICT, WITHOUT ROWID`,
  on: {
    'payloads.erased'(db, { position, data }) {
      if (data.accessesThrough === undefined) markErasure.run(db, position)
    },
    'participants.enrolled': (db, { position }) => markRoster.run(db, position),
    'projection.skipped': (db, { data }) => insertSkip.run(db, data.name, data.version, data.position),
  },
}

const selectMarks = sql<Marks>('SELECT erasure, roster FROM projections_marks')
const selectSkips = column<number>('SELECT position FROM projections_skips WHERE name = ? AND version = ?')

export const marksIn = (db: Db): Marks => selectMarks.get(db) ?? { erasure: 0, roster: 0 }

export const skipsOf = (db: Db, { name, version }: { name: string; version: number }): number[] =>
  selectSkips.all(db, name, version)
