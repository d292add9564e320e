import type { Command } from '@commander-js/extra-typings'
import type { Db } from '@throughline/event-log'
import { type Caller, EVERYTHING, Refusal, SEVERITIES, TASK_STATUSES } from '@throughline/events'
import {
  getWork,
  listWork,
  releaseRun,
  reviewTask,
  saveTask,
  targetOf,
  type Tasks,
  type Verdict,
  type WorkItem,
  writeTask,
} from '@throughline/tasks'
import { leaf, anId, printing, wordOf } from './command.ts'
import { inWorkspace } from './operator.ts'
import { type Output, table } from './terminal.ts'

const VERDICTS: [Verdict, string][] = [
  ['accept', 'accept a result that is in review'],
  ['reopen', 'reopen a task, with a note for the next attempt'],
  ['dismiss', 'dismiss a task or a recommendation'],
]

const nowIs = (json: { taskId: string; status: string }): Output => ({
  json,
  lines: [`Task ${json.taskId} is ${json.status}.`],
})

function linesOf(item: WorkItem): string[] {
  if (item.kind === 'quote') return [`Quote ${item.citationId}: "${item.quote}"`]
  const {
    kind,
    time,
    attempt,
    status,
    verification,
    text,
    branch,
    pullRequestUrl,
    commits = [],
    tests = [],
  } = item
  const details = [
    branch,
    pullRequestUrl,
    ...commits,
    ...tests.map(({ command, result }) => `${command}: ${result}`),
  ]
  const heading = [time, attempt && `attempt ${attempt}`, kind, status, verification]
    .filter(Boolean)
    .join(' · ')
  return ['', heading, ...[...text.split('\n'), ...details].filter(Boolean).map((line) => `  ${line}`)]
}

function shown(tasks: Tasks, db: Db, caller: Caller, id: string): Output {
  const { detail, entries } = getWork(tasks, db, caller, targetOf(db, id), EVERYTHING)
  const { task, snapshot, current, withdrawn } = detail
  const items = entries.map(({ item }) => item)
  const lines = [
    `Status: ${task?.status ?? 'open'}${withdrawn ? ' (withdrawn)' : ''}`,
    snapshot ? `Do: ${snapshot.text}` : 'The snapshot is withheld, because the research was deleted.',
    current && `The report now says: ${current.text}`,
    snapshot?.finding && `Finding (${snapshot.provenance}): ${snapshot.finding}`,
  ]
  return {
    json: { ...detail, items },
    lines: [...lines.filter((line) => typeof line === 'string'), ...items.flatMap(linesOf)],
  }
}

export function taskCommands(program: Command): void {
  const group = program.command('task').description("follow and review agents' work")
  const onTask = (name: string, description: string) =>
    leaf(group, name, description)
      .argument('<slug>')
      .argument('<id>', "a task's or a recommendation's id", anId)

  leaf(group, 'list', 'list tasks and unclaimed recommendations')
    .argument('<slug>')
    .option('--status <status>', TASK_STATUSES.join(', '), wordOf(TASK_STATUSES))
    .action(
      printing(async (slug, { status }) =>
        table(
          await inWorkspace(slug, ({ tasks, db, caller }) =>
            listWork(tasks, db, caller, { status }, EVERYTHING).map(({ item }) => item),
          ),
          {
            ID: (each) => each.taskId ?? each.recommendationId,
            STATUS: (each) => each.status,
            SEVERITY: (each) => each.severity,
            TITLE: (each) => each.title,
          },
          'No such work. Recommendations appear once their study is completed.',
        ),
      ),
    )

  onTask('show', 'show a task with its evidence, plans and reports').action(
    printing((slug, id) => inWorkspace(slug, ({ tasks, db, caller }) => shown(tasks, db, caller, id))),
  )

  onTask('save', 'save a recommendation as a task, without starting it').action(
    printing(async (slug, id) =>
      nowIs(
        await inWorkspace(slug, ({ tasks, caller }) => saveTask(tasks, caller, { recommendationId: id })),
      ),
    ),
  )

  leaf(group, 'write', 'write a task that comes from no research')
    .argument('<slug>')
    .requiredOption('--title <title>', 'a short title')
    .requiredOption('--text <text>', 'what is to be done')
    .option('--severity <severity>', SEVERITIES.join(', '), wordOf(SEVERITIES))
    .action(
      printing(async (slug, { title, text, severity }) =>
        nowIs(
          await inWorkspace(slug, ({ tasks, caller }) => writeTask(tasks, caller, { title, text, severity })),
        ),
      ),
    )

  for (const [verdict, description] of VERDICTS) {
    onTask(verdict, description)
      .option('--note <note>', 'why')
      .action(
        printing(async (slug, id, { note }) =>
          nowIs(
            await inWorkspace(slug, ({ tasks, db, caller }) =>
              reviewTask(tasks, caller, verdict, { ...targetOf(db, id), note }),
            ),
          ),
        ),
      )
  }

  onTask('release', "cancel a task's live run and reopen the task")
    .requiredOption('--reason <reason>', 'why')
    .action(
      printing((slug, id, { reason }) =>
        inWorkspace(slug, async ({ tasks, db, caller }) => {
          const { task, latestRun } = getWork(tasks, db, caller, targetOf(db, id), {
            from: undefined,
            count: 0,
          }).detail
          if (!task || !latestRun?.canRelease) throw new Refusal(409, 'The task has no live run')
          const json = await releaseRun(tasks, caller, {
            taskId: task.taskId,
            runId: latestRun.runId,
            reason,
          })
          return {
            json,
            lines: ["Released, and the task is open. The process on the engineer's machine is not stopped."],
          }
        }),
      ),
    )
}
