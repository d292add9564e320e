import { type Db, type Projection, sql } from '@throughline/event-log'
import type { Event } from '@throughline/events'

const link = sql('INSERT OR REPLACE INTO auth_identities VALUES (?, ?, ?)')
const unlink = sql('DELETE FROM auth_identities WHERE user_id = ?')
const offer = sql('INSERT OR REPLACE INTO auth_sign_in_links VALUES (?, ?, ?)')
const endOffer = sql('DELETE FROM auth_sign_in_links WHERE user_id = ?')
const list = sql('INSERT OR REPLACE INTO auth_listings VALUES (?, ?, ?, ?)')
const unlist = sql('DELETE FROM auth_listings WHERE user_id = ?')
const markDeleted = sql(`
  INSERT INTO auth_listings VALUES (?, NULL, NULL, NULL) ON CONFLICT DO UPDATE SET user_name = NULL, listing = NULL`)
const bar = sql('INSERT OR IGNORE INTO auth_barred VALUES (?)')
const unbar = sql('DELETE FROM auth_barred WHERE user_id = ?')
const setProfile = sql('UPDATE auth_users SET email = ?, name = ? WHERE id = ?')
const dropPassword = sql('UPDATE auth_users SET password_hash = NULL WHERE id = ?')
const putGroup = sql(`
  INSERT INTO auth_groups VALUES (?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET name = excluded.name, external_id = excluded.external_id`)
const dropGroup = sql('DELETE FROM auth_groups WHERE id = ?')
const join = sql('INSERT OR IGNORE INTO auth_group_members VALUES (?, ?)')
const leave = sql('DELETE FROM auth_group_members WHERE group_id = ? AND user_id = ?')
const leaveAll = sql('DELETE FROM auth_group_members WHERE user_id = ?')
const empty = sql('DELETE FROM auth_group_members WHERE group_id = ?')

const withdrawOffer = (
  db: Db,
  { data }: Event<'session.started' | 'user.disabled' | 'password.changed'>,
): void => endOffer.run(db, data.userId)

export const federation: Projection = {
  name: 'federation',
  version: 1,
  // A listing of NULL marks an account that the provider has deleted. The barred are those whom the operator disabled.
  schema: `
    CREATE TABLE auth_identities (issuer TEXT, subject TEXT, user_id TEXT NOT NULL, PRIMARY KEY (issuer, subject), UNIQUE (user_id, issuer)) STRICT, WITHOUT ROWID;
    CREATE TABLE auth_sign_in_links (user_id TEXT PRIMARY KEY, hash TEXT UNIQUE, expires_at INTEGER NOT NULL) STRICT, WITHOUT ROWID;
    CREATE TABLE auth_listings (user_id TEXT PRIMARY KEY, user_name TEXT, external_id TEXT, listing TEXT) STRICT, WITHOUT ROWID;
    CREATE INDEX auth_listings_by_name ON auth_listings (user_name);
    CREATE INDEX auth_listings_by_external_id ON auth_listings (external_id);
    CREATE TABLE auth_barred (user_id TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
    CREATE TABLE auth_groups (id TEXT PRIMARY KEY, name TEXT NOT NULL, external_id TEXT, created_at TEXT NOT NULL) STRICT, WITHOUT ROWID;
    CREATE TABLE auth_group_members (group_id TEXT, user_id TEXT, PRIMARY KEY (group_id, user_id)) STRICT, WITHOUT ROWID;
    CREATE INDEX auth_groups_by_member ON auth_group_members (user_id)`,
  on: {
    'identity.linked'(db, { data, payloads: { credential } }) {
      if (credential) link.run(db, credential.issuer, credential.subject, data.userId)
    },
    'sign-in.offered': (db, { data, payloads }) =>
      offer.run(db, data.userId, payloads.credential?.hash ?? null, Date.parse(data.expiresAt)),
    'session.started': withdrawOffer,
    'user.disabled'(db, event) {
      withdrawOffer(db, event)
      if (event.actor.kind === 'operator') bar.run(db, event.data.userId)
    },
    'user.enabled': (db, { data }) => unbar.run(db, data.userId),
    'password.changed': withdrawOffer,
    'log.restored': (db) => db.exec('DELETE FROM auth_sign_in_links'),
    'user.provisioned'(db, { data: { userId }, payloads: { profile } }) {
      if (!profile) return unlist.run(db, userId)
      const { userName, externalId, givenName, familyName, emailIsUserName } = profile.listing
      setProfile.run(db, profile.email, profile.name, userId)
      return list.run(
        db,
        userId,
        userName.toLowerCase(),
        externalId ?? null,
        JSON.stringify({ userName, externalId, givenName, familyName, emailIsUserName }),
      )
    },
    'user.deprovisioned'(db, { data: { userId } }) {
      for (const statement of [markDeleted, unlink, leaveAll, dropPassword]) statement.run(db, userId)
    },
    'user.erased'(db, { data: { userId } }) {
      list.run(db, userId, null, null, null)
      leaveAll.run(db, userId)
    },
    'group.provisioned': (db, { data, payloads: { group }, time }) =>
      putGroup.run(db, data.groupId, group?.name ?? '', group?.externalId ?? null, time),
    'group.changed'(db, { data }) {
      for (const userId of data.added) join.run(db, data.groupId, userId)
      for (const userId of data.removed) leave.run(db, data.groupId, userId)
    },
    'group.deleted'(db, { data }) {
      for (const statement of [empty, dropGroup]) statement.run(db, data.groupId)
    },
  },
  revise: {
    'identity.linked': (db, { data }) => unlink.run(db, data.userId),
    'user.provisioned': (db, { data }) => unlist.run(db, data.userId),
  },
}
