import type { Author, HistoryEntry, WorkDetail, WorkEntry } from '@throughline/tasks'
import { html } from 'hono/html'
import type { Html } from '../../layout.ts'
import { badge, CLIENT_REPORTED } from '../../parts/badges.ts'
import { who } from '../../parts/people.ts'
import { lines, linkTo, markdown } from '../../parts/text.ts'
import { when } from '../../parts/time.ts'
import { counted } from '../../parts/wording.ts'
import type { Visit } from '../../workspace/visit.ts'
import { quotation } from '../research/quotation.ts'

type Entry = HistoryEntry & { by: Author }

const knot = (tone: string, heading: string | Html, content: unknown): Html =>
  html`<li class="${tone}"><h2>${heading}</h2>${content}</li>`

function origin(
  visit: Visit,
  { snapshot, current, sourceChanged, withdrawn }: WorkDetail,
  entries: readonly WorkEntry[],
): Html {
  if (!snapshot)
    return knot('', 'Withheld', html`<p class="quiet">The research behind this task was deleted.</p>`)
  const { researchId, finding, text, reportVersion, citationIds } = snapshot
  if (researchId === null) return knot('key', 'Task', markdown(text))
  const quotes = entries.flatMap(({ item }) =>
    item.kind === 'quote' ? quotation(visit, researchId, item) : [],
  )
  const since = withdrawn
    ? 'The latest report has withdrawn or closed this, so it cannot be started.'
    : html`The report has changed since. ${current && html`It now says: <strong>${lines(current.text)}</strong>`}
        ${current && current.finding !== finding && html`<small>${lines(current.finding ?? '')}</small>`}`
  return html`${citationIds.length === 0 && knot('', 'What people said', html`<p class="quiet">The report cites no evidence for this.</p>`)}
    ${quotes.length > 0 && knot('', 'What people said', quotes)}
    ${finding && knot('', 'Finding', html`<p>${lines(finding)}</p>`)}
    ${knot(
      'key',
      html`Recommendation <span class="byline">report version ${reportVersion}</span>`,
      html`<p class="lead">${lines(text)}</p> ${(sourceChanged || withdrawn) && html`<p class="notice warn">${since}</p>`}`,
    )}`
}

const hasFailed = (result: string): boolean => /(?<!\b(?:0|no) )\b(?:fail|error|broke)/i.test(result)

function particulars({ repository, branch, commits = [], tests = [] }: Entry): Html | undefined {
  const checks = tests.map(
    ({ command, result, details }) =>
      html`<div><code>${command}</code> ${hasFailed(result) ? html`<strong class="fault"><bdi>${result}</bdi></strong>` : html`<bdi>${result}</bdi>`}${details && html`<details><summary>Details</summary><pre>${details}</pre></details>`}</div>`,
  )
  const facts = Object.entries({
    Repository: repository && linkTo(repository),
    Branch: branch && html`<code>${branch}</code>`,
    Commits: commits.length > 0 && commits.map((commit) => html`<code>${commit}</code> `),
    Tests: checks.length > 0 && checks,
  }).filter(([, value]) => Boolean(value))
  return facts.length > 0
    ? html`<dl>${facts.map(([name, value]) => html`<dt>${name}</dt><dd>${value}</dd>`)}</dl>`
    : undefined
}

const LOOKS: Record<string, [heading: string, tone: string]> = {
  running: ['Progress', ''],
  blocked: ['Blocked', 'alarm'],
  succeeded: ['Succeeded', 'good'],
  failed: ['Failed', 'alarm'],
  release: ['Released', 'warn'],
  done: ['Accepted', 'good'],
  open: ['Reopened', 'warn'],
  dismissed: ['Dismissed', ''],
}

function step(visit: Visit, entry: Entry): Html {
  const { kind, status, attempt, by, time, text } = entry
  const [heading, tone] = LOOKS[status ?? kind] ?? [`Plan for attempt ${attempt}`, 'key']
  return knot(
    tone,
    html`${heading} ${kind === 'report' && CLIENT_REPORTED} ${entry.tests?.some(({ result }) => hasFailed(result)) && badge('A test failed', 'alarm')} <span class="byline">${who(visit, by)} · ${when(time, visit.now)}</span>`,
    html`${text && markdown(text)} ${particulars(entry)}`,
  )
}

/** Folds away each stretch of progress reports, but for the thread's very last. */
function steps(visit: Visit, history: readonly Entry[]): Html[] {
  const shown: Html[] = []
  let folded: Entry[] = []
  const pullRequests = new Set<string>()
  for (const [index, entry] of history.entries()) {
    if (entry.pullRequestUrl) pullRequests.add(entry.pullRequestUrl)
    const next = history[index + 1]
    if (entry.status === 'running' && next) {
      folded.push(entry)
      continue
    }
    if (folded.length > 0) {
      const reports = html`<ol>${folded.map((each) => step(visit, each))}</ol>`
      shown.push(
        html`<li><details><summary>${counted(folded.length, 'progress report')}</summary>${reports}</details></li>`,
      )
      folded = []
    }
    shown.push(step(visit, entry))
    if (next?.runId !== entry.runId && pullRequests.size > 0) {
      shown.push(
        knot(
          'key',
          html`Pull request ${CLIENT_REPORTED}`,
          [...pullRequests].map((url) => html`<p>${linkTo(url)}</p>`),
        ),
      )
      pullRequests.clear()
    }
  }
  return shown
}

/** From what people said to what was shipped, oldest first. `earlier` leads to the history that this page lacks. */
export function thread(
  visit: Visit,
  detail: WorkDetail,
  entries: readonly WorkEntry[],
  earlier: Html | undefined,
): Html {
  const history = entries
    .flatMap(({ item, by }) => (item.kind === 'quote' || !by ? [] : { ...item, by }))
    .toReversed()
  const { task, withdrawn, latestRun } = detail
  const isOffered = (task?.status ?? 'open') === 'open' && !withdrawn
  const stale = html`<p class="quiet">Its client has been silent for a day, or its connection has ended. Any member may release the run.</p>`
  return html`<ol class="thread">
    ${origin(visit, detail, entries)} ${earlier && html`<li>${earlier}</li>`} ${steps(visit, history)}
    ${latestRun?.stale && knot('pending', badge('Stale', 'warn'), stale)}
    ${isOffered && knot('pending', 'Next', html`<p class="quiet">An agent claims it and writes its plan here.</p>`)}
  </ol>`
}
