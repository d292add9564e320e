import { randomUUID } from 'node:crypto'
import { renameSync, writeFileSync } from 'node:fs'
import { isDeepStrictEqual } from 'node:util'
import { publicKeyOf } from '@throughline/audit'
import { listWorkspaces, type LooseEnds, operatorCaller, repeatLostAccess } from '@throughline/auth'
import {
  createSweep,
  hashOf,
  removeDatabase,
  replaceLog,
  type Store,
  storedIn,
  unseal,
} from '@throughline/event-log'
import { draft, OPERATOR, SYSTEM } from '@throughline/events'
import { forgetFeed, removeBuilds } from '@throughline/projections'
import { repeatDeletions } from '@throughline/research'
import {
  inFolder,
  type Installation,
  openInstallation,
  prepareFolder,
  secretFileIn,
  trailIndexIn,
} from '../installation.ts'
import type { Settings } from '../settings.ts'
import { type Label, openBackup } from './backup.ts'
import { type Later, laterInExport, laterInLog } from './later.ts'

export interface Restored extends LooseEnds {
  position: number
  createdAt: string
  repeatedFrom: Later['source'] | 'nothing'
}

/**
 * An erasure may also have rewritten text for someone, or by a name, that the backup does not know. Such text takes
 * the form that it has in the replaced log. An export has no text to give, so there it is removed.
 */
async function repeatRewrites(store: Store, { events, shared, eventAt }: Later): Promise<void> {
  const changes = events.flatMap((event) =>
    event.type === 'payloads.erased' ? (event.data.changed ?? []) : [],
  )
  const sweep = createSweep(
    store,
    { actor: SYSTEM, erasureId: randomUUID(), workspaceId: null },
    (_event, _id, value) => value,
  )
  for (const [position, changed] of Map.groupBy(changes, (each) => each.position)) {
    const [record] = position <= shared ? await store.log.read(position - 1, 1) : []
    if (!record) continue
    const [stored, { type, payloadHashes }] = [storedIn(record), unseal(record)]
    const theirs = new Map(Object.entries<unknown>((await eventAt?.(position))?.payloads ?? {}))
    function repeated(id: string, value: unknown): unknown {
      if (!changed.some((each) => each.id === id)) return value
      // Without its roster entry, a name would go unscrubbed.
      if (!eventAt && type === 'participants.enrolled') return value
      if (!eventAt) return hashOf(stored[id] ?? {}) === payloadHashes[id] ? null : value
      return isDeepStrictEqual(theirs.get(id), value) ? value : (theirs.get(id) ?? null)
    }
    await sweep.at([position], (_, id, value) => repeated(id, value))
  }
}

async function repeat(
  installation: Installation,
  { position, hash }: Label,
  later: Later | undefined,
): Promise<LooseEnds> {
  const { store, auth, research } = installation
  const restored = draft({ actor: OPERATOR, workspaceId: null }, 'log.restored', {
    position,
    hash,
    repeatedFrom: later?.source ?? 'nothing',
  })
  await store.execute(() => ({ events: [restored], result: undefined }))
  const db = await store.view()
  const callers = new Map(listWorkspaces(db).map(({ id, slug }) => [id, operatorCaller(db, slug)]))
  await repeatDeletions(research, later?.events ?? [], (id) => callers.get(id ?? ''))
  const looseEnds = await repeatLostAccess(auth, later?.events ?? [])
  if (later) await repeatRewrites(store, later)
  await store.purge()
  return looseEnds
}

const MAY_COME_BACK =
  'may come back: erased participants and users, deleted studies, removed members, higher roles, disabled accounts, old passwords, and MCP where it was switched off.'

function concernsOver(later: Later | undefined, { createdAt }: Label): string[] {
  if (!later)
    return [
      `No later log or export of this installation is at hand. Whatever was taken away after ${createdAt} ${MAY_COME_BACK}`,
    ]
  if (later.damage)
    return [
      `The present log cannot be read to its end. ${later.damage}. Whatever was taken away after ${later.until || createdAt} ${MAY_COME_BACK}`,
    ]
  return []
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

  return replaceLog(dataDir, file, async ({ staging, present }) => {
    const installation = await openInstallation({ ...settings, dataDir: staging, secret })
    let restored: Restored
    try {
      const inLog = present && (await laterInLog(present, installation.store.log))
      const inExport =
        exportFolder === undefined
          ? undefined
          : await laterInExport(exportFolder, publicKeyOf(installation.audit), label)
      // The log knows more of what it covers, such as new passwords.
      const later = inExport && (!inLog || inLog.damage || inExport.until > inLog.until) ? inExport : inLog
      const replacing = `${dataDir} holds an installation. All that it has stored since the backup of ${createdAt} will be lost.`
      const concerns = [...(present ? [replacing] : []), ...concernsOver(later, label)]
      if (concerns.length > 0) await confirm(concerns)
      restored = {
        position,
        createdAt,
        repeatedFrom: later?.source ?? 'nothing',
        ...(await repeat(installation, label, later)),
      }
    } finally {
      await installation.store.close()
    }

    removeDatabase(trailIndexIn(dataDir))
    removeBuilds(dataDir)
    forgetFeed(dataDir)
    if (settings.secret === undefined) {
      writeFileSync(secretFileIn(staging), secret, { mode: 0o600, flush: true })
      renameSync(secretFileIn(staging), secretFileIn(dataDir))
    }
    return restored
  })
}
