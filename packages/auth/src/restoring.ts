import { randomUUID } from 'node:crypto'
import { type Db, sql } from '@throughline/event-log'
import {
  type Actor,
  draft,
  type Draft,
  type Event,
  type DataOf,
  type Plan,
  ROLES,
  SYSTEM,
} from '@throughline/events'
import { finishUserErasures } from './accounts/erasure.ts'
import { listUsers, type User } from './accounts/users.ts'
import type { Auth } from './context.ts'
import { listGroups } from './federation/groups.ts'
import { revocationsOf } from './grants/revoke.ts'
import { listMembers, listWorkspaces } from './workspaces/queries.ts'

const INSTALLATION = { actor: SYSTEM, workspaceId: null }

const selectPassword = sql<{ hash: string | null }>(
  'SELECT password_hash AS hash FROM auth_users WHERE id = ?',
)

/** How access stood at the end of some events, where they changed it. */
function lastWords(events: readonly Event[]) {
  const last = {
    disabledBy: new Map<string, Actor | undefined>(),
    passwords: new Map<string, { hash: string } | undefined>(),
    erased: new Set<string>(),
    roles: new Map<string, DataOf<'role.assigned'> | null>(),
    mcp: new Map<string, boolean>(),
    plans: new Map<string, Plan>(),
  }
  for (const event of events) {
    if (event.type === 'user.disabled' || event.type === 'user.enabled')
      last.disabledBy.set(event.data.userId, event.type === 'user.disabled' ? event.actor : undefined)
    else if (event.type === 'password.changed')
      last.passwords.set(event.data.userId, event.payloads.credential)
    else if (event.type === 'erasure.begun' && event.data.userId) last.erased.add(event.data.userId)
    else if (event.type === 'role.assigned') last.roles.set(event.workspaceId + event.data.userId, event.data)
    else if (event.type === 'member.removed') last.roles.set(event.workspaceId + event.data.userId, null)
    else if (event.type === 'workspace.configured') {
      const { mcpEnabled, plan } = event.data
      if (mcpEnabled !== undefined) last.mcp.set(event.workspaceId, mcpEnabled)
      if (plan !== undefined) last.plans.set(event.workspaceId, plan)
    }
  }
  return last
}

function takings(db: Db, events: readonly Event[]): Draft[] {
  const last = lastWords(events)
  const drafts: Draft[] = []
  for (const { id: workspaceId, mcpEnabled, plan } of listWorkspaces(db)) {
    const by = { actor: SYSTEM, workspaceId }
    if (mcpEnabled === 1 && last.mcp.get(workspaceId) === false)
      drafts.push(draft(by, 'workspace.configured', { mcpEnabled: false }))
    if (plan === 'full' && last.plans.get(workspaceId) === 'research-only')
      drafts.push(draft(by, 'workspace.configured', { plan: 'research-only' }))
    // Even a last owner goes: whoever succeeded them was appointed after the backup.
    for (const { userId, role: held } of listMembers(db, workspaceId)) {
      const assigned = last.roles.get(workspaceId + userId)
      if (assigned === null) drafts.push(draft(by, 'member.removed', { userId }))
      else if (assigned && ROLES.indexOf(assigned.role) < ROLES.indexOf(held))
        drafts.push(draft(by, 'role.assigned', assigned))
    }
  }
  for (const { userId, disabled } of listUsers(db)) {
    const actor = last.disabledBy.get(userId)
    if (!disabled && actor) drafts.push(draft({ actor, workspaceId: null }, 'user.disabled', { userId }))
    if (last.erased.has(userId))
      drafts.push(draft(INSTALLATION, 'erasure.begun', { erasureId: randomUUID(), userId }))
    else if (last.passwords.has(userId))
      drafts.push(
        draft(INSTALLATION, 'password.changed', { userId }, { credential: last.passwords.get(userId) }),
      )
  }
  return drafts
}

/** Left as they were, groups would give a role back at the next sign-in. */
function providersTakings(db: Db, events: readonly Event[]): Draft[] {
  const groups = new Map(listGroups(db).map((group) => [group.groupId, { removed: new Set<string>() }]))
  const drafts: Draft[] = []
  for (const event of events) {
    const known = 'groupId' in event.data ? groups.get(event.data.groupId) : undefined
    if (event.type === 'user.deprovisioned' && selectPassword.get(db, event.data.userId))
      drafts.push(draft(INSTALLATION, event.type, event.data))
    if (event.type === 'group.deleted' && known) drafts.push(draft(INSTALLATION, event.type, event.data))
    if (event.type !== 'group.changed') continue
    for (const userId of event.data.removed) known?.removed.add(userId)
    for (const userId of event.data.added) known?.removed.delete(userId)
  }
  for (const [groupId, { removed }] of groups)
    if (removed.size > 0)
      drafts.push(draft(INSTALLATION, 'group.changed', { groupId, added: [], removed: [...removed] }))
  return drafts
}

const withPassword = (db: Db): User[] =>
  listUsers(db).filter(({ userId }) => selectPassword.get(db, userId)?.hash)

/** What the operator must set right after a restore. */
export interface LooseEnds {
  /** Their password was changed after the backup, to one that is not known. */
  withoutPassword: string[]
  withoutOwner: string[]
}

/** Ends every grant of a restored log, and takes away again the access that `later` events took. It gives none. */
export async function repeatLostAccess(auth: Auth, later: readonly Event[]): Promise<LooseEnds> {
  const { store } = auth
  // An erasure that the backup caught half done must not be begun twice.
  await finishUserErasures(auth)
  const hadPassword = new Set(withPassword(await store.view()).map(({ userId }) => userId))
  await store.execute((db, now) => ({
    events: [
      ...listUsers(db).flatMap(({ userId }) => revocationsOf(db, now, SYSTEM, { userId }, 'restored')),
      ...takings(db, later),
      ...providersTakings(db, later),
    ],
    result: undefined,
  }))
  await finishUserErasures(auth)
  const db = await store.view()
  return {
    withoutPassword: listUsers(db).flatMap(({ userId, email, disabled }) =>
      disabled || !hadPassword.has(userId) || selectPassword.get(db, userId)?.hash ? [] : email,
    ),
    withoutOwner: listWorkspaces(db).flatMap(({ id, slug }) =>
      listMembers(db, id).some(({ role, disabled }) => role === 'owner' && !disabled) ? [] : slug,
    ),
  }
}
