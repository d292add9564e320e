import { randomUUID } from 'node:crypto'
import { column, type Db, sql } from '@throughline/event-log'
import { draft, type Draft, notFound, Refusal } from '@throughline/events'
import type { Auth, AuthSettings } from '../context.ts'
import { adoption, BY_PROVIDER, requireSetUp } from './adoption.ts'
import { rolesByGroups } from './roles.ts'
import { findListedUsers, requireListedUser } from './users.ts'

export interface Group {
  groupId: string
  name: string
  externalId: string | null
  createdAt: string
}

export interface GroupContent extends Pick<Group, 'name' | 'externalId'> {
  members: ReadonlySet<string>
}

const GROUPS =
  'SELECT g.id AS groupId, g.name, g.external_id AS externalId, g.created_at AS createdAt FROM auth_groups g'
const selectAll = sql<Group>(`${GROUPS} ORDER BY g.created_at, g.id`)
const selectOne = sql<Group>(`${GROUPS} WHERE g.id = ?`)
const selectOfUser = sql<Group>(
  `${GROUPS} JOIN auth_group_members m ON m.group_id = g.id WHERE m.user_id = ?`,
)
const selectGroupOwners = column<string>("SELECT user_id FROM auth_members WHERE role = 'owner' AND by_group")
const selectMembers = column<string>('SELECT user_id FROM auth_group_members WHERE group_id = ?')

export const listGroups = (db: Db): Group[] => selectAll.all(db)
export const membersOfGroup = (db: Db, groupId: string): string[] => selectMembers.all(db, groupId)

export function requireGroup(db: Db, groupId: string): Group {
  const group = selectOne.get(db, groupId)
  if (!group) throw notFound('Group', 'Find it by displayName.')
  return group
}

/** A role may be mapped from a group's name, or from the provider's id for it. */
const namesOf = ({ name, externalId }: Pick<Group, 'name' | 'externalId'>): string[] =>
  [name, externalId ?? []].flat()

/** Whether any of these groups gives a role. Once one from SCIM does, SCIM's word counts and claims do not. */
export const giveRoles = (
  { groupRoles }: AuthSettings,
  groups: readonly Pick<Group, 'name' | 'externalId'>[],
): boolean =>
  groups.flatMap(namesOf).some((name) => groupRoles.some(({ group }) => group === name.toLowerCase()))

export const groupsOfUser = (db: Db, userId: string, except?: string): string[] =>
  selectOfUser.all(db, userId).flatMap((group) => (group.groupId === except ? [] : namesOf(group)))

/** The events that take a group from what it is to `wanted`, or with undefined delete it, and its members' roles with it. */
function groupChange(
  db: Db,
  now: number,
  { settings }: Auth,
  groupId: string,
  wanted: GroupContent | undefined,
): Draft[] {
  const [before, held] = [selectOne.get(db, groupId), new Set(membersOfGroup(db, groupId))]
  // A provider may still name someone whom it has deleted.
  const members = new Set(
    [...(wanted?.members ?? [])].filter(
      (id) => held.has(id) || findListedUsers(db, 'id', id)[0]?.userId === id,
    ),
  )
  const [added, removed] = [[...members.difference(held)], [...held.difference(members)]]
  const isRenamed = before?.name !== wanted?.name || before?.externalId !== wanted?.externalId
  // A last owner who stayed beyond their group goes once there is another.
  const touched = [
    ...(isRenamed ? members.union(held) : [...added, ...removed]),
    ...selectGroupOwners.all(db),
  ]
  const groupsOf = new Map(
    touched.map((id) => [
      id,
      [...groupsOfUser(db, id, groupId), ...(wanted && members.has(id) ? namesOf(wanted) : [])],
    ]),
  )
  const roles = giveRoles(settings, [before ?? [], wanted ?? []].flat())
    ? rolesByGroups(db, now, settings, groupsOf)
    : []
  if (!wanted) return [draft(BY_PROVIDER, 'group.deleted', { groupId }), ...roles]

  const { name, externalId } = wanted
  if (
    isRenamed &&
    listGroups(db).some(
      (other) => other.groupId !== groupId && other.name.toLowerCase() === name.toLowerCase(),
    )
  )
    throw new Refusal(409, 'Another group has this displayName')
  return [
    ...(isRenamed
      ? [
          draft(
            BY_PROVIDER,
            'group.provisioned',
            { groupId },
            { group: { name, externalId: externalId ?? undefined } },
          ),
        ]
      : []),
    ...(added.length + removed.length > 0
      ? [draft(BY_PROVIDER, 'group.changed', { groupId, added, removed })]
      : []),
    ...added.flatMap((id) => adoption(db, now, requireListedUser(db, id))),
    ...roles,
  ]
}

export const provisionGroup = (auth: Auth, content: GroupContent): Promise<string> =>
  auth.store.execute((db, now) => {
    requireSetUp(db)
    const groupId = randomUUID()
    return { events: groupChange(db, now, auth, groupId, content), result: groupId }
  })

export const changeGroup = (
  auth: Auth,
  groupId: string,
  change: (content: GroupContent) => GroupContent | undefined,
): Promise<void> =>
  auth.store.execute((db, now) => {
    const content = { ...requireGroup(db, groupId), members: new Set(membersOfGroup(db, groupId)) }
    return { events: groupChange(db, now, auth, groupId, change(content)), result: undefined }
  })
