import { randomUUID } from 'node:crypto'
import { Type } from '@sinclair/typebox'
import { type Db, sql } from '@throughline/event-log'
import {
  type Actor,
  draft,
  type Draft,
  notFound,
  parseInput,
  Refusal,
  Strict,
  Text,
} from '@throughline/events'
import type { Auth } from '../context.ts'
import { revocationsOf } from '../grants/revoke.ts'
import { checkPassword, hashPassword } from './passwords.ts'

export interface User {
  userId: string
  email: string
  name: string
  disabled: boolean
  createdAt: string
}

interface UserRow extends Omit<User, 'disabled'> {
  disabled: number
  passwordHash: string | null
}

const COLUMNS = 'id AS userId, email, name, disabled, created_at AS createdAt, password_hash AS passwordHash'
const selectByEmail = sql<UserRow>(`SELECT ${COLUMNS} FROM auth_users WHERE email = ?`)
const selectAll = sql<UserRow>(`SELECT ${COLUMNS} FROM auth_users WHERE email IS NOT NULL ORDER BY email`)

const Profile = Strict({
  email: Type.String({ pattern: '^[^\\s@]+@[^\\s@]+$', maxLength: 254, title: 'an email address' }),
  name: Type.Optional(Text(100)),
})

export const normalEmail = (email: string): string => email.trim().toWellFormed().toLowerCase()

export const checkEmail = (email: string): string => parseInput(Profile, { email: normalEmail(email) }).email

export const findUser = (db: Db, email: string): UserRow | undefined =>
  selectByEmail.get(db, normalEmail(email))

export function requireUser(db: Db, email: string): UserRow {
  const user = findUser(db, email)
  if (!user)
    throw notFound(
      `Account ${email}`,
      'See the accounts with "throughline user list", or add one with "throughline user add".',
    )
  return user
}

export const listUsers = (db: Db): User[] =>
  selectAll.all(db).map(({ userId, email, name, disabled, createdAt }) => ({
    userId,
    email,
    name,
    disabled: disabled === 1,
    createdAt,
  }))

export interface NewUser {
  email: string
  name?: string | undefined
  password: string
}

export function checkNewUser(input: NewUser): { email: string; name: string } {
  const { email, name = email } = parseInput(Profile, { email: normalEmail(input.email), name: input.name })
  checkPassword(input.password)
  return { email, name }
}

/** Does the slow part of adding an account, outside any commit. */
export async function prepareUser(
  actor: Actor,
  input: NewUser,
): Promise<Draft<'user.added'> & { email: string }> {
  const { email, name } = checkNewUser(input)
  const payloads = { profile: { email, name }, credential: { hash: await hashPassword(input.password) } }
  return { ...draft({ actor, workspaceId: null }, 'user.added', { userId: randomUUID() }, payloads), email }
}

export async function addUser(
  { store }: Auth,
  actor: Actor,
  input: NewUser,
): Promise<{ userId: string; email: string }> {
  const { email, ...added } = await prepareUser(actor, input)
  return store.execute((db) => {
    if (findUser(db, email)) {
      throw new Refusal(409, `An account for ${email} already exists`, {
        hint: 'To change its password, use "throughline user password".',
      })
    }
    return { events: [added], result: { userId: added.data.userId, email } }
  })
}

export interface AccountChange {
  userId: string
  revokedGrants: number
}

export function setUserDisabled(
  { store }: Auth,
  actor: Actor,
  email: string,
  disabled: boolean,
): Promise<AccountChange> {
  return store.execute((db, now) => {
    const { userId, ...user } = requireUser(db, email)
    if (disabled === (user.disabled === 1)) return { events: [], result: { userId, revokedGrants: 0 } }
    const revocations = disabled ? revocationsOf(db, now, actor, { userId }, 'user-disabled') : []
    const change = draft({ actor, workspaceId: null }, disabled ? 'user.disabled' : 'user.enabled', {
      userId,
    })
    return { events: [change, ...revocations], result: { userId, revokedGrants: revocations.length } }
  })
}

/** The events that replace a password. Whoever knew the old one may have logged a client in with it. */
export function passwordChange(db: Db, now: number, actor: Actor, userId: string, hash: string): Draft[] {
  return [
    draft({ actor, workspaceId: null }, 'password.changed', { userId }, { credential: { hash } }),
    ...revocationsOf(db, now, actor, { userId }, 'password-changed'),
  ]
}

export async function changePassword(
  { store }: Auth,
  actor: Actor,
  email: string,
  password: string,
): Promise<AccountChange> {
  const hash = await hashPassword(password)
  return store.execute((db, now) => {
    const { userId } = requireUser(db, email)
    const events = passwordChange(db, now, actor, userId, hash)
    return { events, result: { userId, revokedGrants: events.length - 1 } }
  })
}
