import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { verifyExport } from '@throughline/audit'
import { addUser, eraseUser, invite } from '@throughline/auth'
import { OPERATOR } from '@throughline/events'
import {
  deleteResearch,
  eraseParticipant,
  highlight,
  importResearch,
  listParticipants,
  previewErasure,
} from '@throughline/research'
import { reviewTask, writeTask } from '@throughline/tasks'
import Database from 'better-sqlite3'
import { test } from 'tap'
import { atConsole } from './console.ts'
import { exported, foundIn } from './exports.ts'
import { commandLine } from './processes.ts'
import { createWorld, PASSWORD, reportOn, tablesIn, vtt } from './world.ts'

const CITED = 'My xylophone invoices vanish whenever Casimir prints the quarterly summary'
const UNCITED = 'I keep a marmalade notebook under the counter for everything that goes missing'
const ANSWER = 'The zeppelin screen freezes every single time that I open it'
const DOUBTFUL = 'Honestly it is a quagmire'
const CHOICE = 'Neither satisfied nor dissatisfied with how fast the product is overall these days'

const FILES = {
  title: 'Talks with Ottoline',
  roster:
    'name,email,phone,company,aliases,role\nOttoline Brandvold,otti@fjordkraft.example,+47 555 01 234,Fjordkraft,Otti,\nCasimir Nwosu,cas@example.com,,,,works for Ottoline',
  sources: {
    'Ottoline Brandvold.vtt': vtt(
      'Interviewer: Welcome, Ottoline. What goes wrong?',
      `Ottoline Brandvold: ${CITED}. ${UNCITED}.`,
      `Interviewer: So, ${UNCITED}?`,
      'Casimir Nwosu: Otti at Fjordkraft is right.',
      'Casimir Nwosu: The printer jams as well.',
    ),
    'survey.csv': `Email,How is it?,What is slow?\notti@fjordkraft.example,${CHOICE},${ANSWER}\ncas@example.com,${CHOICE},Nothing at all`,
  },
  report: [
    '## Invoices vanish',
    `BRANDVOLD loses invoices. As she put it, "a marmalade notebook under the counter". Call +47 555 01 234.`,
    `> "${CITED}"\n> — Ottoline`,
    '> "Otti at Fjordkraft is right. The printer jams as well."',
    '> "It is a real kerfuffle"\n> — Ottoline Brandvold',
    `> "${DOUBTFUL}"`,
    'Recommendation: Keep what Ottoline saves.',
  ].join('\n\n'),
}
const THEIRS = [
  'Ottoline',
  'Brandvold',
  'Otti ',
  'Fjordkraft',
  '555 01 234',
  'xylophon',
  'marmalad',
  'zeppelin',
  'kerfuffl',
]

/** A study that holds her in every place that an erasure must reach. */
async function withOttoline(t) {
  const world = await createWorld(t)
  const study = await world.study(FILES)
  const { researchId } = study
  const agent = await world.agent()
  const run = await agent.start(study.recommendations[0], {
    plan: 'P1 said: my xylophone invoices vanish whenever P2 prints the quarterly summary.',
    branch: 'fix/ottoline-brandvold',
  })
  await agent.report(run, 'succeeded', {
    summary: 'Done.',
    tests: [{ command: 'test', result: 'passed', details: 'mail otti@fjordkraft.example' }],
  })
  const [{ tasks }, operator] = [world.modules(), await world.operator()]
  await reviewTask(tasks, operator, 'reopen', { taskId: run.taskId, note: 'Ask Ottoline.' })
  await writeTask(tasks, operator, { title: 'Ring Brandvold', text: `${UNCITED}, she says.` })
  await world.study({ researchId, report: `${FILES.report}\n\nA second version.` })
  await world.study({ report: reportOn('what Ottoline saw') })
  await world.configure({ context: { audience: 'People like Ottoline' } })
  const [{ participantId }] = study.participants
  const erase = (...quotes) => eraseParticipant(world.modules().research, operator, participantId, quotes)
  return { world, study, researchId, agent, run, operator, participantId, erase }
}

async function sameAfterRebuild(t, world) {
  await world.stop()
  const before = tablesIn(world.dataDir)
  await commandLine(t, world.dataDir).json('rebuild')
  t.same(tablesIn(world.dataDir), before, 'a rebuild gives the same tables')
}

test('erased while the server runs, no byte of them is left, and the exports before and after verify', async (t) => {
  const { world, participantId, agent } = await withOttoline(t)
  const earlier = await exported(t, world, { withPayloads: true })
  t.same([foundIn([world.dataDir], THEIRS), foundIn([earlier.folder], THEIRS)], [THEIRS, THEIRS])

  const cli = commandLine(t, world.dataDir)
  t.match(await cli.run(['participant', 'erase', 'acme', participantId], { input: 'n\n' }), {
    code: 1,
    stderr: /3 passages, 2 citations and 6 quotes[^]*\(kept\) "Honestly[^]*Not confirmed/,
  })
  const erasing = cli.run(['participant', 'erase', 'acme', participantId, '--yes'])
  while ((await Promise.race([erasing, agent.call('get_workspace_context')])).workspace);
  t.match(await erasing, { code: 0, stdout: /1 unmatched quote stayed/ })

  const later = await exported(t, world, { withPayloads: true })
  t.same(foundIn([world.dataDir, later.folder], [...THEIRS, 'Casimir', CHOICE, 'printer jams', 'quagmire']), [
    'Casimir',
    CHOICE,
    'printer jams',
    'quagmire',
  ])
  t.match(
    [
      await verifyExport(earlier.folder, earlier.key),
      await verifyExport(later.folder, later.key, earlier.manifest.checkpoint),
    ],
    [{ verified: true }, { verified: true }],
  )
  await sameAfterRebuild(t, world)
  t.same(foundIn([world.dataDir], THEIRS), [])
})

test("their citations read as withdrawn, and others' evidence and the tasks stand", async (t) => {
  const { world, study, researchId, agent, run, operator, erase } = await withOttoline(t)
  await erase()
  const { citationIds } = study.recommendations[0]
  t.match(await agent.call('get_evidence', { researchId, citationIds }), {
    items: [
      { quote: '[withdrawn]', withdrawn: true, participant: null },
      { withdrawn: true },
      {
        quote: '[name] at [company] is right. The printer jams as well.',
        participant: 'P2',
        location: '00:00:30',
      },
    ],
    missing: { length: 0 },
  })
  t.same((await agent.all('get_report', { researchId, version: 1 })).map(({ text }) => text).slice(1, 6), [
    '[name] loses invoices. As she put it, "[withdrawn]". Call [phone].',
    '[withdrawn]',
    '[withdrawn]',
    '"[name] at [company] is right. The printer jams as well."',
    '[withdrawn]',
  ])
  t.match(await agent.task(run), {
    snapshot: { text: 'Keep what [name] saves.' },
    items: { 0: { withdrawn: true }, 5: { text: 'P1 said: [withdrawn].', branch: 'fix/[name]' } },
  })
  t.same(await agent.all('search_research', { query: 'withdrawn', kind: 'evidence' }), [])
  t.match(await agent.call('get_research', { researchId }), { counts: { participants: 1, evidence: 1 } })
  t.same(
    listParticipants(await world.modules().store.view(), operator).map(({ item }) => item.name),
    ['Casimir Nwosu', 'Interviewer'],
  )

  const marked = await highlight(world.modules().research, operator, {
    researchId,
    sourceId: study.sources[0].sourceId,
    part: 0,
    passage: 3,
    words: 'The printer jams',
  })
  t.match(
    await agent.all('get_evidence', { researchId, citationIds: [marked.citationId] }),
    [{ location: '00:00:40' }],
    'times still point into a rewritten passage',
  )
  t.equal((await agent.start(run, { sourceVersion: 2 })).attempt, 2)
})

test('in the console an admin previews, chooses among the unmatched quotes, and erases', async (t) => {
  const { world, researchId, participantId } = await withOttoline(t)
  const path = `/research/${researchId}/roster/${participantId}/erase`
  t.equal(
    (await (await atConsole(world, await world.member())).post(path, { do: 'erase', understood: 'yes' }))
      .status,
    403,
  )
  const admin = await atConsole(world, await world.member('admin'))
  const preview = await admin.open(path)
  t.match(preview.text, /3 passages.*Welcome, Ottoline.*Unmatched quotes.*quagmire/)
  t.match(await preview.send('erase'), { status: 400 })
  t.same(world.events('erasure.begun'), [])
  t.match(
    (
      await preview.send('erase', {
        understood: 'yes',
        quote: preview.page.querySelector('[name=quote]').attributes.value,
      })
    ).text,
    /They are erased/,
  )
  t.same(foundIn([world.dataDir], [...THEIRS, 'quagmir']), [])
  t.match((await admin.open(`/research/${researchId}`)).text, /\[withdrawn\]The participant has been erased/)
})

test('importing the old files again brings nothing of them back, however they are labelled', async (t) => {
  const { world, researchId, erase } = await withOttoline(t)
  await erase()
  const anonymous = Object.fromEntries(
    Object.entries(FILES.sources).map(([name, text]) => [
      name,
      text.replace('Ottoline Brandvold:', 'Speaker 2:').replaceAll(/^\S+@\S+?,|^Email,/gm, ''),
    ]),
  )
  const { title: _, ...files } = FILES
  for (const again of [
    { ...files, researchId },
    { ...FILES, title: 'Ottoline again' },
    { sources: anonymous, report: FILES.report },
  ]) {
    const { warnings } = await world.study(again)
    t.match(warnings.join(), /hold someone who was erased/)
    t.same(foundIn([world.dataDir], THEIRS), [])
  }
  const namesake = await world.study({
    roster: 'name,email\nOttoline Brandvold,another@example.com',
    sources: { 'new.vtt': vtt('Ottoline Brandvold: I am someone else.') },
  })
  t.match(namesake, { participants: [{ name: 'Ottoline Brandvold' }], warnings: { length: 0 } })
})

test('someone who shares a first name or a company keeps both, and a namesake is pointed out', async (t) => {
  const world = await createWorld(t)
  const roster = 'name,company\nAnna Lindqvist,Initech\nAnna Berg,Initech'
  const ours = await world.study({
    roster,
    report: 'Anna Lindqvist and Anna Berg work at Initech. Anna waits.\n\nRecommendation: Hurry.',
  })
  const other = await world.study({
    roster: 'name\nAnna Okafor',
    report: 'Anna knows Anna Lindqvist.\n\nRecommendation: Ask.',
  })
  const twin = await world.study({
    roster: 'name\nAnna Lindqvist',
    report: 'Anna Lindqvist is back.\n\nRecommendation: Greet.',
  })
  const [{ research }, operator, [{ participantId }]] = [
    world.modules(),
    await world.operator(),
    ours.participants,
  ]
  t.match((await previewErasure(research, operator, participantId)).namesakes, [
    { researchId: twin.researchId },
  ])
  await eraseParticipant(research, operator, participantId)
  const person = await atConsole(world)
  t.same(
    await Promise.all(
      [ours, other, twin].map(
        async ({ researchId }) => (await person.open(`/research/${researchId}`)).texts('.report > p')[0],
      ),
    ),
    ['[name] and Anna Berg work at Initech. [name] waits.', 'Anna knows [name].', 'Anna Lindqvist is back.'],
  )
  await sameAfterRebuild(t, world)
})

/** The context, with a hook before each of an erasure's commits and its purge. */
function interrupted(context, before) {
  const hooked = (name) => [name, async (...args) => (await before(), context.store[name](...args))]
  return {
    ...context,
    store: { ...context.store, ...Object.fromEntries(['execute', 'executeAlone', 'purge'].map(hooked)) },
  }
}

test('an erasure that is cut short at any step shows agents no name, and finishes at the next start', async (t) => {
  for (let steps = 1, isCut = true; isCut; steps++) {
    const { world, operator, participantId, agent, researchId } = await withOttoline(t)
    let left = steps
    const dying = interrupted(world.modules().research, () =>
      left-- > 0 ? undefined : Promise.reject(new Error('killed')),
    )
    isCut = await eraseParticipant(dying, operator, participantId).then(
      () => false,
      () => true,
    )
    t.notMatch(
      JSON.stringify(await agent.all('get_report', { researchId })),
      /Ottoline|Brandvold|Fjordkraft/i,
    )
    await world.restart()
    t.same(
      [foundIn([world.dataDir], THEIRS), world.events('participant.erased').length],
      [[], 1],
      `after ${steps} steps`,
    )
  }
})

test('what arrives during an erasure is reached too, and an import planned before it is refused', async (t) => {
  const { world, operator, participantId, agent, run } = await withOttoline(t)
  const { research } = world.modules()
  const live = await agent.start(run, { sourceVersion: 2 })
  const reporting = interrupted(research, async () => {
    if (!world.events('participants.enrolled')[0].payloads[participantId]) return
    await agent.report(live, 'running', { summary: `Ottoline said ${CITED}` })
  })
  let erased
  const slow = interrupted(research, () => (erased ??= eraseParticipant(reporting, operator, participantId)))
  const material = {
    title: 'Late',
    provenance: 'REAL',
    sources: [],
    roster: [{ name: 'Ottoline Brandvold' }],
    moderators: [],
    warnings: [],
  }
  await t.rejects(importResearch(slow, operator, material), { status: 409 })
  t.ok(world.events('run.reported').length > 4)
  t.same(foundIn([world.dataDir], THEIRS), [])
})

test('an erasure is not complete while a reader keeps its bytes in the journal', async (t) => {
  const { world, erase } = await withOttoline(t)
  const reader = new Database(join(world.dataDir, 'log.db'), { readonly: true }).exec(
    'BEGIN; SELECT count(*) FROM events',
  )
  const { log } = world.modules().store
  const { purge } = log
  const purging = Promise.withResolvers()
  log.purge = () => (purging.resolve(), purge())
  const erasing = erase()
  await purging.promise
  await sleep(700)
  t.ok(foundIn([world.dataDir], THEIRS).length > 0)
  t.same(world.events('participant.erased'), [])
  reader.close()
  await erasing
  t.same([foundIn([world.dataDir], THEIRS), world.events('participant.erased').length], [[], 1])
})

test('deleting a study erases its people and its evidence in run text, spares a copy of it, and bars nobody', async (t) => {
  const { world, researchId, operator } = await withOttoline(t)
  const { research } = world.modules()
  const copy = await world.study({ ...FILES, title: 'A copy' })
  await deleteResearch(research, operator, copy.researchId)
  t.notMatch(JSON.stringify(world.events('passages.recorded')), /\[name\]|\[withdrawn\]/)

  await deleteResearch(research, operator, researchId)
  t.same(
    foundIn([world.dataDir], [...THEIRS, 'Casimir', 'printer jams']),
    ['marmalad'],
    'all but a written task, which is no part of the study',
  )
  t.same(listParticipants(await research.store.view(), operator), [])
  t.match((await world.study(FILES)).participants, [{ name: 'Ottoline Brandvold' }])
  await sameAfterRebuild(t, world)
})

test('erasing a user ends their access, and leaves their acts under an id and their name nowhere', async (t) => {
  const world = await createWorld(t)
  const account = { email: 'q.vanterpool@example.com', password: PASSWORD }
  const user = {
    ...account,
    ...(await addUser(world.auth(), OPERATOR, { ...account, name: 'Quillon Vanterpool' })),
  }
  await world.workspace('other')
  await invite(world.auth(), await world.operator('other'), user.email, 'viewer')
  await world.setRole(user, 'member')
  const { recommendations } = await world.study({ report: `By Vanterpool, Quillon\n\n${reportOn('a')}` })
  const agent = await world.login(user, {
    client_id: (await world.register({ client_name: "Quillon Vanterpool's laptop" })).client_id,
  })
  const run = await agent.start(recommendations[0], {
    branch: 'quillon-vanterpool/fix',
    plan: 'Mail Q.Vanterpool@example.com.',
  })
  const earlier = await exported(t, world)
  const traces = ['Quillon', 'Vanterpool']
  t.same(foundIn([world.dataDir], traces), traces)

  await t.rejects(eraseUser(world.auth(), world.owner.email), { status: 409, hint: /owner of acme/ })
  t.match(await commandLine(t, world.dataDir).json('user', 'erase', user.email, '--yes'), {
    userId: user.userId,
  })
  const later = await exported(t, world, { withPayloads: true })
  t.same([foundIn([world.dataDir, later.folder], traces), await agent.status()], [[], 401])
  t.match(await verifyExport(later.folder, later.key, earlier.manifest.checkpoint), { verified: true })
  t.match(
    (await (await atConsole(world)).open(`/tasks/${run.taskId}`)).text,
    /A former user with \[name\]'s laptop.*Mail \[email\]\./,
  )
  await addUser(world.auth(), OPERATOR, account)
  await sameAfterRebuild(t, world)
})
