import type { Db } from '@throughline/event-log'
import { draft, type Draft, PROVIDER, Refusal } from '@throughline/events'
import { needsSetup } from '../accounts/setup.ts'
import { revocationsOf } from '../grants/revoke.ts'
import { sponsorOf } from '../invitations/queries.ts'

export const BY_PROVIDER = { actor: PROVIDER, workspaceId: null }

/** An account that the provider made first would leave nobody to set the installation up. */
export function requireSetUp(db: Db): void {
  if (needsSetup(db))
    throw new Refusal(403, 'Throughline is not set up yet', {
      hint: 'Open the set-up link that the server printed when it started.',
    })
}

/** An admin may have used their own invitation to make an account under another's email. When the provider vouches for the email, that way in ends. */
export const adoption = (
  db: Db,
  now: number,
  { userId, email }: { userId: string; email: string },
): Draft[] =>
  sponsorOf(db, email) === undefined
    ? []
    : [
        draft(BY_PROVIDER, 'password.changed', { userId }, {}),
        ...revocationsOf(db, now, PROVIDER, { userId }, 'password-changed'),
      ]
