import { configureWorkspace, mcpObstacle } from '@throughline/auth'
import { administers } from '@throughline/events'
import { asWritten, getCompanyContext } from '@throughline/research'
import { html } from 'hono/html'
import { button, hidden, input, textarea } from '../../forms/controls.ts'
import { typedIn, valueOf } from '../../forms/values.ts'
import type { Html } from '../../layout.ts'
import { badge } from '../../parts/badges.ts'
import { lines } from '../../parts/text.ts'
import { capitalised } from '../../parts/wording.ts'
import { form, keeping, type Page, type Visit } from '../../workspace/visit.ts'
import { settingsView } from './frame.ts'

const CONTEXT = [
  ['product', 'What you make, in a few sentences.'],
  ['audience', 'Who uses it.'],
  ['principles', 'What a change should respect.'],
] as const

function context(visit: Visit): Html {
  const { db, caller, reader } = visit
  if (!administers(caller)) {
    const stored = getCompanyContext(db, reader)
    return html`<dl>${CONTEXT.map(([name]) => html`<dt>${capitalised(name)}</dt><dd>${lines(stored[name] ?? 'Not written yet. An admin can add it.')}</dd>`)}</dl>`
  }
  const stored = getCompanyContext(db, asWritten(caller))
  const kept = keeping(visit, 'describe')
  const fields = CONTEXT.map(([name, hint]) =>
    textarea(capitalised(name), { ...kept(name, stored[name]), rows: 3, hint }),
  )
  return form(
    visit,
    html`${fields}<div class="actions">${button('describe', 'Save context', { class: 'primary' })}</div>`,
    { 'data-guard': true },
  )
}

function mcpSwitch(visit: Visit): Html {
  const { auth, workspace, caller } = visit
  const on = workspace.mcpEnabled === 1
  const beyond = mcpObstacle(auth.settings, { ...workspace, mcpEnabled: 1 })
  const control = html`${hidden('mcp', on ? 'off' : 'on')} ${button('switchMcp', on ? 'Switch MCP off' : 'Switch MCP on')}`
  return html`<section class="card">
    <h2>MCP ${on ? badge('On', 'good') : badge('Off', 'warn')}</h2>
    <p class="quiet">While it is off, no agent can read or report. Connections are kept, and work again once it is on.</p>
    ${beyond && html`<p class="notice warn">${beyond.message}. ${beyond.hint}</p>`}
    ${administers(caller) && form(visit, control)}
  </section>`
}

export const workspacePage: Page = {
  path: '/settings/workspace',
  name: 'workspace',
  section: 'settings',
  view(visit) {
    const { workspace, caller } = visit
    const rename = html`${input('Name', { ...keeping(visit, 'rename')('name', workspace.name), maxlength: 100, required: true })} ${button('rename', 'Rename')}`
    return settingsView(
      visit,
      'Workspace',
      html`<section class="card">
          <h2 dir="auto">${workspace.name}</h2>
          <p class="quiet">Its slug is <code>${workspace.slug}</code>, and its plan is <code>${workspace.plan}</code>. The operator of this server sets the plan.</p>
          ${administers(caller) && form(visit, rename, { class: 'row' })}
        </section>
        <section class="card">
          <h2>Company context</h2>
          <p class="quiet">Agents read this before they plan, with participants' names replaced.</p>
          ${context(visit)}
        </section>
        ${mcpSwitch(visit)}`,
    )
  },
  actions: {
    async rename({ auth, caller, form: sent }) {
      await configureWorkspace(auth, caller, { name: typedIn(sent, 'name') ?? '' })
      return { notice: 'saved' }
    },
    async describe({ auth, caller, form: sent }) {
      await configureWorkspace(auth, caller, {
        context: Object.fromEntries(CONTEXT.map(([name]) => [name, typedIn(sent, name)])),
      })
      return { notice: 'saved' }
    },
    async switchMcp({ auth, caller, form: sent }) {
      await configureWorkspace(auth, caller, { mcpEnabled: valueOf(sent, 'mcp') === 'on' })
      return { notice: 'saved' }
    },
  },
}
