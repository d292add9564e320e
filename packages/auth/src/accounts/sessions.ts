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
  type Throttle,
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

  async function check(
    { email, password, replaces }: SignIn,
    hash: string | null | undefined,
  ): Promise<string> {
    const wrong = new Refusal(401, 'The email or password is wrong')
    const matches = await passwordMatches(password, hash)
    return store.execute<string>((db, now) => {
      const user = findUser(db, email)
      if (!user) throw wrong
      const { userId } = user
      if (!matches || user.disabled === 1 || user.passwordHash !== hash) {
        return {
          events: [draft({ actor: STRANGER, workspaceId: null }, 'sign-in.failed', { userId })],
          refusal: wrong,
        }
      }
      const session = newSession(userId, now)
      return { events: [...endOfSession(db, replaces, now), session.started], result: session.token }
    })
  }

  return async (attempt) => {
    const { email, address } = attempt
    await byAddress.take(address)
    const hash = findUser(await store.view(), email)?.passwordHash
    // Guesses count against one password, so a new one starts afresh.
    const account = hashOf(`${normalEmail(email)} ${hash}`)
    // Counted first and given back unless it proves wrong, so that guesses made in parallel count too.
    const counted: [Throttle, string][] = []
    try {
      for (const [throttle, key] of [
        [byAccountAndAddress, account + address],
        [byAccount, account],
      ] as const) {
        await throttle.take(key)
        counted.push([throttle, key])
      }
      return await check(attempt, hash)
    } catch (error) {
      if (error instanceof Refusal && error.status === 401) counted.length = 0
      throw error
    } finally {
      await Promise.all(counted.map(([throttle, key]) => throttle.giveBack(key)))
    }
  }
}
