import { hash } from 'node:crypto'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { catalogue, type Draft, type Event, isoTime } from '@throughline/events'
import { damagedAt, seal, unseal, type Unsealed } from './envelope.ts'
import { type Checkpoint, type Log, type LogRecord, ORIGIN, StorageFault, type Tip } from './log.ts'
import { applierOf, type Projection } from './projection.ts'
import { beginWriting, column, COMMIT, type Db, openWriter, rollBack, sql } from './sqlite.ts'

const SCHEMA = `
  CREATE TABLE log_layout (layout TEXT NOT NULL) STRICT;
  CREATE TABLE log_checkpoint (position INTEGER NOT NULL, hash TEXT NOT NULL, time TEXT NOT NULL, era_position INTEGER NOT NULL, era_hash TEXT NOT NULL) STRICT;
  CREATE TABLE log_workspace_heads (workspace_id TEXT PRIMARY KEY, hash TEXT NOT NULL) STRICT, WITHOUT ROWID;
  CREATE TABLE log_latest_erasure (position INTEGER NOT NULL) STRICT;
  INSERT INTO log_latest_erasure VALUES (0);
  INSERT INTO log_checkpoint VALUES (${ORIGIN.position}, '${ORIGIN.hash}', '', 0, '')`

const selectTip = sql<Tip>(
  'SELECT position, hash, time, era_position AS eraPosition, era_hash AS eraHash FROM log_checkpoint',
)
const updateTip = sql(
  'UPDATE log_checkpoint SET position = ?, hash = ?, time = ?, era_position = ?, era_hash = ?',
)
const selectWorkspaceHead = column<string>('SELECT hash FROM log_workspace_heads WHERE workspace_id = ?')
const upsertWorkspaceHead = sql('INSERT OR REPLACE INTO log_workspace_heads VALUES (?, ?)')
const noteErasure = sql('UPDATE log_latest_erasure SET position = ?')
const selectLatestErasure = column<number>('SELECT position FROM log_latest_erasure')
const selectLayout = column<string>('SELECT layout FROM log_layout')
const SAVEPOINT = sql('SAVEPOINT command')
const RELEASE = sql('RELEASE command')
const UNDO = sql('ROLLBACK TO command')

const RECORDS_PER_READ = 250
/** Sees each event that is replayed, with the record that it came from. */
export type Watch = (event: Unsealed, record: LogRecord) => void

export const latestErasureIn = (db: Db): number => selectLatestErasure.get(db) ?? 0

const OWN: Projection = {
  name: 'log',
  version: 1,
  schema: '',
  on: { 'payloads.erased': (db, { position }) => noteErasure.run(db, position) },
}

export function checkpointOf(db: Db): Tip {
  const tip = selectTip.get(db)
  if (!tip) throw new StorageFault('The read models have no checkpoint. Run "throughline rebuild".')
  return tip
}

/** Names the code that read models were built by. Those of any other layout must be built anew. */
export function layoutOf(projections: readonly Projection[]): string {
  const events = Object.entries(catalogue).map(([type, { version }]) => [type, version])
  const tables = projections.map(({ name, version, schema, indexes }) => [name, version, schema, indexes])
  return hash('sha256', JSON.stringify([SCHEMA, events, tables]))
}

export const layoutIn = (db: Db): string | undefined => selectLayout.get(db)

export async function createReadModels(file: string, projections: readonly Projection[]): Promise<Db> {
  const db = await openWriter(file, 'NORMAL')
  db.transaction(() => {
    db.exec([SCHEMA, ...projections.map(({ schema }) => schema)].join(';'))
    db.prepare('INSERT INTO log_layout VALUES (?)').run(layoutOf(projections))
  })()
  return db
}

/** Refuses read models whose checkpoint is not in the log. It must have been noted before `head` was asked for. */
export async function requireInLog(log: Log, checkpoint: Tip, head: Checkpoint): Promise<void> {
  if (checkpoint.position === ORIGIN.position) return
  const [found] =
    checkpoint.position < head.position ? await log.read(checkpoint.position - 1, 1, 'none') : [head]
  if (found?.hash !== checkpoint.hash) throw await log.noteLoss(checkpoint)
}

function tipAfter(tip: Tip, { position, hash: own, type }: LogRecord, time: string): Tip {
  const isEra = position === 1 || type === 'log.restored'
  return {
    position,
    hash: own,
    time,
    eraPosition: isEra ? position : tip.eraPosition,
    eraHash: isEra ? own : tip.eraHash,
  }
}

const hasLostPayloads = ({ type, payloadHashes, payloads }: Unsealed): boolean =>
  type !== 'access.recorded' && Object.keys(payloadHashes).some((id) => !(id in payloads))

/** An open write transaction on the read models, which advances along the log. */
export interface Advance {
  tip(): Tip
  /** Verifies and applies the log's next records, up to a position. Gives whether any had lost a payload. */
  follow(log: Log, through: number, watch?: Watch): Promise<boolean>
  /** Places and applies one command's events, all or none, and gives the records for the log. */
  append(drafts: readonly Draft[], now: number, rewritten?: readonly LogRecord[]): LogRecord[]
  commit(): void
}

export async function beginAdvance(db: Db, projections: readonly Projection[]): Promise<Advance> {
  await beginWriting(db)
  const [apply, revise] = [applierOf([OWN, ...projections], 'on'), applierOf(projections, 'revise')]
  let tip = checkpointOf(db)
  const workspaceHeads = new Map<string, string>()
  const headOf = (id: string | null): string | null =>
    id === null ? null : (workspaceHeads.get(id) ?? selectWorkspaceHead.get(db, id) ?? null)

  return {
    tip: () => tip,

    async follow(log, through, watch) {
      let isErased = false
      while (tip.position < through) {
        const count = Math.min(RECORDS_PER_READ, through - tip.position)
        const records = await log.read(tip.position, count, 'texts')
        if (records.length === 0) throw damagedAt(tip.position + 1, 'an event is missing')
        for (const record of records) {
          const event = unseal(record, tip)
          if (event.previousInWorkspace !== headOf(event.workspaceId)) {
            throw damagedAt(event.position, "the event does not follow its workspace's last")
          }
          apply(db, event)
          if (event.type === 'payloads.erased') {
            for (const position of new Set(event.data.changed?.map((each) => each.position)))
              for (const earlier of await log.read(position - 1, 1)) revise(db, unseal(earlier))
          }
          watch?.(event, record)
          isErased ||= hasLostPayloads(event)
          tip = tipAfter(tip, record, event.time)
          if (event.workspaceId !== null) workspaceHeads.set(event.workspaceId, record.hash)
        }
      }
      return isErased
    },

    append(drafts, now, rewritten = []) {
      const clockTime = isoTime(now)
      const time = clockTime > tip.time ? clockTime : tip.time
      const records: LogRecord[] = []
      const heads = new Map<string | null, string>()
      let last: Checkpoint = tip
      SAVEPOINT.run(db)
      try {
        for (const draft of drafts) {
          const { type, workspaceId, actor, data, payloads = {} } = draft
          const position = last.position + 1
          const previousInWorkspace = heads.get(workspaceId) ?? headOf(workspaceId)
          const record = seal(draft, { position, time, previous: last.hash, previousInWorkspace })
          const { version } = catalogue[type]
          // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the fields are one draft's, so they agree
          apply(db, { position, type, version, time, workspaceId, actor, data, payloads } as Event)
          if (workspaceId !== null) heads.set(workspaceId, record.hash)
          records.push((last = record))
        }
        for (const record of rewritten) revise(db, unseal(record))
      } catch (error) {
        // Some failures, a full disk among them, have already rolled the whole transaction back.
        if (db.inTransaction) UNDO.run(db)
        throw error
      } finally {
        if (db.inTransaction) RELEASE.run(db)
      }
      for (const record of records) tip = tipAfter(tip, record, time)
      for (const [id, head] of heads) if (id !== null) workspaceHeads.set(id, head)
      return records
    },

    commit() {
      updateTip.run(db, tip.position, tip.hash, tip.time, tip.eraPosition, tip.eraHash)
      for (const [id, head] of workspaceHeads) upsertWorkspaceHead.run(db, id, head)
      COMMIT.run(db)
    },
  }
}

const EVENTS_PER_CATCH_UP = 5000

/** Brings the read models up to the log's present head, in bounded transactions. */
export async function catchUp(
  log: Log,
  db: Db,
  projections: readonly Projection[],
  watch?: Watch,
): Promise<void> {
  const checkpoint = checkpointOf(db)
  let head = await log.head()
  await requireInLog(log, checkpoint, head)
  while (checkpointOf(db).position < head.position) {
    try {
      const advance = await beginAdvance(db, projections)
      const end = advance.tip().position + EVENTS_PER_CATCH_UP
      // A roster entry may have been erased since the head was asked for. Its name would then stand unscrubbed in
      // earlier text, until the events that rewrite that text are applied too.
      while (await advance.follow(log, Math.min(head.position, end), watch)) head = await log.head()
      advance.commit()
    } finally {
      rollBack(db)
    }
    if (checkpointOf(db).position < head.position) await nextTurn()
  }
}
