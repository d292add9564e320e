import { randomUUID } from 'node:crypto'
import type { DatabaseSettings } from '../home.ts'
import {
  type Checkpoint,
  type Lease,
  type Log,
  type LogLock,
  LogUnavailable,
  type OpenReader,
  ORIGIN,
  type Tip,
} from '../log.ts'
import { createLine, type Line } from './line.ts'
import type { Session } from './session.ts'
import { type Head, HEAD, holdersOf, insertion, join, readerOn, replacement, WRITING } from './tables.ts'

function leaseOn(line: Line, name: string): Lease {
  const holder = randomUUID()
  return {
    async note() {
      const text = 'SELECT note FROM throughline_leases WHERE name = $1'
      return (await line.query<{ note: string | null }>({ text, values: [name] }))[0]?.note ?? undefined
    },
    async hold(milliseconds, note) {
      const text = `
        INSERT INTO throughline_leases AS lease VALUES ($1, $2, now() + $3 * interval '1 ms', $4)
        ON CONFLICT (name) DO UPDATE SET holder = $2, expires = excluded.expires, note = coalesce($4, lease.note)
        WHERE lease.holder = $2 OR lease.expires <= now() RETURNING true`
      return (await line.query({ text, values: [name, holder, milliseconds, note] })).length > 0
    },
  }
}

const readerAt = (line: Line): OpenReader => ({
  ...readerOn(line),
  head: async () => checkpointIn(await line.query<Head>(HEAD)),
  lease: (name) => leaseOn(line, name),
  close: () => line.close(),
})

export const openPostgresReader = (database: DatabaseSettings): OpenReader =>
  readerAt(createLine(() => join(database)))

const wentBack = (position: number): LogUnavailable =>
  new LogUnavailable(
    'went back',
    `The database has gone back in time: it lacks event ${position}, which a node has seen, so what was revoked or erased may be back. ` +
      'Bring back the database that has it or, to go on from this one, stop the nodes and, on this one, run "throughline backup FILE", then "throughline restore FILE".',
  )

function checkpointIn([head]: Head[]): Checkpoint {
  if (head?.lost) throw wentBack(head.lost)
  return head ? { position: head.position, hash: head.hash } : ORIGIN
}

/** The mark in the database stops every node, also those that never saw the event. */
async function noteLoss(
  line: Line,
  { position, hash, time, eraPosition, eraHash }: Tip,
): Promise<LogUnavailable> {
  const session = await line.session()
  const [found] = await session.query<{ isThere: boolean; isReplaced: boolean; isOurs: boolean }>({
    text: `SELECT EXISTS (SELECT FROM throughline_events WHERE position = $1 AND hash = $2) AS "isThere", replaced_at >= $3 AS "isReplaced",
      EXISTS (SELECT FROM throughline_events WHERE position = $4 AND hash = $5) AS "isOurs" FROM throughline_installation`,
    values: [position, hash, time, eraPosition, eraHash],
  })
  if (found?.isThere) return new LogUnavailable('away', 'The primary has changed')
  if (found?.isReplaced)
    return new LogUnavailable('restored', 'The log has been restored from a backup. Restart this node.')
  if (!found?.isOurs) {
    return new LogUnavailable(
      'refused',
      `This data folder was built from another log than the one in ${session.name}, or from a restore that it lacks. Check THROUGHLINE_DATABASE_URL. To join that installation, run "throughline rebuild".`,
    )
  }
  await session.query({
    text: 'UPDATE throughline_installation SET lost_position = greatest(lost_position, $1)',
    values: [position],
  })
  return wentBack(position)
}

const PATIENCE_AFTER_FAILURE_MS = 1000

/** Three connections, so that no request's head query waits behind a commit or a long read. */
export function openPostgresLog(database: DatabaseSettings): Log {
  const open = (): Line => createLine(() => join(database))
  const [heads, reads, writes] = [open(), open(), open()]
  const timeoutMs = database.timeoutSeconds * 1000
  let hasFailed = false

  // The server ends a holder that is idle for too long, but not one that stopped between two messages of one query.
  const evict = (): Promise<unknown> =>
    reads.query({
      text: `SELECT pg_terminate_backend(pid) FROM ${holdersOf(WRITING)}
          AND wait_event_type = 'Client' AND state_change < now() - interval '${timeoutMs} ms'`,
    })

  async function headUnderLock(session: Session): Promise<Head[]> {
    // Long enough to outlast one frozen holder.
    const patienceMs = hasFailed ? PATIENCE_AFTER_FAILURE_MS : 2 * timeoutMs
    try {
      const [, head] = await Promise.all([
        session.query({ text: `BEGIN; SELECT pg_advisory_xact_lock(${WRITING})` }, patienceMs),
        session.query<Head>(HEAD, patienceMs),
      ])
      hasFailed = false
      return head
    } catch (error) {
      hasFailed = true
      evict().catch(() => undefined)
      throw error
    }
  }

  async function lock(): Promise<LogLock> {
    const session = await writes.session()
    const head = await headUnderLock(session)
    let isHeld = true
    async function release(): Promise<void> {
      // A session that fails is closed, which frees the lock too.
      if (isHeld) await session.query({ text: 'ROLLBACK' }).catch(() => undefined)
      isHeld = false
    }
    if (head[0]?.lost) await release()
    return {
      head: checkpointIn(head),
      async commit(records, changes) {
        isHeld = false
        const queries = [
          insertion(records),
          ...(changes.length > 0 ? [replacement(changes)] : []),
          { text: 'COMMIT' },
        ]
        await Promise.all(queries.map((query) => session.query(query)))
      },
      release,
    }
  }

  return {
    ...readerAt(reads),
    head: readerAt(heads).head,
    lock,
    noteLoss: (tip) => noteLoss(reads, tip),
    // Old row versions are PostgreSQL's to vacuum.
    purge: async () => undefined,
    async close() {
      await Promise.all([heads, reads, writes].map((line) => line.close()))
    },
  }
}
