import { setTimeout as sleep } from 'node:timers/promises'
import { type Actor, type ChangedPayload, draft, type Event } from '@throughline/events'
import { resealed, unseal } from './envelope.ts'
import type { LogRecord } from './log.ts'
import { eventsIn, recordsIn } from './scan.ts'
import type { Store } from './store.ts'

/** What a payload should become: another value, null to remove it, or the same value to leave it. */
export type Edit = (event: Event, id: string, value: unknown) => unknown

/** What an edit would change in an event, by payload id. */
export const payloadChanges = (event: Event, edit: Edit): [id: string, value: unknown][] =>
  Object.entries<unknown>(event.payloads).flatMap(([id, before]): [string, unknown][] => {
    const value = edit(event, id, before)
    return value === before ? [] : [[id, value]]
  })

export interface Sweep {
  /** Searches the log outside any commit, and makes the edit wherever it changes something. */
  everywhere(): Promise<void>
  /** Makes another edit, at known positions. */
  at(positions: readonly number[], edit: Edit): Promise<void>
}

export interface SweepOptions {
  actor: Actor
  erasureId: string
  /** Null for the whole installation. */
  workspaceId: string | null
  /** Sees every event that is searched, in order, before it is edited. */
  watch?: (event: Event) => void
}

// Taking one text out of the search index for good costs milliseconds, and every caller waits for a commit.
const MOST_PAYLOADS_PER_COMMIT = 10
const MOST_CHARACTERS_PER_COMMIT = 200_000

/** An event to edit, with those of its payloads that earlier commits have seen to. */
interface Target {
  position: number
  done: Set<string>
}

const targetAt = (position: number): Target => ({ position, done: new Set() })

/**
 * Rewrites payloads for an erasure, in bounded commits. Each commit reads its payloads under the log's lock, so it
 * undoes no other erasure, and also makes the edit in whatever has arrived since the search.
 */
export function createSweep(
  store: Store,
  { actor, erasureId, workspaceId, watch }: SweepOptions,
  edit: Edit,
): Sweep {
  const { log } = store
  const unsearched = (after: number, through: number) =>
    ({ after, through, workspaceId, payloads: 'texts' }) as const
  const found: Target[] = []
  let searched = 0

  async function search(): Promise<void> {
    const { position: head } = await log.head()
    for await (const event of eventsIn(log, unsearched(searched, head))) {
      watch?.(event)
      if (payloadChanges(event, edit).length > 0) found.push(targetAt(event.position))
    }
    searched = head
  }

  /** Takes as much of the targets as one commit should hold. */
  const commit = (targets: Target[], editAt: Edit): Promise<void> =>
    store.executeAlone(async (head) => {
      const rewritten: LogRecord[] = []
      const changes = new Map<string | null, ChangedPayload[]>()
      function change(before: LogRecord, { workspaceId: id }: Event, values: [string, unknown][]): void {
        if (values.length === 0) return
        const { record, changed } = resealed(before, Object.fromEntries(values))
        rewritten.push(record)
        changes.getOrInsert(id, []).push(...changed)
      }
      const room = { payloads: MOST_PAYLOADS_PER_COMMIT, characters: MOST_CHARACTERS_PER_COMMIT }
      while (room.payloads > 0 && room.characters > 0) {
        const [target] = targets
        const [record] = target ? await log.read(target.position - 1, 1) : []
        if (!target || !record) break
        const event = unseal(record)
        const values = payloadChanges(event, (_, id, value) => {
          if (room.payloads === 0 || target.done.has(id)) return value
          target.done.add(id)
          const edited = editAt(event, id, value)
          if (edited !== value) room.payloads--
          return edited
        })
        change(record, event, values)
        room.characters -= record.payloads?.length ?? 0
        if (room.payloads > 0) targets.shift()
      }
      for await (const records of recordsIn(log, unsearched(searched, head))) {
        for (const record of records) {
          const event = unseal(record)
          watch?.(event)
          change(record, event, payloadChanges(event, edit))
        }
      }
      searched = head
      const events = Array.from(changes, ([id, changed]) =>
        draft({ actor, workspaceId: id }, 'payloads.erased', { erasureId, positions: [], changed }),
      )
      return () => ({ events, rewritten, result: undefined })
    })

  async function at(positions: readonly number[], editAt: Edit): Promise<void> {
    const left = positions.map(targetAt)
    do {
      await search()
      await (found.length > 0 ? commit(found, edit) : commit(left, editAt))
      // Another process waits for the log by polling, and needs a moment in which to find it free.
      await sleep(2)
    } while (found.length + left.length > 0)
  }

  return {
    async everywhere() {
      // Twice, so that what arrived during the long search is not left for the first commit to read under the lock.
      await search()
      await at([], edit)
    },
    at,
  }
}
