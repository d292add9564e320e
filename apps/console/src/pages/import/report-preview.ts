import type { ImportResult } from '@throughline/research'
import { html } from 'hono/html'
import type { Html } from '../../layout.ts'
import { badge, severityBadge } from '../../parts/badges.ts'
import { lines } from '../../parts/text.ts'
import { counted } from '../../parts/wording.ts'
import { figureOf } from '../research/quotation.ts'

/** What publishing a report would do. The editor shows each unmatched quote where it stands, and only the recommendations that change. */
export function reportPreview(result: ImportResult, { inEditor = false } = {}): Html {
  const { recommendations, withdrawn, quotes, unmatchedQuotes, reportVersion, changed } = result
  const follows = (reportVersion ?? 0) > 1
  const rows = recommendations
    .filter(({ change }) => !inEditor || change !== 'same')
    .map(
      ({ text, severity, closed, citationIds, change }) => html`<li>${lines(text)}
        <p class="marks">
          ${follows && change !== 'same' && (change === 'new' ? badge('New', 'good') : badge('Changed', 'warn'))}
          ${severityBadge(severity)} ${closed && badge('Closed')} <small>${counted(citationIds.length, 'citation')}</small>
        </p></li>`,
    )
  const gone = withdrawn.map(
    ({ text }) => html`<li><del>${lines(text)}</del><p class="marks">${badge('Withdrawn', 'alarm')}</p></li>`,
  )
  const unmatched = html`<h3>Unmatched quotes</h3>
    <p class="quiet">These are not evidence. Agents get them only as report text, marked unverified.</p>
    ${unmatchedQuotes.map(({ line, text, reason }) => figureOf(text, `Line ${line}: ${reason}.`))}`
  return html`<section class="card ${inEditor && 'fresh'}">
    <h2>${changed ? `Report, version ${reportVersion}` : 'The report is unchanged'}</h2>
    <p class="quiet">${counted(recommendations.length, 'recommendation')}. ${counted(quotes.matched, 'quote')} matched to a source, ${quotes.unmatched} unmatched${inEditor && quotes.unmatched > 0 && ' and marked below'}.</p>
    ${rows.length + gone.length > 0 && html`<ul class="news">${rows} ${gone}</ul>`}
    ${!inEditor && quotes.unmatched > 0 && unmatched}
  </section>`
}
