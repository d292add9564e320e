import { randomUUID } from 'node:crypto'
import * as accounts from '@throughline/auth'
import { draft, EVERYTHING, MCP_SCOPES, OPERATOR, ROLES } from '@throughline/events'
import { TOOLS } from '@throughline/mcp-gateway'
import * as research from '@throughline/research'
import * as tasks from '@throughline/tasks'
import { test } from 'tap'
import { atConsole } from './console.ts'
import { commandLine } from './processes.ts'
import { reachConsent } from '../src/index.ts'
import { createWorld, DAY, PASSWORD, reportOn, vtt } from './world.ts'

const SCOPE_OF = {
  get_workspace_context: 'workspace:read',
  list_researches: 'workspace:read',
  get_research: 'workspace:read',
  get_report: 'workspace:read',
  get_evidence: 'workspace:read',
  search_research: 'workspace:read',
  list_implementation_tasks: 'tasks:read',
  get_implementation_task: 'tasks:read',
  start_implementation: 'implementation:write',
  report_implementation: 'implementation:write',
  release_implementation: 'implementation:write',
}

const citedStudy = (world, word, more) =>
  world.study({
    title: `${word} ${randomUUID()}`,
    sources: { 'a.vtt': vtt(`Ada Byrne: It is ${word}.`) },
    report: `> It is ${word}.\n\n${reportOn(word, `${word} two`)}`,
    ...more,
  })

const inputsFor = ({ researchId, recommendations }, { taskId, runId }) => ({
  get_workspace_context: {},
  list_researches: {},
  get_research: { researchId },
  get_report: { researchId },
  get_evidence: { researchId, citationIds: ['c0'] },
  search_research: { researchId, query: 'it' },
  list_implementation_tasks: { researchId },
  get_implementation_task: { taskId },
  start_implementation: {
    recommendationId: recommendations[1].recommendationId,
    sourceVersion: 1,
    plan: 'A plan',
  },
  report_implementation: { runId, status: 'running', summary: 'A summary' },
  release_implementation: { taskId, runId, reason: 'A reason' },
})

test('every tool, for every role and set of scopes, on own and other workspaces', async (t) => {
  const world = await createWorld(t)
  t.same(
    TOOLS.map(({ name }) => name),
    Object.keys(SCOPE_OF),
  )
  const otherOwner = await world.workspace('other')
  const foreignStudy = await citedStudy(world, 'foreign', { slug: 'other' })
  const foreign = inputsFor(
    foreignStudy,
    await (await world.agent(otherOwner, { slug: 'other' })).start(foreignStudy.recommendations[0]),
  )
  const absent = inputsFor(
    { researchId: randomUUID(), recommendations: [{}, { recommendationId: randomUUID() }] },
    { taskId: randomUUID(), runId: randomUUID() },
  )
  const helper = await world.agent()

  for (const role of ROLES) {
    const user = await world.member()
    // An owner of the other workspace too: the token, not the person, decides where a call reaches.
    await world.setRole(user, 'owner', 'other')
    for (let bits = 1; bits < 8; bits++) {
      const scopes = MCP_SCOPES.filter((_, index) => bits & (1 << index))
      await world.setRole(user, 'member')
      const agent = await world.agent(user, { scopes })
      const study = await citedStudy(world, 'ours')
      const own = inputsFor(
        study,
        await (scopes.includes('implementation:write') ? agent : helper).start(study.recommendations[0]),
      )
      await world.setRole(user, role)

      const allowed = Object.keys(SCOPE_OF).filter(
        (tool) =>
          scopes.includes(SCOPE_OF[tool]) &&
          !(role === 'viewer' && SCOPE_OF[tool] === 'implementation:write'),
      )
      const [found, expected] = [{}, {}]
      for (const tool of Object.keys(SCOPE_OF)) {
        const answers = [
          await agent.call(tool, foreign[tool]),
          await agent.call(tool, absent[tool]),
          await agent.call(tool, own[tool]),
        ]
        const [theirs, nobodys, ours] = answers.map((answer) =>
          answer.error ? answer.status : (answer.http ?? 'ok'),
        )
        found[tool] = [
          theirs,
          nobodys,
          ours,
          JSON.stringify(answers[0]) === JSON.stringify(answers[1]),
          JSON.stringify(answers).includes('foreign'),
        ]
        const elsewhere = Object.keys(own[tool]).length === 0 ? 'ok' : 404
        expected[tool] = [
          ...(allowed.includes(tool) ? [elsewhere, elsewhere, 'ok'] : [403, 403, 403]),
          true,
          false,
        ]
      }
      t.strictSame(found, expected, `${role} with ${scopes.join(' ')}`)
      t.same(
        (await (await agent.rpc('tools/list')).json()).result.tools.map(({ name }) => name),
        allowed,
      )
    }
  }
  for (const [tool, input] of [
    ['search_research', { query: 'foreign' }],
    ['list_researches', { query: 'foreign' }],
  ])
    t.same(await helper.all(tool, input), [])
  for (const filter of [{}, { status: 'open' }, { status: 'in_progress' }])
    t.notMatch(JSON.stringify(await helper.all('list_implementation_tasks', filter)), /foreign/)
})

test('a viewer sees completed research and its tasks, and the rest as if it did not exist', async (t) => {
  const world = await createWorld(t)
  const [done, unfinished] = [
    await citedStudy(world, 'finished'),
    await citedStudy(world, 'drafted', { complete: false }),
  ]
  const written = await tasks.writeTask(world.modules().tasks, await world.operator(), {
    title: 'By hand',
    text: 'Drafted too',
  })
  const [viewer, member] = [
    await world.agent(await world.member('viewer'), { scopes: ['workspace:read', 'tasks:read'] }),
    await world.agent(),
  ]
  const run = await member.start(done.recommendations[0])
  const { researchId } = unfinished

  for (const [tool, input] of [
    ['get_research', { researchId }],
    ['get_report', { researchId }],
    ['get_evidence', { researchId, citationIds: ['c0'] }],
    ['search_research', { researchId, query: 'drafted' }],
    ['list_implementation_tasks', { researchId }],
    ['get_implementation_task', { recommendationId: unfinished.recommendations[0].recommendationId }],
    ['get_implementation_task', { taskId: written.taskId }],
  ]) {
    t.same(
      [(await viewer.call(tool, input)).status, (await member.call(tool, input)).error],
      [404, undefined],
      tool,
    )
  }
  for (const [tool, input, forViewer, forMember] of [
    ['list_researches', {}, 1, 2],
    ['list_researches', { status: 'draft' }, 0, 1],
    ['list_researches', { query: 'drafted' }, 0, 1],
    ['search_research', { query: 'drafted', kind: 'evidence' }, 0, 1],
    ['list_implementation_tasks', {}, 2, 3],
    ['list_implementation_tasks', { status: 'open' }, 1, 2],
  ]) {
    t.same(
      [(await viewer.all(tool, input)).length, (await member.all(tool, input)).length],
      [forViewer, forMember],
      tool,
    )
  }
  await world.revoke(member)
  t.match((await viewer.task(run)).latestRun, { stale: true, canReport: false, canRelease: false })
})

test('every command checks its caller again inside the commit', async (t) => {
  const world = await createWorld(t)
  const { researchId, recommendations, sources } = await citedStudy(world, 'ours')
  const [{ recommendationId }, second] = recommendations
  const modules = world.modules()
  const colleague = await world.member()

  for (const [change, byGrant, bySession] of [
    [(user) => world.setRole(user, 'viewer'), 403, 403],
    [async (user) => accounts.removeMember(world.auth(), await world.operator(), user.email), 401, 404],
    [(user) => accounts.setUserDisabled(world.auth(), OPERATOR, user.email, true), 401, 404],
    [(_, agent) => world.revoke(agent), 401],
    [() => world.configure({ mcpEnabled: false }), 403],
  ]) {
    const user = await world.member('admin')
    const agent = await world.agent(user)
    const run = await agent.start(second)
    const { caller } = accounts.bearerCaller(
      world.auth().settings,
      await modules.store.view(),
      agent.token,
      'acme',
      modules.store.now(),
    )
    const person = await world.asUser(user)
    await change(user, agent)

    const recorded = world.events().length
    const statuses = async (...commands) =>
      new Set((await Promise.allSettled(commands)).map(({ reason }) => reason?.status))
    t.same(
      await statuses(
        tasks.startRun(modules.tasks, caller, { recommendationId, sourceVersion: 1, plan: 'A plan' }),
        tasks.reportRun(modules.tasks, caller, { runId: run.runId, status: 'running', summary: 'A summary' }),
        tasks.releaseRun(modules.tasks, caller, { taskId: run.taskId, runId: run.runId, reason: 'A reason' }),
      ),
      new Set([byGrant]),
    )
    if (bySession) {
      t.same(
        await statuses(
          tasks.saveTask(modules.tasks, person, { recommendationId }),
          tasks.writeTask(modules.tasks, person, { title: 'A title', text: 'A text' }),
          tasks.reviewTask(modules.tasks, person, 'dismiss', { recommendationId }),
          research.deleteResearch(modules.research, person, researchId),
          research.removeSource(modules.research, person, researchId, sources[0].sourceId),
          world.study({ by: person, report: reportOn('more') }),
          accounts.configureWorkspace(world.auth(), person, { mcpEnabled: false }),
          accounts.setMember(world.auth(), person, colleague.email, 'admin'),
          accounts.removeMember(world.auth(), person, colleague.email),
        ),
        new Set([bySession]),
      )
    }
    t.same(
      world
        .events()
        .slice(recorded)
        .filter(({ type }) => type !== 'access.recorded'),
      [],
    )
    await tasks.releaseRun(modules.tasks, await world.operator(), {
      taskId: run.taskId,
      runId: run.runId,
      reason: 'Done',
    })
  }
})

test('each role manages only what is its own to manage', async (t) => {
  const world = await createWorld(t)
  const auth = world.auth()
  const { researchId } = await citedStudy(world, 'ours')
  const users = {
    viewer: await world.member('viewer'),
    member: await world.member(),
    admin: await world.member('admin'),
    owner: world.owner,
  }
  const db = () => auth.store.view()
  for (const [what, command, expected] of [
    ['import', (by) => world.study({ by, report: reportOn('more'), dryRun: true }), [403, 'ok', 'ok', 'ok']],
    ['see real names', async (by) => research.listParticipants(await db(), by), [403, 'ok', 'ok', 'ok']],
    ['see sources', async (by) => research.listSources(await db(), by, researchId), [403, 'ok', 'ok', 'ok']],
    [
      'the MCP switch',
      (by) => accounts.configureWorkspace(auth, by, { mcpEnabled: true }),
      [403, 403, 'ok', 'ok'],
    ],
    ['the plan', (by) => accounts.configureWorkspace(auth, by, { plan: 'full' }), [403, 403, 403, 403]],
    [
      'add an admin',
      async (by) => accounts.setMember(auth, by, (await world.user()).email, 'admin'),
      [403, 403, 'ok', 'ok'],
    ],
    [
      'remove the last owner',
      (by) => accounts.removeMember(auth, by, world.owner.email),
      [403, 403, 403, 409],
    ],
    [
      'demote the last owner',
      (by) => accounts.setMember(auth, by, world.owner.email, 'admin'),
      [403, 403, 403, 409],
    ],
    [
      'appoint an owner',
      async (by) => accounts.setMember(auth, by, (await world.user()).email, 'owner'),
      [403, 403, 403, 'ok'],
    ],
    [
      "make the owner's token",
      (by) => accounts.createServiceToken(auth, by, world.owner.email, { scopes: ['tasks:read'] }),
      [403, 403, 403, 'ok'],
    ],
    [
      'revoke their own',
      async (by, user) =>
        accounts.revokeGrant(auth, by, (await world.agent(user, { scopes: ['tasks:read'] })).grantId),
      ['ok', 'ok', 'ok', 'ok'],
    ],
    [
      "revoke another's",
      async (by) => accounts.revokeGrant(auth, by, (await world.agent(await world.member())).grantId),
      [404, 404, 'ok', 'ok'],
    ],
  ]) {
    const outcomes = []
    for (const user of Object.values(users))
      outcomes.push(
        await command(await world.asUser(user), user).then(
          () => 'ok',
          (error) => error.status,
        ),
      )
    t.strictSame(outcomes, expected, what)
  }

  const lastActive = await world.workspace('small')
  await accounts.setUserDisabled(auth, OPERATOR, (await world.member('owner', 'small')).email, true)
  await t.rejects(
    world.setRole(lastActive, 'admin', 'small'),
    { status: 409 },
    'a disabled owner is no successor',
  )

  const foreign = await world.agent(await world.workspace('other'), { slug: 'other' })
  await t.rejects(world.revoke(foreign), { status: 404 })
  await world.agent(users.member)
  const emailsSeenBy = async (user) =>
    new Set(
      accounts
        .listConnections(await db(), await world.asUser(user), auth.store.now(), {}, EVERYTHING)
        .map(({ item }) => item.email),
    )
  t.same(
    [await emailsSeenBy(users.member), (await emailsSeenBy(users.admin)).size],
    [new Set([users.member.email]), 4],
  )
})

test('a plan or a switch keeps agents out with its reason, uses nothing up, and never hinders revoking', async (t) => {
  const world = await createWorld(t)
  for (const [raise, lift, reason] of [
    [
      () => world.configure({ plan: 'research-only' }),
      () => world.configure({ plan: 'full' }),
      /plan, research-only[^]*Ask the operator/,
    ],
    [
      () => world.configure({ mcpEnabled: false }),
      () => world.configure({ mcpEnabled: true }),
      /off for this workspace[^]*owner or admin/,
    ],
    [
      () => world.restart({ THROUGHLINE_MCP_ENABLED: 'false' }),
      () => world.restart(),
      /off for this installation[^]*Ask the operator/,
    ],
  ]) {
    const [client, loggedOut, revoked, pending] = [
      await world.login(),
      await world.login(),
      await world.agent(),
      await world.consent(),
    ]
    const { browser } = world.owner
    const { url } = await world.authorization()
    const opened = await browser.open(url)
    await raise()

    const response = await client.rpc('tools/list')
    t.match([response.status, await response.text()], [403, reason])
    for (const refused of [(await client.refresh()).tokens, await pending.exchange()])
      t.match(refused, { status: 403, error: 'access_denied', error_description: reason })
    for (const visit of [await browser.open(url), await browser.submit(opened, { decision: 'approve' })])
      t.match([visit.status, visit.page.text], [403, reason])
    const { page } = await (await atConsole(world, await world.member())).open('/mcp')
    t.match(page.text, new RegExp(`${reason.source}[^]*cannot stop the process`))
    await world.form('/oauth/revoke', { client_id: loggedOut.clientId, token: loggedOut.token })
    await accounts.revokeGrant(world.auth(), await world.asUser(world.owner), revoked.grantId)

    await lift()
    t.same(
      [
        await (await client.refresh()).status(),
        (await pending.exchange()).status,
        await loggedOut.status(),
        await revoked.status(),
      ],
      [200, 200, 401, 401],
    )
  }
})

test('removal, disabling and a new password revoke grants at once, and undoing them revives none', async (t) => {
  const world = await createWorld(t)
  await world.workspace('other')
  const auth = world.auth()
  const bystander = await world.login()
  for (const [act, undo, elsewhereAfter] of [
    [
      async ({ email }) => accounts.removeMember(auth, await world.operator(), email),
      (user) => world.setRole(user, 'member'),
      200,
    ],
    [
      ({ email }) => accounts.setUserDisabled(auth, OPERATOR, email, true),
      ({ email }) => accounts.setUserDisabled(auth, OPERATOR, email, false),
      401,
    ],
    [
      ({ email }) => accounts.changePassword(auth, OPERATOR, email, 'another password'),
      ({ email }) => accounts.changePassword(auth, OPERATOR, email, PASSWORD),
      401,
    ],
  ]) {
    const user = await world.member()
    await world.setRole(user, 'member', 'other')
    const [client, service, elsewhere, pending] = [
      await world.login(user),
      await world.agent(user),
      await world.agent(user, { slug: 'other' }),
      await world.consent(user),
    ]
    const opened = await reachConsent(user.browser, (await world.authorization()).url, user)
    await act(user)
    t.not(
      (await user.browser.submit(opened, { decision: 'approve' })).status,
      303,
      'an open consent page approves nothing',
    )
    await undo(user)
    t.same(
      [
        await client.status(),
        await service.status(),
        (await client.refresh()).tokens.error,
        (await pending.exchange()).error,
        await elsewhere.status(),
      ],
      [401, 401, 'invalid_grant', 'invalid_grant', elsewhereAfter],
    )
  }
  t.equal(await bystander.status(), 200)
})

test('a call looks at the account and the membership themselves, and not only at the revocations that follow them', async (t) => {
  const world = await createWorld(t)
  for (const type of ['user.disabled', 'member.removed']) {
    const user = await world.member()
    const agent = await world.agent(user)
    const by = type === 'user.disabled' ? { actor: OPERATOR, workspaceId: null } : await world.operator()
    await world.modules().store.execute(() => ({ events: [draft(by, type, { userId: user.userId })] }))
    t.equal(await agent.status(), 401, type)
  }
})

test('a query checks the scope itself, and a tool does so before it reads its input', async (t) => {
  const world = await createWorld(t)
  const [{ researchId, recommendations }, other] = [
    await citedStudy(world, 'ours'),
    await citedStudy(world, 'other'),
  ]
  const [db, caller, all] = [
    await world.auth().store.view(),
    { ...(await world.operator()), scopes: [] },
    { count: 9 },
  ]
  for (const query of [
    () => research.getCompanyContext(db, caller),
    () => research.listResearches(db, caller, {}, all),
    () => research.getResearch(db, caller, researchId),
    () => research.getReport(db, caller, { researchId }, all),
    () => research.getEvidence(db, caller, researchId, []),
    () => research.searchResearch(db, caller, { query: 'it' }, all),
    () => tasks.listWork(world.modules().tasks, db, caller, {}, all),
    () => tasks.getWork(world.modules().tasks, db, caller, recommendations[0], all),
  ])
    t.throws(query, { status: 403 })
  const agent = await world.agent(world.owner, { scopes: ['workspace:read'] })
  t.match(await agent.call('start_implementation', {}), { status: 403 })

  const { citationIds } = (await agent.all('get_report', { researchId: other.researchId }))[0]
  t.match(
    await agent.call('get_evidence', { researchId, citationIds }),
    { items: { length: 0 }, missing: { length: 1 } },
    "one study does not give another's evidence",
  )
  await t.rejects(
    research.removeSource(
      world.modules().research,
      await world.operator(),
      researchId,
      other.sources[0].sourceId,
    ),
    { status: 404 },
  )
})

test('a grant is made and ended only by someone who still may', async (t) => {
  const world = await createWorld(t)
  const auth = world.auth()
  const [{ recommendationId }] = (await citedStudy(world, 'ours')).recommendations
  const claim = (by) =>
    tasks.startRun(world.modules().tasks, by, { recommendationId, sourceVersion: 1, plan: 'A plan' })
  const [user, others] = [await world.member('admin'), await world.agent()]
  const [person, agent] = [await world.asUser(user), await world.agent(user, { days: 1 })]
  const { caller } = accounts.bearerCaller(
    auth.settings,
    await auth.store.view(),
    agent.token,
    'acme',
    auth.store.now(),
  )
  const makeToken = (by) => accounts.createServiceToken(auth, by, user.email, { scopes: ['tasks:read'] })

  await t.rejects(makeToken(caller), { status: 403 }, 'a token cannot make another')
  await t.rejects(claim(person), { status: 403 }, 'a run needs a grant')
  world.advance(DAY)
  await t.rejects(claim(caller), { status: 401 }, 'the grant expired on the way to the commit')
  await world.setRole(user, 'member')
  await t.rejects(accounts.revokeGrant(auth, person, others.grantId), { status: 404 })
  await accounts.setUserDisabled(auth, OPERATOR, user.email, true)
  await t.rejects(makeToken(person), { status: 404 })
  await t.rejects(makeToken(await world.operator()), { status: 409 })
})

test('what is remembered of a token outlives no change, by this process or by another', async (t) => {
  const world = await createWorld(t)
  const cli = commandLine(t, world.dataDir)
  const roleOf = async (agent) => agent.call('get_workspace_context').then(({ role, http }) => role ?? http)
  for (const [change, expected] of [
    [(user) => world.setRole(user, 'viewer'), 'viewer'],
    [(user) => cli.json('member', 'set', 'acme', user.email, 'admin'), 'admin'],
    [(_, agent) => world.revoke(agent), 401],
    [(user) => cli.json('member', 'remove', 'acme', user.email), 401],
    [(user) => cli.json('user', 'disable', user.email), 401],
    [() => world.configure({ mcpEnabled: false }), 403],
    [() => world.configure({ plan: 'research-only' }), 403],
    [async () => world.advance(31 * DAY), 401],
  ]) {
    await world.configure({ mcpEnabled: true, plan: 'full' })
    const user = await world.member()
    const agent = await world.agent(user)
    const before = await roleOf(agent)
    await change(user, agent)
    t.same([before, await roleOf(agent)], ['member', expected])
  }
})
