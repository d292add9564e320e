import { auth, type OAuthClientProvider } from '@modelcontextprotocol/sdk/client/auth.js'
import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js'
import type { OAuthClientInformationMixed, OAuthTokens } from '@modelcontextprotocol/sdk/shared/auth.js'
import { CallToolResultSchema } from '@modelcontextprotocol/sdk/types.js'
import { createBrowser, reachConsent } from './browser.ts'

export interface ToolFailure {
  error: string
  status: number
  hint?: string
}

export interface Agent {
  client: Client
  tokens: () => OAuthTokens | undefined
  /** The HTTP status of each answer of the MCP endpoint so far. */
  statuses: number[]
  /** Gives a tool's result, or its failure. */
  call<Result>(tool: string, input?: Record<string, unknown>): Promise<Result>
}

/** Logs the MCP SDK's client in, as a coding client would, with a person at the browser who approves. */
export async function logIn(
  endpoint: string,
  account: { email: string; password: string },
  name: string,
): Promise<Agent> {
  // Nothing listens here: the browser stops at the redirect, and the code is read from its address.
  const redirectUrl = 'http://127.0.0.1:1/callback'
  const kept: {
    client?: OAuthClientInformationMixed
    tokens?: OAuthTokens
    verifier?: string
    authorizationUrl?: URL
  } = {}
  const authProvider: OAuthClientProvider = {
    redirectUrl,
    clientMetadata: { client_name: name, redirect_uris: [redirectUrl], token_endpoint_auth_method: 'none' },
    clientInformation: () => kept.client,
    saveClientInformation: (client) => void (kept.client = client),
    tokens: () => kept.tokens,
    saveTokens: (tokens) => void (kept.tokens = tokens),
    codeVerifier: () => kept.verifier ?? '',
    saveCodeVerifier: (verifier) => void (kept.verifier = verifier),
    redirectToAuthorization: (url) => void (kept.authorizationUrl = url),
  }

  await auth(authProvider, { serverUrl: endpoint })
  const browser = createBrowser(new URL(endpoint).origin)
  const { url } = await browser.submit(await reachConsent(browser, kept.authorizationUrl ?? '', account), {
    decision: 'approve',
  })
  await auth(authProvider, { serverUrl: endpoint, authorizationCode: url.searchParams.get('code') ?? '' })

  const statuses: number[] = []
  async function watchedFetch(address: string | URL, init?: RequestInit): Promise<Response> {
    const response = await fetch(address, init)
    if (String(address) === endpoint && init?.method === 'POST') statuses.push(response.status)
    return response
  }
  const client = new Client({ name, version: '1.0.0' })
  await client.connect(
    new StreamableHTTPClientTransport(new URL(endpoint), { authProvider, fetch: watchedFetch }),
  )
  // From here on the client checks each result against its tool's output schema.
  await client.listTools()

  return {
    client,
    statuses,
    tokens: () => kept.tokens,
    async call(tool, input = {}) {
      const [block] = CallToolResultSchema.parse(
        await client.callTool({ name: tool, arguments: input }),
      ).content
      return JSON.parse(block?.type === 'text' ? block.text : '')
    },
  }
}
