import { readFileSync } from 'node:fs'
import type { Auth } from '@throughline/auth'
import { refusalIn } from '@throughline/event-log'
import type { Caller } from '@throughline/events'
import type { FastifyError, FastifyInstance } from 'fastify'
import { forged, protectBrowsers } from './browser.ts'
import { sendRefusal, STYLESHEET } from './layout.ts'
import { consentRoutes } from './pages/consent.ts'
import { mcpRoutes } from './pages/mcp.ts'
import { setupRoutes } from './pages/setup.ts'
import { signInRoutes } from './pages/sign-in.ts'

export interface ConsoleOptions {
  auth: Auth
  csrfKey: string
  loadSample: (caller: Caller) => Promise<unknown>
}

/** The web pages, as a Fastify plugin. */
export async function consolePages(
  app: FastifyInstance,
  { auth, csrfKey, loadSample }: ConsoleOptions,
): Promise<void> {
  await protectBrowsers(app, auth.settings.origin, csrfKey)

  app.setErrorHandler((error: FastifyError, request, reply) => {
    const refusal = refusalIn(error)
    const status = refusal?.status ?? error.statusCode ?? 500
    if (status >= 500) request.log.error({ err: error }, 'a page failed')
    if (refusal) return sendRefusal(reply, refusal)
    if (error.code?.startsWith('FST_CSRF')) return sendRefusal(reply, forged())
    const message = status < 500 ? error.message : 'Something went wrong'
    return sendRefusal(reply, {
      status,
      message,
      hint: 'Go back and try again. If this lasts, tell the operator.',
    })
  })
  app.setNotFoundHandler((_request, reply) =>
    sendRefusal(reply, { status: 404, message: 'Page not found', hint: 'Check the address.' }),
  )

  const stylesheet = readFileSync(new URL('console.css', import.meta.url))
  app.get(STYLESHEET, (_request, reply) =>
    reply.type('text/css; charset=utf-8').header('cache-control', 'max-age=3600').send(stylesheet),
  )

  setupRoutes(app, auth, loadSample)
  signInRoutes(app, auth)
  consentRoutes(app, auth)
  mcpRoutes(app, auth)
}
