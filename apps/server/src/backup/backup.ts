import { createHmac, randomUUID } from 'node:crypto'
import { existsSync, renameSync, rmSync, statSync } from 'node:fs'
import { dirname } from 'node:path'
import { type Checkpoint, copyLog, flush, verifyCopy } from '@throughline/event-log'
import { draft, isoTime, OPERATOR, Refusal } from '@throughline/events'
import { type Installation, secretOf } from '../installation.ts'
import type { Settings } from '../settings.ts'

export interface Label extends Checkpoint {
  createdAt: string
  /** The installation's secret, if it was made in the data folder. One that the operator supplies stays with them. */
  secret?: string
  /** By this a restore knows the secret, and that nothing was cut off the end. */
  seal: string
}

const sealOf = (secret: string, { position, hash }: Checkpoint): string =>
  createHmac('sha256', secret).update(`backup ${position} ${hash}`).digest('hex')

/** Writes a verified backup, which appears under its name only once it is whole. */
export async function backUp(
  { store }: Installation,
  settings: Settings,
  file: string,
): Promise<Checkpoint & { holdsSecret: boolean }> {
  if (existsSync(file))
    throw new Refusal(409, `${file} already exists`, {
      hint: 'Give a new name, so that no earlier backup is overwritten.',
    })
  if (!statSync(dirname(file), { throwIfNoEntry: false })?.isDirectory())
    throw new Refusal(400, `There is no folder ${dirname(file)}`)
  await store.execute(() => ({
    events: [draft({ actor: OPERATOR, workspaceId: null }, 'backup.begun', {})],
    result: undefined,
  }))
  const [secret, holdsSecret] = [secretOf(settings), settings.secret === undefined]
  const partial = `${file}.${randomUUID()}.partial`
  try {
    const end = await copyLog(settings.dataDir, partial, (checkpoint) =>
      JSON.stringify({
        ...checkpoint,
        createdAt: isoTime(store.now()),
        secret: holdsSecret ? secret : undefined,
        seal: sealOf(secret, checkpoint),
      } satisfies Label),
    )
    await flush(partial)
    renameSync(partial, file)
    await flush(dirname(file))
    return { ...end, holdsSecret }
  } finally {
    for (const suffix of ['', '-journal']) rmSync(partial + suffix, { force: true })
  }
}

/** Verifies a backup, and gives its label with the secret that it was made under. */
export async function openBackup(file: string, { secret: supplied }: Settings): Promise<Required<Label>> {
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
            : 'It holds its own, so unset THROUGHLINE_SECRET.',
      },
    )
  return { ...label, secret }
}
