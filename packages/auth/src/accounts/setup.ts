import { column, type Db } from '@throughline/event-log'
import { draft, isoTime, Refusal, STRANGER, SYSTEM } from '@throughline/events'
import { type Auth, DAY } from '../context.ts'
import { hashOf, newSecret } from '../secrets.ts'
import { workspaceCreation } from '../workspaces/commands.ts'
import { actorOf, newSession } from './sessions.ts'
import { type NewUser, prepareUser } from './users.ts'

const selectAnyUser = column<number>('SELECT 1 FROM auth_users LIMIT 1')
const selectOffer = column<number>('SELECT 1 FROM auth_setup WHERE hash = ? AND expires_at > ?')

export const needsSetup = (db: Db): boolean => selectAnyUser.get(db) === undefined

/** Gives a new set-up link's token, unless the installation already has an account. */
export function offerSetup({ store }: Auth): Promise<string | undefined> {
  return store.execute<string | undefined>((db, now) => {
    if (!needsSetup(db)) return { events: [], result: undefined }
    const token = newSecret('setup')
    const by = { actor: SYSTEM, workspaceId: null }
    const credential = { hash: hashOf(token) }
    return {
      events: [draft(by, 'setup.offered', { expiresAt: isoTime(now + DAY) }, { credential })],
      result: token,
    }
  })
}

export function requireSetupLink(db: Db, token: string, now: number): void {
  if (!needsSetup(db)) {
    throw new Refusal(403, 'Throughline is already set up', { hint: 'Sign in with an existing account.' })
  }
  if (selectOffer.get(db, hashOf(token), now) === undefined) {
    throw new Refusal(403, 'This set-up link is wrong or has expired', {
      hint: 'Use the link that was printed last, by any node. Restart the server for a new one.',
    })
  }
}

export interface Setup {
  token: string
  owner: NewUser
  workspace: { slug: string; name?: string | undefined }
}

/** Creates the first owner and workspace, and gives the token of a session for that owner. */
export async function completeSetup(
  { store }: Auth,
  { token, owner, workspace }: Setup,
): Promise<{ token: string; userId: string }> {
  requireSetupLink(await store.view(), token, store.now())
  const added = await prepareUser(STRANGER, owner)
  const { userId } = added.data
  return store.execute((db, now) => {
    requireSetupLink(db, token, now)
    const creation = workspaceCreation(db, actorOf({ userId }), workspace, userId)
    const session = newSession(userId, now)
    return { events: [added, ...creation.events, session.started], result: { token: session.token, userId } }
  })
}
