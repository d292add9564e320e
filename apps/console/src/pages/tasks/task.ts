import { getResearch, titleOfStudy } from '@throughline/research'
import {
  getWork,
  headline,
  releaseRun,
  reviewTask,
  runState,
  saveTask,
  targetOf,
  type Verdict,
  verdictsOn,
  type WorkDetail,
} from '@throughline/tasks'
import { Refusal } from '@throughline/events'
import { html } from 'hono/html'
import { button, hidden, textarea } from '../../forms/controls.ts'
import { typedIn, valueOf } from '../../forms/values.ts'
import type { Html } from '../../layout.ts'
import { provenanceBadge, severityBadge, statusLabel } from '../../parts/badges.ts'
import { paged } from '../../parts/paging.ts'
import { who } from '../../parts/people.ts'
import { copyable } from '../../parts/text.ts'
import { form, keeping, may, type Outcome, type Page, type Visit } from '../../workspace/visit.ts'
import { thread } from './thread.ts'

const HISTORY_PER_PAGE = 50

const BUTTONS: Record<Verdict, string> = { accept: 'Accept', reopen: 'Reopen', dismiss: 'Dismiss' }

const targetIn = ({ db, params }: Visit) => targetOf(db, params.workId ?? '')

function decision(
  visit: Visit,
  { task, latestRun, withdrawn }: WorkDetail,
  offered: boolean,
): Html | undefined {
  if (!may(visit, 'implementation:write') || (!task && (withdrawn || !offered))) return undefined
  const status = task?.status ?? 'open'
  const buttons = verdictsOn(status).map((verdict) =>
    button(verdict, BUTTONS[verdict], { class: verdict === 'accept' && 'primary' }),
  )
  if (!task) buttons.unshift(button('save', 'Save as a task'))
  if (latestRun?.canRelease) buttons.push(button('release', 'Release the run'))
  const note = keeping(visit, 'save', 'release', ...Object.keys(BUTTONS))('note')
  if (buttons.length === 0) {
    const whose = html`<p class="quiet">Only its user or an admin can release this run, until it is stale.</p>`
    return html`<section class="card">${whose} ${note.value && textarea('Your note', { ...note, readonly: true })}</section>`
  }
  const hints = {
    open: 'Optional, if you dismiss it.',
    in_progress: "Say why. Releasing does not stop the process on the engineer's machine.",
    in_review: 'Needed to reopen. The next attempt reads it.',
    done: 'Say what the next attempt should do differently.',
    dismissed: 'Say why it should be done after all.',
  }
  const fields = html`${hidden('runId', latestRun?.runId)}
    ${status === 'in_review' && html`<p>Throughline has verified nothing. Check the work itself before you accept it.</p>`}
    ${textarea('Note', { ...note, rows: 3, hint: hints[status] })}
    <div class="actions">${buttons}</div>`
  return form(visit, fields, { class: 'card', 'aria-label': 'Decide' })
}

function facts(visit: Visit, { task, snapshot, latestRun }: WorkDetail): Html {
  const { tasks, db, caller, base } = visit
  const researchId = snapshot?.researchId
  const report = `${base}/research/${researchId}?version=${snapshot?.reportVersion}#r-${snapshot?.recommendationId}`
  return html`<dl class="card">
    <dt>State</dt><dd>${statusLabel(task?.status ?? 'open')} ${!task && html`<small>A recommendation, not yet a task</small>`}</dd>
    ${snapshot?.severity && html`<dt>Severity</dt><dd>${severityBadge(snapshot.severity)}</dd>`}
    ${researchId && html`<dt>Study</dt><dd><a href="${report}" dir="auto">${titleOfStudy(db, caller, researchId)}</a></dd>`}
    ${latestRun && html`<dt>Attempt ${latestRun.attempt}</dt><dd>${who(visit, runState(tasks, db, caller, latestRun.runId))}</dd>`}
    ${may(visit, 'audit:read') && html`<dt>Audit</dt><dd><a href="${base}/audit?task=${task?.taskId ?? snapshot?.recommendationId}">Who read or changed it</a></dd>`}
  </dl>`
}

const review =
  (verdict: Verdict) =>
  async (visit: Visit): Promise<Outcome> => {
    const typed = { note: typedIn(visit.form, 'note'), runId: typedIn(visit.form, 'runId') }
    await reviewTask(visit.tasks, visit.caller, verdict, { ...targetIn(visit), ...typed })
    return { notice: verdict }
  }

export const taskPage: Page = {
  path: '/tasks/:workId',
  name: 'task',
  section: 'tasks',
  scope: 'tasks:read',
  view(visit) {
    const { tasks, db, caller, base } = visit
    const target = targetIn(visit)
    const { detail } = getWork(tasks, db, caller, target, { from: undefined, count: 0 })
    const { entries, links } = paged(
      visit,
      // The quotes come first.
      (detail.snapshot?.citationIds.length ?? 0) + HISTORY_PER_PAGE,
      (window) => getWork(tasks, db, caller, target, window).entries,
      { more: 'Earlier history' },
    )
    const { task, snapshot, withdrawn } = detail
    const offered =
      !snapshot?.researchId || getResearch(db, caller, snapshot.researchId).status === 'completed'
    const named = task ? `task ${task.taskId}` : `recommendation ${snapshot?.recommendationId}`
    const prompt = html`<section class="card">
      <h2>Hand it to an agent</h2>
      ${copyable(`Read the Throughline ${named} and propose a plan. Once I agree, claim and implement it.`, 'the prompt')}
      <small>Paste this into a <a href="${base}/mcp">connected client</a>.</small>
    </section>`
    return {
      title: task?.title ?? headline(snapshot?.text ?? ''),
      trail: [['Tasks', `${base}/tasks`]],
      marks: provenanceBadge(snapshot?.provenance),
      body: html`<div class="beside">
        ${thread(visit, detail, entries, links)}
        <div class="side">
          ${facts(visit, detail)} ${decision(visit, detail, offered)}
          ${!offered && html`<p class="notice warn">Its study is a draft. Complete it to offer this as work.</p>`}
          ${offered && !withdrawn && (task?.status ?? 'open') === 'open' && may(visit, 'implementation:write') && prompt}
        </div>
      </div>`,
    }
  },
  actions: {
    accept: review('accept'),
    reopen: review('reopen'),
    dismiss: review('dismiss'),
    async save(visit) {
      await saveTask(visit.tasks, visit.caller, targetIn(visit))
      return { notice: 'taskSaved' }
    },
    async release(visit) {
      const { tasks, db, caller, form: sent } = visit
      const { task } = getWork(tasks, db, caller, targetIn(visit), { from: undefined, count: 0 }).detail
      const reason = typedIn(sent, 'note')
      if (reason === undefined)
        throw new Refusal(400, 'Releasing needs a note', { hint: 'Say why, for the next attempt to read.' })
      await releaseRun(tasks, caller, { taskId: task?.taskId, runId: valueOf(sent, 'runId'), reason })
      return { notice: 'released' }
    },
  },
}
