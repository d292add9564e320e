import { SEVERITIES, TASK_STATUSES, type TaskStatus } from '@throughline/events'
import { listResearches, titleOfStudy } from '@throughline/research'
import { countWork, listWork, type WorkFilter } from '@throughline/tasks'
import { html } from 'hono/html'
import { bareSelect, type Options, tick } from '../../forms/controls.ts'
import { chosenIn, valueOf } from '../../forms/values.ts'
import type { Html } from '../../layout.ts'
import { statusLabel } from '../../parts/badges.ts'
import { paged } from '../../parts/paging.ts'
import { empty } from '../../parts/text.ts'
import { figure, severityOptions, STATUS_NAMES } from '../../parts/wording.ts'
import { here, may, type Page, type Visit } from '../../workspace/visit.ts'
import { workRows } from './cards.ts'

const PER_COLUMN = 15
const PER_PAGE = 50
const STUDIES_OFFERED = 40

function filters({ db, caller, base }: Visit, { researchId, status, severity, mine }: WorkFilter): Html {
  const recent = listResearches(
    db,
    caller,
    { status: 'completed' },
    { from: undefined, count: STUDIES_OFFERED },
  )
  const studies = new Map(recent.map(({ item }) => [item.researchId, item.title]))
  if (researchId) studies.set(researchId, titleOfStudy(db, caller, researchId))
  const states: Options = [
    ['', 'All states'],
    ...TASK_STATUSES.map((each) => [each, STATUS_NAMES[each]] as const),
  ]
  return html`<form class="filters" action="${base}/tasks" role="search">
    ${bareSelect({ name: 'study', value: researchId, 'aria-label': 'Study' }, [['', 'All studies'], ...studies])}
    ${bareSelect({ name: 'status', value: status, 'aria-label': 'State' }, states)}
    ${bareSelect({ name: 'severity', value: severity, 'aria-label': 'Severity' }, severityOptions('Any severity'))}
    ${tick('Mine', { name: 'mine', checked: mine })}
    <button>Filter</button>
    ${(researchId || status || severity || mine) && html`<a href="${base}/tasks">Clear</a>`}
    <a class="aside" href="${base}/tasks/attention">Blocked or stale</a>
  </form>`
}

const WHEN_EMPTY: Record<TaskStatus, string> = {
  open: 'Recommendations come here from completed studies.',
  in_progress: 'A task comes here when an agent claims it.',
  in_review: 'A task comes here when an agent reports success.',
  done: 'Accept a result to move it here.',
  dismissed: 'Work that will not be done ends here.',
}

function column(visit: Visit, filter: WorkFilter, status: TaskStatus, count: number): Html {
  const { tasks, db, caller } = visit
  const work = listWork(
    tasks,
    db,
    caller,
    { ...filter, status },
    { from: undefined, count: Math.min(count, PER_COLUMN) },
  )
  return html`<section>
    <h2>${statusLabel(status)} <span class="count">${figure(count)}</span></h2>
    ${count > 0 ? workRows(visit, work) : html`<p class="quiet">${WHEN_EMPTY[status]}</p>`}
    ${count > PER_COLUMN && html`<a class="more" href="${here(visit, { status })}">See all ${figure(count)}</a>`}
  </section>`
}

function list(visit: Visit, filter: WorkFilter, status: TaskStatus, count: number): Html {
  const { entries, links } = paged(visit, PER_PAGE, (window) =>
    listWork(visit.tasks, visit.db, visit.caller, filter, window),
  )
  return html`<section class="card">
    <h2>${statusLabel(status)} <span class="count">${figure(count)}</span></h2>
    ${entries.length > 0 ? workRows(visit, entries) : html`<p class="quiet">${WHEN_EMPTY[status]}</p>`}
  </section> ${links}`
}

export const boardPage: Page = {
  path: '/tasks',
  name: 'tasks',
  section: 'tasks',
  view(visit) {
    const { db, caller, query, base } = visit
    const status = chosenIn(query, 'status', TASK_STATUSES)
    const filter = {
      researchId: valueOf(query, 'study') || undefined,
      severity: chosenIn(query, 'severity', SEVERITIES),
      mine: valueOf(query, 'mine') !== '',
    }
    const controls = filters(visit, { ...filter, status })
    const counts = countWork(db, caller, filter)

    function content(): Html {
      if (Object.values(counts).some((count) => count > 0)) {
        if (status) return html`${controls} ${list(visit, { ...filter, status }, status, counts[status])}`
        return html`${controls} <div class="board">${TASK_STATUSES.map((each) => column(visit, filter, each, counts[each]))}</div>`
      }
      if (Object.values(filter).some(Boolean))
        return html`${controls} ${empty('No tasks match', 'Clear a filter. A draft offers no work until it is completed.')}`
      const next = 'Each recommendation of a completed study appears here, for an agent to claim.'
      return empty('No tasks yet', next, html`<a class="button" href="${base}/research">Go to Research</a>`)
    }

    return {
      title: 'Tasks',
      wide: !status,
      tools:
        may(visit, 'implementation:write') &&
        html`<a class="button primary" href="${base}/tasks/new">Write a task</a>`,
      body: content(),
    }
  },
}
