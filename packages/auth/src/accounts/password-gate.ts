import type { Db } from '@throughline/event-log'
import { createThrottle, draft, type Draft, Refusal, STRANGER, type Throttle } from '@throughline/events'
import type { Auth } from '../context.ts'
import { hashOf } from '../secrets.ts'
import { checkPassword, hashPassword, passwordMatches } from './passwords.ts'
import { actorOf, endOfSession, newSession, requireSession } from './sessions.ts'
import { findUser, normalEmail, passwordChange } from './users.ts'

interface Attempt {
  password: string
  /** The network address that the attempt came from. */
  address: string
  /** The session that the browser held before, which the new one replaces. */
  replaces: string | undefined
}

/** The commands that take someone's present password, and so share one count of guesses. Each gives a new session's token. */
export interface PasswordGate {
  /** Unknown accounts are answered like known ones. */
  signIn(attempt: Attempt & { email: string }): Promise<string>
  /** Ends the user's other sessions and all of their connections. */
  changeOwnPassword(attempt: Attempt & { newPassword: string }): Promise<string>
}

/** What the right password leads to, besides a new session. */
type Outcome = (db: Db, now: number, userId: string) => Draft[]

export function createPasswordGate({ store, settings }: Auth): PasswordGate {
  const byAddress = createThrottle('sign-ins from this address', 600, 60)
  const byAccountAndAddress = createThrottle('failed sign-ins', 10, 900)
  const byAccount = createThrottle('failed sign-ins', 100, 900)

  async function admit(
    email: string,
    { password, address }: Attempt,
    wrong: Refusal,
    prepare: () => Promise<Outcome>,
  ): Promise<string> {
    if (!settings.passwords)
      throw new Refusal(403, 'Passwords are switched off', { hint: 'Use single sign-on.' })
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
      const outcome = (await passwordMatches(password, hash)) && (await prepare())
      return await store.execute<string>((db, now) => {
        const user = findUser(db, email)
        if (!user) throw wrong
        const { userId } = user
        if (!outcome || user.disabled === 1 || user.passwordHash !== hash) {
          return {
            events: [draft({ actor: STRANGER, workspaceId: null }, 'sign-in.failed', { userId })],
            refusal: wrong,
          }
        }
        const session = newSession(userId, now)
        return { events: [...outcome(db, now, userId), session.started], result: session.token }
      })
    } catch (error) {
      if (error === wrong) counted.length = 0
      throw error
    } finally {
      await Promise.all(counted.map(([throttle, key]) => throttle.giveBack(key)))
    }
  }

  return {
    signIn: (attempt) =>
      admit(
        attempt.email,
        attempt,
        new Refusal(401, 'The email or password is wrong'),
        async () => (db, now) => endOfSession(db, attempt.replaces, now),
      ),
    async changeOwnPassword(attempt) {
      const { email } = requireSession(await store.view(), attempt.replaces, store.now())
      checkPassword(attempt.newPassword)
      return admit(email, attempt, new Refusal(403, 'The present password is wrong'), async () => {
        const hash = await hashPassword(attempt.newPassword)
        return (db, now, userId) =>
          passwordChange(db, now, actorOf(requireSession(db, attempt.replaces, now)), userId, hash)
      })
    },
  }
}
