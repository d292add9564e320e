import { type Projection, sql } from '@throughline/event-log'

const insertClient = sql('INSERT INTO auth_clients VALUES (?, ?, ?, ?)')
const dropLapsed = sql('DELETE FROM auth_clients WHERE expires_at <= ?')
const redescribe = sql('UPDATE auth_clients SET name = ?, redirect_uris = ? WHERE id = ?')
const keep = sql('UPDATE auth_clients SET expires_at = NULL WHERE id = ?')

export const clients: Projection = {
  name: 'clients',
  version: 1,
  schema: `
    CREATE TABLE auth_clients (
      id TEXT PRIMARY KEY, name TEXT NOT NULL, redirect_uris TEXT NOT NULL, expires_at INTEGER
    ) STRICT;
    CREATE INDEX auth_clients_by_expiry ON auth_clients (expires_at) WHERE expires_at IS NOT NULL`,
  on: {
    'client.registered'(db, { data, payloads: { client }, time }) {
      dropLapsed.run(db, Date.parse(time))
      const redirectUris = JSON.stringify(client?.redirectUris ?? [])
      insertClient.run(db, data.clientId, client?.name ?? '', redirectUris, Date.parse(data.expiresAt))
    },
    'grant.issued': (db, { data }) => keep.run(db, data.clientId ?? null),
  },
  revise: {
    'client.registered': (db, { data, payloads: { client } }) =>
      redescribe.run(db, client?.name ?? '', JSON.stringify(client?.redirectUris ?? []), data.clientId),
  },
}
