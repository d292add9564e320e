import { type Store, unavailable } from '@throughline/event-log'
import { type Access, type Caller, draft, SYSTEM } from '@throughline/events'

export interface AccessRecorder {
  /** Refuses with 503 while records cannot be written: a read that cannot be audited is not served. */
  requireRoom(): void
  /** Notes who called what, on which ids, with what outcome. Nothing that a person or an agent wrote goes in. */
  record(caller: Caller, call: string, ids: string[], status: number): void
  /** Writes what is left. */
  close(): Promise<void>
}

const FLUSH_AFTER_MS = 500
const MOST_PER_EVENT = 1000
const MOST_WAITING = 50_000

/** Audits reads without making each a write: they gather, and go to the log as one event per workspace. */
export function createAccessRecorder(store: Store, onFailure: (error: unknown) => void): AccessRecorder {
  const waiting: { workspaceId: string; access: Access; grantId: string | undefined }[] = []
  const named = { minute: 0, grants: new Set<string>() }
  let timer: NodeJS.Timeout | undefined
  let flushing: Promise<void> | undefined
  let closed = false

  async function writeSome(): Promise<void> {
    const noted = waiting.slice(0, MOST_PER_EVENT)
    const events = Array.from(
      Map.groupBy(noted, ({ workspaceId }) => workspaceId),
      ([workspaceId, own]) =>
        draft(
          { actor: SYSTEM, workspaceId },
          'access.recorded',
          { count: own.length, grantIds: own.flatMap(({ grantId }) => grantId ?? []) },
          { accesses: own.map(({ access }) => access) },
        ),
    )
    await store.execute(() => ({ events, result: undefined }))
    waiting.splice(0, noted.length)
  }

  /** A grant's id for the permanent part of the record, unless it has been there within this minute. */
  function newlyActive(grantId: string | undefined, now: number): string | undefined {
    const minute = Math.floor(now / 60_000)
    if (minute !== named.minute) Object.assign(named, { minute, grants: new Set() })
    if (grantId === undefined || named.grants.has(grantId)) return undefined
    named.grants.add(grantId)
    return grantId
  }

  async function drain(): Promise<void> {
    do await writeSome()
    while (waiting.length >= (closed ? 1 : MOST_PER_EVENT))
  }

  function flush(): void {
    clearTimeout(timer)
    timer = undefined
    flushing ??= drain()
      .catch(onFailure)
      .finally(() => {
        flushing = undefined
        if (waiting.length > 0 && !closed) timer ??= setTimeout(flush, FLUSH_AFTER_MS)
      })
  }

  return {
    requireRoom() {
      if (waiting.length >= MOST_WAITING) throw unavailable(new Error('Access records cannot be written'))
    },
    record({ actor, workspaceId }, call, ids, status) {
      const access: Access = [
        store.now(),
        actor.grantId ?? actor.userId ?? actor.kind,
        call,
        status,
        ids.join(' '),
      ]
      const grantId = newlyActive(actor.grantId, access[0])
      if (waiting.push({ workspaceId, access, grantId }) === MOST_PER_EVENT) flush()
      else timer ??= setTimeout(flush, FLUSH_AFTER_MS)
    },
    async close() {
      closed = true
      clearTimeout(timer)
      await flushing
      if (waiting.length > 0) await drain().catch(onFailure)
    },
  }
}
