import { blockedWork, staleWork } from '@throughline/tasks'
import { html } from 'hono/html'
import type { Html } from '../../layout.ts'
import type { Page } from '../../workspace/visit.ts'
import { workRows } from './cards.ts'

const SHOWN = 100

export const attentionPage: Page = {
  path: '/tasks/attention',
  name: 'attention',
  section: 'tasks',
  view(visit) {
    function section(title: string, meaning: string, list: typeof staleWork): Html {
      const work = list(visit.tasks, visit.db, visit.caller, SHOWN + 1)
      return html`<section class="card">
        <h2>${title}</h2>
        <p class="quiet">${meaning} ${work.length === 0 && 'There are none now.'} ${work.length > SHOWN && `These are the ${SHOWN} oldest.`}</p>
        ${work.length > 0 && workRows(visit, work.slice(0, SHOWN))}
      </section>`
    }
    return {
      title: 'Blocked or stale',
      trail: [['Tasks', `${visit.base}/tasks`]],
      body: html`${section('Blocked', 'The agent waits for a person. Read its report, and answer it in its client.', blockedWork)}
        ${section('Stale', 'The run has been silent for a day, or its connection has ended. Any member may release it.', staleWork)}`,
    }
  },
}
