import { isRecord } from '@throughline/events'
import type { FastifyReply, FastifyRequest } from 'fastify'
import { html } from 'hono/html'
import { ANY_SESSION, RESENT } from '../browser.ts'
import { attributes, hidden } from '../forms/controls.ts'
import { filesIn } from '../forms/files.ts'
import { valuesOf } from '../forms/values.ts'
import { csrfField, sendPage } from '../layout.ts'
import { here } from './visit.ts'

const NOT_CARRIED = new Set(['_csrf', RESENT, 'password', 'present'])

/** Holds a form whose session ended while it was being filled in, so that an hour's editing is not lost. */
export function sendHeldForm(
  request: FastifyRequest,
  reply: FastifyReply,
  signedIn: boolean,
): Promise<FastifyReply> {
  const { body, headers } = request
  const names = Object.keys(isRecord(body) ? body : {}).filter((name) => !NOT_CARRIED.has(name))
  const enctype = headers['content-type']?.startsWith('multipart/') && 'multipart/form-data'
  return sendPage(reply, {
    title: 'Not sent yet',
    status: 403,
    body: html`<form class="card" method="post"${attributes({ action: here({ request }), enctype })}>
      <h1>Your session ended, so this was not sent</h1>
      <p class="quiet">What you typed is kept on this page. ${filesIn(body, 'files').length > 0 && 'The files that you had just added are not, so add them again afterwards.'}
        ${!signedIn && html`<a href="/sign-in" target="_blank">Sign in, in a new tab</a>, then come back here.`}</p>
      ${csrfField(reply, ANY_SESSION)} ${hidden(RESENT, 'yes')}
      ${names.flatMap((name) => valuesOf(body, name).map((value) => hidden(name, value)))}
      <div class="actions"><button class="primary">Send it again</button></div>
    </form>`,
  })
}
