import { column, type Db, sql } from '@throughline/event-log'
import { type Caller, isoTime, Refusal, requireScope, type Role } from '@throughline/events'
import { findUser, normalEmail } from '../accounts/users.ts'
import { hashOf } from '../secrets.ts'

export interface Invitation {
  invitationId: string
  workspaceId: string
  email: string
  role: Role
  inviterId: string | null
  expiresAt: string
}

type Row = Omit<Invitation, 'expiresAt'> & { expiresAt: number }

const OPEN = `
  SELECT id AS invitationId, workspace_id AS workspaceId, email, role, inviter_id AS inviterId, expires_at AS expiresAt
  FROM auth_invitations WHERE expires_at > ?`
const selectOfWorkspace = sql<Row>(`${OPEN} AND workspace_id = ? ORDER BY email`)
const selectByToken = sql<Row>(`${OPEN} AND hash = ?`)

const invitationOf = (row: Row): Invitation => ({ ...row, expiresAt: isoTime(row.expiresAt) })

export function listInvitations(db: Db, caller: Caller, now: number): Invitation[] {
  requireScope(caller, 'workspace:admin')
  return selectOfWorkspace.all(db, now, caller.workspaceId).map(invitationOf)
}

/** What a link offers, and the account that its email already has, if any. */
export function requireInvitation(
  db: Db,
  token: string,
  now: number,
): Invitation & { userId: string | undefined } {
  const found = selectByToken.get(db, now, hashOf(token))
  if (!found) {
    throw new Refusal(403, 'This invitation has been used, withdrawn or has expired', {
      hint: 'If you have already joined, sign in. Otherwise ask a workspace admin for a new link.',
    })
  }
  return { ...invitationOf(found), userId: findUser(db, found.email)?.userId }
}

const selectSponsor = column<string>(`
  SELECT w.slug FROM auth_users u JOIN auth_workspaces w ON w.id = u.sponsor_id WHERE u.email = ?`)

/** The workspace whose admin's link made this account. That admin could have used the link. */
export const sponsorOf = (db: Db, email: string): string | undefined =>
  selectSponsor.get(db, normalEmail(email))
