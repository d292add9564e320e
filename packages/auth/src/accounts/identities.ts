import { column, type Db, sql } from '@throughline/event-log'

/** Who acted, in the words that people know them by. */
export interface Identity {
  name: string
  email: string | null
  /** The name of the client or service token that they acted through. */
  client: string | null
}

const selectUser = sql<{ name: string | null; email: string | null }>(
  'SELECT name, email FROM auth_users WHERE id = ?',
)
const selectClient = column<string | null>('SELECT name FROM auth_grants WHERE id = ?')

/** For ids from a record that the caller has been let into. With no user, it was the operator. */
export function identityOf(
  db: Db,
  { userId, grantId }: { userId?: string | null; grantId?: string | null },
): Identity {
  const user = userId ? selectUser.get(db, userId) : { name: 'The operator', email: null }
  return {
    name: user?.name ?? 'A former user',
    email: user?.email ?? null,
    client: grantId ? (selectClient.get(db, grantId) ?? 'A client') : null,
  }
}
