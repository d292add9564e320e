import { administers } from '@throughline/events'
import { type ProjectionState, queriesFor, statesOf } from '@throughline/projections'
import { html } from 'hono/html'
import type { Html } from '../../layout.ts'
import { badge } from '../../parts/badges.ts'
import { empty, table } from '../../parts/text.ts'
import { capitalised, counted, figure } from '../../parts/wording.ts'
import type { Page, Visit } from '../../workspace/visit.ts'

const TONES = {
  live: 'good',
  building: 'violet',
  halted: 'alarm',
  failing: 'alarm',
  broken: 'alarm',
} as const

const lag = (behind: number | null): string =>
  behind === null ? '' : behind === 0 ? 'None' : counted(behind, 'event')

function rowOf({ name, file, version, state, behind, haltedAt, error }: ProjectionState): unknown[] {
  const halt =
    haltedAt !== null && `At position ${figure(haltedAt)}${error === null ? ', in another workspace' : ''}. `
  return [
    html`${name ?? file} <small>${name !== null && file}</small>`,
    version,
    html`${badge(capitalised(state), TONES[state])} <small>${halt}${error}</small>`,
    lag(behind),
  ]
}

async function states({ projections, feedState, caller }: Visit): Promise<Html | false> {
  const all = projections ? await statesOf(projections, projections.standings(), caller) : []
  const feed = administers(caller) ? await feedState?.() : undefined
  const rows = all.map(rowOf)
  if (feed)
    rows.push([
      'The NATS feed',
      '',
      feed.error === null ? badge('Live', 'good') : badge('Waiting', 'warn'),
      lag(feed.behind),
    ])
  const isMending = feed?.error || all.some(({ state }) => TONES[state] === 'alarm')
  return (
    rows.length > 0 &&
    html`<section class="card">
      <h2>State</h2>
      ${table(['Projection', 'Version', 'State', 'Lag'], rows)}
      ${isMending && html`<p class="quiet">The operator of this server sees the causes, and what to do, with <code>throughline projection list</code> and <code>throughline feed</code>.</p>`}
    </section>`
  )
}

export const projectionsPage: Page = {
  path: '/projections',
  name: 'projections',
  section: 'projections',
  async view(visit) {
    const { projections, caller, base } = visit
    const rows = (projections ? queriesFor(projections, caller) : []).map(
      ({ projection, name, description, role }) => [
        html`<a href="${base}/projections/${projection}/${name}">${projection}: ${name}</a> <small>${description}</small>`,
        role === 'viewer' ? 'Everyone' : role === 'owner' ? 'Owners' : `${capitalised(role)}s and above`,
      ],
    )
    const queries =
      rows.length > 0
        ? html`<section class="card"><h2>Queries</h2>${table(['Query', 'Open to'], rows)}</section>`
        : empty(
            'No queries for your role',
            "Projections are your organisation's own views of the log, such as lead times. The operator of this server adds them.",
          )
    return { title: 'Projections', body: html`${queries} ${await states(visit)}` }
  },
}
