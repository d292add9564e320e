import { refusalIn } from '@throughline/event-log'
import type { FastifyError, FastifyInstance } from 'fastify'
import { assetRoutes } from './assets.ts'
import { forged, protectBrowsers } from './browser.ts'
import type { Modules } from './context.ts'
import { sendRefusal } from './layout.ts'
import { PAGES } from './pages/all.ts'
import { consentRoutes } from './pages/entry/consent.ts'
import { joinRoutes } from './pages/entry/join.ts'
import { setupRoutes } from './pages/entry/setup.ts'
import { signInRoutes } from './pages/entry/sign-in.ts'
import { signInLinkRoutes, signOnRoutes } from './pages/entry/sign-on.ts'
import { workspaceRoutes } from './workspace/routes.ts'

export type { ImportOutcome, ImportRequest, LongWork, SingleSignOn, Upload } from './context.ts'
export { PAGES }

/** The web pages, as a Fastify plugin. */
export async function consolePages(
  app: FastifyInstance,
  { csrfKey, ...modules }: Modules & { csrfKey: string },
): Promise<void> {
  const { auth, singleSignOn } = modules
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

  assetRoutes(app)
  setupRoutes(app, modules)
  signInRoutes(app, modules)
  signInLinkRoutes(app, auth)
  if (singleSignOn) signOnRoutes(app, auth, singleSignOn)
  joinRoutes(app, auth)
  consentRoutes(app, modules)
  await workspaceRoutes(app, modules, PAGES)
}
