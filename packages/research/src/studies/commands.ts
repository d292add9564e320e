import { Type } from '@sinclair/typebox'
import type { Db } from '@throughline/event-log'
import { type Caller, draft, type Draft, parseInput, Strict, Text } from '@throughline/events'
import type { ResearchContext } from '../context.ts'
import { erasureOf } from '../imports/pieces.ts'
import { rawText } from '../texts.ts'
import { requireSource, requireStudy, type Study } from './queries.ts'

export const [Title, Goal] = [Text(200), Text(2000)]

export function changeStudy(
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
  changeStudy(context, caller, researchId, (_, { status }) =>
    status === 'completed' ? [] : [draft(caller, 'research.completed', { researchId })],
  )

const Heading = Strict({ title: Title, goal: Type.Optional(Goal) })

export async function retitleResearch(
  context: ResearchContext,
  caller: Caller,
  researchId: string,
  input: unknown,
): Promise<{ changed: boolean }> {
  const study = parseInput(Heading, input)
  return changeStudy(context, caller, researchId, (db, { titleId, goalId }) =>
    rawText(db, titleId) === study.title && rawText(db, goalId) === (study.goal ?? '')
      ? []
      : [draft(caller, 'research.retitled', { researchId }, { study })],
  )
}

export async function removeSource(
  context: ResearchContext,
  caller: Caller,
  researchId: string,
  sourceId: string,
): Promise<void> {
  await changeStudy(context, caller, researchId, (db) => {
    requireSource(db, caller, researchId, sourceId)
    return [
      draft(caller, 'source.removed', { researchId, sourceId }),
      erasureOf(db, caller, { researchId, sourceId }),
    ]
  })
  await context.store.purge()
}
