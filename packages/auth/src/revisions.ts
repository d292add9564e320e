import { column, type Projection } from '@throughline/event-log'

const CHANGES = [
  'UPDATE OF revoked_at, expires_at ON auth_grants',
  'UPDATE OF disabled ON auth_users',
  'UPDATE OF slug, plan, mcp_enabled ON auth_workspaces',
  'UPDATE ON auth_access_tokens',
  'UPDATE ON auth_members',
  // A role is changed by replacing its row, which fires no other trigger.
  'INSERT ON auth_members',
  ...['grants', 'users', 'workspaces', 'access_tokens', 'members'].map((table) => `DELETE ON auth_${table}`),
]

/** Counts every change to the tables that say what a token's holder may do, whatever event made it. */
export const revisions: Projection = {
  name: 'revisions',
  version: 1,
  schema: `
    CREATE TABLE auth_revision (revision INTEGER NOT NULL) STRICT; INSERT INTO auth_revision VALUES (0);
    ${CHANGES.map((change, index) => `CREATE TRIGGER auth_change_${index} AFTER ${change} BEGIN UPDATE auth_revision SET revision = revision + 1; END`).join(';')}`,
  on: {},
}

export const authRevision = column<number>('SELECT revision FROM auth_revision')
