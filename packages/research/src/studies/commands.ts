import { column, type Db } from '@throughline/event-log'
import { type Caller, draft, type Draft, notFound } from '@throughline/events'
import type { ResearchContext } from '../context.ts'
import { erasureOf } from '../imports/pieces.ts'
import { requireStudy, type Study } from './queries.ts'

function change(
  { store, authorize }: ResearchContext,
  caller: Caller,
  researchId: string,
  decide: (db: Db, study: Study) => Draft[],
): Promise<{ changed: boolean }> {
  return store.execute((db, now) => {
    const events = decide(db, requireStudy(db, authorize(db, caller, 'research:write', now), researchId))
    return { events, result: { changed: events.length > 0 } }
  })
}

export const completeResearch = (
  context: ResearchContext,
  caller: Caller,
  researchId: string,
): Promise<{ changed: boolean }> =>
  change(context, caller, researchId, (_, { status }) =>
    status === 'completed' ? [] : [draft(caller, 'research.completed', { researchId })],
  )

/** Deletes a study and erases its text from the log. Its people stay on the roster, so their names stay scrubbed. */
export const deleteResearch = (
  context: ResearchContext,
  caller: Caller,
  researchId: string,
): Promise<{ changed: boolean }> =>
  change(context, caller, researchId, (db) => [
    draft(caller, 'research.deleted', { researchId }),
    erasureOf(db, caller, { researchId }),
  ])

const selectSource = column<number>('SELECT 1 FROM research_sources WHERE id = ? AND research_id = ?')

export const removeSource = (
  context: ResearchContext,
  caller: Caller,
  researchId: string,
  sourceId: string,
): Promise<{ changed: boolean }> =>
  change(context, caller, researchId, (db) => {
    if (!selectSource.get(db, sourceId, researchId))
      throw notFound('Source', 'Take the id from "throughline research show".')
    return [
      draft(caller, 'source.removed', { researchId, sourceId }),
      erasureOf(db, caller, { researchId, sourceId }),
    ]
  })
