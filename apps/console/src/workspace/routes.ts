import { findSession, workspaceById } from '@throughline/auth'
import { refusalIn } from '@throughline/event-log'
import { faultIn, Id, isRecord, Refusal, requireScope } from '@throughline/events'
import { asWritten } from '@throughline/research'
import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import { html } from 'hono/html'
import { isFromOurPage } from '../browser.ts'
import type { Modules } from '../context.ts'
import { acceptFiles } from '../forms/files.ts'
import { valueOf } from '../forms/values.ts'
import { toSignIn } from '../pages/entry/sign-in.ts'
import { empty } from '../parts/text.ts'
import { forPeople, inPlainWords } from '../parts/wording.ts'
import { admitted } from './admission.ts'
import { sendHeldForm } from './resend.ts'
import { sendView } from './shell.ts'
import { here, may, type Outcome, type Page, type View, type Visit } from './visit.ts'

type Request = FastifyRequest<{ Params: Visit['params'] }>

async function visitOf(modules: Modules, request: Request, reply: FastifyReply): Promise<Visit | undefined> {
  const { store } = modules.auth
  const db = await store.view()
  const now = store.now()
  const session = findSession(db, request.sessionToken, now)
  if (!session) return undefined
  const { params, query, body: form } = request
  const caller = admitted(modules.recorder, db, session, params.slug ?? '', 'console')
  const workspace = workspaceById(db, caller.workspaceId)
  const reader =
    caller.scopes.includes('research:write') && !request.viewsAsAgent ? asWritten(caller) : caller
  return {
    ...modules,
    request,
    reply,
    db,
    now,
    session,
    workspace,
    caller,
    reader,
    base: `/w/${workspace.slug}`,
    params,
    query,
    form,
  }
}

function switchView({ reply }: Visit, asAgent: boolean): Outcome {
  reply.viewAsAgent(asAgent)
  return {}
}

const ON_EVERY_PAGE: Page['actions'] = {
  viewWritten: (visit) => switchView(visit, false),
  viewScrubbed: (visit) => switchView(visit, true),
}

const refusedView = ({ base }: Visit, { status, message, hint }: Refusal): View => ({
  title: inPlainWords(message),
  status,
  body: empty(
    status === 404 ? 'There is nothing here for you to see' : 'This cannot be shown',
    status === 404 ? 'It may have been deleted, or the address may be wrong.' : forPeople(hint),
    html`<a class="button" href="${base}">Go to Home</a>`,
  ),
})

/** Only what has the shape of an id is recorded, so never anything that was typed. */
const idsIn = ({ params, form }: Visit): string[] =>
  [params, form]
    .flatMap((values) => (isRecord(values) ? Object.entries(values) : []))
    .flatMap(([name, value]) =>
      name.endsWith('Id') && typeof value === 'string' && !faultIn(Id, value) ? value : [],
    )

function record(visit: Visit, call: string, status: number): void {
  visit.recorder.record(visit.caller, `console.${call}`, idsIn(visit), status)
}

function expected(error: unknown): Refusal {
  const refusal = refusalIn(error)
  if (!refusal) throw error
  return refusal
}

async function show(page: Page, visit: Visit): Promise<FastifyReply> {
  let view: View
  try {
    visit.recorder.requireRoom()
    requireScope(visit.caller, page.scope ?? 'workspace:read')
    view = await page.view(visit)
  } catch (error) {
    const refusal = expected(error)
    if (refusal.status === 503) throw refusal
    record(visit, page.name, refusal.status)
    return sendView({ ...visit, refusal: undefined }, page.section, refusedView(visit, refusal))
  }
  record(visit, page.name, 200)
  return sendView(visit, page.section, view)
}

async function act(page: Page, visit: Visit): Promise<FastifyReply> {
  const { request, reply } = visit
  const [name, action] =
    Object.entries({ ...ON_EVERY_PAGE, ...page.actions }).find(
      ([each]) => each === valueOf(visit.form, 'do'),
    ) ?? []
  let outcome: Outcome
  try {
    if (!action) throw new Refusal(400, 'This page has no such action')
    visit.recorder.requireRoom()
    requireScope(visit.caller, page.scope ?? 'workspace:read')
    outcome = await action(visit)
  } catch (error) {
    const refusal = expected(error)
    if (refusal.status === 503) request.log.error({ err: error }, 'a form failed')
    record(visit, `${page.name}.${name ?? 'unknown'}`, refusal.status)
    // The refusal may be that the visitor has just lost their place, so they are let in anew.
    const again = await visitOf(visit, request, reply)
    return again ? show(page, { ...again, refusal }) : toSignIn(reply, here(visit))
  }
  if ('body' in outcome) {
    record(visit, `${page.name}.${name}`, outcome.status ?? 200)
    return sendView(visit, page.section, outcome)
  }
  if ('file' in outcome) {
    const headers = {
      'content-disposition': `attachment; filename="${outcome.file}"`,
      'cache-control': 'no-store',
    }
    return reply.type('application/zip').headers(headers).send(outcome.content)
  }
  const url = new URL(outcome.to ?? here(visit), 'http://localhost')
  if (outcome.notice) url.searchParams.set('done', outcome.notice)
  return reply.redirect(`${url.pathname}${url.search}${outcome.anchor ? `#${outcome.anchor}` : ''}`, 303)
}

/** Serves pages to a workspace's members, and records each read and refusal. */
export async function workspaceRoutes(
  app: FastifyInstance,
  modules: Modules,
  pages: readonly Page[],
): Promise<void> {
  const { store } = modules.auth

  function route(on: FastifyInstance, page: Page): void {
    on.route<{ Params: Visit['params'] }>({
      method: ['GET', 'POST'],
      url: `/w/:slug${page.path}`,
      bodyLimit: page.mostBytes,
      // Nobody but a member may make the server hold a large body.
      async onRequest(request, reply) {
        if (request.method !== 'POST' || !page.takesFiles) return undefined
        const visit = await visitOf(modules, request, reply)
        if (!visit) throw new Refusal(401, 'Your session has ended. Sign in, in a new tab, then try again')
        if (page.scope && !may(visit, page.scope)) record(visit, `${page.name}.upload`, 403)
        return requireScope(visit.caller, page.scope ?? 'workspace:read')
      },
      // oxlint-disable-next-line typescript/no-misused-promises -- Fastify awaits it, though its type does not say so
      async errorHandler(error: FastifyError, request, reply) {
        if (!error.code?.startsWith('FST_CSRF') || !isFromOurPage(request)) throw error
        return sendHeldForm(
          request,
          reply,
          findSession(await store.view(), request.sessionToken, store.now()) !== undefined,
        )
      },
      async handler(request, reply) {
        const visit = await visitOf(modules, request, reply)
        if (request.method !== 'POST') return visit ? show(page, visit) : toSignIn(reply, request.url)
        return visit ? act(page, visit) : sendHeldForm(request, reply, false)
      },
    })
  }

  for (const page of pages.filter(({ takesFiles }) => !takesFiles)) route(app, page)
  await app.register(async (uploads) => {
    await acceptFiles(uploads)
    for (const page of pages.filter(({ takesFiles }) => takesFiles)) route(uploads, page)
  })
}
