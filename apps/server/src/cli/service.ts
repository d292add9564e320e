import type { Command } from '@commander-js/extra-typings'
import { listWorkspaces, resourceOf } from '@throughline/auth'
import { nameOfLog, rebuildDataFolder, removeDatabase } from '@throughline/event-log'
import { inFolder, modellingIn, prepareFolder, trailIndexIn } from '../installation.ts'
import { readSettings } from '../settings.ts'
import { keepHeapSmall, leaf, printing, wantsJson } from './command.ts'
import { requireInstalled } from './operator.ts'
import { counted, inert } from './terminal.ts'

export function serviceCommands(program: Command): void {
  leaf(program, 'serve', 'run the server').action(
    printing(async () => {
      const settings = readSettings(process.env)
      const { startServer } = await import('../http/serve.ts')
      const server = await startServer(settings)
      for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => void server.close())

      const { origin, setupUrl = null, installation } = server
      const endpoints = listWorkspaces(await installation.store.view()).map(({ slug }) =>
        resourceOf(installation.auth.settings, slug),
      )
      const next = setupUrl
        ? ['To create the first account and workspace, open this link within 24 hours:', `  ${setupUrl}`]
        : endpoints.slice(0, 5).map((endpoint) => `MCP endpoint: ${endpoint}`)
      return {
        json: { url: origin, port: server.port, setupUrl },
        lines: [`Throughline is serving ${origin} from ${await nameOfLog(settings)}`, ...next],
      }
    }),
  )

  leaf(program, 'demo', 'tour the product in a temporary folder, with a real MCP client').action(
    printing(async () => {
      readSettings(process.env)
      const { tour } = await import('../demo/tour.ts')
      const steps: { step: string; details: string[] }[] = []
      await tour((step, ...details) => {
        const number = steps.push({ step, details })
        if (!wantsJson())
          console.log(
            inert([`${number}. ${step}`, ...details.map((detail) => `   ${detail}`), ''].join('\n')),
          )
      })
      return {
        json: { steps },
        lines: [
          'The temporary folder is gone. To start an installation of your own: "throughline serve", or in a checkout "npm start".',
        ],
      }
    }),
  )

  leaf(program, 'doctor', 'check the settings, the data folder, the public URL and each configured service')
    .hook('preAction', keepHeapSmall)
    .action(
      printing(async () => {
        const findings = await (await import('../doctor/doctor.ts')).examine(process.env)
        return {
          json: findings,
          lines: findings.flatMap(({ check, status, found, mend }) => [
            `${status.padEnd(8)} ${check}: ${found}`,
            ...(mend ? [`         ${mend}`] : []),
          ]),
          failed: findings.some(({ status }) => status === 'fault'),
        }
      }),
    )

  leaf(
    program,
    'rebuild',
    'verify the log and build the read models from it anew, with the server stopped',
  ).action(
    printing(async () => {
      const settings = readSettings(process.env)
      const { dataDir } = settings
      await requireInstalled(settings)
      const checkpoint = await inFolder(dataDir, () => {
        prepareFolder(dataDir)
        return rebuildDataFolder(settings, modellingIn(dataDir))
      })
      removeDatabase(trailIndexIn(dataDir))
      return {
        json: checkpoint,
        lines: [`Verified and replayed ${counted(checkpoint.position, 'event')}. The server can be started.`],
      }
    }),
  )
}
