import { workspacesOf } from '@throughline/auth'
import { html } from 'hono/html'
import { button, input } from '../../forms/controls.ts'
import { newPassword } from '../../forms/passwords.ts'
import { valueOf } from '../../forms/values.ts'
import { signOutForm } from '../../layout.ts'
import { badge } from '../../parts/badges.ts'
import { form, type Page } from '../../workspace/visit.ts'
import { settingsView } from './frame.ts'

export const accountPage: Page = {
  path: '/settings/account',
  name: 'account',
  section: 'settings',
  view(visit) {
    const { db, session, workspace, reply } = visit
    const fields = html`<h2>Change your password</h2>
      <p class="quiet">This ends your other sessions, and in every workspace your connections, service tokens and open invitations.</p>
      <input hidden name="username" autocomplete="username" value="${session.email}">
      <div class="pair">
        ${input('Present password', { name: 'present', type: 'password', autocomplete: 'current-password', required: true })}
        ${newPassword('New password')}
      </div>
      <div class="actions">${button('changePassword', 'Change password', { class: 'primary' })}</div>`
    const workspaces = workspacesOf(db, session.userId).map(
      ({ slug, name }) =>
        html`<li><a href="/w/${slug}" dir="auto">${name}</a> ${slug === workspace.slug && badge('Current')}</li>`,
    )
    return settingsView(
      visit,
      'Your account',
      html`<section class="card"><h2 dir="auto">${session.name}</h2><p class="quiet">${session.email}</p>${signOutForm(reply, '')}</section>
        <section class="card"><h2>Your workspaces</h2><ul class="news">${workspaces}</ul></section>
        ${visit.auth.settings.passwords && form(visit, fields, { class: 'card' })}`,
    )
  },
  actions: {
    async changePassword({ passwords, request, reply, form: sent }) {
      const typed = { password: valueOf(sent, 'present'), newPassword: valueOf(sent, 'password') }
      reply.setSession(
        await passwords.changeOwnPassword({ ...typed, address: request.ip, replaces: request.sessionToken }),
      )
      return { notice: 'passwordChanged' }
    },
  },
}
