import { randomUUID } from 'node:crypto'
import {
  type Caller,
  draft,
  type Draft,
  isoTime,
  notFound,
  Refusal,
  type Role,
  STRANGER,
} from '@throughline/events'
import { actorOf, endOfSession, findSession, newSession } from '../accounts/sessions.ts'
import { checkEmail, findUser, prepareUser } from '../accounts/users.ts'
import { authorize } from '../callers.ts'
import { type Auth, DAY } from '../context.ts'
import { hashOf, newSecret } from '../secrets.ts'
import { requireOwnerFor } from '../workspaces/commands.ts'
import { roleOf, workspaceById } from '../workspaces/queries.ts'
import { listInvitations, requireInvitation } from './queries.ts'

const INVITATION_MS = 7 * DAY

/** Makes a link that lets the holder of one email address join, once. The inviter passes it on. */
export async function invite(
  { store, settings }: Auth,
  caller: Caller,
  typed: string,
  role: Role,
): Promise<{ email: string; role: Role; url: string; expiresAt: string }> {
  const email = checkEmail(typed)
  return store.execute((db, now) => {
    const by = authorize(settings, db, caller, 'workspace:admin', now)
    requireOwnerFor(by, role, listInvitations(db, by, now).find((each) => each.email === email)?.role)
    const user = findUser(db, email)
    if (user && roleOf(db, by.workspaceId, user.userId))
      throw new Refusal(409, `${email} is already a member`, { hint: 'Change their role instead.' })
    const token = newSecret('invitation')
    const expiresAt = isoTime(now + INVITATION_MS)
    const payloads = { invitee: { email }, credential: { hash: hashOf(token) } }
    return {
      events: [draft(by, 'invitation.issued', { invitationId: randomUUID(), role, expiresAt }, payloads)],
      result: { email, role, url: `${settings.origin}/join?token=${token}`, expiresAt },
    }
  })
}

export function withdrawInvitation(
  { store, settings }: Auth,
  caller: Caller,
  invitationId: string,
): Promise<void> {
  return store.execute((db, now) => {
    const by = authorize(settings, db, caller, 'workspace:admin', now)
    const invitation = listInvitations(db, by, now).find((each) => each.invitationId === invitationId)
    if (!invitation) throw notFound('Invitation', 'It may have been used or withdrawn meanwhile.')
    requireOwnerFor(by, invitation.role)
    return { events: [draft(by, 'invitation.withdrawn', { invitationId })], result: undefined }
  })
}

export interface Acceptance {
  token: string
  sessionToken: string | undefined
  /** For an email that has no account yet. */
  name: string | undefined
  password: string
}

/** Joins the workspace. A new account gets a session; an existing one must already be signed in, since a link proves nobody's identity. */
export async function acceptInvitation(
  { store, settings }: Auth,
  { token, sessionToken, name, password }: Acceptance,
): Promise<{ slug: string; sessionToken: string | undefined }> {
  const offered = requireInvitation(await store.view(), token, store.now())
  const added =
    offered.userId === undefined && settings.passwords
      ? await prepareUser(STRANGER, { email: offered.email, name, password })
      : undefined
  return store.execute((db, now) => {
    const { invitationId, workspaceId, email, role, userId: existing } = requireInvitation(db, token, now)
    const userId = existing ?? added?.data.userId
    if (
      userId === undefined ||
      (existing !== undefined && findSession(db, sessionToken, now)?.userId !== existing)
    )
      throw new Refusal(403, `This invitation is for ${email}`, {
        hint: 'Sign in with that account, then accept it.',
      })
    const by = { actor: actorOf({ userId }), workspaceId }
    const joining: Draft[] = [
      draft(by, 'invitation.accepted', { invitationId, userId, newAccount: existing === undefined }),
      draft(by, 'role.assigned', { userId, role }),
    ]
    const { slug } = workspaceById(db, workspaceId)
    if (existing !== undefined || !added) return { events: joining, result: { slug, sessionToken } }
    const session = newSession(userId, now)
    return {
      events: [added, ...joining, ...endOfSession(db, sessionToken, now), session.started],
      result: { slug, sessionToken: session.token },
    }
  })
}
