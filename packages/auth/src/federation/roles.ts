import { column, type Db, sql } from '@throughline/event-log'
import { draft, type Draft, PROVIDER, type Role, ROLES } from '@throughline/events'
import type { AuthSettings } from '../context.ts'
import { revocationsOf } from '../grants/revoke.ts'
import { findWorkspace, listMembers } from '../workspaces/queries.ts'

const selectHeld = sql<{ workspaceId: string; role: Role; byGroup: number }>(
  'SELECT workspace_id AS workspaceId, role, by_group AS byGroup FROM auth_members WHERE user_id = ?',
)

const selectIsActive = column<number>('SELECT 1 FROM auth_users WHERE id = ? AND disabled = 0')

const rank = (role: Role | undefined): number => (role ? ROLES.indexOf(role) : -1)

/**
 * The events that bring some users' roles in line with their groups. A role that a group gave follows the groups. One
 * that a person gave is only ever raised, and a workspace's last owner stays.
 */
export function rolesByGroups(
  db: Db,
  now: number,
  { groupRoles }: AuthSettings,
  groupsOf: ReadonlyMap<string, readonly string[]>,
): Draft[] {
  function rolesFor(groups: readonly string[]): Map<string, Role> {
    const names = new Set(groups.map((group) => group.toLowerCase()))
    const wanted = new Map<string, Role>()
    for (const { group, slug, role } of groupRoles) {
      const id = names.has(group) && findWorkspace(db, slug)?.id
      if (id && rank(role) > rank(wanted.get(id))) wanted.set(id, role)
    }
    return wanted
  }
  const users = Array.from(groupsOf, ([userId, groups]) => ({ userId, wanted: rolesFor(groups) }))

  const owners = new Map<string, Set<string>>()
  function mayLeaveOwners(workspaceId: string, userId: string): boolean {
    const left =
      owners.get(workspaceId) ??
      new Set(
        listMembers(db, workspaceId).flatMap((each) =>
          each.role === 'owner' && !each.disabled ? each.userId : [],
        ),
      )
    owners.set(workspaceId, left)
    const hasHeir = users.some(
      (each) => each.wanted.get(workspaceId) === 'owner' && selectIsActive.get(db, each.userId),
    )
    if (!hasHeir && left.size === 1 && left.has(userId)) return false
    left.delete(userId)
    return true
  }

  return users.flatMap(({ userId, wanted }) => {
    const held = new Map(selectHeld.all(db, userId).map((each) => [each.workspaceId, each]))
    return [...new Set([...wanted.keys(), ...held.keys()])].flatMap((workspaceId): Draft[] => {
      const [role, { role: before, byGroup } = { role: undefined, byGroup: 0 }] = [
        wanted.get(workspaceId),
        held.get(workspaceId),
      ]
      const isLowered = rank(role) < rank(before)
      if (
        role === before ||
        (isLowered && (byGroup === 0 || (before === 'owner' && !mayLeaveOwners(workspaceId, userId))))
      )
        return []
      const by = { actor: PROVIDER, workspaceId }
      return role
        ? [draft(by, 'role.assigned', { userId, role, byGroup: true })]
        : [
            draft(by, 'member.removed', { userId }),
            ...revocationsOf(db, now, PROVIDER, { userId, workspaceId }, 'member-removed'),
          ]
    })
  })
}
