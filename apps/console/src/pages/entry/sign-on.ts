import { type Auth, requireSignInLink, signInByLink, signOn } from '@throughline/auth'
import { Refusal } from '@throughline/events'
import type { FastifyInstance } from 'fastify'
import { html } from 'hono/html'
import { cookieFor } from '../../browser.ts'
import type { SingleSignOn } from '../../context.ts'
import { hidden } from '../../forms/controls.ts'
import { valueOf } from '../../forms/values.ts'
import { csrfField, sendPage } from '../../layout.ts'
import { ownPage } from './sign-in.ts'

const PENDING_SECONDS = 15 * 60

/** The browser itself keeps a sign-on that is under way, which ties the provider's answer to that browser. */
export function signOnRoutes(app: FastifyInstance, auth: Auth, provider: SingleSignOn): void {
  const { name, options } = cookieFor(auth.settings.origin, 'sign_on')

  app.get('/sso/start', async ({ query }, reply) => {
    const { url, pending } = await provider.begin()
    const kept = new URLSearchParams({ ...pending, next: ownPage(valueOf(query, 'next')) }).toString()
    return reply
      .setCookie(name, kept, { ...options, maxAge: PENDING_SECONDS })
      .header('cache-control', 'no-store')
      .redirect(url, 303)
  })

  app.get('/sso/callback', async ({ cookies, query, url, sessionToken }, reply) => {
    const { state, nonce, verifier, next = '' } = Object.fromEntries(new URLSearchParams(cookies[name]))
    if (!state || !nonce || !verifier || state !== valueOf(query, 'state'))
      throw new Refusal(400, 'This sign-in has expired, or was begun in another tab or browser', {
        hint: 'Go back and sign in again.',
      })
    reply.clearCookie(name, options)
    const assertion = await provider.finish(new URL(url, auth.settings.origin).search, {
      state,
      nonce,
      verifier,
    })
    reply.setSession(await signOn(auth, assertion, sessionToken))
    return reply.header('cache-control', 'no-store').redirect(ownPage(next), 303)
  })
}

/** Opening the link uses nothing up, since a chat program may open it to show a preview. */
export function signInLinkRoutes(app: FastifyInstance, auth: Auth): void {
  app.get('/sign-in/link', async ({ query }, reply) => {
    const token = valueOf(query, 'token')
    const { email } = requireSignInLink(await auth.store.view(), token, auth.store.now())
    const body = html`<form class="card" method="post" action="/sign-in/link">
      <h1>Sign in</h1>
      <p class="quiet">This link from the operator signs you in as ${email}, once.</p>
      ${csrfField(reply)} ${hidden('token', token)}
      <div class="actions"><button class="primary">Sign in</button></div>
    </form>`
    return sendPage(reply, { title: 'Sign in', body })
  })

  app.post('/sign-in/link', async ({ body, sessionToken }, reply) => {
    reply.setSession(await signInByLink(auth, valueOf(body, 'token'), sessionToken))
    return reply.redirect('/', 303)
  })
}
