import { ok } from 'node:assert/strict'
import {
  auth,
  Client,
  type OAuthClientProvider,
  type OAuthDiscoveryState,
  type StoredOAuthClientInformation,
  type StoredOAuthTokens,
  StreamableHTTPClientTransport,
  type VersionNegotiationMode,
} from '@modelcontextprotocol/client'
import { logIn } from '../../../apps/server/src/index.ts'
import { resultOf, type Session } from './session.ts'
import type { Stage } from './stage.ts'

interface SdkClient {
  listTools(): Promise<{ tools: { name: string }[] }>
  callTool(params: { name: string; arguments: Record<string, unknown> }): Promise<unknown>
  close(): Promise<void>
}

const NAME = 'throughline-interop'

function sessionOf(stage: Stage, client: SdkClient): Session {
  stage.defer(() => client.close())
  return {
    tools: async () => (await client.listTools()).tools.map(({ name }) => name),
    call: async (name, input = {}) => resultOf(await client.callTool({ name, arguments: input })),
    close: () => client.close(),
  }
}

/** The client of `@modelcontextprotocol/sdk`, in the version that the server pins. */
export const logInFirstGeneration = async (stage: Stage): Promise<Session> =>
  sessionOf(stage, (await logIn(stage.endpoint, stage.account, NAME)).client)

/** The client of `@modelcontextprotocol/client`. */
export async function logInSecondGeneration(stage: Stage, mode: VersionNegotiationMode): Promise<Session> {
  const redirectUrl = 'http://127.0.0.1:1/callback'
  let registration: StoredOAuthClientInformation | undefined
  let tokens: StoredOAuthTokens | undefined
  let discovery: OAuthDiscoveryState | undefined
  let verifier = ''
  const visits: URL[] = []
  const authProvider: OAuthClientProvider = {
    redirectUrl,
    clientMetadata: { client_name: NAME, redirect_uris: [redirectUrl], token_endpoint_auth_method: 'none' },
    clientInformation: () => registration,
    saveClientInformation: (saved) => void (registration = saved),
    discoveryState: () => discovery,
    saveDiscoveryState: (saved) => void (discovery = saved),
    codeVerifier: () => verifier,
    saveCodeVerifier: (saved) => void (verifier = saved),
    tokens: () => tokens,
    saveTokens: (saved) => void (tokens = saved),
    redirectToAuthorization: (url) => void visits.push(url),
  }

  await auth(authProvider, { serverUrl: stage.endpoint })
  ok(visits[0], 'The client asked for no authorization')
  const transport = new StreamableHTTPClientTransport(new URL(stage.endpoint), { authProvider })
  await transport.finishAuth((await stage.approve(visits[0])).searchParams)
  const client = new Client({ name: NAME, version: '1.0.0' }, { versionNegotiation: { mode } })
  await client.connect(transport)
  return sessionOf(stage, client)
}
