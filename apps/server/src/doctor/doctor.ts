import { existsSync } from 'node:fs'
import { listWorkspaces } from '@throughline/auth'
import { whyUnavailable, type Store } from '@throughline/event-log'
import { messageOf, Refusal } from '@throughline/events'
import { loaded, statesOf } from '@throughline/projections'
import { absenceOf, hasOtherSecret, openInstallation, secretFileIn, secretOf } from '../installation.ts'
import { hostFor } from '../projections/host.ts'
import { readSettings, type Settings } from '../settings.ts'
import { fault, type Finding, fine, type Result, warning } from './findings.ts'
import { feed, identityProvider, publicUrl, transport } from './network.ts'
import { database, disk, hashChain, permissions } from './storage.ts'

function secret(settings: Settings): Result {
  const file = secretFileIn(settings.dataDir)
  secretOf(settings)
  return hasOtherSecret(settings)
    ? fault(
        'THROUGHLINE_SECRET is not the secret that was made in the data folder.',
        `Give it the content of ${file}. If the change is meant, delete that file.`,
      )
    : fine(existsSync(file) ? 'It is the one in the data folder.' : 'It comes from the settings.')
}

async function groupRoles(settings: Settings, open: () => Promise<Store>): Promise<Result | undefined> {
  if (settings.groupRoles.length === 0) return undefined
  const slugs = listWorkspaces(await (await open()).view()).map(({ slug }) => slug)
  const stray = settings.groupRoles.find(({ slug }) => !slugs.includes(slug))
  return stray
    ? fault(`There is no workspace ${stray.slug}.`, 'Correct THROUGHLINE_GROUP_ROLES, or add the workspace.')
    : fine('Each names a workspace that exists.')
}

async function projections(settings: Settings, open: () => Promise<Store>): Promise<Result | undefined> {
  if (settings.projectionsDir === undefined) return undefined
  const host = await hostFor(settings.projectionsDir, settings, await open(), { keeps: () => false })
  const states = await statesOf(host, await loaded(host)).finally(() => host.close())
  const troubled = states
    .filter(({ error }) => error !== null)
    .map(({ file, state }) => `${file} is ${state}.`)
  return troubled.length > 0
    ? fault(troubled.join(' '), 'See "throughline projection list".')
    : fine('None is halted or broken.')
}

type Check = (
  settings: Settings,
  open: () => Promise<Store>,
) => Result | undefined | Promise<Result | undefined>

const OF_FOLDER: Record<string, Check> = { permissions, secret, disk }
const OF_LOG: Record<string, Check> = {
  'hash chain': hashChain,
  'read models': (_, open) => open().then(() => fine('They follow the log.')),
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
  const ofSystem = 'errno' in error ? "Run this as the server's user, with its settings." : undefined
  if (whyUnavailable(error) === 'away')
    return fault(error.message, 'Check PostgreSQL, its standbys and THROUGHLINE_DATABASE_URL.')
  return fault(messageOf(error), error instanceof Refusal ? error.hint : ofSystem)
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
  let opening: Promise<Store> | undefined
  const open = (): Promise<Store> => (opening ??= openInstallation(settings).then(({ store }) => store))
  async function run(checks: Record<string, Check>): Promise<void> {
    for (const [check, find] of Object.entries(checks)) {
      const result = await Promise.try(find, settings, open).catch(failed)
      if (result) findings.push({ check, ...result })
    }
  }

  await run({ database })
  if (findings.every(({ status }) => status !== 'fault')) {
    const absence = await absenceOf(settings).then(
      (found) => found && warning(`${found.message}.`, found.hint ?? ''),
      failed,
    )
    if (absence) findings.push({ check: 'data folder', ...absence })
    else await run({ ...(existsSync(settings.dataDir) && OF_FOLDER), ...OF_LOG })
  }
  await opening?.then((store) => store.close()).catch(() => undefined)
  await run(OF_NETWORK)
  return findings
}
