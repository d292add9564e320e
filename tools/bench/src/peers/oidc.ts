// oidc-provider with every advantage: a plain map as its store, opaque tokens, and no ID token to sign.
import { generateKeyPairSync } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { type Adapter, type AdapterPayload, Provider } from 'oidc-provider'

const stored = new Map<string, AdapterPayload>()
const unused = (): Promise<never> => Promise.reject(new Error('A refresh does not need this'))
const adapter: Adapter = {
  upsert: async (id, payload) => void stored.set(id, payload),
  find: async (id) => stored.get(id),
  consume: async (id) => void Object.assign(stored.get(id) ?? {}, { consumed: Date.now() / 1000 }),
  destroy: unused,
  findByUid: unused,
  findByUserCode: unused,
  revokeByGrantId: unused,
}

const [clientId, accountId, scope] = ['peer', 'someone', 'offline_access']
const provider = new Provider('http://127.0.0.1', {
  adapter: () => adapter,
  clients: [
    {
      client_id: clientId,
      token_endpoint_auth_method: 'none',
      grant_types: ['authorization_code', 'refresh_token'],
      redirect_uris: ['http://127.0.0.1/callback'],
    },
  ],
  features: { devInteractions: { enabled: false } },
  findAccount: () => ({ accountId, claims: () => ({ sub: accountId }) }),
  jwks: { keys: [generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({ format: 'jwk' })] },
  rotateRefreshToken: true,
  ttl: { AccessToken: 3600, RefreshToken: 86_400, Grant: 86_400 },
})

async function mint(): Promise<string> {
  const client = await provider.Client.find(clientId)
  if (!client) throw new Error('The client is missing')
  const grant = new provider.Grant({ accountId, clientId })
  grant.addOIDCScope(scope)
  return new provider.RefreshToken({
    client,
    accountId,
    scope,
    grantId: await grant.save(),
    gty: 'authorization_code',
  }).save()
}

const handle = provider.callback()
const server = createServer((request, response) => {
  const count = Number(/^\/mint\/(\d+)/.exec(request.url ?? '')?.[1])
  if (count) {
    stored.clear()
    void Promise.all(Array.from({ length: count }, mint)).then((tokens) =>
      response.end(JSON.stringify(tokens)),
    )
  } else void handle(request, response)
})
await once(server.listen(0, '127.0.0.1'), 'listening')
const address = server.address()
console.log(JSON.stringify({ url: `http://127.0.0.1:${typeof address === 'object' ? address?.port : ''}` }))
