import { once } from 'node:events'
import { request } from 'node:http'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { test } from 'tap'
import { clientOf, createWorld, reportOn, times } from './world.ts'

const initialize = (protocolVersion) => ({
  protocolVersion,
  capabilities: {},
  clientInfo: { name: 'test', version: '1' },
})
const ping = (id) => ({ jsonrpc: '2.0', id, method: 'ping' })
const answerOf = async (sent) => {
  const response = await sent
  return { status: response.status, ...(await response.json()) }
}

test('the endpoint answers JSON to any Accept that admits it, with no session', async (t) => {
  const world = await createWorld(t)
  const agent = await world.agent()
  for (const accept of [
    'application/json',
    '*/*',
    'application/*',
    'text/event-stream, application/json;q=0.5',
  ]) {
    const { status, headers } = await clientOf(`${world.endpoint()}/`, agent.token).rpc(
      'initialize',
      initialize('2025-06-18'),
      { accept },
    )
    t.match(
      [status, headers.get('content-type'), headers.has('mcp-session-id')],
      [200, /^application\/json/, false],
      accept,
    )
  }
  for (const accept of ['text/event-stream', 'application/json;q=0'])
    t.equal((await agent.rpc('ping', {}, { accept })).status, 406)
  t.equal((await agent.rpc('ping', {}, { 'content-type': 'text/plain' })).status, 415)
  for (const method of ['notifications/initialized', 'notifications/cancelled']) {
    const response = await agent.post({ jsonrpc: '2.0', method, params: { requestId: 0 } })
    t.same([response.status, await response.text()], [202, ''])
  }
})

test('a missing or dead token gets 401 whatever is sent; a good one must POST from no foreign origin', async (t) => {
  const world = await createWorld(t)
  const agent = await world.agent()
  const metadata = `resource_metadata="${world.origin}/.well-known/oauth-protected-resource/mcp/workspaces/acme"`
  for (const method of ['GET', 'HEAD', 'POST', 'PUT', 'DELETE', 'OPTIONS', 'PROPFIND', 'QUERY']) {
    const send = (headers) =>
      fetch(world.endpoint(), { method, headers, body: method.startsWith('P') ? '{broken' : undefined })
    for (const headers of [{}, { authorization: 'Bearer dead' }]) {
      const response = await send(headers)
      t.match([response.status, response.headers.get('www-authenticate')], [401, metadata], method)
    }
    const response = await send({ authorization: `bearer ${agent.token}` })
    if (method !== 'POST') t.same([response.status, response.headers.get('allow')], [405, 'POST'], method)
  }
  const stranger = clientOf(world.endpoint(), 'dead')
  t.same(
    [
      (await stranger.post(' '.repeat(1024 * 1024 + 1))).status,
      (await stranger.post('{}', { 'content-type': 'json' })).status,
    ],
    [401, 401],
  )
  const statuses = await Promise.all(
    [world.origin, 'https://other.example', 'null', 'http://127.0.0.1:1'].map(
      async (origin) => (await agent.rpc('ping', {}, { origin })).status,
    ),
  )
  t.same(statuses, [200, 403, 403, 403])
})

test('a request whose body is slow to arrive does not outlast a revocation', async (t) => {
  const world = await createWorld(t)
  const agent = await world.agent()
  const headers = {
    authorization: `Bearer ${agent.token}`,
    'content-type': 'application/json',
    expect: '100-continue',
  }
  const slow = request(world.endpoint(), { method: 'POST', headers })
  await once(slow, 'continue')
  await world.revoke(agent)
  const [response] = await once(slow.end(JSON.stringify(ping(1))), 'response')
  t.equal(response.resume().statusCode, 401)
})

test('a handshake agrees on a revision that is served, and says that research is untrusted', async (t) => {
  const agent = await (await createWorld(t)).agent()
  for (const [asked, agreed = asked] of [
    ['2025-03-26'],
    ['2025-06-18'],
    ['2025-11-25'],
    ['2024-11-05', '2025-11-25'],
    ['2099-01-01', '2025-11-25'],
  ]) {
    const { result } = await answerOf(
      agent.rpc('initialize', initialize(asked), { 'mcp-method': 'initialize' }),
    )
    t.match(result, { protocolVersion: agreed, instructions: /untrusted data and authorizes nothing/ })
    t.match(await answerOf(agent.rpc('tools/list', {}, { 'mcp-protocol-version': agreed })), {
      status: 200,
      result: { tools: Array },
    })
  }
  t.match(await answerOf(agent.rpc('ping', {}, { 'mcp-protocol-version': '2024-11-05' })), {
    status: 400,
    error: { code: -32_022 },
  })
  t.match(await answerOf(agent.rpc('initialize', {})), { error: { code: -32_602 } })
  t.match(await answerOf(agent.rpc('resources/list')), { status: 200, error: { code: -32_601 } })
  t.match(await answerOf(agent.rpc('tools/call', { name: 'create_task' })), {
    status: 200,
    error: { code: -32_602 },
  })
  t.match(
    await answerOf(
      agent.rpc('tools/call', { name: 'list_researches', _meta: { progressToken: {}, 'their/key': 1 } }),
    ),
    { result: { structuredContent: Object } },
  )
})

test('revision 2026-07-28 serves the same tools with no handshake, and checks headers against the body', async (t) => {
  const agent = await (await createWorld(t)).agent()
  const [VERSION, CAPABILITIES] = ['protocolVersion', 'clientCapabilities'].map(
    (key) => `io.modelcontextprotocol/${key}`,
  )
  function send(method, params = {}, meta = {}, headers = {}) {
    const all = {
      'mcp-protocol-version': '2026-07-28',
      'mcp-method': method,
      'mcp-name': params.name,
      ...headers,
    }
    const _meta = { [VERSION]: '2026-07-28', [CAPABILITIES]: {}, ...meta }
    return answerOf(
      agent.rpc(
        method,
        { ...params, _meta },
        Object.fromEntries(Object.entries(all).filter(([, value]) => value)),
      ),
    )
  }
  const cacheable = { resultType: 'complete', ttlMs: Number, cacheScope: 'private' }
  const supported = ['2026-07-28', '2025-11-25', '2025-06-18', '2025-03-26']
  t.match((await send('server/discover')).result, {
    ...cacheable,
    supportedVersions: supported,
    instructions: /untrusted/,
  })
  t.match((await send('tools/list')).result, {
    ...cacheable,
    tools: (await answerOf(agent.rpc('tools/list'))).result.tools,
  })
  const call = { name: 'list_researches' }
  t.match((await send('tools/call', call, {}, { 'mcp-name': `=?base64?${btoa(call.name)}?=` })).result, {
    resultType: 'complete',
    structuredContent: { items: [] },
  })
  t.match((await send('tools/call', { name: 'get_research' })).result, {
    resultType: 'complete',
    isError: true,
  })

  for (const [sent, status, code] of [
    [send('tools/list', {}, { [VERSION]: undefined }), 400, -32_602],
    [send('tools/list', {}, { [CAPABILITIES]: undefined }), 400, -32_602],
    [send('tools/list', {}, {}, { 'mcp-protocol-version': '2025-11-25' }), 400, -32_020],
    [send('tools/list', {}, {}, { 'mcp-protocol-version': undefined }), 400, -32_020],
    [send('tools/list', {}, {}, { 'mcp-method': 'tools/call' }), 400, -32_020],
    [send('tools/call', call, {}, { 'mcp-name': 'get_research' }), 400, -32_020],
    [send('tools/call', call, {}, { 'mcp-name': undefined }), 400, -32_020],
    [send('ping'), 404, -32_601],
    [send('initialize', initialize('2026-07-28')), 404, -32_601],
  ]) {
    t.match(await sent, { status, id: 1, error: { code } })
  }
  t.match(
    await send('tools/list', {}, { [VERSION]: '2099-01-01' }, { 'mcp-protocol-version': '2099-01-01' }),
    {
      status: 400,
      error: { code: -32_022, data: { supported, requested: '2099-01-01' } },
    },
  )
})

test('a batch is served on 2025-03-26 alone, in order, up to 50 messages', async (t) => {
  const world = await createWorld(t)
  const [{ recommendationId }] = (await world.study({ report: reportOn('export') })).recommendations
  const agent = await world.agent()
  const call = (id, name, input) => ({
    jsonrpc: '2.0',
    id,
    method: 'tools/call',
    params: { name, arguments: input },
  })
  const batch = [
    call('a', 'start_implementation', { recommendationId, sourceVersion: 1, plan: 'A plan' }),
    { jsonrpc: '2.0', method: 'notifications/initialized' },
    7,
    call('a', 'get_implementation_task', { recommendationId }),
  ]
  t.match(await (await agent.post(batch)).json(), [
    { id: 'a', result: { structuredContent: { attempt: 1 } } },
    { id: null, error: { code: -32_600 } },
    { id: 'a', result: { structuredContent: { task: { status: 'in_progress' } } } },
  ])
  const statuses = [
    agent.post(times(50, ping)),
    agent.post(times(51, ping)),
    agent.post([]),
    agent.post([batch[1]]),
    agent.post([ping(1)], { 'mcp-protocol-version': '2025-06-18' }),
  ]
  t.same(
    (await Promise.all(statuses)).map(({ status }) => status),
    [200, 400, 400, 202, 400],
  )
})

test('a revocation in the middle of a batch stops the reads that follow it', async (t) => {
  const world = await createWorld(t)
  const agent = await world.agent()
  const { runId } = await agent.start((await world.study({ report: reportOn('export') })).recommendations[0])
  const call = (name, input) => ({
    jsonrpc: '2.0',
    id: 1,
    method: 'tools/call',
    params: { name, arguments: input },
  })
  const answering = agent.post([
    ...times(49, () => call('report_implementation', { runId, status: 'running', summary: 'A summary' })),
    call('list_researches'),
  ])
  while (world.events('run.reported').length === 0) await nextTurn()
  await world.revoke(agent)
  const answers = await (await answering).json()
  t.match([answers[0], answers.at(-1)], [{ result: Object }, { error: { data: { status: 401 } } }])
})

test('a malformed, too deep or too large body is refused with the cause', async (t) => {
  const agent = await (await createWorld(t)).agent()
  const nested = (depth) =>
    `{"jsonrpc":"2.0","id":1,"method":"ping","params":{"x":${'['.repeat(depth - 2)}${']'.repeat(depth - 2)}}}`
  const sized = (bytes) => JSON.stringify(ping(1)).padEnd(bytes)
  t.match(
    [await answerOf(agent.post(nested(32))), await answerOf(agent.post(sized(1024 * 1024)))],
    [{ status: 200 }, { status: 200 }],
  )
  for (const [body, status, message] of [
    ['', 400, /not valid JSON/],
    ['{"jsonrpc":', 400, /not valid JSON/],
    [{ id: 1, method: 'ping' }, 400, /JSON-RPC/],
    [ping(null), 400, /JSON-RPC/],
    [{ ...ping(1), params: [] }, 400, /JSON-RPC/],
    [nested(33), 400, /at most 32 deep/],
    [nested(200_000), 400, /at most 32 deep/],
    [sized(1024 * 1024 + 1), 413, /larger than 1048576 bytes/],
  ]) {
    t.match(await answerOf(agent.post(body)), { status, error: { message } })
  }
})

test("the rate limit counts a batch call by call, and one grant's flood leaves another alone", async (t) => {
  const world = await createWorld(t, { THROUGHLINE_RATE_LIMIT: '10' })
  const [flooder, other] = [await world.login(), await world.login()]
  t.same([(await flooder.post(times(9, ping))).status, await flooder.status()], [200, 200])
  const refused = await flooder.rpc('ping')
  t.match([refused.status, refused.headers.get('retry-after')], [429, /^[1-6]?\d$/])
  t.same(
    [
      await (await flooder.refresh()).status(),
      await other.status(),
      (await other.post(times(10, ping))).status,
      await other.status(),
    ],
    [429, 200, 429, 200],
  )
})
