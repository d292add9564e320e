import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { eraseOldAccesses, verifyExport } from '@throughline/audit'
import { unzipSync } from 'fflate'
import { test } from 'tap'
import { atConsole, namedStudy } from './console.ts'
import { foundIn } from './exports.ts'
import { commandLine } from './processes.ts'
import { clientOf, createWorld, DAY, HOUR, reportOn, scratch, times } from './world.ts'

const accessesIn = (world) =>
  world
    .events('access.recorded')
    .flatMap(({ workspaceId, payloads }) =>
      (payloads?.accesses.value ?? []).map(([, ...rest]) => [workspaceId, ...rest]),
    )

test('every refusal of someone known is on record, and a stranger leaves none', async (t) => {
  const world = await createWorld(t, { THROUGHLINE_RATE_LIMIT: '3' })
  const outsider = await world.workspace('other')
  const { workspaceId } = await world.operator()
  const [busy, revoked, login] = [await world.agent(), await world.agent(), await world.login()]
  await busy.rpc('tools/list')
  await busy.call('no_such_tool')
  await busy.call('get_report', {})
  await Promise.all(times(5, () => busy.call('list_researches')))
  await world.revoke(revoked)
  await Promise.all(times(5, () => revoked.status()))
  await clientOf(world.endpoint('other'), login.token).status()
  await login.refresh({ scope: 'audit:read' })
  await clientOf(world.endpoint(), 'tl_access_unknown').status()
  const { client_id } = await world.register()
  await world.consent(world.owner, { client_id }, { decision: 'deny' })
  await atConsole(world, outsider).then((person) => person.open('/research'))
  await world.stop()

  t.same(
    accessesIn(world)
      .filter(([, , call]) => call !== 'console.home')
      .toSorted(([one], [other]) => Number(one === null) - Number(other === null)),
    [
      [workspaceId, busy.grantId, 'tools/list', 200, ''],
      [workspaceId, busy.grantId, 'mcp', 400, ''],
      [workspaceId, busy.grantId, 'get_report', 400, ''],
      [workspaceId, busy.grantId, 'mcp', 429, ''],
      [workspaceId, revoked.grantId, 'mcp', 401, ''],
      [workspaceId, login.grantId, 'mcp', 401, ''],
      [workspaceId, login.grantId, 'oauth.token', 400, ''],
      [workspaceId, world.owner.userId, 'console.consent.deny', 403, client_id],
      [null, outsider.userId, 'console', 404, workspaceId],
    ],
  )
})

test('the audit page filters by person, connection, task, study, type and time', async (t) => {
  const world = await createWorld(t)
  const [ours, another] = [
    await world.study({ report: reportOn('a', 'b') }),
    await world.study({ report: reportOn('c') }),
  ]
  const engineer = await world.member()
  const [first, second, owners] = [
    await world.agent(engineer),
    await world.agent(engineer),
    await world.agent(),
  ]
  const foreign = await world.agent(await world.workspace('other'), { slug: 'other' })
  const [{ recommendationId }] = ours.recommendations
  world.advance(DAY)
  await first.call('get_implementation_task', { recommendationId })
  await second.call('get_report', { researchId: another.researchId })
  await foreign.call('get_report', { researchId: ours.researchId })
  await world.restart()
  world.advance(HOUR)
  const run = await first.start({ recommendationId })
  await owners.report(run, 'failed')
  await world.restart()
  await world.revoke(first)

  const person = await atConsole(world)
  const rows = async (query) =>
    (await person.open(`/audit?${query}`))
      .texts('.trail td code')
      .toReversed()
      .filter((what) => !what.startsWith('console.'))
  const claim = ['task.saved', 'run.started']
  t.same(await rows(`connection=${first.grantId}`), [
    'grant.issued',
    'get_implementation_task',
    ...claim,
    'grant.revoked',
  ])
  t.same(await rows(`person=${engineer.userId}&type=reads`), ['get_implementation_task', 'get_report'])
  for (const task of [run.taskId, recommendationId, `${world.origin}/w/acme/tasks/${run.taskId}`])
    t.same(await rows(`task=${task}`), ['get_implementation_task', ...claim, 'report_implementation'])
  t.same(await rows(`study=${ours.researchId}&since=2030-01-02`), [
    'get_implementation_task',
    ...claim,
    'report_implementation',
  ])
  t.same(await rows('type=refusals'), ['report_implementation'])
  t.same(await rows('type=report.published'), ['report.published', 'report.published'])
  t.same(await rows('since=2030-01-02T00:00&until=2030-01-02T00:59'), [
    'get_implementation_task',
    'get_report',
  ])
  for (const query of [`connection=${foreign.grantId}`, 'task="OR"*', 'type=NOT', 'task=*'])
    t.same(await rows(query), [], query)
  t.match((await person.open(`/audit?type=run.started`)).texts('.trail tbody tr'), [
    new RegExp(`${engineer.email} with Service token.*Mend a\\..*2030-01-02 01:00:00`),
  ])
  t.equal((await (await atConsole(world, engineer)).open('/audit')).status, 403)
})

test('the calls of one access record are paged without loss', async (t) => {
  const world = await createWorld(t)
  const agent = await world.agent()
  await Promise.all(times(120, () => agent.call('list_researches')))
  await world.restart()
  const person = await atConsole(world)
  const counts = []
  for (let path = `/audit?type=reads&connection=${agent.grantId}`; path;) {
    const { texts, page } = await person.open(path)
    counts.push(texts('.trail tbody tr').length)
    path = page.querySelector('[rel=next]')?.attributes.href
  }
  t.same(counts, [50, 50, 20])
})

test('a download is a signed export of the workspace, and is itself on record', async (t) => {
  const world = await createWorld(t)
  await namedStudy(world)
  const { open, browser } = await atConsole(world)
  const page = await open('/audit')
  t.match(await page.send('download', { until: '2029-01-01T00:00' }), {
    status: 404,
    text: /No event lies in that range/,
  })

  const cookie = Array.from(browser.cookies, (pair) => pair.join('=')).join('; ')
  const body = new URLSearchParams({
    do: 'download',
    payloads: 'yes',
    _csrf: page.page.querySelector('[name=_csrf]').attributes.value,
  })
  const response = await fetch(`${world.origin}/w/acme/audit`, { method: 'POST', headers: { cookie }, body })
  t.match(response.headers.get('content-disposition'), 'acme-audit-2030-01-01-ndjson.zip')
  const folder = scratch(t)
  for (const [name, bytes] of Object.entries(unzipSync(await response.bytes())))
    writeFileSync(join(folder, name), bytes)
  t.match(await verifyExport(folder, page.texts('#download pre')[0].replaceAll(/(?<=-) | (?=-)/g, '\n')), {
    verified: true,
    workspaceId: (await world.operator()).workspaceId,
  })
  t.same(foundIn([folder], ['Ottoline']), ['Ottoline'])
  t.match(world.events('audit.exported'), [
    { actor: { userId: world.owner.userId }, data: { withPayloads: true } },
  ])
})

test('access records are kept by default, and with a retention are erased once their day is that old', async (t) => {
  const world = await createWorld(t)
  const agent = await world.agent(world.owner, { days: 90 })
  const [old, recent] = ['aaaaaaaa-1111-4111-8111-abcdefabcdef', 'bbbbbbbb-2222-4222-8222-fedcbafedcba']
  const traces = [old, recent].flatMap((id) => [id, id.replaceAll('-', '').slice(8)])
  await agent.call('get_research', { researchId: old })
  await world.restart()
  world.advance(DAY)
  await agent.call('get_research', { researchId: recent })
  await world.restart()
  world.advance(30 * DAY)
  await world.restart()
  await eraseOldAccesses(world.modules().store, 31)
  await (await atConsole(world)).open('/audit')
  t.same(foundIn([world.dataDir], traces), traces)

  for (let start = 0; start < 2; start++) await world.restart({ THROUGHLINE_ACCESS_RETENTION_DAYS: '30' })
  await world.restart()
  t.same((await (await atConsole(world)).open('/audit?type=refusals')).texts('.trail tbody tr').length, 1)
  await world.stop()
  t.same(foundIn([world.dataDir], traces), traces.slice(2))
  t.match(world.events('payloads.erased'), { length: 1 })
  t.match(await commandLine(t, world.dataDir).run(['rebuild']), { code: 0 })
})
