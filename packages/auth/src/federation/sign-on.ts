import { randomUUID } from 'node:crypto'
import { column, type Db, sql } from '@throughline/event-log'
import { draft, type Draft, faultIn, Id, isoTime, OPERATOR, Refusal, STRANGER } from '@throughline/events'
import { endOfSession, newSession } from '../accounts/sessions.ts'
import { checkEmail, findUser, requireUser } from '../accounts/users.ts'
import { type Auth, MINUTE } from '../context.ts'
import { hashOf, newSecret } from '../secrets.ts'
import { adoption, BY_PROVIDER, requireSetUp } from './adoption.ts'
import { giveRoles, groupsOfUser, listGroups } from './groups.ts'
import { rolesByGroups } from './roles.ts'

/** What an identity provider has said of someone who signed in there. */
export interface Assertion {
  issuer: string
  subject: string
  /** By which SCIM knows them, if not by the subject. */
  objectId: string | undefined
  /** Only if the provider has verified it. */
  email: string | undefined
  name: string | undefined
  /** Undefined if there were too many for the provider to send. */
  groups: string[] | undefined
}

interface Account {
  userId: string
  email: string
  disabled: number
}

const ACCOUNTS = 'SELECT u.id AS userId, u.email, u.disabled FROM auth_users u'
const selectLinked = sql<Account>(
  `${ACCOUNTS} JOIN auth_identities i ON i.user_id = u.id WHERE i.issuer = ? AND i.subject = ?`,
)
const selectListed = sql<Account>(
  `${ACCOUNTS} JOIN auth_listings l ON l.user_id = u.id WHERE l.external_id IN (?, ?) AND l.listing IS NOT NULL LIMIT 2`,
)
const selectHasLink = column<number>('SELECT 1 FROM auth_identities WHERE user_id = ? AND issuer = ?')

const selectExternalId = column<string | null>('SELECT external_id FROM auth_listings WHERE user_id = ?')

const ASK = { hint: 'Ask the operator of this server.' }

/** The account for an assertion, with the events that tie or make it. */
function accountFor(
  db: Db,
  now: number,
  { issuer, subject, objectId, email, name }: Assertion,
): { account: Account; events: Draft[] } {
  const credential = { issuer: hashOf(issuer), subject: hashOf(subject) }
  const linked = selectLinked.get(db, credential.issuer, credential.subject)
  if (linked) return { account: linked, events: [] }
  const [listed, another] = selectListed.all(db, subject, objectId ?? subject)
  const known = listed && !another ? listed : email === undefined ? undefined : findUser(db, email)
  const linking = (userId: string): Draft => draft(BY_PROVIDER, 'identity.linked', { userId }, { credential })
  // Only an object's id can be told to be another's. Other providers' external ids need not be their subjects.
  const isAnothers =
    known &&
    known !== listed &&
    objectId !== undefined &&
    !faultIn(Id, selectExternalId.get(db, known.userId))
  if (known && (isAnothers || selectHasLink.get(db, known.userId, credential.issuer)))
    throw new Refusal(403, 'The account with this email belongs to another identity at your provider', ASK)
  if (known) return { account: known, events: [...adoption(db, now, known), linking(known.userId)] }
  if (email === undefined)
    throw new Refusal(
      403,
      'Your identity provider gave no verified email address, and has provisioned no account for you',
      ASK,
    )
  const account = { userId: randomUUID(), email: checkEmail(email), disabled: 0 }
  const profile = { email: account.email, name: name?.trim().slice(0, 100).toWellFormed() || account.email }
  return {
    account,
    events: [
      draft(BY_PROVIDER, 'user.added', { userId: account.userId }, { profile }),
      linking(account.userId),
    ],
  }
}

/** Gives a new session's token. `replaces` is the session that the browser held before. */
export const signOn = (
  { store, settings }: Auth,
  assertion: Assertion,
  replaces: string | undefined,
): Promise<string> =>
  store.execute<string>((db, now) => {
    requireSetUp(db)
    const { account, events } = accountFor(db, now, assertion)
    const { userId } = account
    if (account.disabled === 1)
      return {
        events: [draft({ actor: STRANGER, workspaceId: null }, 'sign-in.failed', { userId })],
        refusal: new Refusal(403, 'Your account is disabled', ASK),
      }
    // SCIM tells of a change at once, where a claim waits for the next sign-in.
    const groups = giveRoles(settings, listGroups(db)) ? groupsOfUser(db, userId) : assertion.groups
    if (!groups && settings.groupRoles.length > 0)
      throw new Refusal(403, 'You are in too many groups for your identity provider to list', {
        hint: 'Ask its admin to send only the groups that are assigned to Throughline.',
      })
    const session = newSession(userId, now)
    const roles = rolesByGroups(db, now, settings, new Map([[userId, groups ?? []]]))
    return {
      events: [...events, ...roles, ...endOfSession(db, replaces, now), session.started],
      result: session.token,
    }
  })

const LINK_MS = 15 * MINUTE

/** The way in when the provider is away and passwords are off. */
export const offerSignIn = (
  { store, settings }: Auth,
  email: string,
): Promise<{ url: string; expiresAt: string }> =>
  store.execute((db, now) => {
    const { userId, disabled } = requireUser(db, email)
    if (disabled === 1)
      throw new Refusal(409, `The account ${email} is disabled`, {
        hint: 'Enable it with "throughline user enable".',
      })
    const [token, expiresAt] = [newSecret('setup'), isoTime(now + LINK_MS)]
    return {
      events: [
        draft(
          { actor: OPERATOR, workspaceId: null },
          'sign-in.offered',
          { userId, expiresAt },
          { credential: { hash: hashOf(token) } },
        ),
      ],
      result: { url: `${settings.origin}/sign-in/link?token=${token}`, expiresAt },
    }
  })

const selectOffered = sql<Account>(
  `${ACCOUNTS} JOIN auth_sign_in_links l ON l.user_id = u.id WHERE l.hash = ? AND l.expires_at > ?`,
)

export function requireSignInLink(db: Db, token: string, now: number): Account {
  const account = selectOffered.get(db, hashOf(token), now)
  if (!account)
    throw new Refusal(403, 'This link has been used or has expired', {
      hint: 'Ask the operator of this server for a new one.',
    })
  return account
}

export const signInByLink = ({ store }: Auth, token: string, replaces: string | undefined): Promise<string> =>
  store.execute((db, now) => {
    const session = newSession(requireSignInLink(db, token, now).userId, now)
    return { events: [...endOfSession(db, replaces, now), session.started], result: session.token }
  })
