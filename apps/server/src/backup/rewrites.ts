import { randomUUID } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import { createSweep, hashOf, type Store, storedIn, unseal } from '@throughline/event-log'
import { SYSTEM } from '@throughline/events'
import type { Later } from './later.ts'

/**
 * An erasure may also have rewritten text for someone, or by a name, that the backup does not know. Such text takes
 * the form that it has in the replaced log. Where that has none to give, the payload is removed.
 * `strangers` are the ids of the erased participants, studies and users that the backup lacks.
 */
export async function repeatRewrites(
  store: Store,
  events: Later['events'],
  { log, shared, strangers }: { log: Later | undefined; shared: number; strangers: ReadonlySet<string> },
): Promise<void> {
  const inLog = new Set(log?.events.map(({ hash }) => hash))
  const unrepeated = new Set(
    events.flatMap(({ type, data }) =>
      type === 'erasure.begun' && strangers.has(data.participantId ?? data.researchId ?? data.userId ?? '')
        ? data.erasureId
        : [],
    ),
  )
  const changes = events.flatMap(({ type, data, hash }) =>
    type === 'payloads.erased'
      ? (data.changed ?? [])
          .filter(({ position }) => position <= (inLog.has(hash) ? (log?.shared ?? 0) : shared))
          .map((change) => ({
            ...change,
            isInLog: inLog.has(hash),
            isRepeated: !unrepeated.has(data.erasureId ?? ''),
          }))
      : [],
  )
  const sweep = createSweep(
    store,
    { actor: SYSTEM, erasureId: randomUUID(), workspaceId: null },
    (_event, _id, value) => value,
  )
  for (const [position, changed] of Map.groupBy(changes, (each) => each.position)) {
    const [record] = await store.log.read(position - 1, 1)
    if (!record) continue
    const [stored, { type, payloadHashes }, present] = [
      storedIn(record),
      unseal(record),
      await log?.eventAt?.(position),
    ]
    const theirs = present && new Map(Object.entries<unknown>(present.payloads))
    await sweep.at([position], (_, id, value) => {
      const own = changed.filter((each) => each.id === id)
      if (own.length === 0) return value
      if (theirs && own.every(({ isInLog }) => isInLog))
        return isDeepStrictEqual(theirs.get(id), value) ? value : (theirs.get(id) ?? null)
      const isDone =
        own.every(({ isRepeated }) => isRepeated) && hashOf(stored[id] ?? {}) !== payloadHashes[id]
      // Without its roster entry, a name would go unscrubbed.
      return isDone || type === 'participants.enrolled' ? value : null
    })
  }
}
