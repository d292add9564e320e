import { existsSync } from 'node:fs'
import { administers, type Caller, notFound, Refusal, requireScope, ROLES } from '@throughline/events'
import { type Build, mayHoldErased, positionOf } from '../builds.ts'
import { marksIn } from '../marks.ts'
import type { QueryOutline } from '../public/check.ts'
import type { Host } from './host.ts'
import type { Standing } from './survey.ts'

export interface OfferedQuery extends QueryOutline {
  projection: string
}

export const mayAsk = (caller: Caller, { role }: QueryOutline): boolean =>
  ROLES.indexOf(caller.role) >= ROLES.indexOf(role)

export const allQueries = (host: Host): OfferedQuery[] =>
  host.standings().flatMap(({ answering, plugin }) => {
    const { name = '', queries = [] } = answering?.plugin ?? plugin ?? {}
    return queries.map((query) => ({ ...query, projection: name }))
  })

export const findQuery = (host: Host, projection: unknown, name: unknown): OfferedQuery | undefined =>
  allQueries(host).find((query) => query.projection === projection && query.name === name)

export const queriesFor = (host: Host, caller: Caller): OfferedQuery[] =>
  allQueries(host).filter((query) => mayAsk(caller, query))

/** What a query is called as a tool, and in the audit trail. */
export const callNameOf = ({ projection, name }: Pick<OfferedQuery, 'projection' | 'name'>): string =>
  `query_${projection}_${name}`

/** One version of a projection, or a module that cannot be used. */
export interface ProjectionState {
  name: string | null
  file: string
  version: number | null
  state: 'live' | 'building' | 'halted' | 'failing' | 'broken'
  /** Whether queries go to this one. */
  answers: boolean
  position: number | null
  /** How many events it has still to apply. */
  behind: number | null
  /** The position and the type of the event on which it halted. */
  haltedAt: number | null
  haltedOn: string | null
  error: string | null
}

/** With a caller, an error on another workspace's event is left out, since it may quote that event. */
export async function statesOf(
  { store }: Host,
  standings: readonly Standing[],
  caller?: Caller,
): Promise<ProjectionState[]> {
  if (caller && !administers(caller)) return []
  const head = await store.log.head()
  const states: ProjectionState[] = []
  for (const { name = null, file, fault, plugin, builds, answering, wanted } of standings) {
    const blank = {
      name,
      file,
      version: plugin?.version ?? null,
      answers: false,
      position: null,
      behind: null,
      haltedAt: null,
      haltedOn: null,
      error: null,
    }
    for (const build of builds) {
      const { trouble, isReady } = build
      const [position, haltedAt] = [positionOf(build), trouble?.position ?? null]
      const event = haltedAt === null ? undefined : await store.eventAt(haltedAt)
      const isOwn = !caller || event?.workspaceId === null || event?.workspaceId === caller.workspaceId
      states.push({
        ...blank,
        version: build.plugin.version,
        state: haltedAt !== null ? 'halted' : trouble ? 'failing' : isReady ? 'live' : 'building',
        answers: build === answering,
        position,
        behind: Math.max(0, head.position - position),
        haltedAt,
        haltedOn: (isOwn && event?.type) || null,
        error: (isOwn && trouble?.error) || null,
      })
    }
    if (fault) states.push({ ...blank, state: 'broken', error: fault })
    else if (!wanted) states.push({ ...blank, state: 'building', position: 0, behind: head.position })
  }
  return states
}

export interface Asked {
  projection: string
  query: string
  input: unknown
  /** The input's values are all text. */
  asText?: boolean
  /** How long to wait for the projection to catch up. */
  patienceMs?: number
}

export interface Answer {
  /** The result, as JSON. */
  json: string
  version: number
  position: number
  /** How many of the events that were acknowledged before the question the result leaves out. */
  behind: number
}

export const answerAsJson = ({ json, version, position, behind }: Answer): string =>
  `{"result":${json},"version":${version},"position":${position},"behind":${behind}}`

const PATIENCE_MS = 2000

async function answeringBuild(host: Host, name: string, patienceMs: number): Promise<Build> {
  const named = (standings: readonly Standing[]): Standing | undefined =>
    standings.find((each) => each.name === name)
  const known = named(host.standings())?.answering
  if (known && existsSync(known.folder) && !mayHoldErased(known, marksIn(await host.store.view())))
    return known
  const isKnown = (standings: readonly Standing[]): boolean =>
    named(standings)?.answering !== undefined || standings.every(({ isInStep }) => isInStep)
  const standings = await host.until(isKnown, patienceMs)
  const build = named(standings)?.answering
  if (build) return build
  if (!isKnown(standings))
    throw new Refusal(409, 'The projections are still being loaded', { hint: 'Try again in a moment.' })
  throw notFound('Projection', 'List the projections to see their names.')
}

export async function askProjection(host: Host, caller: Caller, asked: Asked): Promise<Answer> {
  const { projection, query: name, input, asText, patienceMs = PATIENCE_MS } = asked
  const { workspaceId, role, actor } = caller
  requireScope(caller, 'workspace:read')
  const head = await host.store.log.head()
  const question = { query: name, input, asText, workspaceId, role, userId: actor.userId }

  for (let attempt = 1; ; attempt++) {
    const build = await answeringBuild(host, projection, Math.max(patienceMs, PATIENCE_MS))
    const { queries, version } = build.plugin
    const query = queries.find((each) => each.name === name)
    if (!query) {
      const names = queries.filter((each) => mayAsk(caller, each)).map((each) => each.name)
      throw notFound('Query', `The queries of ${projection} are: ${names.join(', ') || 'none'}.`)
    }
    if (!mayAsk(caller, query))
      throw new Refusal(403, `This query needs the ${query.role} role`, {
        hint: 'Ask a workspace admin for a higher role.',
      })
    host.wake(build)
    const wanted = Math.min(head.position, (build.trouble?.position ?? Infinity) - 1)
    try {
      const { json, position } = await host.answerers.ask(build, { question, position: wanted, patienceMs })
      return { json, version, position, behind: Math.max(0, head.position - position) }
    } catch (error) {
      // Another build may have taken its place meanwhile.
      if (attempt === 3 || existsSync(build.folder)) throw error
    }
  }
}
