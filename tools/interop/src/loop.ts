import { deepEqual, equal, ok, partialDeepStrictEqual } from 'node:assert/strict'
import { setTimeout } from 'node:timers/promises'
import { z } from 'zod'
import type { Session } from './session.ts'
import type { Stage } from './stage.ts'
import { refreshesIn, toolCallsIn } from './wire.ts'

export const READ_TOOLS = [
  'get_evidence',
  'get_implementation_task',
  'get_report',
  'get_research',
  'get_workspace_context',
  'list_implementation_tasks',
  'list_researches',
  'search_research',
]
const WRITE_TOOLS = ['release_implementation', 'report_implementation', 'start_implementation']

const TOKEN_SECONDS = 3
export const SHORT_TOKENS = { THROUGHLINE_ACCESS_TOKEN_SECONDS: String(TOKEN_SECONDS) }
export const outwaitToken = (): Promise<void> => setTimeout(TOKEN_SECONDS * 1000 + 100)

const Offered = z.object({ items: z.tuple([z.object({ recommendationId: z.string() })], z.unknown()) })
const Source = z.object({ sourceVersion: z.number() })
const Run = z.object({ runId: z.string() })

/** Lets the access token in use expire, and requires that `work` then gets a new one for the same grant. */
export async function acrossExpiry(
  { wire, endpoint, grants }: Stage,
  expire: () => Promise<void> | void,
  work: () => Promise<unknown>,
): Promise<void> {
  const before = await grants()
  const authorization = toolCallsIn(wire.exchanges).at(-1)?.headers.authorization
  ok(authorization, 'No tool was called with a token')
  const mark = wire.exchanges.length

  await expire()
  const stale = await fetch(endpoint, { method: 'POST', headers: { authorization } })
  equal(stale.status, 401, 'The access token has not expired')
  await work()

  const statuses = refreshesIn(wire.exchanges.slice(mark)).map(({ status }) => status)
  deepEqual(new Set(statuses), new Set([200]), `The refreshes were answered with [${statuses.join()}]`)
  // The same grants, which have been used since.
  deepEqual((await grants()).map(withoutLastUse), before.map(withoutLastUse))
}

/** Lists the tools, claims a task and reports progress. Gives the step that reports success. */
export async function beginWork(session: Session): Promise<() => Promise<void>> {
  deepEqual((await session.tools()).toSorted(), [...READ_TOOLS, ...WRITE_TOOLS].toSorted())
  const [{ recommendationId }] = Offered.parse(
    await session.call('list_implementation_tasks', { status: 'open' }),
  ).items
  const { sourceVersion } = Source.parse(await session.call('get_implementation_task', { recommendationId }))
  const { runId } = Run.parse(
    await session.call('start_implementation', { recommendationId, sourceVersion, plan: 'Mend it.' }),
  )
  async function report(status: string, taskStatus: string): Promise<void> {
    const reported = await session.call('report_implementation', { runId, status, summary: `Now ${status}.` })
    partialDeepStrictEqual(reported, { runId, status, taskStatus })
  }
  await report('running', 'in_progress')
  return () => report('succeeded', 'in_review')
}

/** Requires that every tool call so far named this revision of the protocol. */
export function spoke({ wire }: Stage, revision: string): void {
  const named = toolCallsIn(wire.exchanges).map(({ headers }) => headers['mcp-protocol-version'])
  deepEqual(new Set(named), new Set([revision]))
}

const withoutLastUse = (grant: object): object => ({ ...grant, lastUsedAt: null })
