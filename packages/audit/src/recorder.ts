import { type Store, unavailable } from '@throughline/event-log'
import { type Access, type Actor, draft, SYSTEM } from '@throughline/events'

/** With no workspace, the record is the installation's. */
interface By {
  actor: Actor
  workspaceId: string | null
}

export interface AccessRecorder {
  /** Refuses with 503 while records cannot be written: a read that cannot be audited is not served. */
  requireRoom(): void
  /** Notes who called what, on which ids, with what outcome. Nothing that a person or an agent wrote goes in. */
  record(by: By, call: string, ids: string[], status: number): void
  /** For a refusal that no rate limit bounds: notes it once a minute for each caller. */
  recordOnce(by: By, call: string, status: number): void
  /** Writes what is left. */
  close(): Promise<void>
}

const FLUSH_AFTER_MS = 500
const MOST_PER_EVENT = 1000
const MOST_WAITING = 50_000

/** Audits reads without making each a write: they gather, and go to the log as one event per workspace. */
export function createAccessRecorder(store: Store, onFailure: (error: unknown) => void): AccessRecorder {
  const waiting: { workspaceId: string | null; access: Access; grantId: string | undefined }[] = []
  const recent = { minute: 0, keys: new Set<string>() }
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

  function isFirstThisMinute(key: string): boolean {
    const minute = Math.floor(store.now() / 60_000)
    if (minute !== recent.minute) Object.assign(recent, { minute, keys: new Set() })
    return !recent.keys.has(key) && Boolean(recent.keys.add(key))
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

  function record({ actor, workspaceId }: By, call: string, ids: string[], status: number): void {
    const access: Access = [
      store.now(),
      actor.grantId ?? actor.userId ?? actor.kind,
      call,
      status,
      ids.join(' '),
    ]
    const grantId =
      actor.grantId !== undefined && status !== 401 && isFirstThisMinute(actor.grantId)
        ? actor.grantId
        : undefined
    if (waiting.push({ workspaceId, access, grantId }) === MOST_PER_EVENT) flush()
    else timer ??= setTimeout(flush, FLUSH_AFTER_MS)
  }

  return {
    requireRoom() {
      if (waiting.length >= MOST_WAITING) throw unavailable(new Error('Access records cannot be written'))
    },
    record,
    recordOnce(by, call, status) {
      const key = `${by.actor.grantId ?? by.actor.userId} ${call} ${status}`
      if (waiting.length < MOST_WAITING && isFirstThisMinute(key)) record(by, call, [], status)
    },
    async close() {
      closed = true
      clearTimeout(timer)
      await flushing
      if (waiting.length > 0) await drain().catch(onFailure)
    },
  }
}
