import { addUser, eraseUser } from '@throughline/auth'
import { OPERATOR } from '@throughline/events'
import { deleteResearch, eraseParticipant, listParticipants, previewErasure } from '@throughline/research'
import { reviewTask, writeTask } from '@throughline/tasks'
import { test } from 'tap'
import { exported, foundIn } from './exports.ts'
import { createWorld, PASSWORD, reportOn, vtt } from './world.ts'

const SAID = 'The marmalade dropdown hides my overdue invoices every week'
const FILES = {
  roster: 'name,email,company\nZoë Brâncuși,z@x.example,Fjordkraft\nCasimir Nwosu,c@x.example,Fjordkraft',
  sources: {
    'a.vtt': vtt(
      `Zoë Brâncuși: ${SAID}. My divorce made the bookkeeping unbearable last winter.`,
      'Interviewer: So your divorce made the bookkeeping unbearable last winter?',
      'Casimir Nwosu: Zoë hid my xylophone invoices from Zoë again. The Brancusis are nice.',
    ),
  },
  report: `## Trouble at Fjordkraft\n\n> "${SAID}"\n\n> "Zoë hid my xylophone invoices from Zoë again"\n\nRecommendation: Mend it.`,
}

async function studied(t, files = FILES) {
  const world = await createWorld(t)
  const study = await world.study(files)
  const [{ research, tasks }, operator] = [world.modules(), await world.operator()]
  const erase = (index) => eraseParticipant(research, operator, study.participants[index].participantId)
  return {
    world,
    study,
    research,
    tasks,
    operator,
    erase,
    left: (...words) => foundIn([world.dataDir], words),
  }
}

test('two erasures at once leave nothing that the two shared', async (t) => {
  const people = await studied(t)
  await Promise.all([0, 1].map(people.erase))
  t.same(people.left('Fjordkraft'), [])

  const { world, study, research, operator, left } = await studied(t)
  const copy = await world.study({ roster: FILES.roster })
  await world.study({ report: reportOn('what Casimir Nwosu saw') })
  await Promise.all([study, copy].map(({ researchId }) => deleteResearch(research, operator, researchId)))
  t.same(left('Nwosu'), [])
})

test("escaped forms and a moderator's echo go, and the preview names near spellings", async (t) => {
  const { world, study, research, operator, erase, left } = await studied(t)
  const agent = await world.agent()
  const plan = String.raw`{"q":"The marmalade dropdown hides\nmy overdue invoices every week","n":"Zo\u00eb Br\u00e2ncu\u0219i"} 100%`
  const run = await agent.start(study.recommendations[0], { plan })
  await agent.report(run, 'running', {
    pullRequestUrl: 'https://git.example/new?title=Zo%C3%AB%20Br%C3%A2ncu%C8%99i&a=%20',
  })
  t.same((await previewErasure(research, operator, study.participants[0].participantId)).spellings, [
    'Brancusis',
  ])
  await erase(0)
  t.match((await agent.task(run)).items.slice(-2), [
    { pullRequestUrl: 'https://git.example/new?title=[name]&a=%20' },
    { text: '{"q":"[withdrawn]","n":"[name]"} 100%' },
  ])
  t.same(left('marmalade', 'divorce'), [])
  await world.study(FILES)
  t.same(left('marmalade', 'divorce'), [], 'also when the files come again')
})

test('what is written on a task after the erasure does not bring them back', async (t) => {
  const { world, study, tasks, operator, erase, left } = await studied(t)
  const agent = await world.agent()
  const first = await agent.start(study.recommendations[0])
  await erase(0)
  const text = `Brâncuși said: ${SAID}. Casimir agrees.`
  await agent.release(first, { reason: text })
  const run = await agent.start(first, { plan: text })
  await agent.report(run, 'succeeded', { summary: text })
  await reviewTask(tasks, operator, 'accept', { taskId: run.taskId, note: text })
  await writeTask(tasks, operator, { title: 'Ring Zoë Brâncuși', text: SAID })
  t.same(left('marmalade', 'ncu\u00c8\u0099i'), [])
  t.ok(
    (await agent.task(run)).items.some((item) => item.text === '[name] said: [withdrawn]. Casimir agrees.'),
  )
})

test("after two erasures, old files bring back neither's words", async (t) => {
  const { world, erase, left } = await studied(t)
  await erase(0)
  await erase(1)
  await world.study(FILES)
  await world.study({ report: FILES.report })
  await world.study({ sources: { 'b.vtt': FILES.sources['a.vtt'].replace('Casimir Nwosu:', 'Speaker 3:') } })
  t.same(left('xylophone', 'marmalade'), [])
})

test('later studies keep other people who answer alike, and words that are merely part of the name', async (t) => {
  const choices = [
    'Not at all satisfied',
    'Neither satisfied nor dissatisfied with how fast the product is overall',
  ]
  for (const choice of choices) {
    const { world, erase } = await studied(t, {
      sources: {
        's.csv': `Name,Email,How is it?\nPriya Nair,p@x.example,${choice}\nBo Chen,b@x.example,Fine`,
      },
    })
    await erase(0)
    const later = await world.study({
      sources: {
        'named.csv': `Email,How is it?\nnew@y.example,${choice}\nother@y.example,Good`,
        'anonymous.csv': `How is it?,Why?\nGood,It works\n${choice},\n${choice},Exports break`,
        'talk.vtt': vtt('Tom Vale: Nair Logistics ship it.'),
      },
    })
    t.notMatch(later.warnings.join(), /erased/)
    t.match(JSON.stringify(world.events('passages.recorded')), 'Nair Logistics')
  }
})

test("erasing a user leaves ordinary words, other workspaces' namesakes and clients' addresses", async (t) => {
  const world = await createWorld(t)
  await world.workspace('other')
  const text = 'In the user test, the lean plan failed. Le An agrees.'
  for (const slug of ['acme', 'other'])
    await world.study({ slug, report: `${text}\n\nRecommendation: Mend it.` })
  await world.register({ redirect_uris: ['http://localhost:4567/le-an'] })
  for (const [index, name] of ['Test User', 'Le An'].entries()) {
    const email = `gone${index}@example.com`
    await addUser(world.auth(), OPERATOR, { email, name, password: PASSWORD })
    await world.setRole({ email }, 'member')
    await eraseUser(world.auth(), email)
  }
  t.same(
    world.events('fields.recorded').map(({ payloads }) => payloads[0].value.text),
    [text.replace('Le An', '[name]'), text],
  )
  t.same(world.events('client.registered')[0].payloads.client.value.redirectUris, [
    'http://localhost:4567/le-an',
  ])
})

test("a survey's short form of a name does not replace the roster's", async (t) => {
  const { research, operator } = await studied(t, {
    roster: FILES.roster,
    sources: { 's.csv': 'Name,Email,How is it?\nZ. Brancusi,z@x.example,Slow\nBo Chen,b@x.example,Fine' },
  })
  t.match(listParticipants(await research.store.view(), operator)[0].item, {
    name: 'Zoë Brâncuși',
    email: 'z@x.example',
  })
})

test('an export that begins in the future is empty, and is refused', async (t) => {
  await t.rejects(exported(t, await createWorld(t), { from: '2031-01-01' }), {
    message: 'No event lies in that range',
  })
})
