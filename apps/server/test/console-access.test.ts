import { randomUUID } from 'node:crypto'
import { PAGES } from '@throughline/console'
import { writeTask } from '@throughline/tasks'
import { test } from 'tap'
import { atConsole, crawl, namedStudy, NAMES } from './console.ts'
import { createWorld, DAY, MINUTE, reportOn, vtt } from './world.ts'

const pathsFor = ({ researchId, sources, participants, recommendations }) =>
  PAGES.map((page) => ({
    page,
    path: page.path
      .replace(':researchId', researchId)
      .replace(':sourceId', sources[0].sourceId)
      .replace(':participantId', participants[1].participantId)
      .replace(':workId', recommendations[0].recommendationId),
  }))

const changesIn = (world) => world.events().filter(({ type }) => !/^(?:access|session)\./.test(type)).length

test('no page shows a viewer a name, a transcript, a draft or a written task', async (t) => {
  const world = await createWorld(t)
  const study = await namedStudy(world)
  await world.configure({ context: { product: 'Made for Ottoline' } })
  await world.study({ title: 'Secret draft', report: reportOn('secret things'), complete: false })
  const agent = await world.agent()
  await agent.report(await agent.start(study.recommendations[0]), 'blocked')
  await agent.report(
    await agent.start(
      await writeTask(world.modules().tasks, await world.operator(), {
        title: 'Secret task',
        text: 'Secret',
      }),
    ),
    'blocked',
  )
  world.advance(DAY / 4)

  const everything = async (person) => {
    const visits = [
      ...(await crawl(person)).values(),
      await person.open('/research?q=export'),
      await person.open('/research?q=things'),
    ]
    t.same(
      visits.filter(({ status }) => status !== 200).map(({ url }) => url.pathname),
      [],
      'no link is dead',
    )
    return visits.map(({ page }) => page.toString()).join('')
  }
  const forOwner = await everything(await atConsole(world))
  for (const hidden of [NAMES, /Secret draft/, /Secret task/, /print button/]) t.match(forOwner, hidden)
  const viewer = await atConsole(world, await world.member('viewer'))
  await viewer.post('', { do: 'viewWritten' })
  const forViewer = await everything(viewer)
  t.match(forViewer, /Speed up what P1 exports/)
  t.notMatch(forViewer, new RegExp(`${NAMES.source}|secret|print button`, 'i'))
  t.notMatch(
    (await viewer.open('/research?q=Ottoline')).text,
    /Talks with/,
    'nor does a search confirm a name',
  )
})

test("in the agents' view, a page with the switch shows no name", async (t) => {
  const world = await createWorld(t)
  await namedStudy(world)
  const person = await atConsole(world)
  const switchable = async () =>
    [...(await crawl(person)).values()].filter(({ page }) => page.querySelector('.switch'))
  const written = await switchable()
  t.same(
    written.filter(({ text }) => !NAMES.test(text)).map(({ url }) => url.pathname),
    [],
  )
  await written[0].send('viewScrubbed')
  for (const { url } of written)
    t.notMatch((await person.open(url.pathname + url.search)).page.toString(), NAMES, url.pathname)
})

test("a viewer, and a member of another workspace, can change nothing and open no researcher's page", async (t) => {
  const world = await createWorld(t)
  const study = await namedStudy(world)
  const agent = await world.agent()
  const run = await agent.start(study.recommendations[0])
  const [viewer, outsider] = [
    await atConsole(world, await world.member('viewer')),
    await atConsole(world, await world.workspace('other')),
  ]
  const fields = {
    confirmed: 'yes',
    title: 'T',
    text: 'T',
    note: 'N',
    name: 'N',
    email: 'x@example.com',
    role: 'owner',
    mcp: 'off',
    scope: 'implementation:write',
    days: '1',
    userId: world.owner.userId,
    grantId: agent.grantId,
    runId: run.runId,
    sourceId: study.sources[0].sourceId,
    citationId: study.recommendations[0].citationIds[0],
  }
  const before = changesIn(world)
  for (const { page, path } of pathsFor(study)) {
    const open = [undefined, 'tasks:read'].includes(page.scope)
    // This installation has no projection. Each query has a role of its own, which the projections' tests try.
    t.equal(
      (await viewer.open(path)).status,
      page.name === 'query' ? 404 : open ? 200 : 403,
      `a viewer opens ${page.path}`,
    )
    t.equal((await outsider.open(path)).status, 404)
    if (page.path.includes(':'))
      t.equal((await outsider.open(`/w/other${path}`)).status, 404, `${page.path} under their own slug`)
    for (const action of Object.keys(page.actions ?? {}).filter((name) => name !== 'changePassword')) {
      t.match(
        String((await viewer.post(path, { ...fields, do: action })).status),
        /^40[34]$/,
        `${page.name}.${action}`,
      )
      t.equal((await outsider.post(path, { ...fields, do: action })).status, 404)
      if (page.path.includes(':'))
        t.equal((await outsider.post(`/w/other${path}`, { ...fields, do: action })).status, 404)
    }
  }
  t.equal(changesIn(world), before)
})

test('a member manages neither people nor settings, and an admin no owner', async (t) => {
  const world = await createWorld(t)
  const [member, admin] = [
    await atConsole(world, await world.member()),
    await atConsole(world, await world.member('admin')),
  ]
  const aboutOwner = { userId: world.owner.userId, role: 'viewer', confirmed: 'yes' }
  const before = changesIn(world)
  for (const [person, path, fields] of [
    [member, '/settings', { do: 'invite', email: 'x@example.com', role: 'member' }],
    [member, '/settings', { do: 'withdraw', invitationId: randomUUID() }],
    [member, '/settings/workspace', { do: 'switchMcp', mcp: 'off' }],
    [admin, '/settings', { do: 'invite', email: 'x@example.com', role: 'owner' }],
    [admin, '/settings', { do: 'setRole', ...aboutOwner }],
    [admin, '/settings', { do: 'remove', ...aboutOwner }],
  ])
    t.equal((await person.post(path, fields)).status, 403, fields.do)
  const stranger = await world.user()
  t.equal(
    (await admin.post('/settings', { do: 'setRole', userId: stranger.userId, role: 'member' })).status,
    404,
  )
  t.equal(changesIn(world), before + 1)
})

test('text from people and agents stays text, and only web addresses are links', async (t) => {
  const world = await createWorld(t)
  const markup = `</textarea></title>"'><x-bad onx=1>`
  await world.configure({ name: markup, context: { product: markup } })
  const study = await world.study({
    title: markup,
    goal: markup,
    sources: { [`${markup}.txt`]: `Ann Lee: It broke ${markup} twice.\n\nBo Chen: Mine too.` },
    roster: `name,company\nAnn Lee,"${markup.replace('"', '""')}"`,
    report: JSON.stringify({
      findings: [
        {
          title: markup,
          quotes: [{ text: `It broke ${markup} twice` }],
          recommendations: [{ text: markup }],
        },
      ],
    }),
    reportName: 'report.json',
  })
  const agent = await world.login(world.owner, {
    client_id: (await world.register({ client_name: markup })).client_id,
  })
  const plan = [
    markup,
    '[a](javascript:alert(1)) [b](data:text/html,x) [c](//other.example) [d](/sign-out) <mailto:a@b.example> [e](JaVa&#115;cript:x)',
    '![picture](https://other.example/p.png) [fine](https://ok.example/a) https://ok.example/b',
    '# Heading\n\n| a |\n|--:|\n| b |',
  ].join('\n\n')
  const run = await agent.start(study.recommendations[0], {
    plan,
    repository: 'javascript:alert(1)',
    branch: markup,
  })
  await agent.report(run, 'succeeded', {
    summary: markup,
    commits: [markup],
    pullRequestUrl: 'https://ok.example/"><x-bad>',
    tests: [{ command: markup, result: markup, details: markup }],
  })

  const pages = [...(await crawl(await atConsole(world))).values()]
  t.ok(pages.length > 20)
  t.same(
    pages.flatMap(({ page }) =>
      page.querySelectorAll('x-bad, [onx], img, [style], .markdown h1').map(String),
    ),
    [],
  )
  const links = pages.flatMap(({ page }) =>
    page.querySelectorAll('a').map(({ attributes }) => attributes.href),
  )
  t.same(
    [...new Set(links.filter((href) => !/^(?:\/w\/acme|#(?:content|download)$)/.test(href)))],
    [
      'https://other.example/p.png',
      'https://ok.example/a',
      'https://ok.example/b',
      'https://ok.example/"><x-bad>',
    ],
  )
})

test('each page that is read or refused is on record, with ids and without search words', async (t) => {
  const world = await createWorld(t)
  const { researchId } = await namedStudy(world)
  const user = await world.member('viewer')
  const viewer = await atConsole(world, user)
  await viewer.open('/research?q=confidential')
  await viewer.open(`/research/${researchId}`)
  await viewer.open(`/research/${researchId}/roster`)
  await viewer.open('/research/confidential')
  await world.stop()
  t.same(
    world
      .events('access.recorded')
      .flatMap(({ payloads }) => payloads.accesses.value.map((access) => access.slice(1))),
    [
      ['home', 200, ''],
      ['research', 200, ''],
      ['report', 200, researchId],
      ['roster', 403, researchId],
      ['report', 404, ''],
    ].map(([name, ...rest]) => [user.userId, `console.${name}`, ...rest]),
  )
})

test("the MCP page shows each connection's last use, makes a token once, and names an obstacle", async (t) => {
  const world = await createWorld(t)
  const { recommendations } = await world.study({
    sources: { 'a.vtt': vtt('Ann Lee: Hello there.') },
    report: reportOn('a'),
  })
  const person = await atConsole(world)
  const refused = await (await person.open('/mcp')).send('createToken', { name: 'Nightly', days: '91' })
  t.match([refused.status, refused.page.querySelector('[name=name]').attributes.value], [400, 'Nightly'])
  const made = await refused.send('createToken', { days: '7' })
  const [token] = made.texts('.fresh pre')
  t.notMatch((await person.open('/mcp')).text, token)

  const [writer, reader] = [await world.agent(), await world.agent()]
  await writer.start(recommendations[0])
  world.advance(5 * MINUTE)
  await reader.call('list_researches')
  await world.restart()
  world.advance(5 * MINUTE)
  const page = await person.open('/mcp')
  t.same(page.texts('[data-label="Last used"]'), ['5 minutes ago', '10 minutes ago', 'Never'])
  t.same(page.texts('[data-label="Expires"]'), ['in 30 days', 'in 30 days', 'in 7 days'])
  t.match(page.text, world.endpoint())
  t.match((await (await atConsole(world, await world.member())).open('/mcp')).text, /None yet/)

  await world.configure({ plan: 'research-only' })
  t.match((await person.open('/mcp')).texts('[role=alert]'), [
    /research-only, does not include agent access\. Ask the operator/,
  ])
})
