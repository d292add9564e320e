import { operatorCaller, sponsorOf } from '@throughline/auth'
import { type Db, holdsLog } from '@throughline/event-log'
import type { Caller } from '@throughline/events'
import { absenceOf, type Installation, openInstallation } from '../installation.ts'
import { readSettings, type Settings } from '../settings.ts'
import { confirm } from './terminal.ts'

export const isInstalled = (): Promise<boolean> => holdsLog(readSettings(process.env))

export async function requireInstalled(settings: Settings): Promise<void> {
  const absence = await absenceOf(settings)
  if (absence) throw absence
}

/** Runs a command as one more process on the data folder. Only one that may be the first creates the folder. */
export async function onInstallation<Result>(
  work: (installation: Installation) => Promise<Result>,
  { create = false } = {},
): Promise<Result> {
  const settings = readSettings(process.env)
  if (!create) await requireInstalled(settings)
  const installation = await openInstallation(settings)
  try {
    return await work(installation)
  } finally {
    await installation.store.close()
  }
}

export const inWorkspace = <Result>(
  slug: string,
  work: (at: Installation & { caller: Caller; db: Db }) => Result | Promise<Result>,
): Promise<Result> =>
  onInstallation(async (installation) => {
    const db = await installation.store.view()
    return work({ ...installation, db, caller: operatorCaller(db, slug) })
  })

/** Nobody verifies the address of an invitation, so its account gets into another workspace only on the operator's word. */
export async function confirmHolder(
  db: Db,
  email: string,
  slug: string,
  yes: boolean | undefined,
): Promise<void> {
  const sponsor = sponsorOf(db, email)
  if (sponsor === undefined || sponsor === slug) return
  await confirm(
    `The account ${email} was made through a link from an admin of ${sponsor}, and nobody verified the address. Do you know who holds it?`,
    yes,
  )
}
