import { test } from 'tap'
import { logIn } from '../src/index.ts'
import { commandLine } from './processes.ts'
import { createWorld, DAY, PASSWORD, SECOND } from './world.ts'

const account = { email: 'first@example.com', password: PASSWORD }

test("from the set-up link, the SDK's client logs in, follows a citation, works a task and is revoked", async (t) => {
  const world = await createWorld(t, {}, { empty: true })
  const browser = world.browser()
  const home = await browser.submit(await browser.open(world.setupUrl()), { ...account, workspace: 'Acme' })
  t.match(home.page.text, /Get started[^]*Sample study/)

  const agent = await logIn(world.endpoint(), account, 'Test client')
  t.teardown(() => agent.client.close())
  t.match(await agent.call('get_workspace_context'), {
    workspace: { slug: 'acme', name: 'Acme' },
    role: 'owner',
  })
  const [{ researchId, provenance }] = (await agent.call('list_researches')).items
  t.equal(provenance, 'SYNTHETIC')
  t.same((await agent.call('get_research', { researchId })).counts, {
    sources: 4,
    participants: 4,
    evidence: 9,
    recommendations: 5,
  })

  const { items: fields } = await agent.call('get_report', { researchId })
  const { recommendationId, citationIds } = fields.find(({ kind }) => kind === 'recommendation')
  t.match((await agent.call('get_evidence', { researchId, citationIds })).items[1], {
    quote:
      'Half of the late ones were never received. With P1 it was one wrong letter in the address, and nothing told her.',
    participant: 'P3',
    source: 'interview-3-P3.vtt',
    location: '00:00:41',
  })
  t.match((await agent.call('search_research', { query: 'bounce', kind: 'recommendation' })).items, [
    { recommendationId },
  ])

  const { items: offered } = await agent.call('list_implementation_tasks')
  t.same(
    offered.map(({ severity }) => severity),
    ['high', 'high', 'medium', 'medium', 'low'],
  )
  const { runId, taskId } = await agent.call('start_implementation', {
    recommendationId,
    sourceVersion: 1,
    plan: 'Show it.',
  })
  const tests = [{ command: 'npm test', result: 'passed' }]
  t.same(
    await agent.call('report_implementation', { runId, status: 'succeeded', summary: 'Shown.', tests }),
    {
      runId,
      status: 'succeeded',
      taskStatus: 'in_review',
      verification: 'CLIENT_REPORTED',
    },
  )
  const { items } = await agent.call('get_implementation_task', { taskId })
  t.same(
    items.map(({ kind }) => kind),
    ['quote', 'quote', 'report', 'plan'],
  )

  const page = await browser.open('/w/acme/mcp')
  t.match(page.page.text, /Test client/)
  const { value: grantId } = page.page.querySelector('[name=grantId]').attributes
  t.match((await browser.submit(page, { grantId, do: 'revoke' })).page.text, /None yet/)
  await t.rejects(agent.call('list_researches'))
  t.equal(agent.statuses.at(-1), 401)
})

test('the set-up link works once, for a day, and a restart replaces it', async (t) => {
  const world = await createWorld(t, {}, { empty: true })
  const browser = world.browser()
  const first = world.setupUrl()
  await world.restart()
  t.equal((await browser.open(first)).status, 403)
  t.equal((await browser.open('/setup')).status, 403)

  world.advance(DAY - SECOND)
  const late = await browser.open(world.setupUrl())
  t.equal(late.status, 200)
  world.advance(2 * SECOND)
  t.equal((await browser.submit(late, { ...account, workspace: 'Acme' })).status, 403)

  await world.restart()
  const browsers = [world.browser(), world.browser()]
  const forms = await Promise.all(browsers.map((each) => each.open(world.setupUrl())))
  const short = await browsers[0].submit(forms[0], { ...account, password: 'short', workspace: 'Kept' })
  t.match(
    [short.status, short.page.innerHTML],
    [400, /Password must be[^]*value="Kept"/],
    'a refused form keeps what was typed',
  )
  const outcomes = await Promise.all(
    browsers.map((each, index) =>
      each.submit(forms[index], {
        email: `${index}@example.com`,
        password: PASSWORD,
        workspace: `W${index}`,
        sample: [],
      }),
    ),
  )
  t.same(
    outcomes.map(({ status }) => status).toSorted((a, b) => a - b),
    [200, 403],
  )
  t.same([world.events('user.added').length, world.events('research.created').length], [1, 0])
  await world.restart()
  t.equal(world.setupUrl(), undefined)
})

test('the demo tours every step', async (t) => {
  const { steps } = await commandLine(t).json('demo')
  t.same(
    steps.map(({ step }) => step.split(':')[0]),
    [
      'Set-up',
      'OAuth login',
      'Read',
      'Read',
      'Claim',
      'Report',
      'Revoke',
      'Refused report',
      'New login',
      'Release',
      'Second attempt',
    ],
  )
})
