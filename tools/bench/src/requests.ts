// A request for every tool, OAuth endpoint and REST operation, with ids drawn at random.
import { deepEqual, ok } from 'node:assert'
import { randomInt, randomUUID } from 'node:crypto'
import { SCOPES } from '../../../packages/events/src/index.ts'
import { TOOLS } from '../../../packages/mcp-gateway/src/index.ts'
import { SEARCH_KINDS } from '../../../packages/research/src/index.ts'
import type { Copy } from './bench.ts'
import { type Answer, oauthAt, send } from './client.ts'
import { studyFiles } from './data.ts'
import { wireRequest } from './load.ts'
import { command } from './processes.ts'
import type { Words } from './words.ts'
import { OWNER, PASSWORD, SLUG } from './workspace.ts'

/** Each prepares what it needs, and gives the answer to the one request that is timed. */
export type Requests = Record<string, () => Promise<Answer>>

function anyOf<Item>(items: readonly Item[]): Item {
  const item = items[randomInt(items.length)]
  ok(item)
  return item
}

const jsonOf = async (answer: Promise<Answer>) => JSON.parse((await answer).text)

export async function requestsTo(origin: string, { env, tokens, studies, runs }: Copy, words: Words) {
  const { sentence } = words
  const admin: string = (await command(env, ['token', 'create', SLUG, OWNER, '--scope', ...SCOPES])).json
    .token
  const live = runs.filter(({ isLive }) => isLive)
  const call = (name: string, input: object, token = anyOf(tokens)): Promise<Answer> =>
    send(`${origin}/mcp/workspaces/${SLUG}`, wireRequest({ token, name, input }))
  const rest = (method: string, path: string, input?: object): Promise<Answer> =>
    send(`${origin}/api/v1/workspaces/${SLUG}${path}`, {
      method,
      headers: { authorization: `Bearer ${admin}`, ...(input && { 'content-type': 'application/json' }) },
      body: input && JSON.stringify(input),
    })

  const study = (): { researchId: string } => ({ researchId: anyOf(studies).researchId })
  function cited(): { researchId: string; citationIds: string[] } {
    const [{ researchId, citationIds }, first] = [anyOf(studies), randomInt(92)]
    return { researchId, citationIds: citationIds.slice(first, first + 8) }
  }
  const write = (): Promise<Answer> => rest('POST', '/tasks', { title: sentence(6), text: sentence(30) })
  const start = async (): Promise<Answer> =>
    call(
      'start_implementation',
      { taskId: (await jsonOf(write())).taskId, sourceVersion: 1, plan: sentence(60) },
      admin,
    )
  async function started(): Promise<{ taskId: string; runId: string }> {
    const { taskId, runId } = (await jsonOf(start())).result.structuredContent
    return { taskId, runId }
  }
  async function review(verdict: string): Promise<Answer> {
    const { taskId, runId } = await started()
    await call('report_implementation', { runId, status: 'succeeded', summary: sentence(25) }, admin)
    return rest('POST', `/tasks/${taskId}/${verdict}`, { note: sentence(10) })
  }

  const tools: Requests = {
    get_workspace_context: () => call('get_workspace_context', {}),
    list_researches: () => call('list_researches', {}),
    'list_researches, by a word': () => call('list_researches', { query: sentence(1) }),
    get_research: () => call('get_research', study()),
    get_report: () => call('get_report', { ...study(), limit: 100 }),
    get_evidence: () => call('get_evidence', cited()),
    search_research: () => call('search_research', { query: sentence(1 + randomInt(3)) }),
    'search_research, in a study': () => call('search_research', { ...study(), query: sentence(1) }),
    'search_research, of one kind': () =>
      call('search_research', { kind: anyOf(SEARCH_KINDS), query: sentence(1) }),
    list_implementation_tasks: () => call('list_implementation_tasks', {}),
    'list_implementation_tasks, mine and open': () =>
      call('list_implementation_tasks', { mine: true, status: 'open' }),
    get_implementation_task: () => call('get_implementation_task', { taskId: anyOf(runs).taskId }),
    start_implementation: start,
    report_implementation() {
      const { runId, token } = anyOf(live)
      return call('report_implementation', { runId, status: 'running', summary: sentence(25) }, token)
    },
    release_implementation: async () =>
      call('release_implementation', { ...(await started()), reason: sentence(10) }, admin),
  }

  const { clientId: _, logIn, ...steps } = await oauthAt(origin)
  const oauth: Requests = {
    'server metadata': () => send(`${origin}/.well-known/oauth-authorization-server`),
    'resource metadata': () => send(`${origin}/.well-known/oauth-protected-resource/mcp/workspaces/${SLUG}`),
    ...steps,
  }

  const importStudy = (more: object = {}): Promise<Answer> =>
    rest('POST', '/research', { title: sentence(8), provenance: 'SYNTHETIC', ...studyFiles(words), ...more })
  async function newMember(): Promise<string> {
    const email = `${randomUUID()}@example.com`
    const { userId } = (await command(env, ['user', 'add', email, '--password-stdin'], PASSWORD)).json
    await command(env, ['member', 'set', SLUG, email, 'member'])
    return userId
  }
  const member = await newMember()
  const api: Requests = {
    get_workspace_context: () => rest('GET', ''),
    list_researches: () => rest('GET', '/research'),
    get_research: () => rest('GET', `/research/${study().researchId}`),
    get_report: () => rest('GET', `/research/${study().researchId}/report`),
    get_evidence() {
      const { researchId, citationIds } = cited()
      return rest('GET', `/research/${researchId}/evidence?citationIds=${citationIds.join('&citationIds=')}`)
    },
    search_research: () => rest('GET', `/search?query=${sentence(2).replace(' ', '+')}`),
    list_participants: () => rest('GET', '/participants'),
    list_implementation_tasks: () => rest('GET', '/tasks'),
    get_implementation_task: () => rest('GET', `/tasks/${anyOf(runs).taskId}`),
    write_task: write,
    async release_implementation() {
      const { taskId, runId } = await started()
      return rest('POST', `/tasks/${taskId}/release`, { runId, reason: sentence(10) })
    },
    accept_task: () => review('accept'),
    reopen_task: () => review('reopen'),
    dismiss_task: () => review('dismiss'),
    list_members: () => rest('GET', '/members'),
    set_role: () => rest('PUT', `/members/${member}`, { role: anyOf(['viewer', 'member', 'admin']) }),
    invite_member: () =>
      rest('POST', '/invitations', { email: `${randomUUID()}@example.com`, role: 'member' }),
    list_connections: () => rest('GET', '/connections'),
    async revoke_connection() {
      await logIn()
      return rest('DELETE', `/connections/${(await jsonOf(rest('GET', '/connections'))).items[0].grantId}`)
    },
    list_audit_events: () => rest('GET', '/audit/events'),
    list_projections: () => rest('GET', '/projections'),
  }
  /** Those that take long, or long to prepare, and are asked only a few times. */
  const slowApi: Requests = {
    import_research: importStudy,
    add_to_research: async () =>
      rest('POST', `/research/${(await jsonOf(importStudy())).researchId}/imports`, studyFiles(words)),
    complete_research: async () =>
      rest('POST', `/research/${(await jsonOf(importStudy())).researchId}/complete`, {}),
    async save_task() {
      const [{ recommendationId }] = (await jsonOf(importStudy({ complete: true }))).recommendations
      return rest('POST', `/recommendations/${recommendationId}/task`, {})
    },
    remove_member: async () => rest('DELETE', `/members/${await newMember()}`),
  }

  // Other parts time these: the erasures, which search the whole log, and a projection's query.
  const elsewhere = ['delete_research', 'get_erasure_preview', 'erase_participant', 'query_projection']
  const described = (await send(`${origin}/api/v1/openapi.json`)).text.matchAll(/"operationId":"(\w+)"/g)
  const untimed = [
    ...Array.from(described, ([, name = '']) => name).filter(
      (name) => !(name in api || name in slowApi || elsewhere.includes(name)),
    ),
    ...TOOLS.map(({ name }) => name).filter((name) => !(name in tools)),
  ]
  deepEqual(untimed, [])
  return { tools, oauth, api, slowApi }
}
