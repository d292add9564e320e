import { randomUUID } from 'node:crypto'
import { type Db, sql } from '@throughline/event-log'
import { type Actor, draft, type Draft, isoTime, Refusal } from '@throughline/events'
import { type Auth, HOUR } from '../context.ts'
import { hashOf, newSecret } from '../secrets.ts'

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

export function endOfSession(db: Db, token: string | undefined, now: number): Draft[] {
  const session = findSession(db, token, now)
  if (!session) return []
  return [
    draft({ actor: actorOf(session), workspaceId: null }, 'session.ended', { sessionId: session.sessionId }),
  ]
}

export const signOut = ({ store }: Auth, token: string | undefined): Promise<void> =>
  store.execute((db, now) => ({ events: endOfSession(db, token, now), result: undefined }))
