import { Type } from '@sinclair/typebox'
import { Choice, type Placed, Strict, TASK_STATUSES, Uuid } from '@throughline/events'
import { Evidence } from '@throughline/research'
import {
  getWork,
  HistoryFields,
  listWork,
  Released,
  ReleaseInput,
  releaseRun,
  Reported,
  ReportInput,
  reportRun,
  Started,
  StartInput,
  startRun,
  target,
  WorkDetail,
  type WorkItem,
  WorkSummary,
} from '@throughline/tasks'
import { Page, paged } from '../paging.ts'
import { beginningOf, InParts, splitAt, splitWorkItem } from '../splitting.ts'
import { readTool, type Tool, writeTool } from './tool.ts'

interface Overflow {
  kind: 'continuation'
  field: string
  text: string
}

const Item = Type.Object({
  kind: Choice(['continuation', 'quote', 'plan', 'report', 'release', 'review']),
  ...Type.Partial(Type.Object({ ...Evidence.properties, ...HistoryFields.properties, field: Type.String() }))
    .properties,
})

const MOST_WORDING_CHARACTERS = 5000
const LEAST_WORDING_CHARACTERS = 300

/** Shortens the wording that heads every page, and gives what it cut off as the first entries. */
function cutToFit(detail: WorkDetail): Placed<Overflow>[] {
  const overflow: Placed<Overflow>[] = []
  let room = MOST_WORDING_CHARACTERS
  let index = 0
  for (const part of ['snapshot', 'current'] as const) {
    for (const key of ['text', 'finding'] as const) {
      const [wording, place] = [detail[part], [0, index++]]
      const text = wording?.[key]
      if (!wording || !text) continue
      const kept = beginningOf(text, Math.max(room, LEAST_WORDING_CHARACTERS))
      wording[key] = kept
      room -= JSON.stringify(kept).length
      if (kept !== text)
        overflow.push({
          place,
          item: { kind: 'continuation', field: `${part}.${key}`, text: text.slice(kept.length) },
        })
    }
  }
  return overflow
}

const split = (item: WorkItem | Overflow): object[] =>
  item.kind === 'continuation' ? splitAt('text')(item) : splitWorkItem(item)

export const taskTools: readonly Tool[] = [
  readTool({
    name: 'list_implementation_tasks',
    title: 'List tasks',
    description:
      'Lists work: saved tasks and unclaimed recommendations of completed research. Let the user choose one that is open and not withdrawn, then read it with get_implementation_task.',
    scope: 'tasks:read',
    input: Strict({
      researchId: Type.Optional(Uuid({ description: 'UUID from list_researches.' })),
      status: Type.Optional(Choice(TASK_STATUSES)),
      mine: Type.Optional(
        Type.Boolean({ description: "Only tasks whose latest run is this user's, under any login." }),
      ),
      ...paged,
    }),
    output: Page(WorkSummary),
    read: ({ tasks, db, caller }, input, pager) =>
      pager.page(listWork(tasks, db, caller, input, pager.window)),
  }),

  readTool({
    name: 'get_implementation_task',
    title: 'Get task',
    description:
      'Gives all that is needed to plan: the snapshot of the recommendation and its finding, sourceVersion, the latest run, and as items the quotes, then earlier plans, reports and review notes, newest first; one marked continued carries on the one before. If sourceChanged, current holds the present wording. Next, agree a plan with the user and call start_implementation.',
    scope: 'tasks:read',
    input: Strict({ ...target, ...paged }),
    output: Page(InParts(Item), WorkDetail.properties),
    read({ tasks, db, caller }, input, pager) {
      const { detail, entries } = getWork(tasks, db, caller, input, pager.window)
      const [part = 0, first = 0] = pager.window.from ?? []
      const overflow = cutToFit(detail).filter(({ place }) => part === 0 && (place[1] ?? 0) >= first)
      return pager.page<WorkItem | Overflow>([...overflow, ...entries], { head: detail, split })
    },
  }),

  writeTool({
    name: 'start_implementation',
    title: 'Start a run',
    description:
      'Claims an open task or recommendation and saves your plan. First read it with get_implementation_task and agree the plan with the user. Nothing runs on the server: you do the work, then call report_implementation with the runId. Only this login can report on the run.',
    scope: 'implementation:write',
    input: StartInput,
    output: Started,
    command: startRun,
  }),

  writeTool({
    name: 'report_implementation',
    title: 'Report on a run',
    description:
      'Records progress or the result of your run. succeeded sends the task to a person for review; failed reopens it. A running run that is silent for 24 hours goes stale. Report only what happened: it is stored as CLIENT_REPORTED, unverified. All arguments together: up to 55,000 bytes of JSON.',
    scope: 'implementation:write',
    input: ReportInput,
    output: Reported,
    command: reportRun,
  }),

  writeTool({
    name: 'release_implementation',
    title: 'Release a run',
    description:
      "Cancels a task's running or blocked run and reopens the task. Use it to give work up, or to take over a run from an earlier login before start_implementation. latestRun.canRelease says whether you may. Ask the user first: it does not stop the other process.",
    scope: 'implementation:write',
    input: ReleaseInput,
    output: Released,
    destructive: true,
    command: releaseRun,
  }),
]
