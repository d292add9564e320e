import { acceptInvitation, type Auth, identityOf, requireInvitation, workspaceById } from '@throughline/auth'
import { Refusal } from '@throughline/events'
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import { html } from 'hono/html'
import { hidden, input } from '../../forms/controls.ts'
import { newPassword } from '../../forms/passwords.ts'
import { typedIn, valueOf } from '../../forms/values.ts'
import { alert, csrfField, type Html, sendPage } from '../../layout.ts'
import { ROLE_MEANINGS } from '../../parts/wording.ts'
import { visit } from './sign-in.ts'

export function joinRoutes(app: FastifyInstance, auth: Auth): void {
  async function joinPage(
    request: FastifyRequest,
    reply: FastifyReply,
    form: unknown,
    refusal?: Refusal,
  ): Promise<FastifyReply> {
    const { db, session } = await visit(auth, request)
    const token = valueOf(form, 'token')
    const { workspaceId, email, role, userId, inviterId } = requireInvitation(db, token, auth.store.now())
    const { name } = workspaceById(db, workspaceId)
    const join = html`<div class="actions"><button class="primary">Join</button></div>`

    function nextStep(): Html {
      if (userId === undefined && auth.settings.passwords) {
        return html`${input('Email', { name: 'email', value: email, autocomplete: 'username', readonly: true })}
          ${input('Your name', { name: 'name', value: valueOf(form, 'name'), autocomplete: 'name', maxlength: 100, autofocus: true })}
          ${newPassword('Choose a password')} ${join}`
      }
      if (session && userId === session.userId) return join
      const signIn = `/sign-in?${new URLSearchParams({ email, next: `/join?token=${token}` }).toString()}`
      return html`<p>${userId === undefined ? `This invitation is for ${email}.` : `${email} already has an account here.`}</p>
        <div class="actions"><a class="button primary" href="${signIn}">Sign in to join</a></div>`
    }

    return sendPage(reply, {
      title: `Join ${name}`,
      status: refusal?.status,
      body: html`<form class="card" method="post" action="/join">
        <h1>Join <bdi>${name}</bdi></h1>
        <p class="quiet"><bdi>${identityOf(db, { userId: inviterId }).name}</bdi> has invited you with the role ${role}. ${ROLE_MEANINGS[role]}</p>
        ${alert(refusal)} ${csrfField(reply)} ${hidden('token', token)} ${nextStep()}
      </form>`,
    })
  }

  app.get('/join', (request, reply) => joinPage(request, reply, request.query))

  app.post('/join', async (request, reply) => {
    const { body, sessionToken } = request
    try {
      const typed = {
        token: valueOf(body, 'token'),
        name: typedIn(body, 'name'),
        password: valueOf(body, 'password'),
      }
      const joined = await acceptInvitation(auth, { ...typed, sessionToken })
      if (joined.sessionToken !== sessionToken) reply.setSession(joined.sessionToken)
      return await reply.redirect(`/w/${joined.slug}`, 303)
    } catch (error) {
      if (error instanceof Refusal && error.status < 500) return joinPage(request, reply, body, error)
      throw error
    }
  })
}
