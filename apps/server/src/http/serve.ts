import { createAccessRecorder, openTrail, type Trail } from '@throughline/audit'
import { offerSetup } from '@throughline/auth'
import { storageOf } from '@throughline/event-log'
import type { Host } from '@throughline/projections'
import type { DestinationStream } from 'pino'
import { type Installation, openInstallation, trailIndexIn } from '../installation.ts'
import { keepHouse } from '../jobs/housekeeping.ts'
import { keepUp } from '../jobs/keeping-up.ts'
import { createJobs } from '../jobs/pool.ts'
import { startFeed } from '../projections/feed.ts'
import { hostFor, serverDuties } from '../projections/host.ts'
import { originOf, type Settings } from '../settings.ts'
import { buildApp } from './app.ts'
import { createListener, listen, stopListening } from './listener.ts'
import { createLogger } from './logging.ts'
import { patiently, whileStarting } from './starting.ts'

export interface RunningServer {
  origin: string
  port: number
  /** Present until the first owner exists. */
  setupUrl: string | undefined
  installation: Installation
  /** Finishes the requests under way, writes the last access records and closes the data folder. */
  close(): Promise<void>
}

const HOUSEKEEPING_MS = 60 * 60 * 1000

export async function startServer(
  wanted: Settings,
  { clock, logStream }: { clock?: () => number; logStream?: DestinationStream } = {},
): Promise<RunningServer> {
  // The port is taken first, so that a busy one changes nothing on disk.
  let handle = whileStarting
  const logger = createLogger(wanted.logLevel, logStream)
  const server = createListener(wanted, logger, (request, response) => {
    if (!server.listening) response.setHeader('connection', 'close')
    handle(request, response)
  })
  const settings = { ...wanted, port: await listen(server, wanted) }
  const origin = originOf(settings)

  let opened: Installation | undefined
  let trail: Trail | undefined
  let projections: Host | undefined
  try {
    const installation = (opened = await patiently(logger, () => openInstallation(settings, clock)))
    const recorder = createAccessRecorder(installation.store, (error) =>
      logger.error({ err: error }, 'access records could not be written'),
    )
    const jobs = createJobs(settings, installation.store.now)
    trail = await patiently(logger, () => openTrail(installation.audit, trailIndexIn(settings.dataDir)))
    const { maintain, close: closeTrail } = trail
    const { projectionsDir, database, nats } = settings
    if (projectionsDir !== undefined)
      projections = await patiently(logger, () =>
        hostFor(projectionsDir, settings, installation.store, serverDuties(settings, logger)),
      )
    const app = await buildApp({ settings, installation, recorder, trail, projections, jobs, logger, server })
    const noteFailure = (error: unknown): void => logger.error({ err: error }, 'housekeeping failed')
    await patiently(logger, () => keepHouse(installation, undefined)).catch(noteFailure)
    const { accessRetentionDays: days } = settings
    const tidy = (work?: Promise<void>): void => void Promise.resolve(work).then(maintain).catch(noteFailure)
    // The first erasure of old access records may be long, and the start does not wait for it.
    tidy(days === undefined ? undefined : jobs.run('keepHouse', days))
    const hourly = setInterval(() => tidy(jobs.run('keepHouse', days)), HOUSEKEEPING_MS).unref()
    const token = await patiently(logger, () => offerSetup(installation.auth))
    const stopKeepingUp = database && keepUp(installation.store, nats, logger)
    const stopFeed = nats && startFeed({ storage: storageOf(settings), source: origin, nats }, logger)
    handle = (request, response) => app.routing(request, response)
    logger.info({ host: settings.host, port: settings.port }, 'listening')

    let closing: Promise<void> | undefined
    async function close(): Promise<void> {
      await stopListening(server)
      clearInterval(hourly)
      await jobs.close()
      await Promise.all([projections?.close(), stopFeed?.(), stopKeepingUp?.()])
      await closeTrail()
      await recorder.close()
      await installation.store.close()
      logger.info('stopped')
    }
    const setupUrl = token && `${origin}/setup?token=${token}`
    return { origin, port: settings.port, setupUrl, installation, close: () => (closing ??= close()) }
  } catch (error) {
    server.close().closeAllConnections()
    await projections?.close()
    await trail?.close()
    await opened?.store.close()
    throw error
  }
}
