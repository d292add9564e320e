import { type Db, sql } from '@throughline/event-log'

const selectUser = sql<{ name: string | null; email: string | null }>(
  'SELECT name, email FROM auth_users WHERE id = ?',
)
const selectGrant = sql<{
  userId: string
  clientId: string | null
  name: string | null
  scopes: string
  issuedAt: string
}>(`
  SELECT user_id AS userId, client_id AS clientId, name, scopes, issued_at AS issuedAt FROM auth_grants WHERE id = ?`)
const selectClient = sql<{ name: string }>('SELECT name FROM auth_clients WHERE id = ?')
const selectWorkspace = sql<{ slug: string; name: string }>(
  'SELECT slug, name FROM auth_workspaces WHERE id = ?',
)

/** What the ids in the log stand for. An erased user has no name or email. */
export const directory = {
  user: (db: Db, id: string) => selectUser.get(db, id),
  grant: (db: Db, id: string) => selectGrant.get(db, id),
  client: (db: Db, id: string) => selectClient.get(db, id),
  workspace: (db: Db, id: string) => selectWorkspace.get(db, id),
}
