import { type Static, Type } from '@sinclair/typebox'
import { Choice, Id, REPORTED_STATUSES, Strict, TASK_STATUSES, Text, Uuid } from '@throughline/events'
import { target } from '../tasks/work.ts'

// Some clients strip bounds from schemas before the model sees them, so the descriptions repeat them.
const LongText = (description: string) => Text(8000, { description: `${description} 1-8000 characters.` })

const branch = Type.Optional(Text(255, { description: 'Git branch. 1-255 characters.' }))
const idempotencyKey = Type.Optional(
  Text(100, {
    description: 'Makes a retry safe: the same key and input give the first result. 1-100 characters.',
  }),
)

export const StartInput = Strict({
  ...target,
  sourceVersion: Type.Integer({
    description: 'The integer sourceVersion that list_implementation_tasks or get_implementation_task gave.',
  }),
  plan: LongText('The plan that the user agreed to.'),
  repository: Type.Optional(Text(500, { description: 'Repository name or URL. 1-500 characters.' })),
  branch,
  idempotencyKey,
})

export const ReportInput = Strict({
  runId: Uuid({ description: 'UUID from start_implementation.' }),
  status: Choice(REPORTED_STATUSES, {
    description: 'blocked means waiting for a person. succeeded and failed are final.',
  }),
  summary: LongText('What was done, or what is in the way.'),
  branch,
  commits: Type.Optional(
    Type.Array(Text(200), {
      maxItems: 100,
      description: 'Up to 100 commit hashes, each up to 200 characters.',
    }),
  ),
  pullRequestUrl: Type.Optional(
    Type.String({
      pattern: '^https?://[!-~]+$',
      maxLength: 2000,
      title: 'an http or https URL of up to 2000 characters',
      description: 'An http(s) URL of up to 2000 characters. The server never fetches it.',
    }),
  ),
  tests: Type.Optional(
    Type.Array(
      Strict({
        command: Text(500, { description: '1-500 characters.' }),
        result: Text(100, { description: 'Such as passed, failed or not run. 1-100 characters.' }),
        details: Type.Optional(Text(8000, { description: '1-8000 characters.' })),
      }),
      { maxItems: 50, description: 'Up to 50 checks that you ran.' },
    ),
  ),
  idempotencyKey,
})

export const ReleaseInput = Strict({
  taskId: Uuid({ description: 'UUID of the task.' }),
  runId: Uuid({ description: 'UUID of its latest run, from get_implementation_task.' }),
  reason: LongText('Why, for the next attempt to read.'),
  idempotencyKey,
})

export const VERIFICATION = 'CLIENT_REPORTED'

export const Started = Type.Object({
  taskId: Id,
  runId: Id,
  attempt: Type.Integer(),
  status: Type.Literal('running'),
})
export type Started = Static<typeof Started>

export const Reported = Type.Object({
  runId: Id,
  status: Choice(REPORTED_STATUSES),
  taskStatus: Choice(TASK_STATUSES),
  verification: Type.Literal(VERIFICATION),
})
export type Reported = Static<typeof Reported>

export const Released = Type.Object({
  runId: Id,
  status: Type.Literal('cancelled'),
  taskStatus: Type.Literal('open'),
})
export type Released = Static<typeof Released>
