import {
  identityOf,
  invite,
  listInvitations,
  listMembers,
  type Member,
  removeMember,
  requireMember,
  setMember,
  withdrawInvitation,
} from '@throughline/auth'
import { administers, Refusal, requireScope, type Role, ROLES } from '@throughline/events'
import { html } from 'hono/html'
import { confirming } from '../../forms/confirming.ts'
import { bareSelect, button, hidden, input, type Options, select } from '../../forms/controls.ts'
import { chosenIn, valueOf } from '../../forms/values.ts'
import type { Html } from '../../layout.ts'
import { badge } from '../../parts/badges.ts'
import { paged, within } from '../../parts/paging.ts'
import { copyable, table } from '../../parts/text.ts'
import { when } from '../../parts/time.ts'
import { capitalised, figure, ROLE_MEANINGS } from '../../parts/wording.ts'
import { form, keeping, type Page, type View, type Visit } from '../../workspace/visit.ts'
import { settingsView } from './frame.ts'

const PER_PAGE = 100

const assignable = ({ caller }: Visit): Role[] =>
  ROLES.filter((role) => role !== 'owner' || caller.role === 'owner')
const roleOptions = (visit: Visit): Options => assignable(visit).map((role) => [role, capitalised(role)])

function memberRow(visit: Visit, { userId, name, email, role, disabled }: Member): unknown[] {
  const person = html`<strong><bdi>${name}</bdi></strong> ${userId === visit.session.userId && badge('You')}
    ${disabled && badge('Disabled', 'warn')} ${name !== email && html`<small>${email}</small>`}`
  if (!administers(visit.caller) || !assignable(visit).includes(role)) return [person, capitalised(role), '']
  const change = html`${hidden('userId', userId)} ${bareSelect({ name: 'role', value: role, 'aria-label': `Role of ${email}` }, roleOptions(visit))}
    ${button('setRole', 'Change', { 'aria-label': `Change the role of ${email}` })}`
  const remove = html`${hidden('userId', userId)} ${button('remove', 'Remove', { class: 'danger', 'aria-label': `Remove ${email}` })}`
  return [person, form(visit, change, { class: 'inline' }), form(visit, remove)]
}

function invitations(visit: Visit): Html {
  const { db, caller, now } = visit
  const kept = keeping(visit, 'invite')
  const open = listInvitations(db, caller, now).map(({ invitationId, email, role, inviterId, expiresAt }) => [
    html`<strong>${email}</strong> <small>Invited by <bdi>${identityOf(db, { userId: inviterId }).name}</bdi></small>`,
    capitalised(role),
    when(expiresAt, now),
    form(
      visit,
      html`${hidden('invitationId', invitationId)} ${button('withdraw', 'Withdraw', { 'aria-label': `Withdraw the invitation of ${email}` })}`,
    ),
  ])
  const fields = html`${input('Email', { ...kept('email'), type: 'email', required: true, autocomplete: 'off' })}
    ${select('Role', kept('role', 'member'), roleOptions(visit))}
    ${button('invite', 'Create link', { class: 'primary' })}`
  return html`<section class="card">
    <h2>Invite someone</h2>
    <p class="quiet">You get a link to pass on. It works once, for seven days. No email is sent.</p>
    ${form(visit, fields, { class: 'row' })}
    ${open.length > 0 && table(['Invited', 'Role', 'Expires', ''], open)}
  </section>`
}

function view(visit: Visit, news?: Html): View {
  const { db, caller, session } = visit
  const isViewer = caller.role === 'viewer'
  const members = listMembers(db, caller.workspaceId).filter(
    ({ role, userId }) => !isViewer || role === 'admin' || role === 'owner' || userId === session.userId,
  )
  const { entries, links } = paged(visit, PER_PAGE, within(members))
  return settingsView(
    visit,
    'Members',
    html`${news} ${administers(visit.caller) && invitations(visit)}
      <section class="card">
        <h2>${isViewer ? 'You, and whom to ask' : 'Members'} <span class="count">${figure(members.length)}</span></h2>
        ${table(
          ['Person', 'Role', ''],
          entries.map(({ item }) => memberRow(visit, item)),
        )} ${links}
      </section>
      <ul class="quiet notes">${ROLES.map((role) => html`<li>${ROLE_MEANINGS[role]}</li>`)}</ul>`,
  )
}

function roleIn(sent: unknown): Role {
  const role = chosenIn(sent, 'role', ROLES)
  if (!role) throw new Refusal(400, 'Choose a role')
  return role
}

function memberIn({ db, caller, form: sent }: Visit): Member {
  requireScope(caller, 'workspace:admin')
  return requireMember(db, caller.workspaceId, valueOf(sent, 'userId'))
}

export const membersPage: Page = {
  path: '/settings',
  name: 'members',
  section: 'settings',
  view,
  actions: {
    async invite(visit) {
      const { auth, caller, form: sent } = visit
      const { email, url } = await invite(auth, caller, valueOf(sent, 'email'), roleIn(sent))
      const news = html`<section class="card fresh" role="status">
        <h2>Pass this link to ${email}</h2>
        <p class="quiet">It is shown once. Whoever opens it first can join under that address.</p>
        ${copyable(url, 'the link')}
      </section>`
      return view({ ...visit, db: await auth.store.view() }, news)
    },
    async withdraw({ auth, caller, form: sent }) {
      await withdrawInvitation(auth, caller, valueOf(sent, 'invitationId'))
      return { notice: 'invitationWithdrawn' }
    },
    async setRole(visit) {
      await setMember(visit.auth, visit.caller, memberIn(visit).email, roleIn(visit.form))
      return { notice: 'roleChanged' }
    },
    remove(visit) {
      const { email, userId } = memberIn(visit)
      const question = {
        title: `Remove ${email}?`,
        text: 'Their connections to this workspace are revoked at once. Their runs and reports stay.',
        label: 'Remove',
      }
      return confirming(visit, question, async () => {
        await removeMember(visit.auth, visit.caller, email)
        return userId === visit.session.userId ? { to: '/' } : { notice: 'memberRemoved' }
      })
    },
  },
}
