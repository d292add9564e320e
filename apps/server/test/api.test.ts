import { Validator } from '@seriousme/openapi-schema-validator'
import { SCOPES } from '@throughline/events'
import { Ajv2020 } from 'ajv/dist/2020.js'
import { test } from 'tap'
import { foundIn } from './exports.ts'
import { counter, withPlugins } from './plugins.ts'
import { createWorld, reportOn, vtt } from './world.ts'

const ID = '00000000-0000-4000-8000-000000000000'

/** A client made from the OpenAPI document alone, which holds each answer to that document. */
async function clientFrom(world) {
  const document = await (await fetch(`${world.address}/api/v1/openapi.json`)).json()
  const ajv = new Ajv2020({ strict: false, validateFormats: false })
  const operations = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, each]) => ({ path, method, ...each })),
  )
  const succeeded = new Set()
  const as = ({ token }) =>
    async function call(name, input = {}) {
      const { path, method, parameters, responses } = operations.find(
        ({ operationId }) => operationId === name,
      )
      const given = { slug: 'acme', ...input }
      const url = new URL(
        path.replaceAll(/\{(\w+)\}/g, (_, field) => given[field] ?? ID),
        world.address,
      )
      const rest = Object.entries(given).filter(
        ([field]) => !parameters.some((each) => each.name === field && each.in === 'path'),
      )
      const hasBody = ['post', 'put'].includes(method)
      if (!hasBody)
        for (const [field, value] of rest)
          for (const each of [value].flat()) url.searchParams.append(field, each)
      const response = await fetch(url, {
        method: method.toUpperCase(),
        headers: { authorization: `Bearer ${token}`, ...(hasBody && { 'content-type': 'application/json' }) },
        ...(hasBody && { body: JSON.stringify(Object.fromEntries(rest)) }),
      })
      const answer = await response.json()
      if (
        !ajv.validate(
          (responses[response.status] ?? responses.default).content['application/json'].schema,
          answer,
        )
      )
        throw new Error(`${name}: ${ajv.errorsText()}`)
      if (response.ok) succeeded.add(name)
      return { ...answer, http: response.status }
    }
  return { document, operations, succeeded, as }
}

test('every operation works as its OpenAPI document says, from an import to an erasure', async (t) => {
  const { world, agent } = await withPlugins(t, { 'tally.js': counter('tally') })
  const { document, operations, succeeded, as } = await clientFrom(world)
  t.same(await new Validator().validate(document), { valid: true })
  const call = as(await world.agent(world.owner, { scopes: SCOPES }))
  const said = 'My xylophone invoices vanish whenever I print them'
  const files = {
    title: 'Invoices',
    provenance: 'REAL',
    sources: [
      {
        name: 'a.vtt',
        base64: Buffer.from(vtt('Rae Lund: How is it?', `Ottoline Brandvold: ${said}.`)).toString('base64'),
      },
    ],
    moderators: ['Rae Lund'],
  }
  t.match(await call('import_research', { ...files, dryRun: true }), { researchId: null })
  t.match(await call('import_research', { ...files, report: { name: 'r.pdf', text: '%PDF-1.7' } }), {
    http: 400,
    error: /r\.pdf/,
  })
  t.same((await call('list_researches')).items, [])
  const { researchId } = await call('import_research', files)
  const report = {
    name: 'report.md',
    text: `## Ottoline loses invoices\n\n> "${said}"\n\nRecommendation: Keep them.\n\n## More\n\n${reportOn('b')}`,
  }
  const { recommendations, quotes } = await call('add_to_research', { researchId, report })
  t.same(quotes, { matched: 1, unmatched: 0 })
  await call('complete_research', { researchId })
  t.match(await call('get_research', { researchId }), { status: 'completed', counts: { participants: 1 } })
  t.match(await call('get_report', { researchId, limit: 1 }), {
    items: [{ text: 'P1 loses invoices' }],
    nextCursor: String,
  })
  t.match(await call('get_evidence', { researchId, citationIds: recommendations[0].citationIds }), {
    items: [{ quote: said }],
  })
  t.ok((await call('search_research', { query: 'xylophone' })).items.length > 0)

  const first = await agent.start(recommendations[0])
  const { taskId } = first
  t.match(await call('release_implementation', { taskId, runId: first.runId, reason: 'Stuck' }), {
    taskStatus: 'open',
  })
  await agent.report(await agent.start(first), 'succeeded')
  await world.configure({ mcpEnabled: false })
  t.match(
    [
      await call('accept_task', { taskId }),
      await call('reopen_task', { taskId, note: 'Again' }),
      await call('dismiss_task', { taskId }),
    ],
    [{ status: 'done' }, { status: 'open' }, { status: 'dismissed' }],
    'also with MCP off',
  )
  await call('save_task', { recommendationId: recommendations[1].recommendationId })
  await call('write_task', { title: 'Tidy', text: 'Tidy up.' })
  t.match(
    [
      await call('list_implementation_tasks', { status: 'open' }),
      await call('get_implementation_task', { taskId }),
    ],
    [{ items: { length: 2 } }, { task: { status: 'dismissed' } }],
  )

  const [{ userId }, outsider] = [await world.member(), await world.user()]
  t.match(
    [
      await call('set_role', { userId, role: 'viewer' }),
      await call('set_role', { userId: outsider.userId, role: 'admin' }),
    ],
    [{ role: 'viewer' }, { http: 404 }],
  )
  await call('remove_member', { userId })
  t.match(
    [await call('list_members'), await call('invite_member', { email: 'new@example.com', role: 'member' })],
    [{ items: { length: 1 } }, { url: /\/join\?token=/ }],
  )
  await call('revoke_connection', { grantId: agent.grantId })
  t.match(
    [await agent.status(), await call('list_connections'), await call('get_workspace_context')],
    [401, { items: { length: 1 } }, { role: 'owner' }],
  )
  t.match(
    [
      await call('list_projections'),
      await call('query_projection', { projectionName: 'tally', queryName: 'total' }),
    ],
    [{ queries: { length: 1 } }, { result: Number }],
  )

  const { participantId } = (await call('list_participants')).items.find(
    ({ pseudonym }) => pseudonym === 'P1',
  )
  t.match(await call('get_erasure_preview', { participantId }), { removed: { passages: 1 } })
  await call('erase_participant', { participantId })
  t.same(foundIn([world.dataDir], ['Ottoline', 'xylophone', 'Rae Lund']), ['Rae Lund'])
  await call('delete_research', { researchId })
  t.match(
    [await call('get_research', { researchId }), await call('list_audit_events')],
    [{ http: 404 }, { http: 200 }],
  )
  t.same(
    operations.flatMap(({ operationId }) => (succeeded.has(operationId) ? [] : operationId)),
    [],
  )
})

test("every operation refuses an MCP token, another workspace's token, and one without its scope or role", async (t) => {
  const world = await createWorld(t)
  const { operations, as } = await clientFrom(world)
  const [oauth, foreign] = [
    await world.login(),
    await world.agent(await world.workspace('other'), { slug: 'other', scopes: SCOPES }),
  ]
  const user = await world.member('admin')
  const demoted = await world.agent(user, { scopes: SCOPES })
  await world.setRole(user, 'viewer')
  for (const { operationId, security } of operations) {
    const [scope] = security[0].serviceToken
    const callers = [
      oauth,
      foreign,
      await world.agent(world.owner, { scopes: SCOPES.filter((each) => each !== scope) }),
      ...(/^(?:workspace|tasks):read/.test(scope) ? [] : [demoted]),
    ]
    t.same(
      await Promise.all(callers.map(async (caller) => (await as(caller)(operationId)).http)),
      [401, 401, 403, 403].slice(0, callers.length),
      operationId,
    )
  }
})

test("the audit cursor gives each of the workspace's events once, across a restart, with no text", async (t) => {
  const world = await createWorld(t)
  await world.workspace('other')
  const call = (await clientFrom(world)).as(await world.agent(world.owner, { scopes: ['audit:read'] }))
  const seen = []
  let from = {}
  for (const title of ['A private title', 'Another']) {
    for (const slug of ['acme', 'other']) await world.study({ slug, title, report: reportOn('a') })
    await world.restart()
    for (let page = { hasMore: true }; page.hasMore; from = { cursor: page.nextCursor })
      seen.push(...(page = await call('list_audit_events', { limit: 3, ...from })).items)
  }
  const { workspaceId } = await world.operator()
  const own = world
    .events()
    .filter((event) => event.workspaceId === workspaceId && event.position <= Number.parseInt(from.cursor))
  t.same(
    seen.map(({ position }) => position),
    own.map(({ position }) => position),
  )
  t.match(JSON.stringify(seen), 'list_audit_events')
  t.notMatch(JSON.stringify(seen), /private|"credential":\{/)
  t.match(
    [
      await call('list_audit_events', { cursor: '2-0000000000000000' }),
      await call('list_audit_events', { cursor: '9999-' }),
    ],
    [{ http: 400 }, { http: 400 }],
  )
})
