import { column, type Db, type Projection, sql } from '@throughline/event-log'
import { type Actor, type Event, Refusal } from '@throughline/events'

const insertErasure = sql('INSERT INTO research_erasures VALUES (?, ?, ?, ?, ?, ?, ?, 1)')
const insertHash = sql('INSERT OR IGNORE INTO research_erased_hashes VALUES (?, ?)')
const complete = sql('UPDATE research_erasures SET pending = 0, position = ? WHERE id = ?')

const end = (db: Db, { position, data }: Event<'participant.erased' | 'research.erased'>): void =>
  complete.run(db, position, data.erasureId)

export const erasures: Projection = {
  name: 'erasures',
  version: 1,
  // `position` is where an erasure began or, once it has, ended.
  schema: `
    CREATE TABLE research_erasures (
      id TEXT PRIMARY KEY, workspace_id TEXT NOT NULL, participant_id TEXT, research_id TEXT, quotes TEXT NOT NULL,
      actor TEXT NOT NULL, position INTEGER NOT NULL, pending INTEGER NOT NULL
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX research_erasures_of_people ON research_erasures (workspace_id, position) WHERE participant_id IS NOT NULL;
    CREATE INDEX research_erasures_pending ON research_erasures (position) WHERE pending;
    CREATE TABLE research_erased_hashes (workspace_id TEXT, hash TEXT, PRIMARY KEY (workspace_id, hash)) STRICT, WITHOUT ROWID`,
  on: {
    'erasure.begun'(db, { position, workspaceId, actor, data, payloads }) {
      if (workspaceId === null) return
      const { erasureId, participantId = null, researchId = null, quotes = [] } = data
      const by = JSON.stringify(actor, ['kind', 'userId', 'grantId', 'clientId'])
      insertErasure.run(
        db,
        erasureId,
        workspaceId,
        participantId,
        researchId,
        JSON.stringify(quotes),
        by,
        position,
      )
      for (const hash of payloads.credential?.hashes ?? []) insertHash.run(db, workspaceId, hash)
    },
    'participant.erased': end,
    'research.erased': end,
  },
}

/** An erasure of one participant, or of one deleted study, that has begun and not ended. */
export interface Pending {
  erasureId: string
  workspaceId: string
  participantId: string | null
  researchId: string | null
  quotes: string[]
  actor: Actor
}

const selectPending = sql<Omit<Pending, 'quotes' | 'actor'> & { quotes: string; actor: string }>(`
  SELECT id AS erasureId, workspace_id AS workspaceId, participant_id AS participantId, research_id AS researchId, quotes, actor
  FROM research_erasures WHERE pending ORDER BY position`)

export const pendingErasures = (db: Db): Pending[] =>
  selectPending
    .all(db)
    .map((row) => ({ ...row, quotes: JSON.parse(row.quotes), actor: JSON.parse(row.actor) }))

const selectLatest = column<number | null>(
  'SELECT max(position) FROM research_erasures WHERE workspace_id = ? AND participant_id IS NOT NULL',
)

export const latestErasure = (db: Db, workspaceId: string): number => selectLatest.get(db, workspaceId) ?? 0

/** For a command that read research text before its commit, which an erasure may since have removed. */
export function requireNoErasureSince(db: Db, workspaceId: string, latest: number): void {
  const isUnderWay = pendingErasures(db).some(
    (each) => each.workspaceId === workspaceId && each.participantId !== null,
  )
  if (isUnderWay || latestErasure(db, workspaceId) !== latest)
    throw new Refusal(409, 'A participant was being erased meanwhile, so nothing was stored', {
      hint: 'Try again in a moment.',
    })
}

const selectEdition = column<string>(`
  SELECT id || position FROM research_erasures WHERE workspace_id = ? AND participant_id IS NOT NULL ORDER BY position DESC LIMIT 1`)
const selectHash = column<number>('SELECT 1 FROM research_erased_hashes WHERE workspace_id = ? AND hash = ?')

/** Names one workspace's hashes as they now stand, and is never given again once they change. Undefined while it has none. */
export const editionOfHashes = (db: Db, workspaceId: string): string | undefined =>
  selectEdition.get(db, workspaceId)

export const hasErasedHash = (db: Db, workspaceId: string, hash: string): boolean =>
  selectHash.get(db, workspaceId, hash) === 1
