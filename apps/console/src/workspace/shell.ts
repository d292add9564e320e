import { workspacesOf } from '@throughline/auth'
import { administers } from '@throughline/events'
import { queriesFor } from '@throughline/projections'
import type { FastifyReply } from 'fastify'
import { html } from 'hono/html'
import { attributes, button } from '../forms/controls.ts'
import { valueOf } from '../forms/values.ts'
import { alert, type Html, scriptTag, sendDocument, signOutForm } from '../layout.ts'
import { icon } from '../parts/icons.ts'
import { NOTICES } from './notices.ts'
import { form, may, type Section, type View, type Visit } from './visit.ts'

const SECTIONS: [Section, label: string, path: string][] = [
  ['home', 'Home', ''],
  ['research', 'Research', '/research'],
  ['tasks', 'Tasks', '/tasks'],
  ['mcp', 'MCP', '/mcp'],
  ['projections', 'Projections', '/projections'],
  ['audit', 'Audit', '/audit'],
  ['settings', 'Settings', '/settings'],
]

const current = (is: boolean, kind = 'page'): Html[] => attributes({ 'aria-current': is && kind })

/** Links between the pages of one subject. */
export const tabs = (
  label: string,
  links: readonly (readonly [string, href: string, active: boolean])[],
): Html =>
  html`<nav class="tabs" aria-label="${label}">${links.map(([text, href, active]) => html`<a href="${href}"${current(active)}>${text}</a>`)}</nav>`

function isOpen(visit: Visit, section: Section): boolean {
  const { projections, feedState, caller } = visit
  if (section !== 'projections') return section !== 'audit' || may(visit, 'audit:read')
  return administers(caller)
    ? Boolean(projections ?? feedState)
    : projections !== undefined && queriesFor(projections, caller).length > 0
}

function sidebar(visit: Visit, section: Section): Html {
  const { db, session, workspace, caller, base, reply } = visit
  const workspaces = workspacesOf(db, session.userId).map(
    ({ slug, name }) =>
      html`<a href="/w/${slug}"${current(slug === workspace.slug, 'true')}><bdi>${name}</bdi></a>`,
  )
  return html`<header class="sidebar">
    <details class="menu">
      <summary>${icon('logo')} <bdi>${workspace.name}</bdi></summary>
      <div>
        <small>Workspaces</small> ${workspaces}
        <hr>
        <small>${session.email}</small>
        <a href="${base}/settings/account">Your account</a> ${signOutForm(reply)}
      </div>
    </details>
    <nav aria-label="Sections">${SECTIONS.filter(([each]) => isOpen(visit, each)).map(
      ([each, label, path]) =>
        html`<a href="${base}${path}"${current(each === section, 'true')}>${icon(each)} ${label}</a>`,
    )}</nav>
    <a class="me" href="${base}/settings/account"><bdi>${session.name}</bdi> <small>${caller.role}</small></a>
  </header>`
}

function viewSwitch(visit: Visit): Html {
  const written = visit.reader.unscrubbed === true
  const choices = html`${button('viewWritten', 'As written', { 'aria-pressed': String(written) })}${button('viewScrubbed', 'As agents see it', { 'aria-pressed': String(!written) })}`
  return form(visit, choices, { class: 'switch' })
}

export function sendView(visit: Visit, section: Section, view: View): Promise<FastifyReply> {
  const { title, trail = [], marks, tools, switchable, wide, body } = view
  const { refusal, query, request } = visit
  const notice =
    request.method === 'POST'
      ? undefined
      : Object.entries(NOTICES).find(([name]) => name === valueOf(query, 'done'))
  const crumbs = trail.map(([label, href]) => html`<a href="${href}" dir="auto">${label}</a>`)
  return sendDocument(visit.reply, {
    status: view.status ?? refusal?.status ?? 200,
    bulk: view.bulk,
    title: [title, trail.at(-1)?.[0], visit.workspace.name].filter(Boolean).join(' · '),
    body: html`<a class="skip" href="#content">Skip to the content</a>
    <div class="shell">
      ${sidebar(visit, section)}
      <main id="content">
        <div class="bar">
          <div class="title">${crumbs}<h1 dir="auto">${title}</h1>${marks}</div>
          <div class="tools">${switchable && may(visit, 'research:write') && viewSwitch(visit)}${tools}</div>
        </div>
        <div class="page ${wide ? 'wide' : ''}">
          ${alert(refusal)} ${notice && html`<p class="notice good done" role="status">${notice[1]}</p>`} ${body}
        </div>
      </main>
    </div>`,
    head: scriptTag,
  })
}
