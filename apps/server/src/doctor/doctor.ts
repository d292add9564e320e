import { existsSync } from 'node:fs'
import { listWorkspaces } from '@throughline/auth'
import { holdsLog } from '@throughline/event-log'
import { Refusal } from '@throughline/events'
import { loaded, statesOf } from '@throughline/projections'
import { openInstallation, secretFileIn, secretOf } from '../installation.ts'
import { hostFor } from '../projections/host.ts'
import { readSettings, type Settings } from '../settings.ts'
import { fault, type Finding, fine, type Result, warning } from './findings.ts'
import { feed, identityProvider, publicUrl, transport } from './network.ts'
import { disk, hashChain, permissions } from './storage.ts'

async function readModels(settings: Settings): Promise<Result> {
  await (await openInstallation(settings)).store.close()
  return fine('They follow the log.')
}

function secret(settings: Settings): Result {
  const hasOwn = existsSync(secretFileIn(settings.dataDir))
  return secretOf(settings) !== (hasOwn ? secretOf({ ...settings, secret: undefined }) : settings.secret)
    ? fault(
        'THROUGHLINE_SECRET is not the secret that was made in the data folder.',
        `Unset it, or give it the content of ${secretFileIn(settings.dataDir)}. If the change is meant, delete that file.`,
      )
    : fine(hasOwn ? 'It is the one in the data folder.' : 'It comes from the settings.')
}

async function groupRoles(settings: Settings): Promise<Result | undefined> {
  if (settings.groupRoles.length === 0) return undefined
  const { store } = await openInstallation(settings)
  const slugs = listWorkspaces(await store.view()).map(({ slug }) => slug)
  await store.close()
  const stray = settings.groupRoles.find(({ slug }) => !slugs.includes(slug))
  return stray
    ? fault(`There is no workspace ${stray.slug}.`, 'Correct THROUGHLINE_GROUP_ROLES, or add the workspace.')
    : fine('Each names a workspace that exists.')
}

async function projections(settings: Settings): Promise<Result | undefined> {
  if (settings.projectionsDir === undefined) return undefined
  const { store } = await openInstallation(settings)
  try {
    const host = await hostFor(settings.projectionsDir, settings, store, { keeps: () => false })
    const states = await statesOf(host, await loaded(host)).finally(() => host.close())
    const troubled = states
      .filter(({ error }) => error !== null)
      .map(({ file, state }) => `${file} is ${state}.`)
    return troubled.length > 0
      ? fault(troubled.join(' '), 'See "throughline projection list".')
      : fine('None is halted or broken.')
  } finally {
    await store.close()
  }
}

type Check = (settings: Settings) => Result | undefined | Promise<Result | undefined>

const OF_DATA: Record<string, Check> = {
  permissions,
  secret,
  disk,
  'hash chain': hashChain,
  'read models': readModels,
  'group roles': groupRoles,
  projections,
}
const OF_NETWORK: Record<string, Check> = {
  TLS: transport,
  'public URL': publicUrl,
  'identity provider': identityProvider,
  feed,
}

function failed(error: unknown): Result {
  if (!(error instanceof Error)) throw error
  const cause = error instanceof Refusal && error.cause instanceof Error ? `: ${error.cause.message}` : ''
  const ofSystem = 'errno' in error ? "Run this as the server's user, with its settings." : undefined
  return fault(error.message + cause, error instanceof Refusal ? error.hint : ofSystem)
}

/** Goes on past each fault, and contacts only what the settings name. */
export async function examine(env: NodeJS.ProcessEnv): Promise<Finding[]> {
  let settings: Settings
  try {
    settings = readSettings(env)
  } catch (error) {
    return [{ check: 'settings', ...failed(error) }]
  }
  const findings: Finding[] = [{ check: 'settings', ...fine('Each is known and well formed.') }]
  const isInstalled = holdsLog(settings.dataDir)
  if (!isInstalled)
    findings.push({
      check: 'data folder',
      ...warning(
        `There is no installation in ${settings.dataDir}.`,
        'Set THROUGHLINE_DATA_DIR, or begin one with "throughline serve".',
      ),
    })
  for (const [check, run] of Object.entries({ ...(isInstalled && OF_DATA), ...OF_NETWORK })) {
    const result = await Promise.try(run, settings).catch(failed)
    if (result) findings.push({ check, ...result })
  }
  return findings
}
