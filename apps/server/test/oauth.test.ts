import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { MCP_SCOPES } from '@throughline/events'
import Database from 'better-sqlite3'
import { test } from 'tap'
import { reachConsent } from '../src/index.ts'
import { clientOf, createWorld, DAY, HOUR, MINUTE, REDIRECT, SECOND, times } from './world.ts'

const invalidGrant = { status: 400, error: 'invalid_grant' }

test('metadata is public, reveals no workspace, and takes its issuer from no header', async (t) => {
  const { origin, endpoint } = await createWorld(t)
  const get = (path) =>
    fetch(`${origin}/.well-known/${path}`, {
      headers: { 'x-forwarded-host': 'other.example', 'x-forwarded-proto': 'https' },
    })
  for (const slug of ['acme', 'no-such-workspace']) {
    const found = await (await get(`oauth-protected-resource/mcp/workspaces/${slug}`)).json()
    t.same(
      [found.resource, found.authorization_servers, found.scopes_supported],
      [endpoint(slug), [origin], MCP_SCOPES],
    )
  }
  t.equal((await get('oauth-protected-resource/mcp/workspaces/Not_A_Slug')).status, 404)
  const server = await (await get('oauth-authorization-server')).json()
  t.same(
    [server.issuer, server.scopes_supported, server.code_challenge_methods_supported],
    [origin, MCP_SCOPES, ['S256']],
  )
  t.equal(server.client_id_metadata_document_supported, undefined)

  const cors = async (url) => {
    const { headers } = await fetch(url, {
      method: 'OPTIONS',
      headers: { origin: 'https://app.example', 'access-control-request-method': 'POST' },
    })
    return [headers.get('access-control-allow-origin'), headers.get('access-control-allow-credentials')]
  }
  for (const url of [server.registration_endpoint, server.token_endpoint, server.revocation_endpoint])
    t.same(await cors(url), ['*', null])
  t.equal((await get('oauth-authorization-server')).headers.get('access-control-allow-origin'), '*')
  t.same(
    [await cors(server.authorization_endpoint), await cors(endpoint())],
    [
      [null, null],
      [null, null],
    ],
  )
})

test('registration takes public clients and ignores what it does not use', async (t) => {
  const { register } = await createWorld(t)
  t.match(await register(), {
    status: 201,
    client_name: /^Local coding client$/,
    token_endpoint_auth_method: 'none',
  })
  const generous = await register({
    client_name: 'n'.repeat(100),
    redirect_uris: times(10, (index) => `${REDIRECT}/${index}`),
    grant_types: ['urn:ietf:params:oauth:grant-type:device_code', 'authorization_code'],
    response_types: ['token', 'code'],
    scope: 'openid',
    application_type: 'native',
    logo_uri: 7,
  })
  t.same(
    [generous.status, generous.grant_types, generous.scope, generous.client_secret],
    [201, ['authorization_code'], undefined, undefined],
  )

  for (const metadata of [
    { client_name: '' },
    { client_name: 'n'.repeat(101) },
    { token_endpoint_auth_method: 'client_secret_basic' },
    { grant_types: ['client_credentials'] },
    { response_types: ['token'] },
  ]) {
    t.match(await register(metadata), {
      status: 400,
      error: 'invalid_client_metadata',
      error_description: Object.keys(metadata)[0],
    })
  }
  for (const redirect_uris of [
    undefined,
    [],
    REDIRECT,
    times(11, () => REDIRECT),
    times(3, () => REDIRECT + 'x'.repeat(1500)),
  ]) {
    t.match(await register({ redirect_uris }), { status: 400, error: 'invalid_redirect_uri' })
  }
})

test('a redirect is HTTPS or loopback, and other schemes pass only when listed', async (t) => {
  const world = await createWorld(t)
  const accepted = async (uri) => (await world.register({ redirect_uris: [uri] })).status === 201
  for (const uri of [
    'https://app.example/cb?x=1',
    'http://127.0.0.1/cb',
    'http://[::1]:9/cb',
    'http://localhost:65535',
  ])
    t.ok(await accepted(uri), uri)
  for (const uri of [
    'http://app.example/cb',
    'http://127.0.0.1.app.example/cb',
    'http://localhost.app.example/',
    'http://127.0.0.2/cb',
    'http://127.1/cb',
    'http://localhost@app.example/',
    'https://user:secret@app.example/',
    'https://@app.example/',
    'https://app.example/cb#part',
    'https://app.example/cb#',
    'https://app.example/a b',
    'https://app.example\\@other.example/',
    'https:app.example',
    '/cb',
    'javascript:alert(1)',
    'cursor://app/cb',
  ]) {
    t.notOk(await accepted(uri), uri)
  }

  await world.restart({ THROUGHLINE_REDIRECT_SCHEMES: 'cursor' })
  const redirect_uri = 'cursor://app/cb'
  const { client_id } = await world.register({ redirect_uris: [redirect_uri] })
  t.equal((await (await world.consent(world.owner, { client_id, redirect_uri })).exchange()).status, 200)
  t.notOk(await accepted('vscode://app/cb'))
  await world.restart()
  t.equal(
    (await world.browser().open((await world.authorization({ client_id, redirect_uri })).url)).status,
    400,
    'no longer listed',
  )
})

test('only a loopback redirect may differ from the registered one, and only in its port', async (t) => {
  const world = await createWorld(t)
  const { client_id } = await world.register({
    redirect_uris: [
      'http://127.0.0.1:1000/cb',
      'http://[::1]/six',
      'https://app.example/cb',
      'https://localhost:1/s',
    ],
  })
  for (const [redirect_uri, allowed] of [
    ['http://127.0.0.1:2000/cb', true],
    ['http://127.0.0.1/cb', true],
    ['http://[::1]:2000/six', true],
    ['https://app.example/cb', true],
    ['http://localhost:1000/cb', false],
    ['http://127.0.0.1:1000/cb/', false],
    ['http://127.0.0.1:1000/cb?x=1', false],
    ['http://127.0.0.1:1000/x/../cb', false],
    ['http://127.0.0.1:99999/cb', false],
    ['http://127.0.0.1:1@app.example/cb', false],
    ['https://app.example:8443/cb', false],
    ['https://app.example/CB', false],
    ['https://localhost:2/s', false],
    [undefined, false],
  ]) {
    const { status, url } = await world
      .browser()
      .open((await world.authorization({ client_id, redirect_uri })).url)
    t.same([status, url.pathname], allowed ? [200, '/sign-in'] : [400, '/oauth/authorize'], redirect_uri)
  }
})

test('a bad client gets a page, and a bad request goes back with its state and the issuer', async (t) => {
  const world = await createWorld(t)
  const open = async (overrides, suffix = '') =>
    world.browser().open((await world.authorization(overrides)).url + suffix)
  t.match(await open({ client_id: 'unknown' }), { status: 400, url: { origin: world.origin } })
  for (const [overrides, error, suffix] of [
    [{ response_type: 'token' }, 'unsupported_response_type'],
    [{ code_challenge_method: 'plain' }, 'invalid_request'],
    [{ code_challenge_method: undefined }, 'invalid_request'],
    [{ code_challenge: undefined }, 'invalid_request'],
    [{ code_challenge: 'short' }, 'invalid_request'],
    [{}, 'invalid_request', '&response_type=code'],
    [{ resource: undefined }, 'invalid_target'],
    [{ resource: 'https://other.example/mcp/workspaces/acme' }, 'invalid_target'],
    [{ resource: `${world.endpoint()}?x` }, 'invalid_target'],
  ]) {
    const { status, url } = await open({ ...overrides, state: 'a b&c' }, suffix)
    t.match(
      [status, url.href.split('?')[0], Object.fromEntries(url.searchParams)],
      [303, REDIRECT, { error, state: 'a b&c', iss: world.origin }],
    )
  }
})

test('consent shows what is asked, every time, and grants only what is ticked and permitted', async (t) => {
  const world = await createWorld(t)
  const { client_id } = await world.register({
    client_name: 'My agent',
    redirect_uris: [`${REDIRECT}?own=1`],
  })
  const asked = { client_id, redirect_uri: `${REDIRECT}?own=1`, state: 's' }
  const { back } = await world.consent(world.owner, asked)
  t.match(Object.fromEntries(back.url.searchParams), {
    own: '1',
    code: /^tl_code_/,
    state: 's',
    iss: world.origin,
  })

  const { browser } = world.owner
  const again = await browser.open((await world.authorization(asked)).url)
  t.match(again.page.text, /My agent[^]*acme[^]*127\.0\.0\.1:4567[^]*implementation:write/)
  t.match(await browser.submit(again, { decision: 'approve', scope: [] }), { status: 400 })
  const denied = await browser.submit(again, { decision: 'deny' })
  t.match(
    [denied.status, denied.url.searchParams.has('code'), Object.fromEntries(denied.url.searchParams)],
    [303, false, { error: 'access_denied', state: 's', iss: world.origin }],
  )

  const viewer = await world.member('viewer')
  for (const [user, scope, ticks, granted] of [
    [world.owner, 'openid offline_access', {}, MCP_SCOPES.join(' ')],
    [world.owner, 'openid tasks:read workspace:admin', {}, 'tasks:read'],
    [world.owner, undefined, { scope: 'workspace:read' }, 'workspace:read'],
    [world.owner, 'tasks:read', { scope: [...MCP_SCOPES, 'workspace:admin'] }, 'tasks:read'],
    [viewer, undefined, { scope: [...MCP_SCOPES] }, 'workspace:read tasks:read'],
  ]) {
    const client = await world.login(user, { scope }, ticks)
    t.same(
      [client.tokens.scope, world.events('grant.issued').at(-1).data.scopes.join(' ')],
      [granted, granted],
    )
  }

  const outsider = await world.workspace('other')
  const refusals = await Promise.all(
    ['acme', 'absent'].map(async (slug) =>
      reachConsent(
        world.browser(),
        (await world.authorization({ resource: world.endpoint(slug) })).url,
        outsider,
      ),
    ),
  )
  t.same(
    refusals.map(({ status }) => status),
    [404, 404],
  )
  t.equal(refusals[0].page.text, refusals[1].page.text)
})

test('a code works once, for five minutes, for the request that earned it', async (t) => {
  const world = await createWorld(t)
  await world.workspace('other')
  const { exchange, fields } = await world.consent()
  const wrong = [
    [{ code_verifier: 'v'.repeat(43) }, 'invalid_grant'],
    [{ client_id: (await world.register()).client_id }, 'invalid_grant'],
    [{ redirect_uri: 'http://127.0.0.1:1/callback' }, 'invalid_grant'],
    [{ code: 'unknown' }, 'invalid_grant'],
    [{ resource: world.endpoint('other') }, 'invalid_target'],
    [{ grant_type: 'password' }, 'unsupported_grant_type'],
    ...Object.keys(fields).map((name) => [{ [name]: undefined }, 'invalid_request']),
  ]
  const refuseAll = async () => {
    for (const [changes, error] of wrong)
      t.match(await exchange(changes), { status: 400, error }, Object.keys(changes)[0])
  }
  await refuseAll()
  const asJson = await fetch(`${world.origin}/oauth/token`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(fields),
  })
  t.match([asJson.status, await asJson.json()], [400, { error: 'invalid_request' }])

  world.advance(5 * MINUTE - SECOND)
  const tokens = await exchange()
  t.match(
    [tokens, tokens.headers.get('cache-control')],
    [{ status: 200, token_type: 'Bearer', expires_in: 3600, refresh_token: /^tl_refresh_/ }, 'no-store'],
  )
  const client = clientOf(world.endpoint(), tokens.access_token)
  await refuseAll()
  t.equal(await client.status(), 200, 'a second exchange that is invalid anyway revokes nothing')
  t.match([await exchange(), await client.status()], [invalidGrant, 401])

  const late = await world.consent()
  world.advance(5 * MINUTE + SECOND)
  t.match(await late.exchange(), invalidGrant)
})

test('a refresh rotates the token, may narrow the scope, and uses nothing up when refused', async (t) => {
  const world = await createWorld(t)
  const first = await world.login(world.owner, { scope: 'workspace:read tasks:read' })
  for (const [changes, error] of [
    [{ scope: MCP_SCOPES.join(' ') }, 'invalid_scope'],
    [{ resource: world.endpoint('other') }, 'invalid_target'],
    [{ client_id: (await world.register()).client_id }, 'invalid_grant'],
    [{ client_id: undefined }, 'invalid_request'],
    [{ refresh_token: first.token }, 'invalid_grant'],
  ]) {
    t.match((await first.refresh(changes)).tokens, { status: 400, error })
  }
  world.advance(HOUR - SECOND)
  const narrow = await first.refresh({ scope: 'tasks:read', resource: `${world.endpoint()}/` })
  t.match(
    [narrow.tokens.scope, await narrow.call('list_researches'), await first.status()],
    [/^tasks:read$/, { status: 403 }, 200],
  )
  world.advance(2 * SECOND)
  t.same([await first.status(), await narrow.status()], [401, 200])
  t.equal((await narrow.refresh()).tokens.scope, 'workspace:read tasks:read')
})

test("a refresh token's second use ends its grant and no other", async (t) => {
  const world = await createWorld(t)
  const [first, other] = [await world.login(), await world.login()]
  const second = await first.refresh()
  t.match([(await first.refresh()).tokens, (await second.refresh()).tokens], [invalidGrant, invalidGrant])
  t.same([await first.status(), await second.status(), await other.status()], [401, 401, 200])
  await first.refresh()
  t.equal(world.events('grant.revoked').length, 1, 'a grant ends once')
})

test('a refresh that its client gave up on while storage was busy uses nothing up', async (t) => {
  const world = await createWorld(t)
  const client = await world.login()
  const holder = new Database(join(world.dataDir, 'log.db')).exec('BEGIN IMMEDIATE')
  const body = new URLSearchParams({
    grant_type: 'refresh_token',
    client_id: client.clientId,
    refresh_token: client.tokens.refresh_token,
  })
  await t.rejects(
    fetch(`${world.origin}/oauth/token`, { method: 'POST', body, signal: AbortSignal.timeout(100) }),
  )
  t.equal(await client.status(), 200, 'reads go on meanwhile')
  holder.close()
  t.equal((await client.refresh()).tokens.status, 200)
})

test('a role that allows none of the scopes gets no token, and keeps its grant', async (t) => {
  const world = await createWorld(t)
  const user = await world.member()
  const client = await world.login(user)
  await world.setRole(user, 'viewer')
  t.match((await client.refresh({ scope: 'implementation:write' })).tokens, { status: 403 })
  t.equal((await client.refresh()).tokens.scope, 'workspace:read tasks:read')
})

test('within the grace, the token just used gives the same successor pair', async (t) => {
  const world = await createWorld(t, { THROUGHLINE_REFRESH_GRACE_SECONDS: '30' })
  const pair = ({ tokens }) => `${tokens.status} ${tokens.access_token} ${tokens.refresh_token}`
  const first = await world.login()
  const successors = await Promise.all(times(10, () => first.refresh()))
  await world.restart()
  world.advance(29 * SECOND)
  t.same(new Set([...successors, await first.refresh()].map(pair)).size, 1)
  await world.configure({ mcpEnabled: false })
  t.equal((await first.refresh()).tokens.status, 403)
  await world.configure({ mcpEnabled: true })
  t.equal(await successors[0].status(), 200)
  world.advance(2 * SECOND)
  t.match([(await first.refresh()).tokens, await successors[0].status()], [invalidGrant, 401])

  const older = await world.login()
  const newest = await (await older.refresh()).refresh()
  t.match(
    [(await older.refresh()).tokens, await newest.status()],
    [invalidGrant, 401],
    'only the token just used has grace',
  )
})

test('a grant ends 30 days after consent, and no token outlives it', async (t) => {
  const world = await createWorld(t, { THROUGHLINE_ACCESS_TOKEN_SECONDS: '600' })
  const first = await world.login()
  t.equal(first.tokens.expires_in, 600)
  world.advance(30 * DAY - SECOND)
  const last = await first.refresh()
  t.same([last.tokens.expires_in, await last.status()], [1, 200])
  world.advance(2 * SECOND)
  t.match([await last.status(), (await last.refresh()).tokens], [401, invalidGrant])
  t.not(
    (await world.login(world.owner, { client_id: first.clientId })).grantId,
    first.grantId,
    'a client with a consent is kept',
  )
})

test('a client that nobody consents to lapses after 30 days', async (t) => {
  const world = await createWorld(t)
  const { url } = await world.authorization()
  world.advance(30 * DAY - SECOND)
  t.equal((await world.browser().open(url)).status, 200)
  world.advance(2 * SECOND)
  t.equal((await world.browser().open(url)).status, 400)
})

test("revoking either token ends the whole grant, and another client's is left alone", async (t) => {
  const world = await createWorld(t)
  const revoke = async (client_id, token, token_type_hint) =>
    (await world.form('/oauth/revoke', { client_id, token, token_type_hint })).status
  for (const kind of ['access_token', 'refresh_token']) {
    const client = await world.login()
    t.same(
      [await revoke((await world.register()).client_id, client.tokens[kind]), await client.status()],
      [200, 200],
    )
    t.same([await revoke(client.clientId, client.tokens[kind], 'wrong'), await client.status()], [200, 401])
    t.match((await client.refresh()).tokens, invalidGrant)
    t.same(
      [
        await revoke(client.clientId, client.token),
        await revoke(client.clientId, 'unknown'),
        await revoke(client.clientId),
      ],
      [200, 200, 400],
    )
  }
  t.equal(world.events('grant.revoked').length, 2)
})

test('a token is stored only as a hash, and works only as a bearer at its own workspace', async (t) => {
  const world = await createWorld(t, { THROUGHLINE_REFRESH_GRACE_SECONDS: '30' })
  await world.workspace('other')
  await world.setRole(world.owner, 'owner', 'other')
  const client = await (await world.login()).refresh()
  await world.agent()
  const init = { method: 'POST', body: '{"jsonrpc":"2.0","id":1,"method":"ping"}' }
  t.same(
    [
      await client.status(),
      await clientOf(world.endpoint('other'), client.token).status(),
      await clientOf(world.endpoint('absent'), client.token).status(),
      await clientOf(world.endpoint(), client.tokens.refresh_token).status(),
      await clientOf(world.endpoint(), world.owner.browser.cookies.get('throughline_session')).status(),
      (await client.rpc('ping', {}, { authorization: `Basic ${client.token}` })).status,
      (await fetch(`${world.endpoint()}?access_token=${client.token}`, init)).status,
    ],
    [200, 401, 401, 401, 401, 401, 401],
  )
  await world.stop()
  const stored = ['log.db', 'read-models.db']
    .map((file) => readFileSync(join(world.dataDir, file), 'latin1'))
    .join('')
  t.same(
    [
      /tl_[a-z]+_[\w-]{43}/.test(stored),
      stored.includes(world.owner.password),
      stored.includes('$argon2id$'),
    ],
    [false, false, true],
  )
})

test('a service token lives 30 days unless chosen, and holds no scope beyond its role', async (t) => {
  const world = await createWorld(t)
  const [usual, longest] = [await world.agent(), await world.agent(world.owner, { days: 90 })]
  for (const [step, statuses] of [
    [30 * DAY - SECOND, [200, 200]],
    [2 * SECOND, [401, 200]],
    [60 * DAY - 2 * SECOND, [401, 200]],
    [2 * SECOND, [401, 401]],
  ]) {
    world.advance(step)
    t.same([await usual.status(), await longest.status()], statuses)
  }
  for (const days of [0, 91]) await t.rejects(world.agent(world.owner, { days }), { status: 400 })
  await t.rejects(world.agent(await world.member('viewer')), { status: 403 })
  await t.rejects(world.agent(await world.member(), { scopes: ['audit:read'] }), { status: 403 })
  await t.rejects(world.agent(await world.user()), { status: 404 })
})

test('a flood of bad token requests from one address does not keep a good one out', async (t) => {
  const world = await createWorld(t)
  const [client, flooder] = [await world.login(), await world.login()]
  const statusesOf = async (request) => {
    const statuses = []
    for (let wave = 0; wave < 13; wave++)
      statuses.push(...(await Promise.all(times(50, request))).map(({ status }) => status))
    return [...new Set(statuses)]
  }
  t.same(
    await statusesOf(() =>
      world.form('/oauth/token', { grant_type: 'refresh_token', client_id: 'x', refresh_token: 'unknown' }),
    ),
    [400, 429],
  )
  t.same(await statusesOf(async () => (await flooder.refresh({ client_id: 'wrong' })).tokens), [400, 429])
  t.match((await flooder.refresh()).tokens.headers.get('retry-after'), /^\d+$/)
  t.same(
    await statusesOf(async () => (await client.refresh({ refresh_token: client.token })).tokens),
    [400, 429],
  )
  t.equal((await client.refresh()).tokens.status, 200)
  t.same(await statusesOf(() => world.register()), [201, 429])
  t.equal((await world.register({ padding: 'x'.repeat(70_000) })).status, 413)
})
