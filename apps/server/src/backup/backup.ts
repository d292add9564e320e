import { createHmac, randomUUID } from 'node:crypto'
import { existsSync, renameSync, rmSync, statSync } from 'node:fs'
import { dirname } from 'node:path'
import { type Checkpoint, copyLog, flush, whyUnavailable, verifyCopy } from '@throughline/event-log'
import { draft, isoTime, OPERATOR, Refusal } from '@throughline/events'
import { openInstallation, secretOf } from '../installation.ts'
import type { Settings } from '../settings.ts'

export interface Label extends Checkpoint {
  createdAt: string
  /** The installation's secret, if it was made in the data folder. One that the operator supplies stays with them. */
  secret?: string
  /** It was made of a database that had lost its end. */
  hasGoneBack: boolean
  /** By this a restore knows the secret, and that nothing was cut off the end. */
  seal: string
}

const sealOf = (secret: string, { position, hash }: Checkpoint): string =>
  createHmac('sha256', secret).update(`backup ${position} ${hash}`).digest('hex')

/** A database that has gone back in time takes no event. It is backed up all the same, since a restore is the way on. */
async function noteBeginning(settings: Settings): Promise<Pick<Label, 'hasGoneBack'>> {
  try {
    const { store } = await openInstallation(settings)
    const events = [draft({ actor: OPERATOR, workspaceId: null }, 'backup.begun', {})]
    await store.execute(() => ({ events, result: undefined })).finally(() => store.close())
    return { hasGoneBack: false }
  } catch (error) {
    if (whyUnavailable(error) === 'went back') return { hasGoneBack: true }
    throw error
  }
}

/** Writes a verified backup, which appears under its name only once it is whole. */
export async function backUp(
  settings: Settings,
  file: string,
): Promise<Checkpoint & { holdsSecret: boolean; hasGoneBack: boolean }> {
  if (existsSync(file))
    throw new Refusal(409, `${file} already exists`, {
      hint: 'Give a new name, so that no earlier backup is overwritten.',
    })
  if (!statSync(dirname(file), { throwIfNoEntry: false })?.isDirectory())
    throw new Refusal(400, `There is no folder ${dirname(file)}`)
  const { hasGoneBack } = await noteBeginning(settings)
  const [secret, holdsSecret] = [secretOf(settings), settings.secret === undefined]
  const partial = `${file}.${randomUUID()}.partial`
  try {
    const end = await copyLog(settings, partial, (checkpoint) =>
      JSON.stringify({
        ...checkpoint,
        createdAt: isoTime(Date.now()),
        secret: holdsSecret ? secret : undefined,
        hasGoneBack,
        seal: sealOf(secret, checkpoint),
      } satisfies Label),
    )
    await flush(partial)
    renameSync(partial, file)
    await flush(dirname(file))
    return { ...end, holdsSecret, hasGoneBack }
  } finally {
    for (const suffix of ['', '-journal']) rmSync(partial + suffix, { force: true })
  }
}

/** Verifies a backup, and gives its label with the secret that it was made under. */
export async function openBackup(
  file: string,
  { secret: supplied, database }: Settings,
): Promise<Required<Label>> {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw new Refusal(404, `There is no file ${file}`)
  const { label: text, end } = await verifyCopy(file)
  let label: Label
  try {
    label = JSON.parse(text)
  } catch {
    throw new Refusal(400, `The label of ${file} is damaged`, { hint: 'Use another backup.' })
  }
  if (label.hash !== end.hash)
    throw new Refusal(400, `${file} ends at position ${end.position}, and was made up to ${label.position}`, {
      hint: 'Use another backup.',
    })
  const secret = supplied ?? label.secret
  if (secret === undefined || sealOf(secret, end) !== label.seal)
    throw new Refusal(
      400,
      secret === undefined ? `${file} does not hold its secret` : `${file} was made under another secret`,
      {
        hint:
          label.secret === undefined
            ? 'Set THROUGHLINE_SECRET as it was when the backup was made.'
            : database
              ? 'It holds its own, so restore it without THROUGHLINE_DATABASE_URL and THROUGHLINE_SECRET, then run "throughline move-to-postgres".'
              : 'It holds its own, so unset THROUGHLINE_SECRET.',
      },
    )
  return { ...label, secret }
}
