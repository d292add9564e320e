import { type Projection, sql } from '@throughline/event-log'

const insertInvitation = sql('INSERT OR REPLACE INTO auth_invitations VALUES (?, ?, ?, ?, ?, ?, ?)')
const dropExpired = sql('DELETE FROM auth_invitations WHERE workspace_id = ? AND expires_at <= ?')
const noteSponsor = sql(`
  UPDATE auth_users SET sponsor_id = (SELECT workspace_id FROM auth_invitations WHERE id = ? AND inviter_id IS NOT NULL) WHERE id = ?`)
const dropOne = sql('DELETE FROM auth_invitations WHERE id = ?')
const dropSentBy = sql('DELETE FROM auth_invitations WHERE inviter_id = ?')
const dropBeyond = sql(`
  DELETE FROM auth_invitations WHERE inviter_id = @userId AND workspace_id = @workspaceId
    AND @role <> 'owner' AND (@role <> 'admin' OR role = 'owner')`)
const dropSentTo = sql(
  'DELETE FROM auth_invitations WHERE workspace_id = ? AND email = (SELECT email FROM auth_users WHERE id = ?)',
)

export const invitations: Projection = {
  name: 'invitations',
  version: 1,
  // A link is its maker's word, so it ends when they could no longer make it, or someone else may have made it as them.
  schema: `
    CREATE TABLE auth_invitations (
      id TEXT PRIMARY KEY, workspace_id TEXT NOT NULL, email TEXT NOT NULL, role TEXT NOT NULL, hash TEXT NOT NULL UNIQUE,
      inviter_id TEXT, expires_at INTEGER NOT NULL, UNIQUE (workspace_id, email)
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX auth_invitations_by_inviter ON auth_invitations (inviter_id)`,
  on: {
    'invitation.issued'(db, { workspaceId, actor, data, payloads: { invitee, credential }, time }) {
      dropExpired.run(db, workspaceId, Date.parse(time))
      if (!invitee || !credential) return
      const { invitationId, role, expiresAt } = data
      insertInvitation.run(
        db,
        invitationId,
        workspaceId,
        invitee.email,
        role,
        credential.hash,
        actor.userId ?? null,
        Date.parse(expiresAt),
      )
    },
    'invitation.accepted'(db, { data }) {
      if (data.newAccount) noteSponsor.run(db, data.invitationId, data.userId)
      dropOne.run(db, data.invitationId)
    },
    'invitation.withdrawn': (db, { data }) => dropOne.run(db, data.invitationId),
    'role.assigned'(db, { workspaceId, data: { userId, role } }) {
      dropBeyond.run(db, { workspaceId, userId, role })
      dropSentTo.run(db, workspaceId, userId)
    },
    'member.removed': (db, { workspaceId, data: { userId } }) =>
      dropBeyond.run(db, { workspaceId, userId, role: '' }),
    'log.restored': (db) => db.exec('DELETE FROM auth_invitations'),
    'user.disabled': (db, { data }) => dropSentBy.run(db, data.userId),
    'password.changed': (db, { data }) => dropSentBy.run(db, data.userId),
  },
  revise: { 'invitation.issued': (db, { data }) => dropOne.run(db, data.invitationId) },
}
