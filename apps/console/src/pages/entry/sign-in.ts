import { type Auth, findSession, needsSetup, type Session, signOut, workspacesOf } from '@throughline/auth'
import type { Db } from '@throughline/event-log'
import { Refusal } from '@throughline/events'
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import { html } from 'hono/html'
import type { Modules } from '../../context.ts'
import { hidden, input } from '../../forms/controls.ts'
import { valueOf } from '../../forms/values.ts'
import { alert, csrfField, sendPage, sendRefusal } from '../../layout.ts'

/** Only a page of ours may follow a sign-in. */
export const ownPage = (path: string): string =>
  /^\/(?:oauth\/authorize\?|join\?|w\/[a-z\d])[!-~]*$/.test(path) ? path : '/'

export const toSignIn = (reply: FastifyReply, next: string): FastifyReply =>
  reply.redirect(ownPage(next) === '/' ? '/sign-in' : `/sign-in?next=${encodeURIComponent(next)}`, 303)

export async function visit(
  { store }: Auth,
  request: FastifyRequest,
): Promise<{ db: Db; session: Session | undefined }> {
  const db = await store.view()
  return { db, session: findSession(db, request.sessionToken, store.now()) }
}

function signInPage(
  { auth, singleSignOn }: Modules,
  reply: FastifyReply,
  form: unknown,
  refusal?: Refusal,
): Promise<FastifyReply> {
  const next = ownPage(valueOf(form, 'next'))
  const byPassword = html`${hidden('next', next)}
      ${input('Email', { name: 'email', type: 'email', value: valueOf(form, 'email'), autocomplete: 'username', required: true, autofocus: !singleSignOn })}
      ${input('Password', { name: 'password', type: 'password', autocomplete: 'current-password', required: true, hint: refusal && 'Forgotten it? The operator of this server can set a new one.' })}
      <div class="actions"><button class="${singleSignOn ? '' : 'primary'}">Sign in</button></div>`
  return sendPage(reply, {
    title: 'Sign in',
    status: refusal?.status,
    body: html`<form class="card" method="post" action="/sign-in">
      <h1>Sign in</h1>
      <p class="quiet">
        ${next.startsWith('/oauth/') ? 'A coding client is asking to connect.' : 'Use your Throughline account.'}
      </p>
      ${alert(refusal)} ${csrfField(reply)}
      ${singleSignOn && html`<div class="actions"><a class="button primary" href="/sso/start?next=${encodeURIComponent(next)}">Sign in with single sign-on</a></div>`}
      ${singleSignOn && auth.settings.passwords && html`<p class="quiet otherwise">Or with a password:</p>`}
      ${auth.settings.passwords && byPassword}
    </form>`,
  })
}

export function signInRoutes(app: FastifyInstance, modules: Modules): void {
  const { auth, passwords } = modules
  app.get('/', async (request, reply) => {
    const { db, session } = await visit(auth, request)
    if (!session) return toSignIn(reply, '/')
    const [workspace] = workspacesOf(db, session.userId)
    if (workspace) return reply.redirect(`/w/${workspace.slug}`, 303)
    const body = html`<section class="card">
      <h1>You are in no workspace yet</h1>
      <p class="quiet">Ask a workspace admin to invite ${session.email}.</p>
    </section>`
    return sendPage(reply, { title: 'No workspace', session, body })
  })

  app.get('/sign-in', async (request, reply) => {
    if (!needsSetup(await auth.store.view())) return signInPage(modules, reply, request.query)
    const hint = 'Open the set-up link that the server printed when it started.'
    return sendRefusal(reply, { status: 200, message: 'Throughline is not set up yet', hint })
  })

  app.post('/sign-in', async ({ body, ip, sessionToken }, reply) => {
    try {
      const attempt = { email: valueOf(body, 'email'), password: valueOf(body, 'password') }
      reply.setSession(await passwords.signIn({ ...attempt, address: ip, replaces: sessionToken }))
      return await reply.redirect(ownPage(valueOf(body, 'next')), 303)
    } catch (error) {
      if (!(error instanceof Refusal) || error.status === 503) throw error
      if (error.retryAfterSeconds) reply.header('retry-after', error.retryAfterSeconds)
      return signInPage(modules, reply, body, error)
    }
  })

  app.post('/sign-out', async (request, reply) => {
    await signOut(auth, request.sessionToken)
    reply.setSession(undefined)
    return toSignIn(reply, '/')
  })
}
