import { listEvidence, withdrawHighlight } from '@throughline/research'
import { html } from 'hono/html'
import { button, hidden } from '../../forms/controls.ts'
import { valueOf } from '../../forms/values.ts'
import type { Html } from '../../layout.ts'
import { badge } from '../../parts/badges.ts'
import { paged } from '../../parts/paging.ts'
import { empty } from '../../parts/text.ts'
import { form, may, type Outcome, type Page, type Visit } from '../../workspace/visit.ts'
import { type Study, studyOf, studyView } from './frame.ts'
import { quotation } from './quotation.ts'

const PER_PAGE = 50

export const removeHighlightForm = (visit: Visit, citationId: string): Html =>
  form(
    visit,
    html`${hidden('citationId', citationId)}${button('unhighlight', 'Remove highlight', { class: 'plain' })}`,
  )

export async function unhighlight({ research, caller, params, form: sent }: Visit): Promise<Outcome> {
  await withdrawHighlight(research, caller, params.researchId ?? '', valueOf(sent, 'citationId'))
  return { notice: 'unhighlighted' }
}

export function evidenceList(
  visit: Visit,
  { researchId, path }: Study,
  only: { sourceId?: string; citationId?: string },
): Html {
  const writes = may(visit, 'research:write')
  const { entries, links } = paged(visit, PER_PAGE, (window) =>
    listEvidence(visit.db, visit.reader, { researchId, ...only }, window),
  )
  if (entries.length === 0) {
    const next = html`Words become evidence when a report quotes them, or a researcher highlights them${writes && html` in a <a href="${path}/sources">source</a>`}.`
    return empty('No evidence here', next)
  }
  const quotes = entries.map(({ item }) =>
    quotation(
      visit,
      researchId,
      item,
      !item.cited && html`${badge('Highlight')} ${writes && removeHighlightForm(visit, item.citationId)}`,
    ),
  )
  return html`<div class="report">${quotes}</div> ${links}`
}

export const evidencePage: Page = {
  path: '/research/:researchId/evidence',
  name: 'evidence',
  section: 'research',
  view(visit) {
    const study = studyOf(visit)
    const citationId = valueOf(visit.query, 'cite') || undefined
    const about = citationId
      ? html`One piece of evidence. <a href="${study.path}/evidence">See all of this study's.</a>`
      : "These words, with names replaced, are all that agents can read of this study's sources."
    return studyView(
      visit,
      study,
      'Evidence',
      html`<p class="quiet">${about}</p> ${evidenceList(visit, study, { citationId })}`,
    )
  },
  actions: { unhighlight },
}
