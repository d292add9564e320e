import type { Readable } from 'node:stream'
import type { Session, Workspace } from '@throughline/auth'
import type { Db } from '@throughline/event-log'
import type { Caller, Refusal, Scope } from '@throughline/events'
import type { FastifyReply, FastifyRequest } from 'fastify'
import { html } from 'hono/html'
import type { Modules } from '../context.ts'
import { attributes } from '../forms/controls.ts'
import { csrfField, type Html } from '../layout.ts'
import { valueOf } from '../forms/values.ts'
import type { Notice } from './notices.ts'

/** One request by a member for a page of their workspace. */
export interface Visit extends Modules {
  request: FastifyRequest<{ Params: Record<string, string | undefined> }>
  reply: FastifyReply
  db: Db
  now: number
  session: Session
  workspace: Workspace
  /** For commands, and for text as agents see it. */
  caller: Caller
  /** For research text: as written, unless the caller is a viewer or has switched to the agents' view. */
  reader: Caller
  /** The workspace's path, such as /w/acme. */
  base: string
  params: Record<string, string | undefined>
  query: unknown
  /** What was posted, if anything. */
  form: unknown
  /** Why that was refused, when the page is shown again. */
  refusal?: Refusal
}

export type Section = 'home' | 'research' | 'tasks' | 'mcp' | 'projections' | 'audit' | 'settings'

export interface View {
  title: string
  /** The pages above this one, within its section. */
  trail?: [label: string, href: string][]
  /** Stays in view beside the title. */
  marks?: Html
  tools?: Html | false
  /** Whether the page has research text, and so the switch to the agents' view. */
  switchable?: boolean
  wide?: boolean
  status?: number
  body: Html
  /** Takes the place of `BULK` in the body. */
  bulk?: Iterable<Html>
}

/** Where to go after a command, and what to say there; a view, for an answer that can be shown only once; or a download. */
export type Outcome =
  | View
  | { to?: string; notice?: Notice; anchor?: string }
  | { file: string; content: Readable }

export interface Page {
  /** Under the workspace's path. */
  path: string
  /** What the audit trail calls it. */
  name: string
  section: Section
  scope?: Scope
  /** For a form that is larger than most, or carries files. */
  mostBytes?: number
  takesFiles?: boolean
  view(visit: Visit): View | Promise<View>
  /** By the value of the button named `do`. A refusal shows the view again, with what was typed. */
  actions?: Record<string, (visit: Visit) => Outcome | Promise<Outcome>>
}

export const may = ({ caller }: Visit, scope: Scope): boolean => caller.scopes.includes(scope)

/** This page's address, with some parameters changed. */
export function here(
  { request }: { request: FastifyRequest },
  changes: Record<string, string | number | undefined> = {},
): string {
  const { pathname, searchParams } = new URL(request.url, 'http://localhost')
  for (const [name, value] of Object.entries({ done: undefined, ...changes })) {
    if (value === undefined) searchParams.delete(name)
    else searchParams.set(name, String(value))
  }
  return searchParams.size > 0 ? `${pathname}?${searchParams.toString()}` : pathname
}

/** A form that posts to this page. */
export const form = (visit: Visit, content: Html, more: Parameters<typeof attributes>[0] = {}): Html =>
  html`<form${attributes({ method: 'post', action: here(visit), ...more })}>${csrfField(visit.reply)}${content}</form>`

export const wasRefused = ({ refusal, form: sent }: Visit, ...actions: string[]): boolean =>
  refusal !== undefined && actions.includes(valueOf(sent, 'do'))

/** Gives a control's name and value: what was typed if one of these actions was refused, and otherwise what is stored. */
export const keeping =
  (visit: Visit, ...actions: string[]) =>
  (name: string, stored?: string | null): { name: string; value: string } => ({
    name,
    value: wasRefused(visit, ...actions) ? valueOf(visit.form, name) : (stored ?? ''),
  })
