import { randomUUID } from 'node:crypto'
import { type Static, Type } from '@sinclair/typebox'
import { column, type Db } from '@throughline/event-log'
import {
  type Actor,
  type Caller,
  Choice,
  CompanyContext,
  draft,
  type Draft,
  notFound,
  parseInput,
  PLANS,
  Refusal,
  type Role,
  ROLES,
  Slug,
  Strict,
  Text,
} from '@throughline/events'
import { requireUser } from '../accounts/users.ts'
import { authorize } from '../callers.ts'
import type { Auth } from '../context.ts'
import { revocationsOf } from '../grants/revoke.ts'
import { findWorkspace, roleOf, workspaceById } from './queries.ts'

const NewWorkspace = Strict({ slug: Slug, name: Type.Optional(Text(100)) })
type NewWorkspace = Static<typeof NewWorkspace>

export function workspaceCreation(
  db: Db,
  actor: Actor,
  input: NewWorkspace,
  ownerId: string,
): { events: Draft[]; result: { workspaceId: string; slug: string; name: string } } {
  const { slug, name = slug } = parseInput(NewWorkspace, input)
  if (findWorkspace(db, slug)) {
    throw new Refusal(409, `A workspace with the slug ${slug} already exists`, {
      hint: 'Choose another slug.',
    })
  }
  const by = { actor, workspaceId: randomUUID() }
  return {
    events: [
      draft(by, 'workspace.created', { slug }, { workspace: { name } }),
      draft(by, 'role.assigned', { userId: ownerId, role: 'owner' }),
    ],
    result: { workspaceId: by.workspaceId, slug, name },
  }
}

export const addWorkspace = (
  { store }: Auth,
  actor: Actor,
  input: NewWorkspace,
  ownerEmail: string,
): Promise<{ workspaceId: string; slug: string; name: string }> =>
  store.execute((db) => workspaceCreation(db, actor, input, requireUser(db, ownerEmail).userId))

const MOST_CONTEXT_CHARACTERS = 14_000

const Changes = Strict({
  name: Type.Optional(Text(100)),
  plan: Type.Optional(Choice(PLANS)),
  mcpEnabled: Type.Optional(Type.Boolean()),
  context: Type.Optional(CompanyContext),
})

export async function configureWorkspace(auth: Auth, caller: Caller, input: unknown): Promise<void> {
  const { name, plan, mcpEnabled, context } = parseInput(Changes, input)
  if (JSON.stringify(context ?? {}).length > MOST_CONTEXT_CHARACTERS) {
    throw new Refusal(413, `The company context is longer than ${MOST_CONTEXT_CHARACTERS} characters of JSON`)
  }
  return auth.store.execute((db, now) => {
    authorize(auth.settings, db, caller, 'workspace:admin', now)
    if (plan !== undefined && caller.actor.kind !== 'operator') {
      throw new Refusal(403, 'Only the operator sets the plan', { hint: 'Ask the operator of this server.' })
    }
    const events: Draft[] = []
    if ((name ?? plan ?? mcpEnabled) !== undefined) {
      const workspace = name === undefined ? undefined : { name }
      events.push(draft(caller, 'workspace.configured', { plan, mcpEnabled }, { workspace }))
    }
    if (context) events.push(draft(caller, 'context.replaced', {}, { context }))
    return { events, result: undefined }
  })
}

const selectByGroup = column<number>(
  'SELECT by_group FROM auth_members WHERE workspace_id = ? AND user_id = ?',
)
const selectOtherOwner = column<number>(`
  SELECT 1 FROM auth_members m JOIN auth_users u ON u.id = m.user_id
  WHERE m.workspace_id = ? AND m.role = 'owner' AND u.id <> ? AND u.disabled = 0`)

export const isLastOwner = (db: Db, workspaceId: string, userId: string): boolean =>
  roleOf(db, workspaceId, userId) === 'owner' && !selectOtherOwner.get(db, workspaceId, userId)

export function requireOwnerFor(by: Caller, ...roles: (Role | undefined)[]): void {
  if (roles.includes('owner') && by.role !== 'owner') {
    throw new Refusal(403, 'Only an owner appoints and removes owners', { hint: 'Ask a workspace owner.' })
  }
}

function checkOwnership(
  db: Db,
  by: Caller,
  userId: string,
  from: Role | undefined,
  to: Role | undefined,
): void {
  requireOwnerFor(by, from, to)
  if (to !== 'owner' && isLastOwner(db, by.workspaceId, userId)) {
    throw new Refusal(409, 'A workspace always keeps one owner', {
      hint: `Make someone else an owner of ${workspaceById(db, by.workspaceId).slug} first.`,
    })
  }
}

export function setMember(
  auth: Auth,
  caller: Caller,
  email: string,
  role: Role,
): Promise<{ userId: string; role: Role }> {
  return auth.store.execute((db, now) => {
    const by = authorize(auth.settings, db, caller, 'workspace:admin', now)
    const { userId } = requireUser(db, email)
    const before = roleOf(db, by.workspaceId, userId)
    checkOwnership(db, by, userId, before, role)
    // Lowering a role that a group gave must not make it outlast the group.
    const isLowered = before !== undefined && ROLES.indexOf(role) < ROLES.indexOf(before)
    const byGroup = isLowered && selectByGroup.get(db, by.workspaceId, userId) === 1
    return {
      events:
        before === role ? [] : [draft(by, 'role.assigned', { userId, role, ...(byGroup && { byGroup }) })],
      result: { userId, role },
    }
  })
}

export function removeMember(
  auth: Auth,
  caller: Caller,
  email: string,
): Promise<{ userId: string; revokedGrants: number }> {
  return auth.store.execute((db, now) => {
    const by = authorize(auth.settings, db, caller, 'workspace:admin', now)
    const { userId } = requireUser(db, email)
    const before = roleOf(db, by.workspaceId, userId)
    if (!before) throw notFound(`Member ${email}`, 'See the members with "throughline member list".')
    const events = departure(db, now, by, userId, before)
    return { events, result: { userId, revokedGrants: events.length - 1 } }
  })
}

/** The events by which a member leaves the caller's workspace. */
export function departure(db: Db, now: number, by: Caller, userId: string, role: Role | undefined): Draft[] {
  checkOwnership(db, by, userId, role, undefined)
  return [
    draft(by, 'member.removed', { userId }),
    ...revocationsOf(db, now, by.actor, { userId, workspaceId: by.workspaceId }, 'member-removed'),
  ]
}
