import { completeResearch, deleteResearch } from '@throughline/research'
import { reviewTask, saveTask, writeTask } from '@throughline/tasks'
import { test } from 'tap'
import { createWorld, DAY, reportOn, SECOND, vtt } from './world.ts'

async function scene(t, ...topics) {
  const world = await createWorld(t)
  const study = await world.study({ report: reportOn('the export', 'the search', ...topics) })
  const user = await world.member()
  const review = async (verdict, { taskId }, note) =>
    reviewTask(world.modules().tasks, await world.operator(), verdict, { taskId, note })
  return {
    world,
    user,
    review,
    researchId: study.researchId,
    work: study.recommendations,
    agent: await world.agent(user),
  }
}

test('a claim saves a snapshot that later reports never change', async (t) => {
  const world = await createWorld(t)
  const { researchId, recommendations } = await world.study({
    sources: { 'a.vtt': vtt('Ada Byrne: The export forgets my filter.') },
    report:
      'Exports hold every row.\n\n> The export forgets my filter.\n\nRecommendation: Export only the filtered rows.',
  })
  const [{ recommendationId, citationIds }] = recommendations
  const agent = await world.agent()
  const preview = await agent.call('get_implementation_task', { recommendationId })
  t.match(preview, {
    task: null,
    latestRun: null,
    sourceVersion: 1,
    items: [{ kind: 'quote', quote: 'The export forgets my filter.' }],
  })
  t.match(preview.snapshot, {
    text: 'Export only the filtered rows.',
    finding: 'Exports hold every row.',
    citationIds,
    reportVersion: 1,
  })
  const run = await agent.start({ recommendationId })
  t.match(await agent.task(run), { sourceChanged: false, task: { status: 'in_progress' } })

  await world.study({
    researchId,
    report: 'Exports hold every row.\n\nRecommendation: Export only the filtered rows, as CSV.',
  })
  const changed = await agent.task(run)
  t.same(changed.snapshot, preview.snapshot)
  t.match(changed, {
    sourceChanged: true,
    sourceVersion: 2,
    current: { text: 'Export only the filtered rows, as CSV.' },
    items: [{ kind: 'quote' }],
  })

  await world.study({ researchId, report: reportOn('something else') })
  await agent.release(run)
  t.match(await agent.task(run), { withdrawn: true, snapshot: preview.snapshot })
  t.match(await agent.start(run, { sourceVersion: 3 }), { status: 409, error: /withdrawn/ })
})

test('people save, write and dismiss tasks', async (t) => {
  const { world, agent, work, review } = await scene(t)
  const [{ tasks }, operator] = [world.modules(), await world.operator()]
  const saved = await saveTask(tasks, operator, { recommendationId: work[0].recommendationId })
  const written = await writeTask(tasks, operator, { title: 'Tidy up', text: 'Write to ada@example.com.' })
  await review('dismiss', saved)
  t.match(await agent.all('list_implementation_tasks'), [
    { kind: 'task', title: 'Tidy up', sourceVersion: 1, researchId: null },
    { kind: 'task', taskId: saved.taskId, status: 'dismissed' },
    { kind: 'recommendation', status: 'open' },
  ])
  t.equal((await agent.task(written)).snapshot.text, 'Write to [email].')
  t.match(
    [await agent.start(saved), await agent.start(written, { sourceVersion: 2 }), await agent.start(written)],
    [{ status: 409 }, { status: 409 }, { attempt: 1 }],
  )
})

test('a claim needs the latest source version, and claimed work is never offered twice', async (t) => {
  const { world, agent, work, researchId } = await scene(t)
  const run = await agent.start(work[0])
  await world.study({ researchId, report: reportOn('the menu', 'the search', 'the export') })
  const listed = await agent.all('list_implementation_tasks')
  t.match(listed, [
    { kind: 'recommendation', title: 'Mend the menu.', sourceVersion: 2 },
    { kind: 'recommendation', recommendationId: work[1].recommendationId },
    { kind: 'task', taskId: run.taskId, sourceChanged: false, sourceVersion: 2 },
  ])
  t.equal(listed.length, 3)
  for (const sourceVersion of [0, 1, 3])
    t.match(await agent.start(work[1], { sourceVersion }), {
      status: 409,
      error: /^Task source version changed$/,
    })
  t.match(await agent.start(work[1], { sourceVersion: 2 }), { status: 'running' })
})

test("a draft's recommendations are not offered until it is completed", async (t) => {
  const world = await createWorld(t)
  const { researchId, recommendations } = await world.study({ report: reportOn('export'), complete: false })
  const agent = await world.agent()
  t.same(await agent.all('list_implementation_tasks'), [])
  t.match(await agent.start(recommendations[0]), { status: 409, error: /not completed/ })
  await completeResearch(world.modules().research, await world.operator(), researchId)
  t.match(await agent.start(recommendations[0]), { attempt: 1 })
})

test('a run stays with its grant through a refresh, and a new login cannot report into it', async (t) => {
  const { world, user, work } = await scene(t)
  const first = await world.login(user)
  const run = await first.start(work[0])
  t.match(await (await first.refresh()).report(run, 'running'), { taskStatus: 'in_progress' })
  for (const other of [await world.login(user), await world.agent(world.owner)]) {
    t.match(await other.report(run, 'succeeded'), {
      status: 403,
      hint: /release_implementation.*start_implementation/,
    })
    t.match((await other.task(run)).latestRun, { canReport: false, canRelease: true })
  }
  const mine = async (who) =>
    (await (await world.agent(who)).all('list_implementation_tasks', { mine: true })).map(
      ({ taskId }) => taskId,
    )
  t.same([await mine(user), await mine(world.owner)], [[run.taskId], []], 'mine is by user')
})

test('success waits for a person, failure reopens, and both are final', async (t) => {
  const { world, agent, work, review } = await scene(t)
  for (const [index, status, taskStatus] of [
    [0, 'succeeded', 'in_review'],
    [1, 'failed', 'open'],
  ]) {
    const run = await agent.start(work[index])
    t.match(await agent.report(run, 'blocked'), { taskStatus: 'in_progress' })
    const first = await agent.report(run, status)
    t.equal(first.taskStatus, taskStatus)
    const recorded = world.events('run.%').length
    t.same(await agent.report(run, status), first, 'the same report again')
    t.match(
      [
        await agent.report(run, status, { summary: 'Other' }),
        await agent.report(run, 'running'),
        await agent.release(run),
      ],
      [{ status: 409 }, { status: 409 }, { status: 409 }],
    )
    t.equal(world.events('run.%').length, recorded)
  }
  const [succeeded, failed] = await agent.all('list_implementation_tasks')
  t.match(await agent.start(succeeded), { status: 409 })
  await t.rejects(review('accept', failed), { status: 409 })
  t.match(await review('accept', succeeded), { status: 'done' })
  t.match([await agent.start(succeeded), await agent.start(failed)], [{ status: 409 }, { attempt: 2 }])
})

test('a run is released by its user or an admin, and by any member only once it is stale', async (t) => {
  const { world, user, agent, work } = await scene(t, 'the menu')
  const [colleague, admin] = [
    await world.agent(await world.member()),
    await world.agent(await world.member('admin')),
  ]

  for (const releaser of [await world.agent(user), admin]) {
    const run = await agent.start(work[0])
    t.match(await colleague.release(run), { status: 403 })
    t.same(await releaser.release(run), { runId: run.runId, status: 'cancelled', taskStatus: 'open' })
    t.match(await agent.report(run, 'running'), { status: 409 }, 'a cancelled run takes no report')
    t.match(await releaser.release(run), { status: 409 })
  }

  const [silent, blocked, orphan] = [
    await agent.start(work[0]),
    await agent.start(work[1]),
    await agent.start(work[2]),
  ]
  t.match(await agent.release({ taskId: blocked.taskId, runId: silent.runId }), { status: 404 })
  await agent.report(blocked, 'blocked')
  world.advance(DAY - SECOND)
  await agent.report(orphan, 'running')
  t.match(
    [(await colleague.task(silent)).latestRun, await colleague.release(silent)],
    [{ stale: false, canRelease: false }, { status: 403 }],
  )
  world.advance(2 * SECOND)
  t.match(
    await colleague.task(silent),
    { task: { status: 'in_progress' }, latestRun: { stale: true, canRelease: true } },
    'nothing is released by itself',
  )
  t.match(
    [await colleague.release(silent), await colleague.release(blocked), await colleague.release(orphan)],
    [{ status: 'cancelled' }, { status: 403 }, { status: 403 }],
  )
  await world.revoke(agent)
  t.match(
    [await colleague.release(blocked), await colleague.release(orphan)],
    [{ status: 'cancelled' }, { status: 'cancelled' }],
  )
})

test('a blocked run goes stale when its grant expires', async (t) => {
  const { world, user, agent, work } = await scene(t)
  const brief = await world.agent(user, { days: 2 })
  const run = await brief.start(work[0])
  await brief.report(run, 'blocked')
  world.advance(2 * DAY - SECOND)
  t.equal((await agent.task(run)).latestRun.stale, false)
  world.advance(2 * SECOND)
  t.equal((await agent.task(run)).latestRun.stale, true)
})

test('a new attempt reads the earlier plans, reports and review notes, newest first', async (t) => {
  const { world, agent, work, review } = await scene(t)
  const run = await agent.start(work[0], { plan: 'First plan' })
  await agent.report(run, 'succeeded', {
    summary: 'First result',
    pullRequestUrl: 'https://example.com/pull/1',
  })
  await t.rejects(review('reopen', run), { status: 400 })
  await review('reopen', run, 'Not on phones')
  const next = await world.agent()
  await next.start(run, { plan: 'Second plan' })
  t.match((await next.task(run)).items, [
    { kind: 'plan', attempt: 2, text: 'Second plan' },
    { kind: 'review', text: 'Not on phones' },
    {
      kind: 'report',
      attempt: 1,
      text: 'First result',
      verification: 'CLIENT_REPORTED',
      pullRequestUrl: 'https://example.com/pull/1',
    },
    { kind: 'plan', attempt: 1, text: 'First plan' },
  ])
})

test('an idempotency key holds per grant, tool and target, across a restart, and never skips the access check', async (t) => {
  const { world, user, agent, work } = await scene(t)
  const key = { idempotencyKey: 'k'.repeat(100) }
  const run = await agent.start(work[0], key)
  const [report, release] = [await agent.report(run, 'running', key), await agent.release(run, key)]
  t.match(await agent.start(work[1], key), { status: 'running' }, 'another target')
  await world.restart()

  const recorded = world.events('run.%').length
  t.same(
    [
      await agent.start(work[0], key),
      await agent.start(run, key),
      await agent.report(run, 'running', key),
      await agent.release(run, key),
    ],
    [run, run, report, release],
  )
  t.match(
    [
      await agent.start(work[0], { ...key, plan: 'Other' }),
      await agent.report(run, 'blocked', key),
      await agent.release(run, { ...key, reason: 'Other' }),
    ],
    [
      { status: 409, error: /idempotencyKey/ },
      { status: 409, error: /idempotencyKey/ },
      { status: 409, error: /idempotencyKey/ },
    ],
  )
  t.equal(world.events('run.%').length, recorded)
  t.match(await (await world.agent(user)).start(work[0], key), { attempt: 2 }, 'another grant')
  for (const idempotencyKey of ['', 'k'.repeat(101)])
    t.match(await agent.start(work[0], { idempotencyKey }), { status: 400 })

  await world.setRole(user, 'viewer')
  t.match(await agent.start(work[0], key), { status: 403 })
})

test('deleted research is gone from every read, and a live run on it can still end', async (t) => {
  const { world, agent, work, researchId } = await scene(t, 'the menu')
  const [reported, released] = [await agent.start(work[0]), await agent.start(work[1])]
  await deleteResearch(world.modules().research, await world.operator(), researchId)

  for (const [tool, input] of [
    ['get_research', { researchId }],
    ['get_report', { researchId }],
    ['get_evidence', { researchId, citationIds: ['c0'] }],
    ['search_research', { researchId, query: 'export' }],
    ['list_implementation_tasks', { researchId }],
    ['get_implementation_task', { recommendationId: work[2].recommendationId }],
  ]) {
    t.match(await agent.call(tool, input), { status: 404 }, tool)
  }
  t.same(
    [await agent.all('list_researches'), await agent.all('search_research', { query: 'export' })],
    [[], []],
  )
  const listed = await agent.all('list_implementation_tasks')
  t.same(
    listed.map(({ taskId }) => taskId),
    [reported.taskId, released.taskId],
  )
  t.notMatch(JSON.stringify([listed, await agent.task(reported)]), /export|search\.|Trouble/)
  t.equal((await agent.task(reported)).snapshot, null)
  t.same(
    await (
      await world.agent(await world.member('viewer'), { scopes: ['tasks:read'] })
    ).all('list_implementation_tasks'),
    [],
  )

  t.match(
    [await agent.report(reported, 'succeeded'), await agent.release(released)],
    [{ taskStatus: 'in_review' }, { taskStatus: 'open' }],
  )
  t.match(await agent.start(released), { status: 409, error: /deleted/ })
})
