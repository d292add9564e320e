import {
  listResearches,
  RESEARCH_STATUSES,
  type SearchHit,
  searchResearch,
  titleOfStudy,
} from '@throughline/research'
import { html } from 'hono/html'
import { bareSelect, button } from '../../forms/controls.ts'
import { chosenIn, typedIn } from '../../forms/values.ts'
import type { Html } from '../../layout.ts'
import { badge, provenanceBadge, UNVERIFIED } from '../../parts/badges.ts'
import { paged } from '../../parts/paging.ts'
import { empty, table } from '../../parts/text.ts'
import { when } from '../../parts/time.ts'
import { capitalised } from '../../parts/wording.ts'
import { form, may, type Page, type Visit } from '../../workspace/visit.ts'
import { citationPath } from './quotation.ts'

const STUDIES_PER_PAGE = 30
const STUDIES_PER_SEARCH = 10
const HITS_PER_PAGE = 20
const MOST_QUERY_LENGTH = 200

/** Marks the words that begin as a word of the query does, which is near enough to what the stemmer matched. */
function withMarks(snippet: string, query: string): (string | Html)[] {
  const stems = (query.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).map((word) =>
    word.replace(/(?<=....)(?:ing|ed|es|s|e)$/, ''),
  )
  const isSought = (word: string): boolean =>
    stems.some((stem) => (stem.length > 2 ? word.startsWith(stem) : word === stem))
  return snippet
    .split(/([\p{L}\p{N}]+)/u)
    .map((piece) => (isSought(piece.toLowerCase()) ? html`<mark>${piece}</mark>` : piece))
}

function hitRow(visit: Visit, query: string, hit: SearchHit): Html {
  const { db, reader, base } = visit
  const { kind, researchId, snippet, provenance, citationId, recommendationId, path, unverified } = hit
  const anchor = recommendationId ? `r-${recommendationId}` : encodeURIComponent(path ?? '')
  const href = citationId
    ? citationPath(visit, researchId, { citationId })
    : `${base}/research/${researchId}#${anchor}`
  return html`<li>
    <a href="${href}" dir="auto">${withMarks(snippet, query)}</a>
    <small>${badge(capitalised(kind))} ${provenanceBadge(provenance)} ${unverified && UNVERIFIED} <bdi>${titleOfStudy(db, reader, researchId)}</bdi></small>
  </li>`
}

function passages(visit: Visit, query: string): Html {
  const { entries, links } = paged(
    visit,
    HITS_PER_PAGE,
    (window) => searchResearch(visit.db, visit.caller, { query, order: 'newest' }, window),
    { parameter: 'hits' },
  )
  return html`<section class="card">
    <h2>In reports and evidence</h2>
    ${entries.length > 0 ? html`<ul class="hits">${entries.map(({ item }) => hitRow(visit, query, item))}</ul>` : html`<p class="quiet">No passage holds all of these words. Try fewer. Search reads what agents read, so it finds no names and no transcripts.</p>`}
    ${links}
  </section>`
}

function noStudies(visit: Visit): Html {
  if (!may(visit, 'research:write'))
    return empty('No research yet', 'Studies appear here once a member completes them.')
  const choices = html`<a class="button primary" href="${visit.base}/research/new">Import research</a> ${button('loadSample', 'Load the sample study')}`
  return empty(
    'No research yet',
    'Drop in transcripts, surveys and a report. You see what will be stored before it is.',
    form(visit, choices, { class: 'actions' }),
  )
}

export const researchPage: Page = {
  path: '/research',
  name: 'research',
  section: 'research',
  view(visit) {
    const { db, reader, base, now } = visit
    const query = typedIn(visit.query, 'q')?.slice(0, MOST_QUERY_LENGTH)
    const status = chosenIn(visit.query, 'status', RESEARCH_STATUSES)
    const { entries, links } = paged(visit, query ? STUDIES_PER_SEARCH : STUDIES_PER_PAGE, (window) =>
      listResearches(db, reader, { query, status }, window),
    )
    if (entries.length === 0 && !query && !status && !links)
      return { title: 'Research', body: noStudies(visit) }

    const rows = entries.map(({ item }) => [
      html`<a class="name" href="${base}/research/${item.researchId}" dir="auto">${item.title}</a>`,
      provenanceBadge(item.provenance),
      capitalised(item.status),
      item.reportVersion === null ? 'None' : `Version ${item.reportVersion}`,
      when(item.updatedAt, now),
    ])
    const writes = may(visit, 'research:write')
    const states = [
      ['', 'All studies'],
      ['draft', 'Drafts'],
      ['completed', 'Completed'],
    ] as const
    return {
      title: 'Research',
      switchable: true,
      tools: writes && html`<a class="button primary" href="${base}/research/new">Import research</a>`,
      body: html`<form class="filters" action="${base}/research" role="search">
          <input type="search" name="q" value="${query}" maxlength="${MOST_QUERY_LENGTH}" aria-label="Search" placeholder="Search titles, reports and evidence">
          ${writes && bareSelect({ name: 'status', value: status, 'aria-label': 'State' }, states)}
          <button>Search</button>
          ${(query || status) && html`<a href="${base}/research">Clear</a>`}
        </form>
        <section class="card">
          ${query && html`<h2>Studies</h2>`}
          ${rows.length > 0 ? table(['Study', 'Provenance', 'State', 'Report', 'Updated'], rows) : html`<p class="quiet">${query ? "No study's title or goal matches." : 'There are no such studies. Clear the filter to see the others.'}</p>`}
          ${links}
        </section>
        ${query && passages(visit, query)}`,
    }
  },
  actions: {
    async loadSample({ run, caller, base }) {
      return { to: `${base}/research/${(await run('loadSample', caller)).researchId}`, notice: 'imported' }
    },
  },
}
