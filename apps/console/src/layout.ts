import { Readable } from 'node:stream'
import { setImmediate as nextTurn } from 'node:timers/promises'
import type { Session } from '@throughline/auth'
import type { Refusal } from '@throughline/events'
import type { FastifyReply } from 'fastify'
import { html } from 'hono/html'
import { SCRIPT, STYLESHEET } from './assets.ts'
import { formHolder } from './browser.ts'
import { hidden } from './forms/controls.ts'
import { icon } from './parts/icons.ts'
import { forPeople, inPlainWords } from './parts/wording.ts'

/** Markup in which every interpolated string has been escaped. */
export type Html = ReturnType<typeof html>

const tokens = new WeakMap<FastifyReply, string>()

/** The hidden input without which no form of ours is accepted. A page's forms share a token, and so its cookie. */
export function csrfField(reply: FastifyReply, holder = formHolder(reply.request)): Html {
  const token = tokens.get(reply) ?? reply.generateCsrf({ userInfo: holder })
  tokens.set(reply, token)
  return hidden('_csrf', token)
}

export const alert = (refusal: Pick<Refusal, 'message' | 'hint'> | undefined): Html | undefined =>
  refusal &&
  html`<p class="notice alarm" role="alert">${inPlainWords(refusal.message)}. ${forPeople(refusal.hint)}</p>`

/** Marks where a document's bulk goes. No escaped text can spell it. */
export const BULK = html`<!--bulk-->`

interface Document {
  status: number
  title: string
  body: Html
  head?: Html
  /** Megabytes of markup, which are sent piece by piece so that encoding them holds nobody else up. */
  bulk?: Iterable<Html>
}

async function* withBulk(page: string, bulk: Iterable<Html>): AsyncGenerator<string> {
  const [before = '', after = ''] = page.split(String(await BULK))
  yield before
  for (const piece of bulk) yield String(await nextTurn(piece))
  yield after
}

export async function sendDocument(
  reply: FastifyReply,
  { status, title, body, head, bulk }: Document,
): Promise<FastifyReply> {
  const page = await html`<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${title} · Throughline</title>
  <link rel="icon" href="data:,">
  <link rel="stylesheet" href="${STYLESHEET.path}">
  ${head}
</head>
<body>${body}</body>
</html>`
  return reply
    .code(status)
    .type('text/html; charset=utf-8')
    .header('cache-control', 'no-store')
    .send(bulk ? Readable.from(withBulk(String(page), bulk)) : String(page))
}

export const scriptTag = html`<script type="module" src="${SCRIPT.path}"></script>`

export const signOutForm = (reply: FastifyReply, look = 'plain'): Html =>
  html`<form method="post" action="/sign-out">${csrfField(reply)}<button class="${look}">Sign out</button></form>`

interface Card {
  title: string
  body: Html
  status?: number
  session?: Session
}

/** A page outside any workspace. None of these runs a script. */
export const sendPage = (
  reply: FastifyReply,
  { title, body, status = 200, session }: Card,
): Promise<FastifyReply> =>
  sendDocument(reply, {
    status,
    title,
    body: html`<div class="entry">
      <header>
        <a class="brand" href="/">${icon('logo')} Throughline</a>
        ${session && html`<span class="quiet">${session.email}</span> ${signOutForm(reply)}`}
      </header>
      <main>${body}</main>
    </div>`,
  })

export const sendRefusal = (
  reply: FastifyReply,
  refusal: Pick<Refusal, 'message' | 'hint'> & { status: number },
  more?: Html,
): Promise<FastifyReply> =>
  sendPage(reply, {
    title: refusal.message,
    status: refusal.status,
    body: html`<section class="card"><h1>${refusal.message}</h1><p class="quiet">${refusal.hint}</p>${more}</section>`,
  })
