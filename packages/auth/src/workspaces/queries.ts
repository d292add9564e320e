import { column, type Db, sql } from '@throughline/event-log'
import { notFound, type Plan, type Role } from '@throughline/events'

export interface Workspace {
  id: string
  slug: string
  name: string
  plan: Plan
  mcpEnabled: number
}

export interface Member {
  userId: string
  email: string
  name: string
  role: Role
  disabled: boolean
}

const COLUMNS = 'w.id, w.slug, w.name, w.plan, w.mcp_enabled AS mcpEnabled'
const selectBySlug = sql<Workspace>(`SELECT ${COLUMNS} FROM auth_workspaces w WHERE slug = ?`)
const selectById = sql<Workspace>(`SELECT ${COLUMNS} FROM auth_workspaces w WHERE id = ?`)
const selectAll = sql<Workspace>(`SELECT ${COLUMNS} FROM auth_workspaces w ORDER BY slug`)
const selectOfUser = sql<Workspace>(`
  SELECT ${COLUMNS} FROM auth_members m JOIN auth_workspaces w ON w.id = m.workspace_id
  WHERE m.user_id = ? ORDER BY w.slug`)
const selectRole = column<Role>('SELECT role FROM auth_members WHERE workspace_id = ? AND user_id = ?')
type MemberRow = Omit<Member, 'disabled'> & { disabled: number }
const MEMBERS = `
  SELECT u.id AS userId, u.email, u.name, m.role, u.disabled FROM auth_members m JOIN auth_users u ON u.id = m.user_id
  WHERE m.workspace_id = ?`
const selectMembers = sql<MemberRow>(`${MEMBERS} ORDER BY u.email`)
const selectMember = sql<MemberRow>(`${MEMBERS} AND m.user_id = ?`)
const memberOf = (row: MemberRow): Member => ({ ...row, disabled: row.disabled === 1 })

export const findWorkspace = (db: Db, slug: string): Workspace | undefined => selectBySlug.get(db, slug)
export const listWorkspaces = (db: Db): Workspace[] => selectAll.all(db)
export const workspacesOf = (db: Db, userId: string): Workspace[] => selectOfUser.all(db, userId)
export const listMembers = (db: Db, workspaceId: string): Member[] =>
  selectMembers.all(db, workspaceId).map(memberOf)
export const roleOf = (db: Db, workspaceId: string, userId: string): Role | undefined =>
  selectRole.get(db, workspaceId, userId)

export function requireMember(db: Db, workspaceId: string, userId: string): Member {
  const member = selectMember.get(db, workspaceId, userId)
  if (!member) throw notFound('Member', 'They may have been removed meanwhile.')
  return memberOf(member)
}

export function workspaceById(db: Db, id: string): Workspace {
  const workspace = selectById.get(db, id)
  if (!workspace) throw notFound('Workspace', 'Check the address.')
  return workspace
}
