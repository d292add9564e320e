import { type Static, Type } from '@sinclair/typebox'
import type { Db } from '@throughline/event-log'
import {
  type Caller,
  Choice,
  Id,
  Nullable,
  type Placed,
  Provenance,
  requireScope,
  Severity,
  TASK_STATUSES,
  type Window,
} from '@throughline/events'
import type { Quote, Tasks } from '../context.ts'
import { type Author, type HistoryEntry, historyOf } from '../runs/history.ts'
import { LatestRun, latestRunOf } from '../runs/run.ts'
import {
  isWithdrawn,
  requireWork,
  sourceChanged,
  type Target,
  titleOf,
  visibleResearchId,
  wordingOf,
} from './work.ts'

const Worded = { text: Type.String(), finding: Nullable(Type.String()) }

export const WorkDetail = Type.Object({
  task: Nullable(Type.Object({ taskId: Id, title: Type.String(), status: Choice(TASK_STATUSES) })),
  snapshot: Nullable(
    Type.Object({
      researchId: Nullable(Id),
      recommendationId: Nullable(Id),
      reportVersion: Nullable(Type.Integer()),
      ...Worded,
      severity: Severity,
      citationIds: Type.Array(Type.String()),
      provenance: Nullable(Provenance),
    }),
  ),
  sourceVersion: Type.Integer(),
  sourceChanged: Type.Boolean(),
  withdrawn: Type.Boolean(),
  current: Type.Optional(Type.Object(Worded)),
  latestRun: Nullable(LatestRun),
})
export type WorkDetail = Static<typeof WorkDetail>

export type WorkItem = ({ kind: 'quote' } & Quote) | HistoryEntry

/** Tools give the item alone. Who wrote it is for the workspace's own pages. */
export type WorkEntry = Placed<WorkItem> & { by?: Author }

// The first number of a place. Smaller ones are free for what a caller puts before these.
const QUOTES = 1
const HISTORY = 2

/** All that is needed to plan. The entries are the quotes, then the task's history, newest first. */
export function getWork(
  { research, store }: Tasks,
  db: Db,
  caller: Caller,
  target: Target,
  { from = [], count }: Window,
): { detail: WorkDetail; entries: WorkEntry[] } {
  requireScope(caller, 'tasks:read')
  const work = requireWork(db, caller, target)
  const { taskId, researchId, recommendationId } = work
  const wording = wordingOf(research, db, caller, work)
  const changed = sourceChanged(work)
  const current = changed ? wordingOf(research, db, caller, work, work.sourceVersion) : undefined

  const [part = QUOTES, at = 0, pinned = work.version] = from
  const [first, version] = part === QUOTES ? [at, pinned] : [0, work.version]
  const cited =
    (version === work.version ? wording : wordingOf(research, db, caller, work, version))?.citationIds ?? []
  const quotes =
    part <= QUOTES && researchId !== null
      ? research.quotes(db, researchId, cited.slice(first)).slice(0, count)
      : []
  const history =
    taskId === null
      ? []
      : historyOf(db, taskId, part === HISTORY ? at : Number.MAX_SAFE_INTEGER, count - quotes.length)

  return {
    detail: {
      task:
        taskId === null
          ? null
          : { taskId, title: titleOf(research, db, caller, work, wording), status: work.status },
      snapshot: wording
        ? {
            researchId: visibleResearchId(work),
            recommendationId,
            reportVersion: recommendationId === null ? null : work.version,
            ...wording,
            severity: work.severity,
            provenance: work.provenance,
          }
        : null,
      sourceVersion: work.sourceVersion,
      sourceChanged: changed,
      withdrawn: isWithdrawn(work),
      current: current && { text: current.text, finding: current.finding },
      latestRun: latestRunOf(db, caller, work.runId, store.now()),
    },
    entries: [
      ...quotes.map((quote): Placed<WorkItem> => ({
        place: [QUOTES, cited.indexOf(quote.citationId), version],
        item: { kind: 'quote', ...quote },
      })),
      ...history.map(({ position, entry, by }) => ({
        place: [HISTORY, position],
        by,
        // A run's own text comes back as it was written. A note is a person's, who may name a participant.
        item:
          entry.kind === 'review' || by.grantId === null
            ? { ...entry, text: research.scrub(db, caller.workspaceId, researchId, entry.text) }
            : entry,
      })),
    ],
  }
}
