import { randomUUID } from 'node:crypto'
import { type Caller, draft, type Event, Refusal, SYSTEM } from '@throughline/events'
import type { ResearchContext } from '../context.ts'
import { withdrawHighlight } from '../evidence/commands.ts'
import { removeSource } from '../studies/commands.ts'
import { deleteResearch, eraseParticipant, finishErasures } from './commands.ts'
import { subjectOf } from './subject.ts'

async function repeatErasure(
  context: ResearchContext,
  caller: Caller,
  participantId: string,
  { data, payloads }: Event<'erasure.begun'>,
): Promise<void> {
  const { store } = context
  const { workspaceId } = caller
  // The first erasure's hashes also cover the files that came after the backup.
  if (payloads.credential) {
    const [by, erasureId] = [{ actor: SYSTEM, workspaceId }, randomUUID()]
    const events = [
      draft(by, 'erasure.begun', { erasureId, participantId }, payloads),
      draft(by, 'participant.erased', { erasureId, participantId }),
    ]
    await store.execute(() => ({ events, result: undefined }))
  }
  const { doubtfulQuotes } = await subjectOf(store, await store.view(), {
    workspaceId,
    participantId,
    researchId: null,
    quotes: [],
  })
  await eraseParticipant(
    context,
    caller,
    participantId,
    doubtfulQuotes.flatMap(({ id }) => (data.quotes?.includes(id) ? id : [])),
  )
}

function repeat(context: ResearchContext, caller: Caller, event: Event): Promise<unknown> | undefined {
  if (event.type === 'research.deleted') return deleteResearch(context, caller, event.data.researchId)
  if (event.type === 'source.removed')
    return removeSource(context, caller, event.data.researchId, event.data.sourceId)
  if (event.type === 'evidence.withdrawn')
    return withdrawHighlight(context, caller, event.data.researchId, event.data.citationId)
  return event.type === 'erasure.begun' && event.data.participantId
    ? repeatErasure(context, caller, event.data.participantId, event)
    : undefined
}

/**
 * Deletes and erases from a restored log what `later` events did. `callerIn` gives the operator, in a workspace that the log has.
 * Gives the ids of the participants and studies among them that the log does not know.
 */
export async function repeatDeletions(
  context: ResearchContext,
  later: readonly Event[],
  callerIn: (workspaceId: string | null) => Caller | undefined,
): Promise<string[]> {
  await finishErasures(context)
  const [unknown, known] = [new Set<string>(), new Set<string>()]
  for (const event of later) {
    const caller = callerIn(event.workspaceId)
    const id =
      event.type === 'erasure.begun'
        ? event.data.participantId
        : event.type === 'research.deleted'
          ? event.data.researchId
          : undefined
    try {
      if (caller) await repeat(context, caller, event)
      if (id) known.add(id)
    } catch (error) {
      // It came after the backup, so there is nothing to take away.
      if (!(error instanceof Refusal && error.status === 404)) throw error
      if (id) unknown.add(id)
    }
  }
  return [...unknown.difference(known)]
}
