import { type Projection, sql } from '@throughline/event-log'

const insertWorkspace = sql("INSERT INTO auth_workspaces VALUES (?, ?, ?, 'full', 1)")
const configure = sql(`
  UPDATE auth_workspaces SET name = coalesce(?, name), plan = coalesce(?, plan), mcp_enabled = coalesce(?, mcp_enabled)
  WHERE id = ?`)
const assignRole = sql('INSERT OR REPLACE INTO auth_members VALUES (?, ?, ?, ?)')
const removeMember = sql('DELETE FROM auth_members WHERE workspace_id = ? AND user_id = ?')

export const workspaces: Projection = {
  name: 'workspaces',
  version: 1,
  schema: `
    CREATE TABLE auth_workspaces (
      id TEXT PRIMARY KEY, slug TEXT NOT NULL UNIQUE, name TEXT NOT NULL, plan TEXT NOT NULL, mcp_enabled INTEGER NOT NULL
    ) STRICT, WITHOUT ROWID;
    CREATE TABLE auth_members (
      workspace_id TEXT NOT NULL, user_id TEXT NOT NULL, role TEXT NOT NULL, by_group INTEGER NOT NULL,
      PRIMARY KEY (workspace_id, user_id)
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX auth_members_by_user ON auth_members (user_id)`,
  on: {
    'workspace.created'(db, { workspaceId, data, payloads }) {
      insertWorkspace.run(db, workspaceId, data.slug, payloads.workspace?.name ?? data.slug)
    },
    'workspace.configured'(db, { workspaceId, data: { plan, mcpEnabled }, payloads }) {
      const enabled = mcpEnabled === undefined ? null : Number(mcpEnabled)
      configure.run(db, payloads.workspace?.name ?? null, plan ?? null, enabled, workspaceId)
    },
    'role.assigned': (db, { workspaceId, data }) =>
      assignRole.run(db, workspaceId, data.userId, data.role, Number(data.byGroup ?? false)),
    'member.removed': (db, { workspaceId, data }) => removeMember.run(db, workspaceId, data.userId),
  },
}
