import { ok } from 'node:assert/strict'
import { randomUUID } from 'node:crypto'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { TestContext } from 'node:test'
import getPort from 'get-port'
import { createBrowser, reachConsent, readSettings, startServer } from '../../../apps/server/src/index.ts'
import * as accounts from '../../../packages/auth/src/index.ts'
import { EVERYTHING, MCP_SCOPES } from '../../../packages/events/src/index.ts'
import { tap, transcriptOf, type Wire } from './wire.ts'

export interface Stage {
  folder: string
  origin: string
  endpoint: string
  account: { email: string; password: string }
  wire: Wire
  /** Signs in and approves, with these scopes ticked or else all. Gives the address that leads back to the client. */
  approve(authorizationUrl: string | URL, scopes?: string[]): Promise<URL>
  /** The live grants. */
  grants(): Promise<accounts.Connection[]>
  revoke(grantId: string): Promise<unknown>
  serviceToken(): Promise<string>
  /** Moves the server's clock on, and no client's. */
  advance(seconds: number): void
  /** Stops something before the server stops and the folder goes. */
  defer(stop: () => Promise<void>): void
}

const SLUG = 'acme'

/** A server for one check, set up through its own page with the sample study. Its public URL is the wire's. */
export async function setStage(t: TestContext, env: Record<string, string> = {}): Promise<Stage> {
  const stack = new AsyncDisposableStack()
  t.after(() => stack.disposeAsync())
  const folder = await mkdtemp(join(tmpdir(), 'throughline-interop-'))
  stack.defer(() => rm(folder, { recursive: true, maxRetries: 5 }))

  const port = await getPort({ host: '127.0.0.1' })
  const origin = `http://127.0.0.1:${port}`
  let aheadMs = 0
  const settings = readSettings({ THROUGHLINE_PUBLIC_URL: origin, THROUGHLINE_LOG_LEVEL: 'error', ...env })
  const server = await startServer(
    { ...settings, dataDir: join(folder, 'data'), port: 0 },
    { clock: () => Date.now() + aheadMs },
  )
  stack.defer(server.close)
  const wire = await tap(port, server.port)
  stack.defer(() => {
    wire.close()
    // The test runner sets `error` on a failure, though its types do not say so.
    if ('error' in t && t.error) t.diagnostic(transcriptOf(wire.exchanges))
  })

  const account = { email: 'engineer@example.com', password: randomUUID() }
  const owner = createBrowser(origin)
  await owner.submit(await owner.open(server.setupUrl ?? ''), { ...account, workspace: SLUG })
  const { auth, store } = server.installation
  const operator = accounts.operatorCaller(await store.view(), SLUG)

  return {
    folder,
    origin,
    endpoint: accounts.resourceOf(auth.settings, SLUG),
    account,
    wire,
    async approve(authorizationUrl, scope) {
      const browser = createBrowser(origin)
      const consent = await reachConsent(browser, authorizationUrl, account)
      const { url } = await browser.submit(consent, { decision: 'approve', ...(scope && { scope }) })
      ok(url.searchParams.has('code'), `The consent ended at ${url.href}`)
      return url
    },
    grants: async () =>
      accounts
        .listConnections(await store.view(), operator, store.now(), {}, EVERYTHING)
        .map(({ item }) => item),
    revoke: (grantId) => accounts.revokeGrant(auth, operator, grantId),
    serviceToken: async () =>
      (await accounts.createServiceToken(auth, operator, account.email, { scopes: MCP_SCOPES })).token,
    advance: (seconds) => void (aheadMs += seconds * 1000),
    defer: (stop) => stack.defer(stop),
  }
}
