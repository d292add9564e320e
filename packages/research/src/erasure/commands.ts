import { randomUUID } from 'node:crypto'
import { createSweep, type Db } from '@throughline/event-log'
import { type Caller, draft, notFound, Refusal, requireScope } from '@throughline/events'
import type { ResearchContext } from '../context.ts'
import { erasureOf, positionsOf } from '../imports/pieces.ts'
import { requireParticipant } from '../participants/queries.ts'
import { changeStudy } from '../studies/commands.ts'
import { editsFor } from './edits.ts'
import { hasherFor, hashesOf } from './hashes.ts'
import { type Pending, pendingErasures } from './projection.ts'
import { subjectOf } from './subject.ts'

const INDEXED = ['evidence.recorded', 'fields.recorded'] as const

/**
 * Others' mentions go first, then their own words, and their roster entries last. So an erasure that is cut short
 * still finds all that it needs to go on, and no name stands unscrubbed meanwhile.
 */
async function finish({ store }: ResearchContext, pending: Pending): Promise<void> {
  const { erasureId, participantId, researchId } = pending
  const subject = await subjectOf(store, await store.view(), pending)
  const edits = editsFor(subject)
  const sweep = createSweep(store, { ...pending, watch: edits.watch }, edits.mentions)
  await sweep.everywhere()
  if (researchId === null) await sweep.at(subject.positions.words, edits.words)
  else {
    // What is indexed goes a little at a time, and the rest at once.
    const db = await store.view()
    await sweep.at(
      INDEXED.flatMap((type) => positionsOf(db, researchId, type)),
      () => null,
    )
    await store.execute((present) => ({
      events: [erasureOf(present, pending, { researchId })],
      result: undefined,
    }))
  }
  await sweep.at(subject.positions.roster, edits.roster)
  await store.purge()

  const end =
    researchId === null
      ? draft(pending, 'participant.erased', { erasureId, participantId: participantId ?? '' })
      : draft(pending, 'research.erased', { erasureId, researchId })
  await store.execute((db) => ({
    events: pendingErasures(db).some((each) => each.erasureId === erasureId) ? [end] : [],
    result: undefined,
  }))
}

/**
 * Finishes the erasures that have begun: all of them, or those that `which` picks. Gives their number. A workspace's go
 * strictly in order, whoever began them, since two at once would each spare what the other's subject shares.
 */
export async function finishErasures(
  context: ResearchContext,
  which: (pending: Pending) => boolean = () => true,
): Promise<number> {
  const begun = pendingErasures(await context.store.view())
  const isDue = ({ workspaceId }: Pending, index: number): boolean =>
    begun.slice(index).some((later) => later.workspaceId === workspaceId && which(later))
  for (const pending of begun.filter(isDue)) await finish(context, pending)
  return begun.filter(which).length
}

const IMPORTED = ['participants.enrolled', 'passages.recorded', 'fields.recorded'] as const

/** The events that hold the files of a participant's studies. */
const piecesAround = (db: Db, caller: Caller, participantId: string): number[] =>
  requireParticipant(db, caller, participantId).studies.flatMap((study) =>
    IMPORTED.flatMap((type) => positionsOf(db, study, type)),
  )

/** Erases a participant from every study of the workspace. `quotes` are ids of the preview's unmatched quotes. */
export async function eraseParticipant(
  context: ResearchContext,
  caller: Caller,
  participantId: string,
  quotes: readonly string[] = [],
): Promise<void> {
  const { store, authorize, fingerprint } = context
  const { workspaceId } = caller
  requireScope(caller, 'workspace:admin')
  const db = await store.view()
  const isThis = (pending: Pending): boolean =>
    pending.workspaceId === workspaceId && pending.participantId === participantId

  const before = String(piecesAround(db, caller, participantId))
  const whom = { workspaceId, participantId, researchId: null }
  const { doubtfulQuotes } = await subjectOf(store, db, { ...whom, quotes: [] })
  const chosen = quotes.map((id) => {
    const quote = doubtfulQuotes.find((each) => each.id === id)
    if (!quote) throw notFound(`Unmatched quote ${id}`, 'Take its id from the preview.')
    return quote.text
  })
  // The same quote stands in each version of its report.
  const copies = doubtfulQuotes.filter(({ text }) => chosen.includes(text)).map(({ id }) => id)
  const subject = await subjectOf(store, db, { ...whom, quotes: copies })
  const hashes = await hashesOf(
    store,
    subject,
    hasherFor(fingerprint, workspaceId),
    piecesAround(db, caller, participantId),
  )

  await store.execute((present, now) => {
    const by = authorize(present, caller, 'workspace:admin', now)
    if (String(piecesAround(present, by, participantId)) !== before)
      throw new Refusal(409, 'Their studies changed meanwhile, so nothing was erased', { hint: 'Try again.' })
    const data = { erasureId: randomUUID(), participantId, quotes: copies }
    return { events: [draft(by, 'erasure.begun', data, { credential: { hashes } })], result: undefined }
  })
  await finishErasures(context, isThis)
}

/** Deletes a study at once, then erases its text, its people, and its evidence where a task's history quotes it. */
export async function deleteResearch(
  context: ResearchContext,
  caller: Caller,
  researchId: string,
): Promise<void> {
  const erasureId = randomUUID()
  await changeStudy(context, caller, researchId, () => [
    draft(caller, 'research.deleted', { researchId }),
    draft(caller, 'erasure.begun', { erasureId, researchId }),
  ])
  await finishErasures(context, (pending) => pending.erasureId === erasureId)
}
