import { Refusal } from '@throughline/events'
import type { ErasurePreview } from '@throughline/research'
import { html } from 'hono/html'
import { button, tick } from '../../forms/controls.ts'
import { valueOf, valuesOf } from '../../forms/values.ts'
import type { Html } from '../../layout.ts'
import { lines } from '../../parts/text.ts'
import { capitalised, counted, figure } from '../../parts/wording.ts'
import { form, type Page, type Visit } from '../../workspace/visit.ts'
import { studyOf, underStudy } from './frame.ts'

function whatGoes({ base, form: sent }: Visit, preview: ErasurePreview): Html {
  const { pseudonym, studies, removed, rewritten, examples, unmatchedQuotes, spellings, namesakes } = preview
  const chosen = valuesOf(sent, 'quote')
  const others = namesakes.map(
    ({ researchId, participantId, title }) =>
      html` <a href="${base}/research/${researchId}/roster/${participantId}" dir="auto">${title}</a>`,
  )
  return html`${others.length > 0 && html`<p class="notice warn">Someone of the same name is on another roster, and is not erased with them. If it is the same person, erase them there too:${others}</p>`}
    ${spellings.length > 0 && html`<p class="notice warn">These words resemble their name, and would stay: <bdi>${spellings.join(', ')}</bdi>. If they mean this person, first add them to their aliases on the roster.</p>`}
    <section class="card">
      <h2>Removed</h2>
      <dl>
        <dt>Roster entries</dt><dd>${pseudonym}, in <bdi>${studies.map(({ title }) => title).join('; ')}</bdi></dd>
        <dt>Their words</dt><dd>${counted(removed.passages, 'passage')}</dd>
        <dt>Evidence</dt><dd>${counted(removed.evidence, 'citation')}, which will read as withdrawn</dd>
        <dt>In reports</dt><dd>${counted(removed.quotes, 'quote')}, counting every version</dd>
      </dl>
    </section>
    <section class="card">
      <h2>Rewritten <span class="count">${figure(rewritten)}</span></h2>
      <p class="quiet">${rewritten > 0 ? 'Other texts that name or quote them. Each is shown once, with the first thing that goes.' : 'Nothing else names or quotes them.'}</p>
      ${rewritten > 0 && html`<ul class="news">${examples.map(({ place, before, erased, after }) => html`<li><small>${capitalised(place)}</small><span dir="auto">${before}<del>${erased}</del>${after}</span></li>`)}</ul>`}
    </section>
    ${
      unmatchedQuotes.length > 0 &&
      html`<section class="card fresh">
      <h2>Unmatched quotes</h2>
      <fieldset>
        <legend>No source says who spoke these. Tick those that are theirs; the rest stay, and can later go only with the whole study.</legend>
        ${unmatchedQuotes.map(({ id, text }) => tick(lines(text), { name: 'quote', value: id, checked: chosen.includes(id) }))}
      </fieldset>
    </section>`
    }`
}

export const erasePage: Page = {
  path: '/research/:researchId/roster/:participantId/erase',
  name: 'erase_participant',
  section: 'research',
  scope: 'workspace:admin',
  async view(visit) {
    const study = studyOf(visit)
    const preview = await visit.run('previewErasure', visit.caller, visit.params.participantId ?? '')
    const fields = html`<p>For someone who has withdrawn. They are erased from every study of this workspace, and importing their old files again will not bring them back.</p>
      ${whatGoes(visit, preview)}
      <section class="card">
        <p class="quiet">Backups, downloaded exports and the agents that have read their quotes are beyond reach.</p>
        ${tick('I understand that this cannot be undone', { name: 'understood', required: true })}
        <div class="actions">${button('erase', 'Erase for good', { class: 'primary danger' })} <a class="button" href="${study.path}/roster">Cancel</a></div>
      </section>`
    return underStudy(visit, study, {
      title: `Erase ${preview.name}`,
      trail: [['Roster', `${study.path}/roster`]],
      body: form(visit, fields, { class: 'import' }),
    })
  },
  actions: {
    async erase(visit) {
      const { path } = studyOf(visit)
      if (valueOf(visit.form, 'understood') === '') throw new Refusal(400, 'Tick the box to confirm')
      await visit.run(
        'eraseParticipant',
        visit.caller,
        visit.params.participantId ?? '',
        valuesOf(visit.form, 'quote'),
      )
      return { to: `${path}/roster`, notice: 'erased' }
    },
  },
}
