import { type Static, Type } from '@sinclair/typebox'
import { Choice, Count, Digest, Id, Strict } from '../values.ts'
import { NoPayloads, workspaceEvent } from './define.ts'
import { Severity } from './research.ts'

export const TASK_STATUSES = ['open', 'in_progress', 'in_review', 'done', 'dismissed'] as const
export type TaskStatus = (typeof TASK_STATUSES)[number]

export const REPORTED_STATUSES = ['running', 'blocked', 'succeeded', 'failed'] as const
export const RUN_STATUSES = [...REPORTED_STATUSES, 'cancelled'] as const
export type RunStatus = (typeof RUN_STATUSES)[number]

/** Keyed hashes of an idempotency key, and of the input that first came with it. */
const Repeatable = Strict({ key: Digest, input: Digest })
export type Repeatable = Static<typeof Repeatable>

const OptionalText = Type.Optional(Type.String())
const Note = Strict({ note: Type.Optional(Strict({ text: Type.String() })) })
const run = { taskId: Id, runId: Id, repeatable: Type.Optional(Repeatable) }

export const taskEvents = {
  'task.saved': workspaceEvent(
    'A recommendation became a task. Its snapshot is the recommendation as that report version has it.',
    { taskId: Id, researchId: Id, recommendationId: Id, reportVersion: Count },
    NoPayloads,
  ),
  'task.written': workspaceEvent(
    'A person wrote a task.',
    { taskId: Id, severity: Severity },
    Strict({ task: Strict({ title: Type.String(), text: Type.String() }) }),
  ),
  'task.accepted': workspaceEvent('A person accepted the result.', { taskId: Id }, Note),
  'task.reopened': workspaceEvent('A person reopened a task.', { taskId: Id }, Note),
  'task.dismissed': workspaceEvent('A person dismissed a task.', { taskId: Id }, Note),
  'run.started': workspaceEvent(
    "An attempt at a task began. It belongs to the actor's grant for ever.",
    { ...run, attempt: Count, grantId: Id, userId: Id, sourceVersion: Count },
    Strict({ plan: Strict({ text: Type.String(), repository: OptionalText, branch: OptionalText }) }),
  ),
  'run.reported': workspaceEvent(
    'A client reported on its run. Nothing in the report was verified.',
    {
      ...run,
      status: Choice(REPORTED_STATUSES),
      verification: Type.Literal('CLIENT_REPORTED'),
      fingerprint: Type.Optional(Digest),
    },
    Strict({
      report: Strict({
        text: Type.String(),
        branch: OptionalText,
        commits: Type.Optional(Type.Array(Type.String())),
        pullRequestUrl: OptionalText,
        tests: Type.Optional(
          Type.Array(Strict({ command: Type.String(), result: Type.String(), details: OptionalText })),
        ),
      }),
    }),
  ),
  'run.released': workspaceEvent(
    'A live run was cancelled and its task reopened.',
    run,
    Strict({ reason: Strict({ text: Type.String() }) }),
  ),
}
