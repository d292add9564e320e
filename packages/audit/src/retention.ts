import { setTimeout as sleep } from 'node:timers/promises'
import { firstAtOrAfter, recordsIn, type Store, unseal } from '@throughline/event-log'
import { draft, type Event, isoTime, SYSTEM } from '@throughline/events'
import { accessesErasedThrough } from './erasures.ts'

const DAY = 86_400_000
const MOST_CALLS_PER_COMMIT = 20_000
const MOST_EVENTS_PER_COMMIT = 1000

/** Erases the access records of every whole UTC day that ended at least `days` ago. Their events stay, with their counts. */
export async function eraseOldAccesses(store: Store, days: number): Promise<void> {
  const after = accessesErasedThrough(await store.view())
  const through = (await firstAtOrAfter(store.log, isoTime((Math.floor(store.now() / DAY) - days) * DAY))) - 1
  const old: Event<'access.recorded'>[] = []
  let calls = 0

  async function commit(): Promise<void> {
    const batch = old.splice(0)
    calls = 0
    const lastOf = new Map(batch.map(({ workspaceId, position }) => [workspaceId, position]))
    await store.execute((db) => {
      // Another process may have got there first.
      const done = accessesErasedThrough(db)
      const events = [...lastOf].flatMap(([workspaceId, accessesThrough]) =>
        accessesThrough > done
          ? draft({ actor: SYSTEM, workspaceId }, 'payloads.erased', { positions: [], accessesThrough })
          : [],
      )
      return {
        events,
        emptied: batch.map(({ position }) => position).filter((position) => position > done),
        result: undefined,
      }
    })
    await sleep(2)
  }

  for await (const records of recordsIn(store.log, { after, through, payloads: 'none' })) {
    for (const event of records
      .filter(({ type }) => type === 'access.recorded')
      .map((record) => unseal(record))) {
      if (event.type !== 'access.recorded') continue
      calls += event.data.count
      if (old.push(event) >= MOST_EVENTS_PER_COMMIT || calls >= MOST_CALLS_PER_COMMIT) await commit()
    }
  }
  if (old.length > 0) await commit()
}
