import { completeSetup, requireSetupLink, sessionCaller } from '@throughline/auth'
import { Refusal } from '@throughline/events'
import type { FastifyInstance, FastifyReply } from 'fastify'
import { html } from 'hono/html'
import type { Modules } from '../../context.ts'
import { hidden, input, tick } from '../../forms/controls.ts'
import { newPassword } from '../../forms/passwords.ts'
import { valueOf } from '../../forms/values.ts'
import { alert, csrfField, sendPage } from '../../layout.ts'

function setupPage(reply: FastifyReply, form: unknown, refusal?: Refusal): Promise<FastifyReply> {
  const kept = (name: string) => ({ name, value: valueOf(form, name) })
  return sendPage(reply, {
    title: 'Set up',
    status: refusal?.status,
    body: html`<form class="card" method="post" action="/setup">
      <h1>Set up Throughline</h1>
      <p class="quiet">Create the first account and its workspace. This link works once.</p>
      ${alert(refusal)} ${csrfField(reply)}
      ${hidden('token', valueOf(form, 'token'))}
      ${input('Your name', { ...kept('name'), autocomplete: 'name', maxlength: 100, autofocus: true })}
      ${input('Email', { ...kept('email'), type: 'email', autocomplete: 'username', required: true })}
      ${newPassword('Password')}
      ${input('Workspace name', { ...kept('workspace'), maxlength: 100, required: true })}
      ${input('Slug, the short name in its address', { ...kept('slug'), maxlength: 63, autocapitalize: 'none', hint: 'Letters, digits and hyphens. Leave it empty to take it from the name.' })}
      ${tick('Load the sample study', { name: 'sample', checked: !refusal || valueOf(form, 'sample') !== '', hint: 'Four invented interviews and a report, marked SYNTHETIC.' })}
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

export function setupRoutes(app: FastifyInstance, { auth, run }: Modules): void {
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
      if (field('sample')) await run('loadSample', sessionCaller(await auth.store.view(), { userId }, slug))
      return await reply.redirect(`/w/${slug}`, 303)
    } catch (error) {
      if (error instanceof Refusal && error.status === 400) return setupPage(reply, body, error)
      throw error
    }
  })
}
