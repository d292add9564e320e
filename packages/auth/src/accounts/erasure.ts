import { randomUUID } from 'node:crypto'
import {
  createSweep,
  type Edit,
  recordsIn,
  type Span,
  sql,
  type Store,
  throughEscapes,
  unseal,
  withSpansReplaced,
} from '@throughline/event-log'
import { type Actor, draft, type Event, OPERATOR } from '@throughline/events'
import { operatorCaller } from '../callers.ts'
import type { Auth } from '../context.ts'
import { departure } from '../workspaces/commands.ts'
import { roleOf, workspacesOf } from '../workspaces/queries.ts'
import { directory } from './directory.ts'
import { requireUser } from './users.ts'

interface Pending {
  userId: string
  erasureId: string
  actor: string
}

const selectPending = sql<Pending>(
  'SELECT user_id AS userId, id AS erasureId, actor FROM auth_erasures WHERE user_id = coalesce(?, user_id)',
)

const LEAST_RUN_TOGETHER = 12

/** A first or last name alone is too often someone else's, so only the whole name is looked for. */
function mentionsOf(email: string, name = email): (text: string) => Span[] {
  const words = name === email ? [] : (name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [])
  // A short name may spell an ordinary word when it is run together, or an ordinary phrase when it is turned round.
  const isLong = words.join('').length >= LEAST_RUN_TOGETHER
  const between = String.raw`[\s,.'’_+-]{${isLong ? 0 : 1},3}`
  const turned =
    words.slice(-1).join('') + (isLong ? between : String.raw`,\s?`) + words.slice(0, -1).join(between)
  const names = words.length > 1 ? String.raw`|(?<!\p{L})(?:${words.join(between)}|${turned})(?!\p{L})` : ''
  const pattern = new RegExp(
    String.raw`(?<![\p{L}\p{N}._+-])(${RegExp.escape(email)})(?!\.?[\p{L}\p{N}-])${names}`,
    'giu',
  )
  return (text) =>
    Array.from(text.matchAll(pattern), ({ 0: found, 1: address, index: start }) => ({
      start,
      end: start + found.length,
      replacement: address ? '[email]' : '[name]',
    }))
}

/** Those in which they have ever had a role. */
async function workspacesEverOf({ log }: Store, userId: string): Promise<Set<string>> {
  const found = new Set<string>()
  for await (const records of recordsIn(log, {
    after: 0,
    through: (await log.head()).position,
    payloads: 'none',
  }))
    for (const event of records
      .filter(({ type }) => type === 'role.assigned')
      .map((record) => unseal(record)))
      if (event.type === 'role.assigned' && event.data.userId === userId) found.add(event.workspaceId)
  return found
}

const OWN = /^(?:user\.added|user\.provisioned|password\.changed|identity\.linked)$/
// Other accounts and the roster are other people's, and a workspace's name is its own.
const LEFT_ALONE = /^(?:user\.|group\.|participants\.enrolled|workspace\.)/

async function finish({ store }: Auth, { userId, erasureId, ...pending }: Pending): Promise<void> {
  const actor: Actor = JSON.parse(pending.actor)
  const { name = null, email = null } = directory.user(await store.view(), userId) ?? {}
  const theirs = await workspacesEverOf(store, userId)
  const own: number[] = []
  const watch = (event: Event): void => {
    if (OWN.test(event.type) && 'userId' in event.data && event.data.userId === userId)
      own.push(event.position)
  }
  // Without them, the erasure was cut short after it had dealt with all mentions.
  const [mentions, addresses] =
    name === null || email === null ? [] : [mentionsOf(email, name), mentionsOf(email)].map(throughEscapes)
  const elsewhere: Edit = (event, id, value) => {
    if (!mentions || !addresses) return value
    if (event.type === 'invitation.issued') return event.payloads.invitee?.email === email ? null : value
    if (id === 'credential' || LEFT_ALONE.test(event.type)) return value
    if (event.type === 'client.registered') {
      const { client } = event.payloads
      const renamed = withSpansReplaced(client?.name, mentions)
      return renamed === client?.name ? value : { ...client, name: renamed }
    }
    // Where they never were, the name is someone else's.
    return withSpansReplaced(value, theirs.has(event.workspaceId ?? '') ? mentions : addresses)
  }
  const sweep = createSweep(store, { actor, erasureId, workspaceId: null, watch }, elsewhere)
  await sweep.everywhere()
  // The profile goes last: until then, an erasure that is cut short still knows what to look for.
  await sweep.at(own, () => null)
  await store.purge()
  await store.execute((db) => ({
    events: selectPending
      .all(db, userId)
      .map(() => draft({ actor, workspaceId: null }, 'user.erased', { erasureId, userId })),
    result: undefined,
  }))
}

/** Ends an account for good, and erases its name and email. What it did stays on record, under its id. */
export async function eraseUser(auth: Auth, email: string): Promise<{ userId: string }> {
  const pending = await auth.store.execute((db, now) => {
    const { userId } = requireUser(db, email)
    const begun = selectPending.get(db, userId)
    if (begun) return { events: [], result: begun }
    const by = { actor: OPERATOR, workspaceId: null }
    const erasureId = randomUUID()
    const departures = workspacesOf(db, userId).flatMap(({ id, slug }) =>
      departure(db, now, operatorCaller(db, slug), userId, roleOf(db, id, userId)),
    )
    return {
      events: [
        ...departures,
        draft(by, 'user.disabled', { userId }),
        draft(by, 'erasure.begun', { erasureId, userId }),
      ],
      result: { userId, erasureId, actor: JSON.stringify(OPERATOR) },
    }
  })
  await finish(auth, pending)
  return { userId: pending.userId }
}

/** Finishes the erasures that a crash cut short. */
export async function finishUserErasures(auth: Auth): Promise<void> {
  for (const pending of selectPending.all(await auth.store.view(), null)) await finish(auth, pending)
}
