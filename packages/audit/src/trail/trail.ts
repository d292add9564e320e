import { column, type Db, finishMerges, openFollower, sql, unseal, wipe } from '@throughline/event-log'
import { type Actor, type Caller, pauses, type Placed, requireScope, type Window } from '@throughline/events'
import type { Audit } from '../context.ts'
import { rangeOf } from '../range.ts'
import { actorOf } from './actors.ts'
import { entriesOf, type Entry } from './entries.ts'
import {
  CHANGES,
  keyIndex,
  keyOf,
  keysOf,
  lineages,
  READS,
  REFUSALS,
  selectMatching,
  soughtFor,
} from './keys.ts'

export interface TrailFilter {
  /** Of people, connections, tasks and studies. An entry must be by or about each. */
  ids: readonly string[]
  /** An event's type, or `reads`, `refusals` or `changes`. */
  type?: string
  from?: string
  to?: string
}

/** The audit trail, searchable. Its index follows the log in a file of its own, so it costs no call anything. */
export interface Trail {
  /** Newest first. `behind` counts the events that were not yet searchable within the time that a page may wait. */
  list(
    caller: Caller,
    filter: TrailFilter,
    window: Window,
  ): Promise<{ entries: Placed<Entry & { actor: Actor }>[]; behind: number }>
  /** Brings the index up to date, and clears erased access records out of it. */
  maintain(): Promise<void>
  close(): Promise<void>
}

const LONGEST_WAIT_MS = 3000
const POSITIONS_PER_READ = 100

const selectDeletions = column<number>('SELECT 1 FROM audit_deletions')
const beginMergingAll = sql("INSERT INTO audit_keys (audit_keys, rank) VALUES ('merge', -100)")

/** A deleted row's keys stay in the index until its segments are merged. */
async function mergeAway(db: Db, signal: AbortSignal): Promise<void> {
  beginMergingAll.run(db)
  await finishMerges(db, signal)
  if (signal.aborted) return
  await wipe(db.name)
  db.exec('DELETE FROM audit_deletions')
}

export async function openTrail({ store, directory }: Audit, file: string): Promise<Trail> {
  const { log } = store
  const index = await openFollower(file, log, keyIndex)
  const closing = new AbortController()

  async function* matching(
    caller: Caller,
    filter: TrailFilter,
    [start = Infinity, startIndex = Infinity]: readonly number[],
  ) {
    const { ids, type } = filter
    const { first, last = Infinity } = await rangeOf(log, filter)
    const kind =
      type === undefined ? [] : [[READS, REFUSALS, CHANGES].includes(type) ? type : keyOf('type', type)]
    const sought = [...ids.map((id) => soughtFor(index.db, id.toLowerCase())), ...kind]
    const match = [keyOf('workspace', caller.workspaceId), ...sought].join(' ')
    const [lineageOf, pause] = [lineages(index.db), pauses()]
    for (let next = Math.min(start, last, Number.MAX_SAFE_INTEGER); next >= first;) {
      const positions = selectMatching.all(index.db, match, first, next, POSITIONS_PER_READ)
      next = (positions.at(-1) ?? 0) - 1
      for (const position of positions) {
        for (const record of await log.read(position - 1, 1, 'accesses')) {
          const event = unseal(record)
          if (event.workspaceId !== caller.workspaceId) continue
          // An access record is indexed as a whole, so its calls are told apart here.
          yield* entriesOf(event)
            .toReversed()
            .filter((entry) => {
              const keys = sought.length > 0 ? keysOf(entry, lineageOf) : []
              return (
                (position < start || entry.index <= startIndex) && sought.every((key) => keys.includes(key))
              )
            })
        }
        await pause()
      }
    }
  }

  return {
    async list(caller, filter, { from = [], count }) {
      requireScope(caller, 'audit:read')
      const head = await log.head()
      const patience = Promise.withResolvers()
      const timer = setTimeout(patience.resolve, LONGEST_WAIT_MS)
      await Promise.race([index.catchUp(closing), patience.promise]).finally(() => clearTimeout(timer))
      const behind = Math.max(0, head.position - index.position())
      const found: Entry[] = []
      for await (const entry of matching(caller, filter, from)) if (found.push(entry) >= count) break
      const db = await store.view()
      const entries = found.map((entry) => ({
        place: [entry.event.position, entry.index],
        item: { ...entry, actor: actorOf(directory, db, entry) },
      }))
      return { entries, behind }
    },
    async maintain() {
      await index.catchUp(closing)
      await index.inTurn(
        async () =>
          !closing.signal.aborted && selectDeletions.get(index.db) && mergeAway(index.db, closing.signal),
      )
    },
    async close() {
      closing.abort()
      await index.inTurn(async () => index.db.close())
    },
  }
}
