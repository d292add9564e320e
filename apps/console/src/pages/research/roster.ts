import { Refusal } from '@throughline/events'
import { readRoster, type RosterEntry, suggestedSpellings } from '@throughline/research'
import { html } from 'hono/html'
import { button } from '../../forms/controls.ts'
import type { Html } from '../../layout.ts'
import { badge } from '../../parts/badges.ts'
import { paged, within } from '../../parts/paging.ts'
import { empty, table } from '../../parts/text.ts'
import { form, type Page, type Visit } from '../../workspace/visit.ts'
import { type Study, studyOf, studyView } from './frame.ts'
import { spellingsIn, spellingTicks } from './spellings.ts'

const PER_PAGE = 100

function row(
  { path }: Study,
  { participantId, pseudonym, moderator, person, sources }: RosterEntry,
): unknown[] {
  const { name, aliases = [], email, phone, company } = person
  return [
    html`<strong><bdi>${name}</bdi></strong> ${aliases.length > 0 && html`<small>Also <bdi>${aliases.join(', ')}</bdi></small>`}`,
    moderator && pseudonym !== 'Moderator' ? html`${pseudonym} ${badge('Moderator')}` : pseudonym,
    (email ?? phone) && html`${email} ${phone && html`<small>${phone}</small>`}`,
    company,
    sources,
    html`<a class="button" href="${path}/roster/${participantId}" aria-label="Edit ${name}">Edit</a>`,
  ]
}

async function roster(visit: Visit, study: Study): Promise<Html> {
  const { db, caller, reader } = visit
  const { entries, links } = paged(visit, PER_PAGE, within(readRoster(db, caller, study.researchId)))
  const add = html`<div class="actions"><a class="button" href="${study.path}/roster/new">Add a person</a> <a class="button" href="${study.path}/add">Upload a roster</a></div>`
  if (entries.length === 0)
    return empty(
      'Nobody yet',
      'Speakers are added with their sources. Add anyone else whose name agents must not read.',
      add,
    )
  if (!reader.unscrubbed) {
    return html`<p class="notice">Agents never get the roster. They know its people by these pseudonyms alone.</p>
      <p class="marks">${entries.map(({ item }) => badge(item.pseudonym))}</p> ${links}`
  }
  const suggested = await suggestedSpellings(visit.research.store, db, caller, study.researchId)
  const suggestions = html`<h2>Suggested spellings</h2> ${spellingTicks(suggested)} <div class="actions">${button('respell', 'Scrub the ticked spellings')}</div>`
  return html`${suggested.length > 0 && form(visit, suggestions, { class: 'card fresh' })}
    <p class="quiet">Every name, company and phone number here is replaced in all that agents and viewers read.</p>
    <section class="card">${table(
      ['Name', 'Agents see', 'Contact', 'Company', 'Sources', ''],
      entries.map(({ item }) => row(study, item)),
    )} ${links}</section> ${add}`
}

export const rosterPage: Page = {
  path: '/research/:researchId/roster',
  name: 'roster',
  section: 'research',
  scope: 'research:write',
  async view(visit) {
    const study = studyOf(visit)
    return studyView(visit, study, 'Roster', await roster(visit, study))
  },
  actions: {
    async respell(visit) {
      const spellings = spellingsIn(visit.form)
      if (spellings.length === 0) throw new Refusal(400, 'Tick the spellings to scrub')
      await visit.run(
        'importUploads',
        visit.caller,
        { researchId: studyOf(visit).researchId, spellings },
        false,
      )
      return { notice: 'rosterSaved' }
    },
  },
}
