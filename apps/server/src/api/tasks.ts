import { Type } from '@sinclair/typebox'
import { Choice, Id, Strict, TASK_STATUSES, Text } from '@throughline/events'
import { reviewTask, saveTask, TaskToWrite, writeTask } from '@throughline/tasks'
import { asTool, type Operation, operation } from './operation.ts'

const changing = {
  scope: 'implementation:write',
  output: Type.Object({ taskId: Id, status: Choice(TASK_STATUSES) }),
} as const

const VERDICTS = [
  ['accept', 'Accept a result that is in review'],
  ['reopen', 'Reopen a task. The note is required, and the next attempt reads it'],
  ['dismiss', 'Dismiss a task'],
] as const

export const taskOperations: Operation[] = [
  asTool('list_implementation_tasks', 'GET /tasks', 'List tasks and unclaimed recommendations'),
  asTool('get_implementation_task', 'GET /tasks/:taskId', 'Get a task with its evidence and history'),
  asTool('release_implementation', 'POST /tasks/:taskId/release', "Cancel a task's live run"),
  operation(
    { name: 'write_task', route: 'POST /tasks', summary: 'Write a task', input: TaskToWrite, ...changing },
    ({ tasks, caller }, input) => writeTask(tasks, caller, input),
  ),
  operation(
    {
      name: 'save_task',
      route: 'POST /recommendations/:recommendationId/task',
      summary: 'Save a recommendation as a task',
      input: Strict({ recommendationId: Id }),
      ...changing,
    },
    ({ tasks, caller }, input) => saveTask(tasks, caller, input),
  ),
  ...VERDICTS.map(([verdict, summary]) =>
    operation(
      {
        name: `${verdict}_task`,
        route: `POST /tasks/:taskId/${verdict}`,
        summary,
        input: Strict({ taskId: Id, note: Type.Optional(Text(8000)), runId: Type.Optional(Id) }),
        ...changing,
      },
      ({ tasks, caller }, input) => reviewTask(tasks, caller, verdict, input),
    ),
  ),
]
