import { randomUUID } from 'node:crypto'
import { Type } from '@sinclair/typebox'
import {
  type Caller,
  Choice,
  draft,
  type Draft,
  parseInput,
  Refusal,
  SEVERITIES,
  Strict,
  type TaskStatus,
  Text,
  Uuid,
} from '@throughline/events'
import type { Tasks } from '../context.ts'
import { requireOffered, requireWork, target, type Work } from './work.ts'

/** The work's task, with the event that saves it if it is still only a recommendation. */
export function asTask(caller: Caller, work: Work): { taskId: string; saving: Draft[] } {
  const { taskId, researchId, recommendationId, version } = work
  if (taskId !== null) return { taskId, saving: [] }
  if (researchId === null || recommendationId === null)
    throw new Error('Work is neither a task nor a recommendation')
  requireOffered(work)
  const saved = { taskId: randomUUID(), researchId, recommendationId, reportVersion: version }
  return { taskId: saved.taskId, saving: [draft(caller, 'task.saved', saved)] }
}

export interface TaskState {
  taskId: string
  status: TaskStatus
}

const Save = Strict({ recommendationId: Uuid() })

export async function saveTask(
  { store, authorize }: Tasks,
  caller: Caller,
  input: unknown,
): Promise<TaskState> {
  const asked = parseInput(Save, input)
  return store.execute((db, now) => {
    const work = requireWork(db, authorize(db, caller, 'implementation:write', now), asked)
    const { taskId, saving } = asTask(caller, work)
    return { events: saving, result: { taskId, status: work.status } }
  })
}

export const TaskToWrite = Strict({
  title: Text(200),
  text: Text(8000),
  severity: Type.Optional(Choice(SEVERITIES)),
})

export async function writeTask(
  { store, authorize, research }: Tasks,
  caller: Caller,
  input: unknown,
): Promise<TaskState> {
  const { title, text, severity = null } = parseInput(TaskToWrite, input)
  return store.execute((db, now) => {
    const by = authorize(db, caller, 'implementation:write', now)
    const taskId = randomUUID()
    return {
      events: [
        draft(
          by,
          'task.written',
          { taskId, severity },
          research.cleared(db, by.workspaceId, null, { task: { title, text } }),
        ),
      ],
      result: { taskId, status: 'open' },
    }
  })
}

const VERDICTS = {
  accept: { type: 'task.accepted', from: ['in_review'], to: 'done' },
  reopen: { type: 'task.reopened', from: ['in_review', 'done', 'dismissed'], to: 'open' },
  dismiss: { type: 'task.dismissed', from: ['open', 'in_review'], to: 'dismissed' },
} as const
export type Verdict = keyof typeof VERDICTS

const isVerdict = (word: string): word is Verdict => Object.hasOwn(VERDICTS, word)

/** What a person may decide about a task in this state. */
export const verdictsOn = (status: TaskStatus): Verdict[] =>
  Object.keys(VERDICTS)
    .filter(isVerdict)
    .filter((verdict) => VERDICTS[verdict].from.some((each) => each === status))

/** `runId` is the attempt that the reviewer looked at, which must still be the latest. */
const Review = Strict({ ...target, note: Type.Optional(Text(8000)), runId: Type.Optional(Uuid()) })

/** A person's decision on a task. */
export async function reviewTask(
  { store, authorize, research }: Tasks,
  caller: Caller,
  verdict: Verdict,
  input: unknown,
): Promise<TaskState> {
  const { note, runId, ...asked } = parseInput(Review, input)
  const { type, from, to } = VERDICTS[verdict]
  if (verdict === 'reopen' && note === undefined) {
    throw new Refusal(400, 'Reopening needs a note', {
      hint: 'Say what the next attempt should do differently.',
    })
  }
  return store.execute((db, now) => {
    const work = requireWork(db, authorize(db, caller, 'implementation:write', now), asked)
    if ((runId ?? work.runId) !== work.runId)
      throw new Refusal(409, 'Another attempt has been made since', { hint: 'Read it, then decide again.' })
    if (!verdictsOn(work.status).includes(verdict)) {
      throw new Refusal(
        409,
        `The task is ${work.status}, and only one that is ${from.join(' or ')} can become ${to}`,
        {
          hint: work.status === 'in_progress' ? 'Wait for its run to end, or release the run.' : undefined,
        },
      )
    }
    const { taskId, saving } = asTask(caller, work)
    const decided = draft(
      caller,
      type,
      { taskId },
      note === undefined
        ? {}
        : research.cleared(db, caller.workspaceId, work.researchId, { note: { text: note } }),
    )
    return { events: [...saving, decided], result: { taskId, status: to } }
  })
}
