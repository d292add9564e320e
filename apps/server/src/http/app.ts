import type { Server } from 'node:http'
import type { AccessRecorder, Trail } from '@throughline/audit'
import { createPasswordGate } from '@throughline/auth'
import { consolePages } from '@throughline/console'
import { mcpGateway } from '@throughline/mcp-gateway'
import { feedStateOf, type Host } from '@throughline/projections'
import Fastify, { type FastifyBaseLogger, type FastifyInstance, LogController } from 'fastify'
import { apiRoutes } from '../api/routes.ts'
import type { Installation } from '../installation.ts'
import type { Jobs } from '../jobs/pool.ts'
import { VERSION } from '../product.ts'
import { scimRoutes } from '../scim/routes.ts'
import type { Settings } from '../settings.ts'
import { logRequests, requestIds } from './logging.ts'
import { oauthRoutes } from './oauth.ts'

export interface AppParts {
  settings: Settings
  installation: Installation
  recorder: AccessRecorder
  trail: Trail
  projections: Host | undefined
  jobs: Jobs
  logger: FastifyBaseLogger
  /** Already listening. The caller passes its requests to the app's `routing`. */
  server: Server
}

export async function buildApp({
  settings,
  installation,
  recorder,
  trail,
  projections,
  jobs,
  logger,
  server,
}: AppParts): Promise<FastifyInstance> {
  const { auth, research, tasks, audit, store } = installation
  const { rateLimit, trustedProxies } = settings
  const app = Fastify({
    serverFactory: () => server,
    loggerInstance: logger,
    logController: new LogController({ disableRequestLogging: true }),
    genReqId: requestIds(trustedProxies),
    trustProxy: trustedProxies.length > 0 && trustedProxies,
    routerOptions: { ignoreTrailingSlash: true },
  })

  const feedState = settings.nats && (() => feedStateOf(store, settings.dataDir))
  const { metricsToken } = settings
  const onCall =
    metricsToken === undefined
      ? undefined
      : (await import('./metrics.ts')).serveMetrics(app, metricsToken, { store, projections, feedState })

  app.get('/healthz', () => ({ status: 'ok' }))
  app.get('/readyz', async (request, reply) => {
    try {
      await store.requireWritable()
      recorder.requireRoom()
      return { status: 'ready' }
    } catch (error) {
      request.log.error({ err: error }, 'not ready')
      return reply.code(503).send({ status: 'unavailable' })
    }
  })

  // Tool calls are not logged one by one: the log of events has each, with its caller.
  await app.register(mcpGateway, {
    auth,
    tasks,
    recorder,
    rateLimit,
    projections,
    projectionTools: settings.projectionTools,
    onCall,
    version: VERSION,
    signCursor: installation.signerFor('cursors'),
  })
  await app.register(async (logged) => {
    logRequests(logged)
    await logged.register(oauthRoutes, { auth, recorder, rateLimit })
    await logged.register(apiRoutes, { installation, run: jobs.run, recorder, rateLimit, projections })
    const { scimToken, oidc } = settings
    if (scimToken !== undefined)
      await logged.register(scimRoutes, { prefix: '/scim/v2', auth, recorder, token: scimToken })
    await logged.register(consolePages, {
      singleSignOn:
        oidc &&
        (await import('../oidc.ts')).singleSignOn(oidc, auth.settings.origin, (cause) =>
          logger.error({ cause }, 'single sign-on failed'),
        ),
      auth,
      passwords: createPasswordGate(auth),
      research,
      tasks,
      recorder,
      audit,
      trail,
      projections,
      feedState,
      run: jobs.run,
      csrfKey: installation.signerFor('csrf')('key'),
    })
  })
  await app.ready()
  return app
}
