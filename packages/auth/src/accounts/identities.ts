import type { Db } from '@throughline/event-log'
import { directory } from './directory.ts'

/** Who acted, in the words that people know them by. */
export interface Identity {
  name: string
  email: string | null
  /** The name of the client or service token that they acted through. */
  client: string | null
}

/** For ids from a record that the caller has been let into. With no user, it was the operator. */
export function identityOf(
  db: Db,
  { userId, grantId }: { userId?: string | null; grantId?: string | null },
): Identity {
  const user = userId ? directory.user(db, userId) : { name: 'The operator', email: null }
  return {
    name: user?.name ?? 'A former user',
    email: user?.email ?? null,
    client: grantId ? (directory.grant(db, grantId)?.name ?? 'A client') : null,
  }
}
