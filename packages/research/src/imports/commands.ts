import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { type Db, sql } from '@throughline/event-log'
import { type Actor, type Caller, draft, type Draft, isoTime, Refusal, SYSTEM } from '@throughline/events'
import type { ResearchContext } from '../context.ts'
import { requireUnchanged } from './destination.ts'
import type { Material } from './material.ts'
import { erasureOf } from './pieces.ts'
import { planImport } from './plan.ts'
import { type ImportResult, resultOf } from './result.ts'
import { closingOf, inRuns, stepsOf } from './steps.ts'

interface OpenImport {
  importId: string
  workspaceId: string
  researchId: string
}

const OPEN_IMPORTS =
  'SELECT id AS importId, workspace_id AS workspaceId, research_id AS researchId FROM research_open_imports'
const selectOpen = sql<OpenImport>(`${OPEN_IMPORTS} WHERE id = ?`)
const selectOpenSince = sql<OpenImport>(`${OPEN_IMPORTS} WHERE started_at < ?`)

const abandonment = (db: Db, actor: Actor, { workspaceId, ...piece }: OpenImport): Draft[] => [
  draft({ actor, workspaceId }, 'import.abandoned', piece),
  erasureOf(db, { actor, workspaceId }, piece),
]

const LONGEST_IMPORT_MS = 60 * 60 * 1000

/** Erases what imports left behind when their process died. */
export function discardDeadImports({ store }: ResearchContext): Promise<void> {
  return store.execute((db, now) => ({
    events: selectOpenSince
      .all(db, isoTime(now - LONGEST_IMPORT_MS))
      .flatMap((open) => abandonment(db, SYSTEM, open)),
    result: undefined,
  }))
}

export interface ImportOptions {
  dryRun?: boolean
  /** Called after each commit, with the share that has been stored. */
  onProgress?: (done: number) => void
}

/** Imports whole or not at all. The bulk lands in bounded commits and stays invisible until the last. */
export async function importResearch(
  context: ResearchContext,
  caller: Caller,
  material: Material,
  { dryRun = false, onProgress }: ImportOptions = {},
): Promise<ImportResult> {
  const { store, authorize } = context
  const plan = await planImport(context, caller, material)
  const importId = randomUUID()
  const piece = { importId, researchId: plan.study.researchId }
  const closing = closingOf(plan, caller, importId)
  const changed = closing.length > 0 || plan.enrolments.length > 0
  if (dryRun) plan.number(await store.view(), plan.enrolments)
  if (dryRun || !changed) return resultOf(plan, material, { changed, dryRun })

  await discardDeadImports(context)
  const runs = Array.from(
    inRuns(stepsOf(plan, caller, importId), ({ weight }) => weight),
    ({ run }) => run,
  )
  const commits = runs.length > 0 ? runs : [[]]
  try {
    for (const [index, steps] of commits.entries()) {
      // Another process waits for the log by polling, and needs a moment in which to find it free.
      if (index > 0) await sleep(2)
      await store.execute((db, now) => {
        requireUnchanged(db, authorize(db, caller, 'research:write', now), plan.study)
        if (index > 0 && !selectOpen.get(db, importId))
          throw new Refusal(409, 'The import took over an hour and was discarded')
        const events = steps.map((step) => step.draft(db))
        if (index === 0) events.unshift(draft(caller, 'import.started', piece))
        if (index === commits.length - 1) events.push(...closing, draft(caller, 'import.finished', piece))
        return { events, result: undefined }
      })
      onProgress?.((index + 1) / commits.length)
    }
  } catch (error) {
    // Should this fail too, the pieces stay invisible, and `discardDeadImports` erases them later.
    await store
      .execute((db) => ({
        events: selectOpen.all(db, importId).flatMap((open) => abandonment(db, caller.actor, open)),
        result: undefined,
      }))
      .then(() => store.purge())
      .catch(() => undefined)
    throw error
  }
  return resultOf(plan, material, { changed, dryRun })
}
