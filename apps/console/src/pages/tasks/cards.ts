import { titleOfStudy } from '@throughline/research'
import { runState, type WorkSummary } from '@throughline/tasks'
import { html } from 'hono/html'
import type { Html } from '../../layout.ts'
import { badge, CLIENT_REPORTED, provenanceBadge, severityBadge } from '../../parts/badges.ts'
import { who } from '../../parts/people.ts'
import { when } from '../../parts/time.ts'
import type { Visit } from '../../workspace/visit.ts'

export interface ListedWork {
  item: WorkSummary
  runId: string | null
}

export const workPath = ({ base }: Visit, { taskId, recommendationId }: WorkSummary): string =>
  `${base}/tasks/${taskId ?? recommendationId}`

function card(visit: Visit, { item, runId }: ListedWork): Html {
  const { title, researchId, status, severity, provenance, withdrawn, sourceChanged } = item
  const run = runId === null ? undefined : runState(visit.tasks, visit.db, visit.caller, runId)
  return html`<li>
    ${researchId && html`<small class="study" dir="auto">${titleOfStudy(visit.db, visit.caller, researchId)}</small>`}
    <a href="${workPath(visit, item)}" dir="auto">${title}</a>
    <p class="marks">
      ${severityBadge(severity)} ${provenanceBadge(provenance)}
      ${withdrawn ? badge('Withdrawn', 'warn') : sourceChanged && badge('Source changed', 'warn')}
      ${run?.status === 'blocked' && badge('Blocked', 'alarm')} ${run?.stale && badge('Stale', 'warn')}
      ${run?.status === 'failed' && badge('Last attempt failed')}
      ${(status === 'in_review' || run?.status === 'blocked' || run?.status === 'failed') && CLIENT_REPORTED}
    </p>
    ${run && html`<small>${who(visit, run)} · ${when(run.updatedAt, visit.now)}</small>`}
  </li>`
}

/** Work as rows or, in a column of the board, as cards. */
export const workRows = (visit: Visit, work: readonly ListedWork[]): Html =>
  html`<ul class="work">${work.map((each) => card(visit, each))}</ul>`
