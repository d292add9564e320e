import { statSync } from 'node:fs'
import type { Store } from '@throughline/event-log'
import { Refusal } from '@throughline/events'
import { type Duties, type Host, openHost } from '@throughline/projections'
import type { Logger } from 'pino'
import { programAt } from '../programs.ts'
import type { Settings } from '../settings.ts'

export function hostFor(
  folder: string,
  { dataDir, database, projectionSeconds }: Settings,
  store: Store,
  duties: Duties,
): Promise<Host> {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new Refusal(400, `THROUGHLINE_PROJECTIONS_DIR must be a folder, and ${folder} is none`)
  const entry = programAt('projections', 'projection-process')
  return openHost({ store, dataDir, database, folder, entry, seconds: projectionSeconds }, duties)
}

/** The server keeps every projection, and logs each trouble once. A handler's error may quote an event, so it is not logged. */
export function serverDuties({ projectionTools }: Settings, logger: Logger): Duties {
  let logged = new Set<string>()
  let failure: string | undefined
  return {
    keeps: () => true,
    onLook(standings) {
      const troubles = standings.flatMap(({ file, fault, builds }) => [
        ...(fault === undefined ? [] : [fault]),
        ...builds.flatMap(({ plugin, trouble }) =>
          trouble
            ? `${file}: version ${plugin.version} ${trouble.position === null ? 'is failing' : `has halted at position ${trouble.position}`}. See "throughline projection list"`
            : [],
        ),
      ])
      for (const tool of standings.some(({ isLoading }) => isLoading) ? [] : projectionTools)
        if (!standings.some(({ name }) => name?.toLowerCase() === tool))
          troubles.push(`THROUGHLINE_PROJECTION_TOOLS lists ${tool}, and no projection has that name`)
      for (const trouble of troubles)
        if (!logged.has(trouble)) logger.error({ trouble }, 'a projection needs attention')
      logged = new Set(troubles)
      failure = undefined
    },
    onFailure(error) {
      if (failure !== (failure = String(error)))
        logger.error({ err: error }, 'the projections cannot be kept')
    },
  }
}
