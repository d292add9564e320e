import {
  allowedTo,
  type Connection,
  createServiceToken,
  listConnections,
  listMembers,
  mcpObstacle,
  resourceOf,
  revokeGrant,
} from '@throughline/auth'
import { administers, MCP_SCOPES } from '@throughline/events'
import { html } from 'hono/html'
import { bareSelect, button, hidden, input, tick } from '../forms/controls.ts'
import { typedIn, valueOf, valuesOf } from '../forms/values.ts'
import type { Html } from '../layout.ts'
import { paged } from '../parts/paging.ts'
import { copyable, table } from '../parts/text.ts'
import { when } from '../parts/time.ts'
import { SCOPE_MEANINGS } from '../parts/wording.ts'
import { form, keeping, type Page, type View, type Visit, wasRefused } from '../workspace/visit.ts'

const PER_PAGE = 25

function howToConnect({ auth, workspace, caller, base }: Visit): Html {
  const endpoint = resourceOf(auth.settings, workspace.slug)
  const obstacle = mcpObstacle(auth.settings, workspace)
  const isOurs = administers(caller) && !mcpObstacle(auth.settings, { ...workspace, mcpEnabled: 1 })
  const remedy = isOurs
    ? html`<a href="${base}/settings/workspace">Switch it on in Settings.</a>`
    : obstacle?.hint
  return html`${obstacle && html`<p class="notice warn" role="alert">${obstacle.message}. ${remedy}</p>`}
    <section class="card">
      <h2>Connect a coding agent</h2>
      <p class="quiet">The client opens this site in your browser, and you approve it. There is no key to copy.</p>
      <h3>Claude Code</h3>
      ${copyable(`claude mcp add --scope user --transport http throughline ${endpoint}\nclaude mcp login throughline`, 'the commands for Claude Code')}
      <h3>Codex</h3>
      ${copyable(`codex mcp add throughline --url ${endpoint}`, 'the command for Codex')}
      <h3>The endpoint, for any other client</h3>
      ${copyable(endpoint, 'the endpoint')}
      <h3>Then ask it</h3>
      ${copyable('List the open Throughline tasks and propose a plan for the most severe one.', 'the prompt')}
    </section>`
}

function connections(visit: Visit): Html {
  const { db, caller, now, query } = visit
  const userId = valueOf(query, 'user') || undefined
  const { entries, links } = paged(visit, PER_PAGE, (window) =>
    listConnections(db, caller, now, { userId }, window),
  )
  const row = ({ grantId, name, kind, email, scopes, lastUsedAt, expiresAt }: Connection) => [
    html`<strong><bdi>${name}</bdi></strong> <small>${kind === 'service' ? 'Service token' : 'OAuth'} · ${email}</small>`,
    html`<span class="scopes">${scopes.map((scope) => html`<code>${scope}</code> `)}</span>`,
    lastUsedAt ? when(lastUsedAt, now) : 'Never',
    when(expiresAt, now),
    form(
      visit,
      html`${hidden('grantId', grantId)}${button('revoke', 'Revoke', { class: 'danger', 'aria-label': `Revoke ${name} of ${email}` })}`,
    ),
  ]
  const whose = (): Html => html`<form class="filters" action="${visit.base}/mcp#connections">
    ${bareSelect({ name: 'user', value: userId, 'aria-label': 'Member' }, [
      ['', "Everyone's"],
      ...listMembers(db, caller.workspaceId).map((member) => [member.userId, member.email] as const),
    ])} <button>Filter</button>
  </form>`
  return html`<section class="card" id="connections">
    <h2>${administers(caller) ? 'Connections' : 'Your connections'}</h2>
    <p class="quiet">Revoking ends a client's access here at once. It cannot stop the process on the engineer's machine.</p>
    ${administers(caller) && (links || userId) && whose()}
    ${
      entries.length > 0
        ? table(
            ['Client', 'Scopes', 'Last used', 'Expires', ''],
            entries.map(({ item }) => row(item)),
          )
        : html`<p>None yet. Run one of the commands above, and the client appears here.</p>`
    }
    ${links}
  </section>`
}

function tokenForm(visit: Visit): Html {
  const kept = keeping(visit, 'createToken')
  const refused = wasRefused(visit, 'createToken')
  const ticked: readonly string[] = refused ? valuesOf(visit.form, 'scope') : ['workspace:read', 'tasks:read']
  const scopes = allowedTo(visit.caller.role, MCP_SCOPES).map((scope) =>
    tick(SCOPE_MEANINGS[scope], {
      name: 'scope',
      value: scope,
      checked: ticked.includes(scope),
      hint: scope,
    }),
  )
  const fields = html`<div class="pair">
      ${input('What it is for', { ...kept('name'), maxlength: 100, required: true, placeholder: 'Nightly CI' })}
      ${input('Days until it expires', { ...kept('days', '30'), type: 'number', min: 1, max: 90, required: true })}
    </div>
    <fieldset><legend>Acting as you, it may</legend>${scopes}</fieldset>
    <div class="actions">${button('createToken', 'Create token', { class: 'primary' })}</div>`
  return html`<section class="card">
    <h2>Service tokens</h2>
    <p class="quiet">For CI, where nobody can approve a login. A coding client needs none.</p>
    <details ${refused && 'open'}><summary>Create a service token</summary>${form(visit, fields)}</details>
  </section>`
}

const view = (visit: Visit, news?: Html): View => ({
  title: 'MCP',
  body: html`${news} ${howToConnect(visit)} ${connections(visit)} ${tokenForm(visit)}`,
})

export const mcpPage: Page = {
  path: '/mcp',
  name: 'mcp',
  section: 'mcp',
  view,
  actions: {
    async revoke({ auth, caller, form: sent }) {
      await revokeGrant(auth, caller, valueOf(sent, 'grantId'))
      return { notice: 'revoked', anchor: 'connections' }
    },
    async createToken(visit) {
      const { auth, caller, session, form: sent } = visit
      const asked = {
        name: typedIn(sent, 'name'),
        scopes: valuesOf(sent, 'scope'),
        days: Number(valueOf(sent, 'days')),
      }
      const { token } = await createServiceToken(auth, caller, session.email, asked)
      const news = html`<section class="card fresh" role="status">
        <h2>Copy the token now</h2>
        <p class="quiet">It is shown once. Send it to the endpoint as <code>Authorization: Bearer</code>.</p>
        ${copyable(token, 'the token')}
      </section>`
      return view({ ...visit, db: await auth.store.view() }, news)
    },
  },
}
