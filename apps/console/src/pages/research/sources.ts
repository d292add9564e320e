import type { SourceFormat } from '@throughline/events'
import { listSources, removeSource, requireSource } from '@throughline/research'
import { html } from 'hono/html'
import { confirming } from '../../forms/confirming.ts'
import { button, hidden } from '../../forms/controls.ts'
import { valueOf } from '../../forms/values.ts'
import { provenanceBadge } from '../../parts/badges.ts'
import { paged, within } from '../../parts/paging.ts'
import { empty, table } from '../../parts/text.ts'
import { form, type Page } from '../../workspace/visit.ts'
import { studyOf, studyView } from './frame.ts'

const PER_PAGE = 100

const TABLES: Partial<Record<SourceFormat, string>> = {
  survey: 'Survey',
  notes: 'Notes',
  highlights: 'Highlights',
}

export const kindOfSource = (format: SourceFormat): string => TABLES[format] ?? 'Transcript'

export const sourcesPage: Page = {
  path: '/research/:researchId/sources',
  name: 'sources',
  section: 'research',
  scope: 'research:write',
  view(visit) {
    const study = studyOf(visit)
    const { entries, links } = paged(
      visit,
      PER_PAGE,
      within(listSources(visit.db, visit.reader, study.researchId)),
    )
    const add = html`<a class="button" href="${study.path}/add">Add files</a>`
    const rows = entries.map(({ item: { sourceId, label, format, provenance } }) => [
      html`<a class="name" href="${study.path}/sources/${sourceId}" dir="auto">${label}</a>`,
      kindOfSource(format),
      provenanceBadge(provenance),
      form(
        visit,
        html`${hidden('sourceId', sourceId)}${button('remove', 'Remove', { class: 'danger', 'aria-label': `Remove ${label}` })}`,
      ),
    ])
    const body =
      rows.length > 0
        ? html`<section class="card">${table(['Source', 'Kind', 'Provenance', ''], rows)} ${links}</section> ${add}`
        : empty(
            'No sources yet',
            "Add transcripts, surveys or notes, so that the report's quotes can be checked and cited.",
            add,
          )
    return studyView(visit, study, 'Sources', body)
  },
  actions: {
    remove(visit) {
      const { db, research, caller, reader, params, form: sent } = visit
      const { researchId = '' } = params
      const { sourceId, label } = requireSource(db, reader, researchId, valueOf(sent, 'sourceId'))
      const text = 'Its text and its evidence are erased for good. Quotes from it then read as unverified.'
      return confirming(visit, { title: `Remove ${label}?`, text, label: 'Remove the source' }, async () => {
        await removeSource(research, caller, researchId, sourceId)
        return { notice: 'sourceRemoved' }
      })
    },
  },
}
