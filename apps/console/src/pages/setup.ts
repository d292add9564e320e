import {
  type Auth,
  completeSetup,
  LEAST_PASSWORD_LENGTH,
  requireSetupLink,
  sessionCaller,
} from '@throughline/auth'
import { type Caller, Refusal } from '@throughline/events'
import type { FastifyInstance, FastifyReply } from 'fastify'
import { html } from 'hono/html'
import { valueOf } from '../browser.ts'
import { alert, csrfField, sendPage } from '../layout.ts'

function setupPage(reply: FastifyReply, form: unknown, refusal?: Refusal): Promise<FastifyReply> {
  return sendPage(reply, {
    title: 'Set up',
    status: refusal?.status,
    body: html`<form class="card" method="post" action="/setup">
      <h1>Set up Throughline</h1>
      <p class="quiet">Create the first account and its workspace. This link works once.</p>
      ${alert(refusal)} ${csrfField(reply)}
      <input type="hidden" name="token" value="${valueOf(form, 'token')}" />
      <label
        >Your name
        <input name="name" value="${valueOf(form, 'name')}" autocomplete="name" maxlength="100" autofocus
      /></label>
      <label
        >Email
        <input name="email" type="email" value="${valueOf(form, 'email')}" autocomplete="username" required
      /></label>
      <label>
        Password
        <input
          name="password"
          type="password"
          autocomplete="new-password"
          minlength="${LEAST_PASSWORD_LENGTH}"
          required
        />
        <small>At least ${LEAST_PASSWORD_LENGTH} characters.</small>
      </label>
      <label
        >Workspace name
        <input name="workspace" value="${valueOf(form, 'workspace')}" maxlength="100" required
      /></label>
      <label>
        Slug, the short name in its address
        <input name="slug" value="${valueOf(form, 'slug')}" maxlength="63" autocapitalize="none" />
        <small>Letters, digits and hyphens. Leave it empty to take it from the name.</small>
      </label>
      <label class="tick">
        <input
          type="checkbox"
          name="sample"
          value="yes"
          ${!refusal || valueOf(form, 'sample') ? 'checked' : ''}
        />
        <span
          >Load the sample study <small>Four invented interviews and a report, marked SYNTHETIC.</small></span
        >
      </label>
      <div class="actions"><button class="primary">Create workspace</button></div>
    </form>`,
  })
}

const slugFrom = (name: string): string =>
  name
    .normalize('NFKD')
    .replaceAll(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z\d]+/g)
    ?.join('-')
    .slice(0, 63)
    .replace(/-$/, '') ?? 'main'

export function setupRoutes(
  app: FastifyInstance,
  auth: Auth,
  loadSample: (caller: Caller) => Promise<unknown>,
): void {
  app.get('/setup', async ({ query }, reply) => {
    requireSetupLink(await auth.store.view(), valueOf(query, 'token'), auth.store.now())
    return setupPage(reply, query)
  })

  app.post('/setup', async ({ body }, reply) => {
    const field = (name: string): string | undefined => valueOf(body, name).trim() || undefined
    const slug = field('slug')?.toLowerCase() ?? slugFrom(valueOf(body, 'workspace'))
    try {
      const { token, userId } = await completeSetup(auth, {
        token: valueOf(body, 'token'),
        owner: { email: valueOf(body, 'email'), name: field('name'), password: valueOf(body, 'password') },
        workspace: { slug, name: field('workspace') },
      })
      reply.setSession(token)
      if (field('sample')) await loadSample(sessionCaller(await auth.store.view(), { userId }, slug))
      return await reply.redirect(`/w/${slug}/mcp`, 303)
    } catch (error) {
      if (error instanceof Refusal && error.status === 400) return setupPage(reply, body, error)
      throw error
    }
  })
}
