// The operator's commands. Each leaves word in the log, for whichever process keeps the projection on each node.
import { type Draft, draft, notFound, OPERATOR, Refusal } from '@throughline/events'
import { type Build, clearTrouble, type Plugin, positionOf } from '../builds.ts'
import type { Host } from './host.ts'
import type { Standing } from './survey.ts'

const PATIENCE_FOR_OTHERS_MS = 1000

const BY = { actor: OPERATOR, workspaceId: null }
const record = ({ store }: Host, event: Draft): Promise<void> =>
  store.execute(() => ({ events: [event], result: undefined }))

const areLoaded = (standings: readonly Standing[]): boolean => standings.every(({ isLoading }) => !isLoading)

/** Waits until every module has been read, which the time limit bounds. */
export const loaded = (host: Host): Promise<readonly Standing[]> => host.until(areLoaded, Infinity)

async function requireProjection(host: Host, name: string): Promise<Standing> {
  const isNamed = (each: Standing): boolean => each.name === name && !each.isLoading
  // Another module may have the same name, but one that is slow to load holds up only itself.
  await host.until((all) => all.some(isNamed) || areLoaded(all), Infinity)
  const standings = await host.until(areLoaded, PATIENCE_FOR_OTHERS_MS)
  const standing = standings.find((each) => each.name === name)
  if (standing) return standing
  const names = standings.flatMap((each) => each.name ?? [])
  const faults = standings.flatMap(({ fault }) => fault ?? [])
  throw notFound(
    `Projection ${name}`,
    [`The projections in ${host.folder} are: ${names.join(', ') || 'none'}.`, ...faults].join('\n'),
  )
}

/** Waits until a projection's present version has caught up or is in trouble, but not over the event at `past`. */
export async function settled(
  host: Host,
  name: string,
  patienceMs: number,
  past?: number,
): Promise<Standing> {
  const isSettled = ({ isInStep, wanted }: Standing): boolean =>
    isInStep &&
    (past === undefined || wanted?.trouble?.position !== past) &&
    (!wanted || Boolean(wanted.trouble?.position) || (wanted.isReady && positionOf(wanted) >= head.position))
  const head = await host.store.log.head()
  await requireProjection(host, name)
  await host.until(
    (standings) => standings.every((each) => each.name !== name || isSettled(each)),
    patienceMs,
  )
  return requireProjection(host, name)
}

const PATIENCE_FOR_CODE_MS = 15_000

async function requireHalted(
  host: Host,
  name: string,
): Promise<{ build: Build; position: number; builds: Build[] }> {
  await requireProjection(host, name)
  // A mended module must have reached the build before the event is tried again.
  await host.until(
    (standings) => standings.every((each) => each.name !== name || each.isInStep),
    PATIENCE_FOR_CODE_MS,
  )
  const { builds } = await requireProjection(host, name)
  const build = builds.findLast(({ trouble }) => trouble?.position)
  const position = build?.trouble?.position
  if (!build || !position)
    throw new Refusal(409, `The projection ${name} is not halted`, {
      hint: 'See "throughline projection list".',
    })
  return { build, position, builds }
}

export async function retryProjection(host: Host, name: string): Promise<void> {
  const { builds } = await requireHalted(host, name)
  const { fault } = await requireProjection(host, name)
  if (fault) throw new Refusal(409, fault)
  await record(host, draft(BY, 'projection.retried', { name }))
  // So that the outcome which is awaited here is not the old one.
  for (const { folder } of builds) clearTrouble(folder)
}

/** Has this version of a projection pass over the event on which it halted, now and in every rebuild. */
export async function skipEvent(host: Host, name: string): Promise<number> {
  const { build, position } = await requireHalted(host, name)
  const data = { name, version: build.plugin.version, position }
  await record(host, draft(BY, 'projection.skipped', data))
  return position
}

export async function rebuildProjection(
  host: Host,
  name: string,
  confirm: (plugin: Plugin) => Promise<void>,
): Promise<void> {
  const { plugin, fault = '' } = await requireProjection(host, name)
  if (!plugin) throw new Refusal(409, fault)
  await confirm(plugin)
  await record(host, draft(BY, 'projection.outdated', { name }))
}
