import { generateKeyPairSync } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { listMembers } from '@throughline/auth'
import { Provider } from 'oidc-provider'
import { createBrowser } from '../src/index.ts'
import { createWorld } from './world.ts'

const SCIM_TOKEN = 'the-token-that-the-identity-provider-holds'

const key = generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({ format: 'jwk' })

/** A server with a real OpenID provider beside it. `claims` holds, by subject, what the provider says of each person. */
export async function federated(t, env = {}) {
  const server = createServer()
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const stopProvider = () => server.close().closeAllConnections()
  t.teardown(stopProvider)
  const issuer = `http://127.0.0.1:${server.address().port}`
  const settings = {
    THROUGHLINE_OIDC_ISSUER: issuer,
    THROUGHLINE_OIDC_CLIENT_ID: 'throughline',
    THROUGHLINE_OIDC_CLIENT_SECRET: 'a secret: with / odd characters',
    THROUGHLINE_GROUP_ROLES: 'Engineers=acme:member, CN=Leads,OU=Staff=acme:admin',
    THROUGHLINE_SCIM_TOKEN: SCIM_TOKEN,
    ...env,
  }
  const world = await createWorld(t, settings)
  const claims = {}
  const provider = new Provider(issuer, {
    clients: [
      {
        client_id: 'throughline',
        client_secret: settings.THROUGHLINE_OIDC_CLIENT_SECRET,
        redirect_uris: [`${world.origin}/sso/callback`],
      },
    ],
    claims: { email: ['email', 'email_verified'], profile: ['name', 'groups'] },
    findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub, ...claims[sub] }) }),
    jwks: { keys: [key] },
    ttl: { Interaction: 600, Session: 600, Grant: 600, AccessToken: 600, IdToken: 600 },
  })
  server.on('request', provider.callback())

  /** Follows the sign-in page's link, and signs in at the provider. Gives the address that it sends the browser back to. */
  async function atProvider(subject, browser, from = '/sign-in') {
    const { url } = await browser.open(
      (await browser.open(from)).page.querySelector('a[href^="/sso/"]').attributes.href,
    )
    const there = createBrowser(issuer)
    const consent = await there.submit(await there.open(url), { login: subject, password: 'any' })
    return (await there.submit(consent, { prompt: 'consent' })).url
  }

  async function signOn(subject, from) {
    const browser = world.browser()
    const visit = await browser.open(await atProvider(subject, browser, from))
    return { ...visit, browser, text: visit.page.querySelector('main').text }
  }

  async function scim(method, path, body, token = SCIM_TOKEN) {
    const headers = {
      authorization: `Bearer ${token}`,
      'content-type': 'application/scim+json; charset=utf-8',
    }
    const response = await fetch(`${world.address}/scim/v2${path}`, {
      method,
      headers,
      ...(body && { body: JSON.stringify(body) }),
    })
    return { http: response.status, ...JSON.parse((await response.text()) || '{}') }
  }
  const patch = (path, ...Operations) =>
    scim('PATCH', path, { schemas: ['urn:ietf:params:scim:api:messages:2.0:PatchOp'], Operations })
  const roleOf = async (email) => {
    return listMembers(await world.modules().store.view(), (await world.operator()).workspaceId).find(
      (each) => each.email === email,
    )?.role
  }
  return { world, settings, claims, atProvider, signOn, scim, patch, roleOf, stopProvider }
}
