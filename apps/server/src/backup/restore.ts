import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { publicKeyOf } from '@throughline/audit'
import {
  directory,
  listWorkspaces,
  type LooseEnds,
  operatorCaller,
  repeatLostAccess,
} from '@throughline/auth'
import { nameOfLog, replaceLog } from '@throughline/event-log'
import { draft, OPERATOR } from '@throughline/events'
import { forgetFeed } from '@throughline/projections'
import { repeatDeletions } from '@throughline/research'
import {
  inFolder,
  type Installation,
  modellingIn,
  openInstallation,
  prepareFolder,
  secretFileIn,
} from '../installation.ts'
import type { Settings } from '../settings.ts'
import { type Label, openBackup } from './backup.ts'
import { blindSpot, eventsOf, type Later, laterInExport, laterInLog } from './later.ts'
import { repeatRewrites } from './rewrites.ts'

export interface Restored extends LooseEnds {
  position: number
  createdAt: string
  /** `export` also when the log was read beside it. */
  repeatedFrom: Later['source'] | 'nothing'
  mayComeBack: string | null
}

async function repeat(
  { store, auth, research }: Installation,
  { position, hash }: Label,
  log: Later | undefined,
  exported: Later | undefined,
): Promise<LooseEnds & Pick<Restored, 'repeatedFrom'>> {
  const events = eventsOf([log ?? [], exported ?? []].flat())
  const repeatedFrom = (exported ?? log)?.source ?? 'nothing'
  await store.execute(() => ({
    events: [draft({ actor: OPERATOR, workspaceId: null }, 'log.restored', { position, hash, repeatedFrom })],
    result: undefined,
  }))
  const db = await store.view()
  const callers = new Map(listWorkspaces(db).map(({ id, slug }) => [id, operatorCaller(db, slug)]))
  const users = events.flatMap(({ type, data }) =>
    type === 'erasure.begun' && data.userId && !directory.user(db, data.userId) ? data.userId : [],
  )
  const strangers = new Set([
    ...users,
    ...(await repeatDeletions(research, events, (id) => callers.get(id ?? ''))),
  ])
  const looseEnds = await repeatLostAccess(auth, events)
  await repeatRewrites(store, events, { log, shared: position, strangers })
  await store.purge()
  return { repeatedFrom, ...looseEnds }
}

const replacedSecretIn = (dataDir: string): string => `${secretFileIn(dataDir)}.replaced`

/** Another secret that the folder has is kept until its log has gone too. */
function installSecret(dataDir: string, staging: string, secret: string): void {
  const file = secretFileIn(dataDir)
  const present = existsSync(file) ? readFileSync(file, 'utf8').trim() : undefined
  if (present === secret) return
  if (present !== undefined) writeFileSync(replacedSecretIn(dataDir), present, { mode: 0o600, flush: true })
  writeFileSync(secretFileIn(staging), secret, { mode: 0o600, flush: true })
  renameSync(secretFileIn(staging), file)
}

export async function restore(
  settings: Settings,
  file: string,
  { exportFolder, confirm }: { exportFolder?: string; confirm: (concerns: string[]) => Promise<void> },
): Promise<Restored> {
  const { dataDir } = settings
  const label = await openBackup(file, settings)
  const { secret, position, createdAt } = label
  await inFolder(dataDir, async () => prepareFolder(dataDir))

  const outcome = await replaceLog(settings, file, async ({ staging, present, hasGoneBack }) => {
    const installation = await openInstallation({
      ...settings,
      dataDir: staging,
      database: undefined,
      secret,
    })
    let restored: Restored
    try {
      const log = present && (await laterInLog(present, installation.store.log))
      const exported =
        exportFolder === undefined
          ? undefined
          : await laterInExport(exportFolder, publicKeyOf(installation.audit), label)
      const mayComeBack =
        blindSpot(log, exported, { ...label, hasGoneBack: hasGoneBack || label.hasGoneBack }) ?? null
      const replacing = `${await nameOfLog(settings)} holds an installation. All that it has stored since the backup of ${createdAt} will be lost.`
      if (present ?? !exported) await confirm([present ? replacing : [], mayComeBack ?? []].flat())
      restored = { position, createdAt, mayComeBack, ...(await repeat(installation, label, log, exported)) }
    } finally {
      await installation.store.close()
    }

    modellingIn(dataDir).forgetDerived()
    forgetFeed(dataDir)
    if (settings.secret === undefined) installSecret(dataDir, staging, secret)
    return restored
  })
  rmSync(replacedSecretIn(dataDir), { force: true })
  return outcome
}
