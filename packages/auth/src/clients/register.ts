import { randomUUID } from 'node:crypto'
import { Type } from '@sinclair/typebox'
import { type Db, sql } from '@throughline/event-log'
import { Choice, draft, isoTime, isRecord, parseInput, Refusal, STRANGER, Text } from '@throughline/events'
import { type Auth, DAY } from '../context.ts'
import { redirectFault } from './redirects.ts'

export const GRANT_TYPES = ['authorization_code', 'refresh_token']
const MOST_REDIRECT_CHARACTERS = 4000
const UNUSED_CLIENT_MS = 30 * DAY

const Redirects = Type.Object({
  redirect_uris: Type.Array(Type.String({ minLength: 1, maxLength: 2000 }), { minItems: 1, maxItems: 10 }),
})
const Metadata = Type.Object({
  client_name: Type.Optional(Text(100)),
  token_endpoint_auth_method: Type.Optional(Choice(['none'])),
  grant_types: Type.Optional(Type.Array(Type.String())),
  response_types: Type.Optional(Type.Array(Type.String())),
})

function refusingAs<Result>(code: string, read: () => Result): Result {
  try {
    return read()
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(400, error.message, { code }) : error
  }
}

export interface Registration {
  client_id: string
  client_id_issued_at: number
  client_name: string
  redirect_uris: string[]
  token_endpoint_auth_method: 'none'
  grant_types: string[]
  response_types: ['code']
}

/** Dynamic client registration (RFC 7591), for public clients. */
export async function registerClient({ store, settings }: Auth, body: unknown): Promise<Registration> {
  // Some clients write null for a field that they leave unset.
  const sent = isRecord(body)
    ? Object.fromEntries(Object.entries(body).filter(([, value]) => value !== null))
    : body

  const { name, grantTypes } = refusingAs('invalid_client_metadata', () => {
    const { client_name, grant_types = GRANT_TYPES, response_types = ['code'] } = parseInput(Metadata, sent)
    const kept = GRANT_TYPES.filter((type) => grant_types.includes(type))
    if (kept.length === 0) throw new Refusal(400, 'grant_types must hold authorization_code or refresh_token')
    if (!response_types.includes('code')) throw new Refusal(400, 'response_types must hold code')
    return {
      name: client_name?.replaceAll(/[\p{Cc}\p{Cf}]/gu, '').trim() || 'Local coding client',
      grantTypes: kept,
    }
  })
  const redirectUris = refusingAs('invalid_redirect_uri', () => {
    const uris = parseInput(Redirects, sent).redirect_uris
    for (const [index, uri] of uris.entries()) {
      const fault = redirectFault(uri, settings.redirectSchemes)
      if (fault) throw new Refusal(400, `redirect_uris[${index}] ${fault}`)
    }
    if (uris.join('').length > MOST_REDIRECT_CHARACTERS) {
      throw new Refusal(400, `redirect_uris must be at most ${MOST_REDIRECT_CHARACTERS} characters together`)
    }
    return uris
  })

  return store.execute((_, now) => {
    const data = { clientId: randomUUID(), expiresAt: isoTime(now + UNUSED_CLIENT_MS) }
    return {
      events: [
        draft({ actor: STRANGER, workspaceId: null }, 'client.registered', data, {
          client: { name, redirectUris },
        }),
      ],
      result: {
        client_id: data.clientId,
        client_id_issued_at: Math.floor(now / 1000),
        client_name: name,
        redirect_uris: redirectUris,
        token_endpoint_auth_method: 'none',
        grant_types: grantTypes,
        response_types: ['code'],
      },
    }
  })
}

export interface Client {
  clientId: string
  name: string
  redirectUris: string[]
}

const selectClient = sql<{ name: string; redirectUris: string }>(`
  SELECT name, redirect_uris AS redirectUris FROM auth_clients WHERE id = ? AND (expires_at IS NULL OR expires_at > ?)`)

export function findClient(db: Db, clientId: string, now: number): Client | undefined {
  const found = selectClient.get(db, clientId, now)
  return found && { clientId, name: found.name, redirectUris: JSON.parse(found.redirectUris) }
}
