import { column, type Db, type Projection, sql } from '@throughline/event-log'

const update = sql('UPDATE research_revision SET position = ?')
const note = (db: Db, { position }: { position: number }): void => update.run(db, position)

/** The position of the last event that any of these projections handles. An erasure's is among them. */
export const revisionOver = (projections: readonly Projection[]): Projection => ({
  name: 'research-revision',
  version: 1,
  schema:
    'CREATE TABLE research_revision (position INTEGER NOT NULL) STRICT; INSERT INTO research_revision VALUES (0)',
  on: Object.fromEntries(projections.flatMap(({ on }) => Object.keys(on).map((type) => [type, note]))),
})

export const researchRevision = column<number>('SELECT position FROM research_revision')
