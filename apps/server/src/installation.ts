import { createHmac, hkdfSync, randomBytes, randomUUID } from 'node:crypto'
import {
  accessSync,
  chmodSync,
  constants,
  existsSync,
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { type Audit, auditProjections, signingKeyFrom } from '@throughline/audit'
import { type Auth, authorize as authorizeWith, authProjections, directory } from '@throughline/auth'
import {
  type Authorize,
  hasOwnLog,
  holdsLog,
  type Modelling,
  nameOfLog,
  openDataFolder,
  type Projection,
  removeDatabase,
  StorageFault,
  type Store,
} from '@throughline/event-log'
import { type Fingerprint, Refusal } from '@throughline/events'
import { destroyErasedBuilds, hostProjections, removeBuilds } from '@throughline/projections'
import {
  clearedOfErased,
  evidenceOf,
  readRecommendation,
  type ResearchContext,
  researchProjections,
  scrubText,
} from '@throughline/research'
import { taskProjections, type Tasks } from '@throughline/tasks'
import { VERSION } from './product.ts'
import { originOf, type Settings } from './settings.ts'

const PROJECTIONS: readonly Projection[] = [
  ...authProjections,
  ...researchProjections,
  ...taskProjections,
  ...auditProjections,
  ...hostProjections,
]

export const trailIndexIn = (folder: string): string => join(folder, 'audit-index.db')

export const modellingIn = (folder: string): Required<Modelling> => ({
  projections: PROJECTIONS,
  forgetDerived() {
    removeDatabase(trailIndexIn(folder))
    removeBuilds(folder)
  },
})

/** The modules, wired to one another and to one data folder. */
export interface Installation {
  store: Store
  auth: Auth
  research: ResearchContext
  tasks: Tasks
  audit: Audit
  /** A keyed hash whose key is derived from the installation's secret for this purpose alone. */
  signerFor(purpose: string): Fingerprint
}

export function prepareFolder(folder: string): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 })
  accessSync(folder, constants.R_OK | constants.W_OK | constants.X_OK)
  // A folder that already holds other things keeps its mode. The files are their owner's alone either way.
  if (readdirSync(folder).length === 0) chmodSync(folder, 0o700)
}

export const secretFileIn = (folder: string): string => join(folder, 'secret')

export const secretOf = ({ secret, dataDir }: Settings): string => secret ?? storedSecret(dataDir)

/** Whether the folder has made a secret of its own, and the settings give another. */
export const hasOtherSecret = ({ secret, dataDir }: Settings): boolean =>
  secret !== undefined && existsSync(secretFileIn(dataDir)) && storedSecret(dataDir) !== secret

function storedSecret(folder: string): string {
  const file = secretFileIn(folder)
  // The secret is made before the log, so in this order a first start by another process cannot look like a loss.
  if (hasOwnLog(folder) && !existsSync(file)) {
    throw new StorageFault(
      `${file} is missing. Put it back or set THROUGHLINE_SECRET. A new secret works too, but it changes the audit key, and earlier files and erased participants are no longer known again.`,
    )
  }
  if (!existsSync(file)) {
    // Linking fails if the name exists, so of two first starts one wins, and neither reads a half-written file.
    const draft = `${file}.${randomUUID()}`
    writeFileSync(draft, randomBytes(32).toString('base64url'), { mode: 0o600, flush: true })
    try {
      linkSync(draft, file)
    } catch (error) {
      if (!existsSync(file)) throw error
    } finally {
      rmSync(draft)
    }
  }
  const secret = readFileSync(file, 'utf8').trim()
  if (secret.length < 32)
    throw new StorageFault(`The secret in ${file} is damaged. Restore it from a backup.`)
  return secret
}

/** Names the data folder in a failure of the system or of SQLite, whose own messages do not. */
export async function inFolder<Result>(folder: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work()
  } catch (error) {
    if (!(error instanceof Error) || !('code' in error)) throw error
    const message = `Cannot use the data folder ${folder}: ${error.message}. Mend that, or set THROUGHLINE_DATA_DIR to another folder.`
    throw new StorageFault(message, { cause: error })
  }
}

/** Says that the settings lead to no installation, if they do not. */
export async function absenceOf(settings: Settings): Promise<Refusal | undefined> {
  if (await holdsLog(settings)) return undefined
  const mend = settings.database
    ? 'Check THROUGHLINE_DATABASE_URL, move one there with "throughline move-to-postgres"'
    : 'Set THROUGHLINE_DATA_DIR to its data folder (and THROUGHLINE_DATABASE_URL, on a node of a cluster)'
  return new Refusal(404, `There is no installation in ${await nameOfLog(settings)}`, {
    hint: `${mend}, or begin one with "throughline serve" or "throughline user add".`,
  })
}

export function openInstallation(settings: Settings, clock: () => number = Date.now): Promise<Installation> {
  const folder = settings.dataDir
  return inFolder(folder, async () => {
    prepareFolder(folder)
    const secret = secretOf(settings)
    const opened = await openDataFolder(settings, modellingIn(folder), clock)
    const store: Store = {
      ...opened,
      async purge() {
        destroyErasedBuilds(folder, await opened.view())
        await opened.purge()
      },
    }

    const keys = new Map<string, Buffer>()
    function signerFor(purpose: string): Fingerprint {
      const key = keys.getOrInsertComputed(purpose, () =>
        Buffer.from(hkdfSync('sha256', secret, 'throughline', purpose, 32)),
      )
      return (text) => createHmac('sha256', key).update(text).digest('hex')
    }

    const { mcpEnabled, accessTokenSeconds, refreshGraceSeconds, redirectSchemes, passwords, groupRoles } =
      settings
    const auth = {
      store,
      settings: {
        origin: originOf(settings),
        mcpEnabled,
        accessTokenSeconds,
        refreshGraceSeconds,
        redirectSchemes,
        passwords,
        groupRoles,
      },
    }
    const authorize: Authorize = (db, caller, scope, now) =>
      authorizeWith(auth.settings, db, caller, scope, now)
    const research = { store, authorize, fingerprint: signerFor('fingerprints') }
    const tasks: Tasks = {
      ...research,
      research: {
        recommendation: readRecommendation,
        quotes: evidenceOf,
        scrub: scrubText,
        cleared: (...args) => clearedOfErased(research.fingerprint, ...args),
      },
    }
    const audit = {
      store,
      authorize,
      directory,
      version: VERSION,
      signingKey: signingKeyFrom(signerFor('audit')('key')),
    }
    return { store, auth, research, tasks, audit, signerFor }
  })
}
