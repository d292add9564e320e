import { type Store, unavailable } from '@throughline/event-log'
import { type Access, type Actor, type Caller, draft, SYSTEM } from '@throughline/events'

export interface AccessRecorder {
  /** Refuses with 503 while records cannot be written: a read that cannot be audited is not served. */
  requireRoom(): void
  /** Notes who called what, on which ids, with what outcome. Nothing that a person or an agent wrote goes in. */
  record(caller: Caller, call: string, ids: string[], status: number): void
  /** Writes what is left. */
  close(): Promise<void>
}

interface Noted extends Omit<Access, 'actor'> {
  caller: Caller
}

const FLUSH_AFTER_MS = 500
const MOST_PER_EVENT = 250
const MOST_WAITING = 50_000

function entriesOf(noted: readonly Noted[]): { actors: Actor[]; accesses: Access[] } {
  const actors: Actor[] = []
  const indexes = new Map<string, number>()
  const accesses = noted.map(({ caller: { actor }, at, call, ids, status }) => {
    const key = actor.grantId ?? actor.userId ?? actor.kind
    let index = indexes.get(key)
    if (index === undefined) indexes.set(key, (index = actors.push(actor) - 1))
    return { actor: index, at, call, ids, status }
  })
  return { actors, accesses }
}

/** Audits reads without making each a write: they gather, and go to the log as one event per workspace. */
export function createAccessRecorder(store: Store, onFailure: (error: unknown) => void): AccessRecorder {
  const waiting: Noted[] = []
  let timer: NodeJS.Timeout | undefined
  let flushing: Promise<void> | undefined
  let closed = false

  async function writeSome(): Promise<void> {
    const noted = waiting.slice(0, MOST_PER_EVENT)
    const events = Array.from(
      Map.groupBy(noted, ({ caller }) => caller.workspaceId),
      ([workspaceId, own]) =>
        draft(
          { actor: SYSTEM, workspaceId },
          'access.recorded',
          { count: own.length },
          { entries: entriesOf(own) },
        ),
    )
    await store.execute(() => ({ events, result: undefined }))
    waiting.splice(0, noted.length)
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
    record(caller, call, ids, status) {
      if (waiting.push({ caller, at: store.now(), call, ids, status }) === MOST_PER_EVENT) flush()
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
