import type { Db } from '@throughline/event-log'
import type { Actor } from '@throughline/events'
import type { Directory } from '../context.ts'
import type { Entry } from './entries.ts'

/** Who made an entry. A call names its grant alone, which stands for a user and a client. */
export function actorOf(
  directory: Directory,
  db: Db,
  { actor, caller = '' }: Pick<Entry, 'actor' | 'caller'>,
): Actor {
  if (actor) return actor
  const grant = directory.grant(db, caller)
  if (!grant)
    return caller === 'operator' || caller === 'provider'
      ? { kind: caller }
      : { kind: 'user', userId: caller }
  return { kind: 'grant', userId: grant.userId, grantId: caller, clientId: grant.clientId ?? undefined }
}
