// Accounts as an identity provider sees and changes them.
import { randomUUID } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import { column, type Db, sql } from '@throughline/event-log'
import { draft, type Draft, type Listing, notFound, PROVIDER, Refusal } from '@throughline/events'
import { checkEmail, findUser } from '../accounts/users.ts'
import type { Auth } from '../context.ts'
import { revocationsOf } from '../grants/revoke.ts'
import { isLastOwner } from '../workspaces/commands.ts'
import { workspacesOf } from '../workspaces/queries.ts'
import { adoption, BY_PROVIDER, requireSetUp } from './adoption.ts'

export interface Particulars extends Listing {
  email: string
  name: string
  active: boolean
}

export interface ListedUser extends Particulars {
  userId: string
  createdAt: string
}

type Row = Pick<ListedUser, 'userId' | 'email' | 'name' | 'createdAt'> & {
  disabled: number
  listing: string | null
}

// An account that the provider has never listed goes by its email, so that the provider finds and adopts it.
const VISIBLE = `
  FROM auth_users u LEFT JOIN auth_listings l ON l.user_id = u.id
  WHERE u.email IS NOT NULL AND (l.user_id IS NULL OR l.listing IS NOT NULL)`
const where = (condition: string) =>
  sql<Row>(
    `SELECT u.id AS userId, u.email, u.name, u.disabled, u.created_at AS createdAt, l.listing ${VISIBLE} ${condition}`,
  )
const SELECT_BY = {
  id: where('AND u.id = @value'),
  email: where('AND u.email = @value'),
  externalId: where('AND l.external_id = @value'),
  userName: where(`AND coalesce(l.user_name, u.email) = @value
    AND u.id IN (SELECT user_id FROM auth_listings WHERE user_name = @value UNION SELECT id FROM auth_users WHERE email = @value)`),
}
const selectPage = where('ORDER BY u.created_at, u.id LIMIT @count OFFSET @skip')
const selectCount = column<number>(`SELECT count(*) ${VISIBLE}`)
const selectIsListed = column<number>('SELECT 1 FROM auth_listings WHERE user_id = ? AND listing IS NOT NULL')
const selectIsBarred = column<number>('SELECT 1 FROM auth_barred WHERE user_id = ?')
const selectDeleted = sql<{ externalId: string | null }>(
  'SELECT external_id AS externalId FROM auth_listings WHERE user_id = ? AND listing IS NULL',
)
const selectIsErasing = column<number>('SELECT 1 FROM auth_erasures WHERE user_id = ?')

const userOf = ({ disabled, listing, ...row }: Row): ListedUser => ({
  userName: row.email,
  ...JSON.parse(listing ?? '{}'),
  ...row,
  active: disabled === 0,
})

export const findListedUsers = (db: Db, by: keyof typeof SELECT_BY, value: string): ListedUser[] =>
  SELECT_BY[by].all(db, { value: by === 'externalId' ? value : value.toLowerCase() }).map(userOf)

export const pageOfListedUsers = (
  db: Db,
  skip: number,
  count: number,
): { total: number; page: ListedUser[] } => ({
  total: selectCount.get(db) ?? 0,
  page: selectPage.all(db, { skip, count }).map(userOf),
})

export function requireListedUser(db: Db, userId: string): ListedUser {
  const [user] = findListedUsers(db, 'id', userId)
  if (!user) throw notFound('User', 'Find them by userName.')
  return user
}

const taken = (what: string): Refusal => new Refusal(409, `Another account has this ${what}`)

function profileOf({
  email,
  name,
  userName,
  externalId,
  givenName,
  familyName,
  emailIsUserName,
}: Particulars) {
  return {
    email: checkEmail(email),
    name,
    listing: { userName, externalId, givenName, familyName, emailIsUserName },
  }
}

const disabling = (db: Db, now: number, userId: string): Draft[] => [
  draft(BY_PROVIDER, 'user.disabled', { userId }),
  ...revocationsOf(db, now, PROVIDER, { userId }, 'user-disabled'),
]

function changesTo(
  db: Db,
  now: number,
  before: { userId: string; email: string; active: boolean },
  wanted: Particulars,
): Draft[] {
  const { userId } = before
  const profile = profileOf(wanted)
  if (selectIsErasing.get(db, userId)) throw new Refusal(409, 'This account is being erased')
  if (findListedUsers(db, 'userName', wanted.userName).some((other) => other.userId !== userId))
    throw taken('userName')
  if ((findUser(db, profile.email)?.userId ?? userId) !== userId) throw taken('email')
  const isListed = selectIsListed.get(db, userId) === 1
  const isSame = isListed && isDeepStrictEqual(profileOf(requireListedUser(db, userId)), profile)
  return [
    ...(isListed ? [] : adoption(db, now, before)),
    ...(isSame ? [] : [draft(BY_PROVIDER, 'user.provisioned', { userId }, { profile })]),
    ...(wanted.active === before.active || selectIsBarred.get(db, userId)
      ? []
      : wanted.active
        ? [draft(BY_PROVIDER, 'user.enabled', { userId })]
        : disabling(db, now, userId)),
  ]
}

/** Makes an account, or adopts the one with this email if the provider does not list it yet. */
export const provisionUser = ({ store }: Auth, wanted: Particulars): Promise<string> =>
  store.execute((db, now) => {
    requireSetUp(db)
    const { email, name } = profileOf(wanted)
    const known = findUser(db, email)
    if (findListedUsers(db, 'userName', wanted.userName).length > 0) throw taken('userName')
    if (known && selectIsListed.get(db, known.userId)) throw taken('email')
    const userId = known?.userId ?? randomUUID()
    // Another person with a former one's address must inherit neither their history nor a workspace.
    const deleted = selectDeleted.get(db, userId)
    if (
      deleted &&
      ((deleted.externalId ?? wanted.externalId) !== wanted.externalId || workspacesOf(db, userId).length > 0)
    )
      throw new Refusal(
        409,
        'A deleted account still has this email. The operator frees it with "throughline user erase"',
      )
    const adding = known ? [] : [draft(BY_PROVIDER, 'user.added', { userId }, { profile: { email, name } })]
    return {
      events: [...adding, ...changesTo(db, now, { userId, email, active: known?.disabled !== 1 }, wanted)],
      result: userId,
    }
  })

/** Deactivating someone ends their sessions and grants in the same commit. */
export const changeListedUser = (
  { store }: Auth,
  userId: string,
  change: (user: ListedUser) => Particulars,
): Promise<void> =>
  store.execute<void>((db, now) => {
    const before = requireListedUser(db, userId)
    const wanted = change(before)
    try {
      return { events: changesTo(db, now, before, wanted), result: undefined }
    } catch (refusal) {
      // A deactivation does not wait for a conflict beside it to be settled.
      if (!(refusal instanceof Refusal) || wanted.active || !before.active) throw refusal
      return { events: disabling(db, now, before.userId), refusal }
    }
  })

/** The account stays, disabled and in no workspace of which it is not the last owner, so that the audit trail still has its name. */
export const deprovisionUser = ({ store }: Auth, id: string): Promise<void> =>
  store.execute((db, now) => {
    const { userId, active } = requireListedUser(db, id)
    const departures = workspacesOf(db, userId)
      .filter((workspace) => !isLastOwner(db, workspace.id, userId))
      .map(({ id: workspaceId }) => draft({ actor: PROVIDER, workspaceId }, 'member.removed', { userId }))
    return {
      events: [
        ...(active ? disabling(db, now, userId) : []),
        ...departures,
        draft(BY_PROVIDER, 'user.deprovisioned', { userId }),
      ],
      result: undefined,
    }
  })
