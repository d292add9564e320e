import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { type Db, sql } from '@throughline/event-log'
import {
  type Actor,
  type Caller,
  draft,
  type Draft,
  isoTime,
  Refusal,
  type Severity,
  SYSTEM,
} from '@throughline/events'
import type { ResearchContext } from '../context.ts'
import { requireStudy } from '../studies/queries.ts'
import type { Material } from './material.ts'
import { erasureOf } from './pieces.ts'
import { type ImportPlan, planImport, studyWithFingerprint, type UnmatchedQuote } from './plan.ts'
import { closingOf, inRuns, stepsOf } from './steps.ts'

export interface ImportResult {
  /** Null in a dry run that would create the study. */
  researchId: string | null
  reportVersion: number | null
  status: 'draft' | 'completed'
  changed: boolean
  sources: { sourceId: string; file: string; format: string; speakers: number; turns: number }[]
  recommendations: {
    recommendationId: string
    text: string
    finding: string | null
    severity: Severity | null
    citationIds: string[]
  }[]
  quotes: { matched: number; unmatched: number }
  unmatchedQuotes: UnmatchedQuote[]
  warnings: string[]
}

function resultOf(plan: ImportPlan, changed: boolean, dryRun: boolean): ImportResult {
  const { study, report } = plan
  return {
    researchId: dryRun && !('found' in study) ? null : plan.researchId,
    reportVersion: report?.version ?? ('found' in study ? study.found.reportVersion : null),
    status: plan.complete ? 'completed' : 'found' in study ? study.found.status : 'draft',
    changed,
    sources: plan.sources.map(({ sourceId, material: { file, format, turns } }) => {
      const speakers = new Set(turns.flatMap(({ speaker }) => speaker?.toLowerCase() ?? [])).size
      return { sourceId, file, format, speakers, turns: turns.length }
    }),
    recommendations: (report?.recommendations ?? []).map(
      ({ recommendationId, text, finding, severity, citationIds }) => ({
        recommendationId,
        text,
        finding,
        severity,
        citationIds,
      }),
    ),
    quotes: { matched: report?.matched ?? 0, unmatched: report?.unmatched.length ?? 0 },
    unmatchedQuotes: report?.unmatched ?? [],
    warnings: plan.warnings,
  }
}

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

function requireUnchanged(db: Db, caller: Caller, { study, researchId }: ImportPlan): void {
  const overtaken =
    'found' in study
      ? requireStudy(db, caller, researchId).revision !== study.found.revision
      : studyWithFingerprint(db, caller.workspaceId, study.fingerprint) !== undefined
  if (overtaken)
    throw new Refusal(409, 'The study changed during the import, so nothing was imported', {
      hint: 'Import again.',
    })
}

/** Imports whole or not at all. The bulk lands in bounded commits and stays invisible until the last. */
export async function importResearch(
  context: ResearchContext,
  caller: Caller,
  material: Material,
  { dryRun = false } = {},
): Promise<ImportResult> {
  const { store, authorize } = context
  const plan = await planImport(context, caller, material)
  const importId = randomUUID()
  const piece = { importId, researchId: plan.researchId }
  const closing = closingOf(plan, caller, importId)
  const changed = closing.length > 0 || plan.enrolments.length > 0
  if (dryRun || !changed) return resultOf(plan, changed, dryRun)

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
        requireUnchanged(db, authorize(db, caller, 'research:write', now), plan)
        if (index > 0 && !selectOpen.get(db, importId))
          throw new Refusal(409, 'The import took over an hour and was discarded')
        const events = steps.map((step) => step.draft(db))
        if (index === 0) events.unshift(draft(caller, 'import.started', piece))
        if (index === commits.length - 1) events.push(...closing, draft(caller, 'import.finished', piece))
        return { events, result: undefined }
      })
    }
  } catch (error) {
    // Should this fail too, the pieces stay invisible, and `discardDeadImports` erases them later.
    await store
      .execute((db) => ({
        events: selectOpen.all(db, importId).flatMap((open) => abandonment(db, caller.actor, open)),
        result: undefined,
      }))
      .catch(() => undefined)
    throw error
  }
  return resultOf(plan, changed, dryRun)
}
