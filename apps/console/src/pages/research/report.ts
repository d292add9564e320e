import { EVERYTHING, type TaskStatus, WITHDRAWN } from '@throughline/events'
import {
  listEvidence,
  listVersions,
  readReport,
  type ShownField,
  type SourcedEvidence,
} from '@throughline/research'
import { listWork } from '@throughline/tasks'
import { html } from 'hono/html'
import { numberIn } from '../../forms/values.ts'
import type { Html } from '../../layout.ts'
import { badge, provenanceBadge, severityBadge, statusLabel, UNVERIFIED } from '../../parts/badges.ts'
import { who } from '../../parts/people.ts'
import { empty, lines } from '../../parts/text.ts'
import { when } from '../../parts/time.ts'
import { counted, figure } from '../../parts/wording.ts'
import { may, type Page, type Visit } from '../../workspace/visit.ts'
import { type Study, studyOf, studyView } from './frame.ts'
import { credit, ERASED, figureOf } from './quotation.ts'

const VERSIONS_SHOWN = 20

interface Around {
  study: Study
  evidence: ReadonlyMap<string, SourcedEvidence>
  statuses: ReadonlyMap<string | undefined, TaskStatus>
}

function block(visit: Visit, { study, evidence, statuses }: Around, field: ShownField): Html {
  const { kind, text, path, citationIds, recommendation, isFinding } = field
  if (recommendation) {
    const { recommendationId, severity, provenance, closed } = recommendation
    const status = statuses.get(recommendationId)
    return html`<div class="recommendation" id="r-${recommendationId}">
      <p class="lead">${lines(text)}</p>
      <p class="marks">
        <span class="quiet">Recommendation · ${counted(citationIds.length, 'citation')}</span>
        ${severityBadge(severity)} ${provenanceBadge(provenance)} ${closed && badge('Closed')}
        ${status && html`<a class="aside" href="${visit.base}/tasks/${recommendationId}">${statusLabel(status)}</a>`}
      </p>
    </div>`
  }
  if (kind === 'heading')
    return html`<h2 id="${path}" class="${isFinding ? 'finding' : ''}" dir="auto">${text}</h2>`
  if (kind !== 'quote') return html`<p id="${path}">${lines(text)}</p>`
  const cited = evidence.get(citationIds[0] ?? '')
  return html`<div id="${path}">${figureOf(text, text === WITHDRAWN ? ERASED : cited ? credit(visit, study.researchId, cited) : UNVERIFIED)}</div>`
}

function side(visit: Visit, { researchId, path, goal, counts, reportVersion }: Study, shown: number): Html {
  const versions = listVersions(visit.db, visit.caller, researchId).filter(
    ({ version }) => Math.abs(version - shown) < VERSIONS_SHOWN,
  )
  const rows = versions.map(
    ({ version, time, ...by }) => html`<li>
      ${version === shown ? html`<strong>Version ${version}</strong>` : html`<a href="${path}?version=${version}">Version ${version}</a>`}
      ${version > 1 && html`<a class="aside" href="${path}/compare?old=${version - 1}&new=${version}" aria-label="Changes in version ${version}">Changes</a>`}
      <small>${who(visit, by)} · ${when(time, visit.now)}</small>
    </li>`,
  )
  const tools = html`<div class="actions">
    <a class="button" href="${path}/edit">Edit report</a> <a class="button" href="${path}/add">Add files</a>
  </div>`
  return html`<div class="side">
    <section class="card">
      <h2>About this study</h2>
      ${goal && html`<p>${lines(goal)}</p>`}
      <dl>${Object.entries({
        Sources: counts.sources,
        Participants: counts.participants,
        Evidence: counts.evidence,
        Recommendations: counts.recommendations,
      }).map(([name, count]) => html`<dt>${name}</dt><dd>${figure(count)}</dd>`)}</dl>
      ${reportVersion !== null && may(visit, 'research:write') && tools}
    </section>
    ${rows.length > 0 && html`<section class="card"><h2>Versions</h2><ul class="news">${rows}</ul></section>`}
  </div>`
}

function report(visit: Visit, study: Study, version: number): Html {
  const { db, reader, caller, tasks } = visit
  const { researchId, reportVersion, path } = study
  const { fields, provenance } = readReport(db, reader, researchId, version)
  const around = {
    study,
    evidence: new Map(
      listEvidence(db, reader, { researchId }, EVERYTHING).map(({ item }) => [item.citationId, item]),
    ),
    statuses: new Map(
      listWork(tasks, db, caller, { researchId }, EVERYTHING).map(({ item }) => [
        item.recommendationId,
        item.status,
      ]),
    ),
  }
  const unverified = fields.filter(
    ({ kind, text, citationIds }) => kind === 'quote' && citationIds.length === 0 && text !== WITHDRAWN,
  ).length
  return html`<article class="report">
    ${version !== reportVersion && html`<p class="notice warn">This is version ${version}, which rests on ${provenance} sources. <a href="${path}">Read the latest.</a></p>`}
    ${unverified > 0 && html`<p class="notice warn">No source bears out ${counted(unverified, 'quote')} here. Agents are told so. ${may(visit, 'research:write') && html`<a href="${path}/edit">Check the report</a> to see why.`}</p>`}
    ${fields.map((field) => block(visit, around, field))}
  </article>`
}

function noReport(visit: Visit, { path }: Study): Html {
  if (!may(visit, 'research:write'))
    return empty('No report yet', html`Its <a href="${path}/evidence">evidence</a> may hold highlights.`)
  const choices = html`<div class="actions"><a class="button primary" href="${path}/add">Upload a report</a> <a class="button" href="${path}/edit">Write it here</a></div>`
  return empty(
    'No report yet',
    "A report's recommendations become the work that agents claim, and its quotes the evidence that they read.",
    choices,
  )
}

export const reportPage: Page = {
  path: '/research/:researchId',
  name: 'report',
  section: 'research',
  view(visit) {
    const study = studyOf(visit)
    const version = numberIn(visit.query, 'version') ?? study.reportVersion
    const draft = html`<p class="notice">This is a draft. Members and their agents can read it. Complete it to offer its recommendations as work, and to show it to viewers.</p>`
    return studyView(
      visit,
      study,
      'Report',
      html`${study.status === 'draft' && draft}
        <div class="beside">${version === null ? noReport(visit, study) : report(visit, study, version)} ${side(visit, study, version ?? 0)}</div>`,
    )
  },
}
