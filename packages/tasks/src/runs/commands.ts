import { randomUUID } from 'node:crypto'
import { type Db, type Decision, sql } from '@throughline/event-log'
import {
  type Caller,
  draft,
  type Fingerprint,
  parseInput,
  Refusal,
  type Repeatable,
} from '@throughline/events'
import canonicalize from 'canonicalize'
import type { Tasks } from '../context.ts'
import { asTask } from '../tasks/commands.ts'
import { isWithdrawn, requireOffered, requireWork } from '../tasks/work.ts'
import {
  type Released,
  ReleaseInput,
  type Reported,
  ReportInput,
  type Started,
  StartInput,
  VERIFICATION,
} from './inputs.ts'
import { isLive, mayRelease, released, reported, requireRun, started } from './run.ts'

const selectAnswer = sql<{ input: string; answer: string }>(
  'SELECT input, answer FROM tasks_answers WHERE key = ?',
)

const printOf = (fingerprint: Fingerprint, input: object): string => fingerprint(canonicalize(input) ?? '')

/** Gives the first answer again for a known idempotency key, and otherwise decides. A key holds per grant, call and target. */
function once<Result>(
  db: Db,
  fingerprint: Fingerprint,
  request: { caller: Caller; call: string; target: string | null; key: string | undefined; input: object },
  decide: (repeatable: Repeatable | undefined) => Decision<Result>,
): Decision<Result> {
  if (request.key === undefined) return decide(undefined)
  const { grantId, userId } = request.caller.actor
  const key = fingerprint(JSON.stringify([grantId ?? userId, request.call, request.target, request.key]))
  const input = printOf(fingerprint, request.input)
  const first = selectAnswer.get(db, key)
  if (!first) return decide({ key, input })
  if (first.input !== input) {
    throw new Refusal(409, 'This idempotencyKey was already used with other input', {
      hint: `Call ${request.call} again with a new idempotencyKey.`,
    })
  }
  return { events: [], result: JSON.parse(first.answer) }
}

export async function startRun(
  { store, authorize, fingerprint, research }: Tasks,
  caller: Caller,
  raw: unknown,
): Promise<Started> {
  const { taskId: askedTask, recommendationId, idempotencyKey: key, ...input } = parseInput(StartInput, raw)
  const { grantId, userId } = caller.actor
  if (grantId === undefined || userId === undefined)
    throw new Refusal(403, 'Only a connected client can start a run')

  return store.execute((db, now) => {
    const work = requireWork(db, authorize(db, caller, 'implementation:write', now), {
      taskId: askedTask,
      recommendationId,
    })
    const target = work.recommendationId ?? work.taskId
    return once(
      db,
      fingerprint,
      { caller, call: 'start_implementation', target, key, input },
      (repeatable) => {
        if (input.sourceVersion !== work.sourceVersion) {
          throw new Refusal(409, 'Task source version changed', {
            hint: isWithdrawn(work)
              ? 'It is also withdrawn. Choose other work from list_implementation_tasks.'
              : 'Call get_implementation_task, check the plan against what it now says, and start with its sourceVersion.',
          })
        }
        requireOffered(work)
        if (work.status !== 'open') {
          throw new Refusal(409, `The task is ${work.status}, and only an open task can be started`, {
            hint: 'Call get_implementation_task to see its latest run, or list_implementation_tasks with status open for other work.',
          })
        }
        const { taskId, saving } = asTask(caller, work)
        const attempt = work.runId === null ? 1 : requireRun(db, caller, work.runId).attempt + 1
        const data = {
          taskId,
          runId: randomUUID(),
          attempt,
          grantId,
          userId,
          sourceVersion: work.sourceVersion,
          repeatable,
        }
        const plan = { text: input.plan, repository: input.repository, branch: input.branch }
        return {
          events: [
            ...saving,
            draft(
              caller,
              'run.started',
              data,
              research.cleared(db, caller.workspaceId, work.researchId, { plan }),
            ),
          ],
          result: started(data),
        }
      },
    )
  })
}

export async function reportRun(
  { store, authorize, fingerprint, research }: Tasks,
  caller: Caller,
  raw: unknown,
): Promise<Reported> {
  const {
    runId,
    status,
    summary,
    branch,
    commits,
    pullRequestUrl,
    tests,
    idempotencyKey: key,
  } = parseInput(ReportInput, raw)
  const report = { text: summary, branch, commits, pullRequestUrl, tests }
  const input = { status, report }
  const final = isLive(status) ? undefined : printOf(fingerprint, input)
  const result = reported({ runId, status })

  return store.execute((db, now) => {
    const current = authorize(db, caller, 'implementation:write', now)
    const run = requireRun(db, current, runId)
    if (run.grantId !== caller.actor.grantId) {
      throw new Refusal(403, 'This run belongs to the login that started it, and no other can report on it', {
        hint: mayRelease(current, run, now)
          ? 'Call release_implementation on this run, then start_implementation for a new attempt.'
          : 'Ask its user or an admin to release it, then call start_implementation for a new attempt.',
      })
    }
    return once(
      db,
      fingerprint,
      { caller, call: 'report_implementation', target: runId, key, input },
      (repeatable) => {
        if (isLive(run.status)) {
          const data = {
            taskId: run.taskId,
            runId,
            status,
            verification: VERIFICATION,
            fingerprint: final,
            repeatable,
          } as const
          return {
            events: [
              draft(
                caller,
                'run.reported',
                data,
                research.cleared(db, caller.workspaceId, run.researchId, { report }),
              ),
            ],
            result,
          }
        }
        if (run.finalReport === final) return { events: [], result }
        throw new Refusal(409, `The run has ended as ${run.status} and takes no more reports`, {
          hint: 'Call get_implementation_task. If the task is open, start_implementation begins a new attempt.',
        })
      },
    )
  })
}

export async function releaseRun(
  { store, authorize, fingerprint, research }: Tasks,
  caller: Caller,
  raw: unknown,
): Promise<Released> {
  const { taskId, runId, reason, idempotencyKey: key } = parseInput(ReleaseInput, raw)

  return store.execute((db, now) => {
    const by = authorize(db, caller, 'implementation:write', now)
    const run = requireRun(db, by, runId, taskId)
    return once(
      db,
      fingerprint,
      { caller, call: 'release_implementation', target: runId, key, input: { reason } },
      (repeatable) => {
        // Only an open task can be started, so a live run is always its task's latest.
        if (!isLive(run.status)) {
          throw new Refusal(409, `The run has already ended as ${run.status}`, {
            hint: "Call get_implementation_task for the task's status and latest run.",
          })
        }
        if (!mayRelease(by, run, now)) {
          throw new Refusal(403, "This is someone else's run, and it is not stale", {
            hint: 'Ask its user or a workspace admin to release it, or call list_implementation_tasks with status open for other work.',
          })
        }
        return {
          events: [
            draft(
              by,
              'run.released',
              { taskId, runId, repeatable },
              research.cleared(db, by.workspaceId, run.researchId, { reason: { text: reason } }),
            ),
          ],
          result: released({ runId }),
        }
      },
    )
  })
}
