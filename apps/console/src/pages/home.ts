import { listConnections } from '@throughline/auth'
import { type Provenance, TASK_STATUSES, type TaskStatus } from '@throughline/events'
import { recentResearch, type StudyNews } from '@throughline/research'
import {
  blockedWork,
  countWork,
  listWork,
  type Milestone,
  recentMilestones,
  staleWork,
} from '@throughline/tasks'
import { html } from 'hono/html'
import type { Html } from '../layout.ts'
import { provenanceBadge, statusLabel } from '../parts/badges.ts'
import { who } from '../parts/people.ts'
import { empty } from '../parts/text.ts'
import { when } from '../parts/time.ts'
import { counted, figure, STATUS_NAMES } from '../parts/wording.ts'
import { may, type Page, type Visit } from '../workspace/visit.ts'
import { workPath, workRows } from './tasks/cards.ts'

const SHOWN = 6
const NEWS = 8

function chart({ base }: Visit, counts: Record<TaskStatus, number>, total: number): Html {
  let before = 0
  const bars = TASK_STATUSES.filter((status) => counts[status] > 0).map((status) => {
    const [x, width] = [before, (100 * counts[status]) / total]
    before += width
    return html`<rect class="${status}" x="${x}%" width="${width}%" height="100%"/>`
  })
  const described = TASK_STATUSES.map((status) => `${STATUS_NAMES[status]}: ${counts[status]}`).join(', ')
  return html`<section class="card">
    <h2>Recommendations by state <span class="count">${figure(total)}</span></h2>
    <svg class="chart" role="img" aria-label="${described}">${bars}</svg>
    <ul class="legend">${TASK_STATUSES.map(
      (status) =>
        html`<li><a href="${base}/tasks?status=${status}">${statusLabel(status)} <strong>${figure(counts[status])}</strong></a></li>`,
    )}</ul>
  </section>`
}

const DEEDS: Record<string, string> = {
  plan: 'claimed',
  release: 'released',
  blocked: 'reported being blocked',
  succeeded: 'reported success',
  failed: 'reported failure',
  done: 'accepted',
  open: 'reopened',
  dismissed: 'dismissed',
}

const newsItem = (
  visit: Visit,
  deed: Html,
  time: string,
  subject: Html,
  provenance: Provenance | null,
): Html =>
  html`<small>${deed} · ${when(time, visit.now)}</small><p class="subject">${subject} ${provenanceBadge(provenance)}</p>`

const taskNews = (visit: Visit, { kind, status, work, time, ...by }: Milestone): Html =>
  newsItem(
    visit,
    html`${who(visit, by)} ${DEEDS[status ?? kind]}`,
    time,
    html`<a class="name" href="${workPath(visit, work)}" dir="auto">${work.title}</a>`,
    work.provenance,
  )

function studyNews(
  visit: Visit,
  { type, version, researchId, title, provenance, time, ...by }: StudyNews,
): Html {
  const deeds = {
    'research.created': 'created a study',
    'report.published': `published version ${version}`,
    'research.completed': 'completed a study',
  }
  const subject = html`<a class="name" href="${visit.base}/research/${researchId}" dir="auto">${title}</a>`
  return newsItem(visit, html`${who(visit, by)} ${deeds[type]}`, time, subject, provenance)
}

/** The steps that the workspace has not yet taken, until its first claim. */
function firstSteps(visit: Visit, has: { research: boolean; work: boolean }): Html {
  const { db, caller, base, now } = visit
  const connected = listConnections(db, caller, now, {}, { from: undefined, count: 1 }).length > 0
  const step = (done: boolean, title: string, text: string, href: string): Html =>
    html`<li class="${done ? 'taken' : ''}"><a href="${base}${href}">${title}</a>${done && html`<span class="unseen">, done</span>`} <small>${text}</small></li>`
  return html`<section class="card">
    <h2>Get started</h2>
    <ol class="steps">
      ${step(has.research, 'Import research', 'Drop in transcripts, surveys and a report.', '/research/new')}
      ${step(has.work, 'Complete the study', 'Its recommendations are then offered as work.', '/research')}
      ${step(connected, 'Connect a coding agent', 'Ask it to claim a task, and review its result here.', '/mcp')}
    </ol>
  </section>`
}

export const homePage: Page = {
  path: '',
  name: 'home',
  section: 'home',
  view(visit) {
    const { db, caller, reader, tasks, base } = visit
    const counts = countWork(db, caller, { researched: true })
    const total = Object.values(counts).reduce((sum, count) => sum + count)
    const waiting = countWork(db, caller, {}).in_review
    const inReview = listWork(tasks, db, caller, { status: 'in_review' }, { from: undefined, count: SHOWN })
    const stuck = [...blockedWork(tasks, db, caller, SHOWN + 1), ...staleWork(tasks, db, caller, SHOWN + 1)]
    const [milestones, studies] = [
      recentMilestones(tasks, db, caller, NEWS),
      recentResearch(db, reader, NEWS),
    ]
    const news = [...milestones, ...studies]
      .toSorted((one, other) => other.position - one.position)
      .slice(0, NEWS)
    const begins = milestones.length === 0 && may(visit, 'research:write')
    const started = begins && firstSteps(visit, { research: studies.length > 0, work: total > 0 })
    if (news.length === 0)
      return {
        title: 'Home',
        body:
          started || empty('Nothing to read yet', 'Research appears here once a member completes a study.'),
      }

    return {
      title: 'Home',
      switchable: true,
      body: html`${started} ${total > 0 && chart(visit, counts, total)}
        <div class="columns">
          <div>
            <section class="card">
              <h2>Waiting for review <span class="count">${figure(waiting)}</span></h2>
              ${waiting > 0 ? workRows(visit, inReview) : html`<p class="quiet">Nothing waits. A task comes here when an agent reports success.</p>`}
              ${waiting > SHOWN && html`<a class="more" href="${base}/tasks?status=in_review">See all ${counted(waiting, 'task')}</a>`}
            </section>
            <section class="card">
              <h2>Blocked or stale</h2>
              ${stuck.length > 0 ? workRows(visit, stuck.slice(0, SHOWN)) : html`<p class="quiet">Nothing is stuck. A run comes here when it waits for a person, falls silent for a day or loses its connection.</p>`}
              ${stuck.length > SHOWN && html`<a class="more" href="${base}/tasks/attention">See more</a>`}
            </section>
          </div>
          <section class="card">
            <h2>Recent activity</h2>
            <ul class="news">${news.map((each) => html`<li>${'work' in each ? taskNews(visit, each) : studyNews(visit, each)}</li>`)}</ul>
          </section>
        </div>`,
    }
  },
}
