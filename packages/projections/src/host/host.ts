import { setTimeout as sleep } from 'node:timers/promises'
import { turns } from '@throughline/event-log'
import { buildsIn } from '../builds.ts'
import { marksIn } from '../marks.ts'
import { type Answerers, createAnswerers } from './answerers.ts'
import type { HostOptions } from './child.ts'
import { becomeKeeper, type Keeper } from './keeper.ts'
import { watchModules } from './modules.ts'
import { type Standing, survey } from './survey.ts'

/** This process's view of the custom projections. It also keeps them up to date, unless another process does. */
export interface Host extends HostOptions {
  /** As of the last look, at most half a second ago. */
  standings(): readonly Standing[]
  /** Looks again and again, until `isSo` holds or the time is up. */
  until(isSo: (standings: readonly Standing[]) => boolean, patienceMs: number): Promise<readonly Standing[]>
  answerers: Answerers
  wake: Keeper['wake']
  close(): Promise<void>
}

export interface Duties {
  /** Which projections this process should keep. */
  keeps(name: string | undefined): boolean
  onLook?(standings: readonly Standing[]): void
  onFailure?(error: unknown): void
}

const [LOOK_EVERY_MS, WAITING_LOOK_MS] = [500, 25]

export async function openHost(options: HostOptions, { keeps, onLook, onFailure }: Duties): Promise<Host> {
  const { store, dataDir } = options
  const modules = watchModules(options)
  const answerers = createAnswerers(options)
  const inTurn = turns()
  let keeper: Keeper | undefined
  let standings: Standing[] = []
  let [isClosed, lookedAt] = [false, -Infinity]

  const look = (unlessSince: number): Promise<void> =>
    inTurn(async () => {
      if (isClosed || lookedAt > unlessSince) return
      lookedAt = performance.now()
      const marks = marksIn(await store.view())
      const found = modules.look()
      const surveyed = (): Standing[] => (standings = survey(found, buildsIn(dataDir), marks))
      const kept = (): Standing[] => standings.filter(({ name }) => keeps(name))
      surveyed()
      if (!keeper && kept().length > 0 && (keeper = becomeKeeper(options))) surveyed()
      if (keeper?.arrange(kept(), marks)) surveyed()
      keeper?.follow(kept().flatMap(({ builds }) => builds))
      answerers.keepOnly(standings.flatMap(({ builds }) => builds))
      onLook?.(standings)
    })

  await look(performance.now())
  const timer = setInterval(
    () => void look(performance.now()).catch((error) => onFailure?.(error)),
    LOOK_EVERY_MS,
  ).unref()

  return {
    ...options,
    standings: () => standings,
    async until(isSo, patienceMs) {
      const deadline = performance.now() + patienceMs
      await look(performance.now())
      while (!isSo(standings) && performance.now() < deadline) {
        const since = performance.now()
        await sleep(WAITING_LOOK_MS)
        // Those who wait together share a look.
        await look(since)
      }
      return standings
    },
    answerers,
    wake: (build) => keeper?.wake(build),
    async close() {
      clearInterval(timer)
      await inTurn(async () => (isClosed = true))
      await Promise.all([modules.close(), answerers.close(), keeper?.close()])
    },
  }
}
