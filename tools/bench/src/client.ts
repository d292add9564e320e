// A client that costs less than the server does, so that it hides no difference between two answers' times.
import { ok } from 'node:assert'
import { hash, randomBytes } from 'node:crypto'
import { Agent, type IncomingHttpHeaders, request } from 'node:http'
import { MCP_SCOPES } from '../../../packages/events/src/index.ts'
import { sessionAt } from './sets.ts'
import { OWNER, SLUG } from './workspace.ts'

export interface Sending {
  method?: string
  headers?: Record<string, string>
  body?: string
}

export interface Answer {
  ms: number
  text: string
  headers: IncomingHttpHeaders
}

const agent = new Agent({ keepAlive: true })

/** Any failure is an error, a tool's included. */
export const send = (
  url: string,
  { body, method = body === undefined ? 'GET' : 'POST', headers }: Sending = {},
): Promise<Answer> =>
  new Promise((resolve, reject) => {
    const start = performance.now()
    const sent = request(url, { agent, method, headers }, (response) => {
      const chunks: Buffer[] = []
      response.on('data', (chunk) => chunks.push(chunk))
      response.on('end', () => {
        const [ms, text] = [performance.now() - start, Buffer.concat(chunks).toString()]
        if (Number(response.statusCode) < 400 && !text.includes('"isError":true'))
          resolve({ ms, text, headers: response.headers })
        else reject(new Error(`${method} ${url} answered ${response.statusCode}: ${text.slice(0, 300)}`))
      })
    })
    sent.on('error', reject).end(body)
  })

const REDIRECT = 'http://127.0.0.1/callback'
const FORM = { 'content-type': 'application/x-www-form-urlencoded' }

/** Each step of a coding client's login, as the workspace's owner. */
export async function oauthAt(origin: string) {
  const { cookie, _csrf } = await sessionAt(origin, OWNER)
  const register = (): Promise<Answer> =>
    send(`${origin}/oauth/register`, {
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ redirect_uris: [REDIRECT] }),
    })
  const clientId: string = JSON.parse((await register()).text).client_id
  const verifier = randomBytes(32).toString('base64url')
  const common = { client_id: clientId, redirect_uri: REDIRECT, resource: `${origin}/mcp/workspaces/${SLUG}` }
  const asking = {
    ...common,
    response_type: 'code',
    code_challenge: hash('sha256', verifier, 'base64url'),
    code_challenge_method: 'S256',
  }
  const authorize = `${origin}/oauth/authorize?${new URLSearchParams(asking).toString()}`
  const form = (path: string, fields: Record<string, string>): Promise<Answer> =>
    send(origin + path, {
      headers: FORM,
      body: new URLSearchParams({ client_id: clientId, ...fields }).toString(),
    })

  const ticks = new URLSearchParams([
    ['_csrf', _csrf],
    ['decision', 'approve'],
    ...MCP_SCOPES.map((scope) => ['scope', scope]),
  ])
  const approve = (): Promise<Answer> =>
    send(authorize, { headers: { ...FORM, cookie }, body: ticks.toString() })
  async function exchange(): Promise<Answer> {
    const code = new URL((await approve()).headers.location ?? '').searchParams.get('code')
    ok(code, 'The consent gave no code')
    return form('/oauth/token', {
      ...common,
      grant_type: 'authorization_code',
      code,
      code_verifier: verifier,
    })
  }
  const logIn = async (): Promise<string> => JSON.parse((await exchange()).text).refresh_token

  return {
    clientId,
    register,
    showConsent: () => send(authorize, { headers: { cookie } }),
    approve,
    exchange,
    logIn,
    refresh: async () => form('/oauth/token', { grant_type: 'refresh_token', refresh_token: await logIn() }),
    revoke: async () => form('/oauth/revoke', { token: await logIn() }),
  }
}
