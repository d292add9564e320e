import { randomUUID } from 'node:crypto'
import { type Db, sql } from '@throughline/event-log'
import {
  type Actor,
  createThrottle,
  draft,
  type Draft,
  isoTime,
  Refusal,
  STRANGER,
} from '@throughline/events'
import { type Auth, HOUR } from '../context.ts'
import { hashOf, newSecret } from '../secrets.ts'
import { passwordMatches } from './passwords.ts'
import { findUser, normalEmail } from './users.ts'

export const SESSION_MS = 12 * HOUR

export interface Session {
  sessionId: string
  userId: string
  email: string
  name: string
}

const selectSession = sql<Session>(`
  SELECT s.id AS sessionId, u.id AS userId, u.email, u.name
  FROM auth_sessions s JOIN auth_users u ON u.id = s.user_id WHERE s.hash = ? AND s.expires_at > ?`)

export const findSession = (db: Db, token: string | undefined, now: number): Session | undefined =>
  token === undefined ? undefined : selectSession.get(db, hashOf(token), now)

export function requireSession(db: Db, token: string | undefined, now: number): Session {
  const session = findSession(db, token, now)
  if (!session) throw new Refusal(401, 'Your session has ended', { hint: 'Sign in again.' })
  return session
}

export const actorOf = ({ userId }: { userId: string }): Actor => ({ kind: 'user', userId })

export function newSession(userId: string, now: number): { token: string; started: Draft } {
  const token = newSecret('session')
  const data = { sessionId: randomUUID(), userId, expiresAt: isoTime(now + SESSION_MS) }
  const by = { actor: actorOf({ userId }), workspaceId: null }
  return { token, started: draft(by, 'session.started', data, { credential: { hash: hashOf(token) } }) }
}

function endOfSession(db: Db, token: string | undefined, now: number): Draft[] {
  const session = findSession(db, token, now)
  if (!session) return []
  return [
    draft({ actor: actorOf(session), workspaceId: null }, 'session.ended', { sessionId: session.sessionId }),
  ]
}

export const signOut = ({ store }: Auth, token: string | undefined): Promise<void> =>
  store.execute((db, now) => ({ events: endOfSession(db, token, now), result: undefined }))

export interface SignIn {
  email: string
  password: string
  /** The network address that the attempt came from. */
  address: string
  /** The session that the browser held before, which the new one replaces. */
  replaces: string | undefined
}

/** Makes the sign-in command, which gives a new session's token. Unknown accounts are answered like known ones. */
export function createSignIn({ store }: Auth): (attempt: SignIn) => Promise<string> {
  const byAddress = createThrottle('sign-ins from this address', 600, 60)
  const byAccountAndAddress = createThrottle('failed sign-ins', 10, 900)
  const byAccount = createThrottle('failed sign-ins', 100, 900)

  return async ({ email, password, address, replaces }) => {
    const account = hashOf(normalEmail(email))
    // Counted first and given back on success, so that guesses made in parallel count too.
    await byAccountAndAddress.take(account + address)
    await byAddress.take(address)
    await byAccount.take(account)

    const wrong = new Refusal(401, 'The email or password is wrong')
    const checked = findUser(await store.view(), email)
    const matches = await passwordMatches(password, checked?.passwordHash)
    const token = await store.execute<string>((db, now) => {
      const user = findUser(db, email)
      if (!user) throw wrong
      const { userId } = user
      if (!matches || user.disabled === 1 || user.passwordHash !== checked?.passwordHash) {
        return {
          events: [draft({ actor: STRANGER, workspaceId: null }, 'sign-in.failed', { userId })],
          refusal: wrong,
        }
      }
      const session = newSession(userId, now)
      return { events: [...endOfSession(db, replaces, now), session.started], result: session.token }
    })
    await Promise.all([byAccountAndAddress.giveBack(account + address), byAccount.giveBack(account)])
    return token
  }
}
