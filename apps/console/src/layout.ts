import type { Session } from '@throughline/auth'
import type { Refusal } from '@throughline/events'
import type { FastifyReply } from 'fastify'
import { html } from 'hono/html'
import { formHolder } from './browser.ts'

/** Markup in which every interpolated string has been escaped. */
export type Html = ReturnType<typeof html>

export const STYLESHEET = '/assets/console.css'

const tokens = new WeakMap<FastifyReply, string>()

/** The hidden input without which no form of ours is accepted. A page's forms share a token, and so its cookie. */
export function csrfField(reply: FastifyReply): Html {
  const token = tokens.get(reply) ?? reply.generateCsrf({ userInfo: formHolder(reply.request) })
  tokens.set(reply, token)
  return html`<input type="hidden" name="_csrf" value="${token}" />`
}

export const alert = (refusal: Refusal | undefined): Html | undefined =>
  refusal && html`<p class="alert" role="alert">${refusal.message}. ${refusal.hint}</p>`

export interface Page {
  title: string
  body: Html
  status?: number
  session?: Session
  wide?: boolean
}

export async function sendPage(
  reply: FastifyReply,
  { title, body, status = 200, session, wide }: Page,
): Promise<FastifyReply> {
  const account =
    session &&
    html`<form method="post" action="/sign-out">
      <span class="quiet">${session.email}</span>
      ${csrfField(reply)}
      <button>Sign out</button>
    </form>`
  const page = await html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title} · Throughline</title>
        <link rel="icon" href="data:," />
        <link rel="stylesheet" href="${STYLESHEET}" />
      </head>
      <body>
        <header>
          <a class="brand" href="/">
            <svg width="26" height="14" viewBox="0 0 26 14" fill="currentColor" aria-hidden="true">
              <path d="M3 6h20v2H3z" />
              <circle cx="3" cy="7" r="3" />
              <circle cx="12" cy="7" r="3" />
              <circle cx="22" cy="7" r="4" />
            </svg>
            Throughline
          </a>
          ${account}
        </header>
        <main class="${wide ? 'wide' : ''}">${body}</main>
      </body>
    </html>`
  return reply
    .code(status)
    .type('text/html; charset=utf-8')
    .header('cache-control', 'no-store')
    .send(String(page))
}

export const sendRefusal = (
  reply: FastifyReply,
  refusal: Pick<Refusal, 'message' | 'hint'> & { status: number },
  more?: Html,
): Promise<FastifyReply> =>
  sendPage(reply, {
    title: refusal.message,
    status: refusal.status,
    body: html`<section class="card">
      <h1>${refusal.message}</h1>
      <p class="quiet">${refusal.hint}</p>
      ${more}
    </section>`,
  })
