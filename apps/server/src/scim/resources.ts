import {
  type Auth,
  changeGroup,
  changeListedUser,
  deprovisionUser,
  findListedUsers,
  type Group,
  type GroupContent,
  type ListedUser,
  listGroups,
  membersOfGroup,
  pageOfListedUsers,
  type Particulars,
  provisionGroup,
  provisionUser,
  requireGroup,
  requireListedUser,
} from '@throughline/auth'
import type { Db } from '@throughline/event-log'
import { attribute, type Change, invalid, textIn } from './changes.ts'

interface Shown {
  id: string
  created: string
  attributes(withMembers: boolean): object
}

export interface Resource {
  name: 'User' | 'Group'
  one(db: Db, id: string): Shown
  page(db: Db, skip: number, count: number): { total: number; page: Shown[] }
  /** Undefined for an attribute that cannot be filtered by. */
  having(db: Db, path: string, value: string): Shown[] | undefined
  create(auth: Auth, changes: Change[]): Promise<string>
  /** With `isWhole`, what the changes leave out is cleared. */
  change(auth: Auth, id: string, changes: Change[], isWhole: boolean): Promise<void>
  remove(auth: Auth, id: string): Promise<void>
}

/** Entra ID sends "True" and "False". */
function isTrue({ path, value }: Pick<Change, 'path' | 'value'>): boolean {
  const word = typeof value === 'string' ? value.toLowerCase() : JSON.stringify(value)
  if (word !== 'true' && word !== 'false') throw invalid('invalidValue', `${path} must be true or false`)
  return word === 'true'
}

function emailIn(change: Change): string | undefined {
  const all: unknown[] = [change.value].flat()
  const isPrimary = (each: unknown): boolean =>
    [true, 'true', 'True'].some((yes) => yes === attribute(each, 'primary'))
  const chosen = all.find(isPrimary) ?? all.find((each) => attribute(each, 'type') === 'work') ?? all[0]
  return textIn({ ...change, value: attribute(chosen, 'value') })
}

const TEXTS = new Map<string, Exclude<keyof Particulars, 'active' | 'emailIsUserName'>>([
  ['username', 'userName'],
  ['externalid', 'externalId'],
  ['displayname', 'name'],
  ['name.givenname', 'givenName'],
  ['name.familyname', 'familyName'],
])

/** Attributes that Throughline has no use for, a password among them, are passed over. */
function particularsAfter(before: Partial<Particulars>, changes: readonly Change[]): Particulars {
  const given: Partial<Particulars> = {}
  for (const change of changes) {
    const { op, path, where = 'work' } = change
    const field = TEXTS.get(path)
    if (field) given[field] = textIn(change)
    else if (path === 'active' && op !== 'remove') given.active = isTrue(change)
    else if (/^emails(?:\.value)?$/.test(path) && ['work', 'true'].includes(where.toLowerCase()))
      given.email = path === 'emails' ? emailIn(change) : textIn(change)
  }
  const { userName, active = true, ...rest } = { ...before, ...given }
  if (userName === undefined) throw invalid('invalidValue', 'userName is required')
  const followsUserName =
    given.email === undefined &&
    (before.email === undefined || before.emailIsUserName === true) &&
    userName.includes('@')
  const email = given.email ?? (followsUserName ? userName : before.email)
  if (email === undefined)
    throw invalid('invalidValue', 'emails is required, unless userName is an email address')
  const wholeName = ({ givenName, familyName }: Partial<Particulars>): string =>
    [givenName, familyName].filter(Boolean).join(' ')
  const kept = before.name === wholeName(before) ? undefined : before.name
  return {
    ...rest,
    userName,
    active,
    email,
    emailIsUserName: followsUserName || undefined,
    name: given.name ?? kept ?? (wholeName(rest) || email),
  }
}

const shownUser = ({
  userId,
  createdAt,
  userName,
  externalId,
  givenName,
  familyName,
  name,
  email,
  active,
}: ListedUser): Shown => ({
  id: userId,
  created: createdAt,
  attributes: () => ({
    externalId,
    userName,
    name: { givenName, familyName },
    displayName: name,
    emails: [{ value: email, type: 'work', primary: true }],
    active,
  }),
})

const USERS_BY = new Map<string, Parameters<typeof findListedUsers>[1]>([
  ['id', 'id'],
  ['username', 'userName'],
  ['externalid', 'externalId'],
  ['emails', 'email'],
  ['emails.value', 'email'],
])

const users: Resource = {
  name: 'User',
  one: (db, id) => shownUser(requireListedUser(db, id)),
  page(db, skip, count) {
    const { total, page } = pageOfListedUsers(db, skip, count)
    return { total, page: page.map(shownUser) }
  },
  having(db, path, value) {
    const by = USERS_BY.get(path)
    return by && findListedUsers(db, by, value).map(shownUser)
  },
  create: (auth, changes) => provisionUser(auth, particularsAfter({}, changes)),
  change: (auth, id, changes, isWhole) =>
    changeListedUser(auth, id, (user) =>
      particularsAfter(
        isWhole ? { active: user.active, email: user.email, emailIsUserName: user.emailIsUserName } : user,
        changes,
      ),
    ),
  remove: deprovisionUser,
}

function contentAfter(before: Partial<GroupContent>, changes: readonly Change[]): GroupContent {
  let { name, externalId = null } = before
  const members = new Set(before.members)
  for (const change of changes) {
    const { op, path, where, value = null } = change
    if (path === 'displayname') name = textIn(change)
    if (path === 'externalid') externalId = textIn(change) ?? null
    if (path !== 'members') continue
    // Okta names the one who leaves in the path, and Entra ID in the value. With neither, all leave.
    const ids = where === undefined ? [value ?? []].flat().map((each) => attribute(each, 'value')) : [where]
    if (where === undefined && (op === 'replace' || (op === 'remove' && value === null))) members.clear()
    for (const id of ids) {
      if (typeof id !== 'string')
        throw invalid('invalidValue', "Each member must have a value, which is a user's id")
      members[op === 'remove' ? 'delete' : 'add'](id.toLowerCase())
    }
  }
  if (name === undefined) throw invalid('invalidValue', 'displayName is required')
  return { name, externalId, members }
}

const shownGroup = (db: Db, { groupId, createdAt, name, externalId }: Group): Shown => ({
  id: groupId,
  created: createdAt,
  attributes: (withMembers) => ({
    externalId: externalId ?? undefined,
    displayName: name,
    members: withMembers ? membersOfGroup(db, groupId).map((value) => ({ value })) : undefined,
  }),
})

const groups: Resource = {
  name: 'Group',
  one: (db, id) => shownGroup(db, requireGroup(db, id)),
  page(db, skip, count) {
    const all = listGroups(db)
    return { total: all.length, page: all.slice(skip, skip + count).map((group) => shownGroup(db, group)) }
  },
  having(db, path, value) {
    const hasMember = ({ groupId }: Group): boolean => membersOfGroup(db, groupId).includes(value)
    const holds = new Map<string, (group: Group) => boolean>([
      ['id', ({ groupId }) => groupId === value],
      ['displayname', ({ name }) => name.toLowerCase() === value.toLowerCase()],
      ['externalid', ({ externalId }) => externalId === value],
      ['members', hasMember],
      ['members.value', hasMember],
    ]).get(path)
    return (
      holds &&
      listGroups(db)
        .filter(holds)
        .map((group) => shownGroup(db, group))
    )
  },
  create: (auth, changes) => provisionGroup(auth, contentAfter({}, changes)),
  change: (auth, id, changes, isWhole) =>
    changeGroup(auth, id, (content) => contentAfter(isWhole ? {} : content, changes)),
  remove: (auth, id) => changeGroup(auth, id, () => undefined),
}

export const RESOURCES = [users, groups]
