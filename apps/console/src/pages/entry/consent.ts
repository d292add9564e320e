import {
  answerUrl,
  approve,
  type AuthorizationRequest,
  isLoopbackHost,
  type OAuthParameters,
  offerConsent,
  readAuthorization,
  readReturnAddress,
  type ReturnAddress,
  type Session,
} from '@throughline/auth'
import { type Caller, Refusal } from '@throughline/events'
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import { html } from 'hono/html'
import { LEAVES_THE_SITE } from '../../browser.ts'
import type { Modules } from '../../context.ts'
import { tick } from '../../forms/controls.ts'
import { valueOf, valuesOf } from '../../forms/values.ts'
import { alert, csrfField, type Html, sendPage, sendRefusal } from '../../layout.ts'
import { SCOPE_MEANINGS } from '../../parts/wording.ts'
import { admitted } from '../../workspace/admission.ts'
import { toSignIn, visit } from './sign-in.ts'

type Request = FastifyRequest<{ Querystring: OAuthParameters }>

const staysOnThisComputer = ({ redirectUri }: ReturnAddress): boolean =>
  isLoopbackHost(new URL(redirectUri).hostname)

const switchAccount = (request: Request): Html =>
  html`<a href="/sign-in?next=${encodeURIComponent(request.url)}">Use another account</a>`

export function consentRoutes(app: FastifyInstance, { auth, recorder }: Modules): void {
  const { settings, store } = auth

  const errorUrl = (address: ReturnAddress, { code = 'access_denied', message }: Refusal): string =>
    answerUrl(settings, address, { error: code, error_description: message })

  const wayBack = (address: ReturnAddress, refusal: Refusal): Html =>
    html`<a href="${errorUrl(address, refusal)}">Return to ${new URL(address.redirectUri).host || 'the client'}</a>`

  async function consentPage(
    request: Request,
    reply: FastifyReply,
    session: Session,
    asked: AuthorizationRequest,
    refusal?: Refusal,
  ): Promise<FastifyReply> {
    const { workspace, caller, scopes } = offerConsent(settings, await store.view(), session, asked)
    return sendPage(reply, {
      title: 'Connect a client',
      status: refusal?.status,
      body: html`<form class="card" method="post" action="${request.url}">
        <h1>Connect <bdi>${asked.client.name}</bdi>?</h1>
        <p class="quiet">
          The client chose this name itself. Approve only if you have just asked it to log in.
        </p>
        ${alert(refusal)} ${csrfField(reply)}
        <dl>
          <dt>Workspace</dt>
          <dd>${workspace.name} <small>${workspace.slug}</small></dd>
          <dt>As</dt>
          <dd>${session.email}, ${caller.role} <small>${switchAccount(request)}</small></dd>
          <dt>Returns to</dt>
          <dd>
            <code>${asked.redirectUri}</code>
            <small>${staysOnThisComputer(asked) ? 'A program on this computer.' : 'Another site or app, which will get this access.'}</small>
          </dd>
        </dl>
        <fieldset>
          <legend>For up to 30 days, it may</legend>
          ${scopes.map((scope) => tick(SCOPE_MEANINGS[scope], { name: 'scope', value: scope, checked: !refusal, hint: scope }))}
        </fieldset>
        <small>What the client reads may go on to its model provider.</small>
        <div class="actions">
          <button name="decision" value="deny">Deny</button>
          <button name="decision" value="approve" class="primary">Approve</button>
        </div>
      </form>`,
    })
  }

  async function decide(
    request: Request,
    reply: FastifyReply,
    session: Session,
    asked: AuthorizationRequest,
  ): Promise<FastifyReply> {
    try {
      return await reply.redirect(
        await approve(auth, request.sessionToken, asked, valuesOf(request.body, 'scope')),
        303,
      )
    } catch (error) {
      if (error instanceof Refusal && error.status === 400)
        return consentPage(request, reply, session, asked, error)
      throw error
    }
  }

  async function authorize(request: Request, reply: FastifyReply): Promise<FastifyReply> {
    const { db, session } = await visit(auth, request)
    const address = readReturnAddress(settings, db, request.query, store.now())
    let caller: Caller | undefined
    try {
      const asked = readAuthorization(settings, address, request.query)
      if (!session) return await toSignIn(reply, request.url)
      caller = admitted(recorder, db, session, asked.slug, 'console.consent')
      const isDenied = request.method === 'POST' && valueOf(request.body, 'decision') !== 'approve'
      if (isDenied) recorder.record(caller, 'console.consent.deny', [asked.client.clientId], 403)
      if (isDenied)
        return await reply.redirect(errorUrl(asked, new Refusal(403, 'The user denied the request')), 303)
      return await (request.method === 'POST' ? decide : consentPage)(request, reply, session, asked)
    } catch (error) {
      if (!(error instanceof Refusal) || error.status === 503) throw error
      if (caller) recorder.record(caller, 'console.consent', [address.client.clientId], error.status)
      if (error.status !== 400)
        return sendRefusal(reply, error, html`<p>${wayBack(address, error)} · ${switchAccount(request)}</p>`)
      // Anyone may register a client, so redirecting unasked to another site would be an open redirect (RFC 9700, 4.11.2).
      if (staysOnThisComputer(address)) return reply.redirect(errorUrl(address, error), 303)
      return sendRefusal(reply, error, html`<p>${wayBack(address, error)}</p>`)
    }
  }

  app.route({ method: ['GET', 'POST'], url: '/oauth/authorize', ...LEAVES_THE_SITE, handler: authorize })
}
