import { accessSync, constants, readdirSync, statfsSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { fitnessOf, readLog, STORAGE_FORMAT, verifyLog } from '@throughline/event-log'
import type { Settings } from '../settings.ts'
import { fault, fine, type Result, warning } from './findings.ts'

const filesOf = (dataDir: string) =>
  readdirSync(dataDir, { recursive: true, encoding: 'utf8' }).flatMap((name) => {
    const stats = statSync(join(dataDir, name), { throwIfNoEntry: false })
    return stats ? { name, uid: stats.uid, mode: stats.mode, size: stats.size } : []
  })

export function permissions({ dataDir }: Settings): Result {
  accessSync(dataDir, constants.R_OK | constants.W_OK | constants.X_OK)
  const { uid, mode } = statSync(dataDir)
  const foreign = filesOf(dataDir).find((file) => file.uid !== uid && file.name !== 'lost+found')
  if (foreign)
    return fault(
      `${foreign.name} belongs to another user than ${dataDir} does.`,
      `Give all of ${dataDir} to the server's user with "chown -R", and run commands as that user.`,
    )
  if (mode & 0o077) return fault(`Other users can enter ${dataDir}.`, `Run "chmod 700" on ${dataDir}.`)
  return fine(`${dataDir} is open to its owner alone.`)
}

const MEGABYTE = 1024 * 1024
const LEAST_FREE = 100 * MEGABYTE

export function disk({ dataDir }: Settings): Result {
  const { bavail, bsize } = statfsSync(dataDir)
  const [free, used] = [bavail * bsize, filesOf(dataDir).reduce((sum, { size }) => sum + size, 0)]
  const found = `The data takes ${Math.ceil(used / MEGABYTE)} MB, and ${Math.floor(free / MEGABYTE)} MB are free.`
  if (free < LEAST_FREE) return fault(found, 'Make room. On a full disk, writes are refused.')
  return free < used
    ? warning(found, 'Make room. A rebuild or a restore needs about as much again as the data takes.')
    : fine(found)
}

export async function hashChain(settings: Settings): Promise<Result> {
  const { position, hash } = await readLog(settings, verifyLog)
  return fine(
    `Every event verifies, in storage format ${STORAGE_FORMAT}, up to the checkpoint ${position}:${hash}`,
  )
}

export async function database(settings: Settings): Promise<Result | undefined> {
  if (!settings.database) return undefined
  const { name, hasStandby, hasRights } = await fitnessOf(settings.database)
  if (!hasRights)
    return fault(
      `The role may not create tables in ${name}.`,
      'Make it the owner of the database, or grant it CREATE on a schema of its search_path.',
    )
  return hasStandby
    ? fine(`${name} is the primary, and each commit waits for a standby.`)
    : warning(
        `${name} is the primary, and no commit waits for a standby.`,
        'Unless its storage is replicated, a failover loses what was acknowledged. Set synchronous_standby_names.',
      )
}
