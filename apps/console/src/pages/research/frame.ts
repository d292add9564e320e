import { getResearch, type Research } from '@throughline/research'
import { html } from 'hono/html'
import { button } from '../../forms/controls.ts'
import type { Html } from '../../layout.ts'
import { badge, provenanceBadge } from '../../parts/badges.ts'
import { tabs } from '../../workspace/shell.ts'
import { form, may, type View, type Visit } from '../../workspace/visit.ts'

export interface Study extends Research {
  path: string
}

export function studyOf({ db, reader, base, params }: Visit): Study {
  const study = getResearch(db, reader, params.researchId ?? '')
  return { ...study, path: `${base}/research/${study.researchId}` }
}

const marksOf = ({ provenance, status }: Study): Html =>
  html`${provenanceBadge(provenance)} ${status === 'draft' && badge('Draft')}`

type Tab = 'Report' | 'Evidence' | 'Sources' | 'Roster' | 'Manage'

/** One of a study's tabs. */
export function studyView(visit: Visit, study: Study, tab: Tab, body: Html): View {
  const { path, researchId, status } = study
  const writes = may(visit, 'research:write')
  const offered: Tab[] = writes
    ? ['Report', 'Evidence', 'Sources', 'Roster', 'Manage']
    : ['Report', 'Evidence']
  const links = offered.map(
    (each) => [each, each === 'Report' ? path : `${path}/${each.toLowerCase()}`, each === tab] as const,
  )
  const tasks = html`<a class="button" href="${visit.base}/tasks?study=${researchId}">Its tasks</a>`
  const completing = form(visit, button('complete', 'Complete study', { class: 'primary' }), {
    action: `${path}/manage`,
  })
  return {
    title: study.title,
    trail: [['Research', `${visit.base}/research`]],
    marks: marksOf(study),
    switchable: true,
    tools: status === 'draft' ? completing : tasks,
    body: html`${tabs('Study', links)} ${body}`,
  }
}

/** A page under a study's tabs. */
export const underStudy = ({ base }: Visit, study: Study, view: View): View => ({
  marks: marksOf(study),
  ...view,
  trail: [['Research', `${base}/research`], [study.title, study.path], ...(view.trail ?? [])],
})
