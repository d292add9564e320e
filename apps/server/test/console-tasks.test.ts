import { EVERYTHING, SEVERITIES, TASK_STATUSES } from '@throughline/events'
import { deleteResearch } from '@throughline/research'
import { countWork, listWork, reviewTask, writeTask } from '@throughline/tasks'
import { test } from 'tap'
import { atConsole, namedStudy } from './console.ts'
import { createWorld, DAY, reportOn, times } from './world.ts'

test('a person saves, dismisses, reopens, releases and accepts, and a refused note is kept', async (t) => {
  const world = await createWorld(t)
  const {
    recommendations: [work],
  } = await world.study({ report: reportOn('a') })
  const [person, agent] = [await atConsole(world), await world.agent(await world.member())]
  const open = () => person.open(`/tasks/${work.recommendationId}`)
  const offers = async () => (await open()).texts('[aria-label=Decide] button')

  t.same(await offers(), ['Save as a task', 'Dismiss'])
  await (await (await open()).send('save')).send('dismiss')
  t.match(await (await open()).send('reopen'), { status: 400, text: /Reopening needs a note/ })
  await (await open()).send('reopen', { note: 'After all.' })
  await agent.start(work)
  t.same(
    [
      await offers(),
      (await (await atConsole(world, await world.member())).open(`/tasks/${work.recommendationId}`)).texts(
        '[aria-label=Decide]',
      ),
    ],
    [['Release the run'], []],
  )
  await (await open()).send('release', { note: 'Too slow.' })

  const second = await agent.start(work)
  await agent.report(second, 'succeeded')
  const outdated = await open()
  await outdated.send('reopen', { note: 'Not quite.' })
  await agent.report(await agent.start(work), 'succeeded')
  const refused = await outdated.send('accept', { note: 'Lovely work.' })
  t.match(
    [refused.status, refused.text, refused.texts('textarea')],
    [409, /Another attempt has been made since/, ['Lovely work.']],
  )
  const accepted = await refused.send('accept')
  t.same(
    accepted
      .texts('.thread h2')
      .map((heading) => heading.replace(/ (?:person|report version).*/, ''))
      .slice(3),
    [
      'Dismissed',
      'Reopened',
      'Plan for attempt 1',
      'Released',
      'Plan for attempt 2',
      'Succeeded Reported by the client',
      'Reopened',
      'Plan for attempt 3',
      'Succeeded Reported by the client',
      'Accepted',
    ],
  )
})

test('Home shows what waits, what is blocked and what is stale', async (t) => {
  const world = await createWorld(t)
  const { recommendations } = await world.study({
    report: reportOn('silent', 'waiting', 'done', 'cut off', 'busy', 'untouched'),
  })
  const [agent, doomed] = [await world.agent(), await world.agent()]
  await agent.start(recommendations[0])
  await agent.report(await agent.start(recommendations[1]), 'blocked')
  await agent.report(await agent.start(recommendations[2]), 'succeeded')
  await doomed.report(await doomed.start(recommendations[3]), 'blocked')
  await world.revoke(doomed)
  const busy = await agent.start(recommendations[4])
  world.advance(DAY)
  await agent.report(busy, 'running')

  const home = await (await atConsole(world)).open()
  t.same(home.texts('.legend a'), ['Open 1', 'In progress 4', 'In review 1', 'Done 0', 'Dismissed 0'])
  t.same(home.texts('.work li > a'), ['Mend done.', 'Mend waiting.', 'Mend cut off.', 'Mend silent.'])
  t.match(home.texts('.news li')[0], /with Service token claimed · 1 day ago.*Mend busy/)
})

test('under every filter and role, the counts are those of the listing, through claims, versions and deletion', async (t) => {
  const world = await createWorld(t)
  const { tasks, research, store } = world.modules()
  const [user, viewer] = [await world.member(), await world.member('viewer')]
  const reportWith = (shift, count) =>
    times(
      count,
      (index) =>
        `- Trouble ${index}. (${SEVERITIES[(index + shift) % 4]})\n  Recommendation: Mend part ${index}.`,
    ).join('\n')
  const [kept, doomed] = [
    await world.study({ report: reportWith(0, 8) }),
    await world.study({ report: reportWith(1, 4) }),
  ]
  await world.study({ report: reportWith(0, 2), complete: false })
  const agent = await world.agent(user)
  const operator = await world.operator()
  for (const [index, status] of ['running', 'succeeded', 'failed', 'succeeded'].entries())
    for (const study of [kept, doomed])
      await agent.report(await agent.start(study.recommendations[index]), status)
  await reviewTask(tasks, operator, 'accept', { recommendationId: kept.recommendations[3].recommendationId })
  await reviewTask(tasks, operator, 'dismiss', { recommendationId: kept.recommendations[4].recommendationId })
  await writeTask(tasks, operator, { title: 'By hand', text: 'Do it.', severity: 'high' })
  await world.study({ researchId: kept.researchId, report: reportWith(2, 6) })
  await deleteResearch(research, operator, doomed.researchId)

  const db = await store.view()
  for (const caller of [await world.asUser(user), await world.asUser(viewer)]) {
    const all = listWork(tasks, db, caller, {}, EVERYTHING)
    const filters = [undefined, kept.researchId].flatMap((researchId) =>
      [undefined, ...SEVERITIES].flatMap((severity) =>
        [false, true].map((mine) => ({ researchId, severity, mine })),
      ),
    )
    const by = (count) =>
      filters.map((filter) =>
        Object.fromEntries(TASK_STATUSES.map((status) => [status, count(filter, status)])),
      )
    const expected = by(
      ({ researchId, severity, mine }, status) =>
        all.filter(
          ({ item, runId }) =>
            item.status === status &&
            (!researchId || item.researchId === researchId) &&
            (!severity || item.severity === severity) &&
            (!mine || (runId && caller.role === 'member')),
        ).length,
    )
    t.same(
      filters.map((filter) => countWork(db, caller, filter)),
      expected,
    )
    t.same(
      by((filter, status) => listWork(tasks, db, caller, { ...filter, status }, EVERYTHING).length),
      expected,
    )
  }
})

test('a long column and a long history are paged without loss', async (t) => {
  const world = await createWorld(t)
  const { recommendations } = await world.study({
    report: reportOn(...times(70, (index) => `part ${index}`)),
  })
  const [person, agent] = [await atConsole(world), await world.agent()]
  async function through(path, selector) {
    const page = await person.open(path)
    const next = page.page.querySelector('[rel=next]')
    return [...page.texts(selector), ...(next ? await through(next.attributes.href, selector) : [])]
  }
  const board = await person.open('/tasks')
  t.same(
    await through(board.page.querySelector('.more').attributes.href, '.work li > a'),
    times(70, (index) => `Mend part ${index}.`),
  )

  const run = await agent.start(recommendations[0])
  await Promise.all(times(320, (index) => agent.report(run, 'running', { summary: `Step ${index}` })))
  t.equal(new Set(await through(`/tasks/${run.taskId}`, '.markdown')).size, 321)
})

test('every note that a person writes on a task is scrubbed', async (t) => {
  const world = await createWorld(t)
  const [work] = (await namedStudy(world)).recommendations
  const [person, agent] = [await atConsole(world), await world.agent()]
  const run = await agent.start(work)
  for (const action of ['release', 'dismiss', 'reopen'])
    await (await person.open(`/tasks/${run.taskId}`)).send(action, { note: 'Ask Ottoline.' })
  t.same(
    (await agent.task(run)).items.slice(1, 4).map(({ text }) => text),
    times(3, () => 'Ask P1.'),
  )
})

test('no Markdown makes a page many times its own size', async (t) => {
  const world = await createWorld(t)
  const [work] = (await world.study({ report: reportOn('a') })).recommendations
  const agent = await world.agent()
  const run = await agent.start(work, { plan: '| a | b |\n|---|---|\n| 1 | 2 |' })
  const table = `${'x|'.repeat(256)}\n${'-|'.repeat(256)}\n${'x\n'.repeat(255)}\n`.repeat(5)
  const references = `[a]: https://example.com/${'x'.repeat(4000)}\n\n${'[a] '.repeat(900)}`
  for (const summary of [table, table.replaceAll('\n', '\r'), references])
    await agent.report(run, 'running', { summary })
  const { page, texts } = await (await atConsole(world)).open(`/tasks/${run.taskId}`)
  t.same([page.toString().length < 60_000, texts('td')], [true, ['1', '2']])
})
