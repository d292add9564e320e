import { test } from 'tap'
import { atConsole, INTERVIEW, namedStudy, REPORT } from './console.ts'
import { foundIn } from './exports.ts'
import { commandLine } from './processes.ts'
import { createWorld, reportOn, tablesIn, times, vtt } from './world.ts'

const HEADING = { title: 'Exports', provenance: 'REAL' }

async function start(t) {
  const world = await createWorld(t)
  const [person, agent] = [await atConsole(world), await world.agent()]
  const quotesOf = async (query) =>
    (await agent.all('search_research', { query, kind: 'evidence' })).map(({ snippet }) => snippet)
  return { world, person, agent, quotesOf }
}

const optionOf = ({ page }, label, choice) =>
  page.querySelectorAll(`[aria-label^="${label}"] option`).find(({ text }) => text.startsWith(choice))
    .attributes.value

test('a preview stores nothing, and outlives a restart and a refusal with its files and corrections', async (t) => {
  const { world, person, quotesOf } = await start(t)
  const files = { 'Gespräch "1".vtt': INTERVIEW, 'report.md': REPORT, 'talk.mp4': 'x' }
  const preview = await (await person.open('/research/new')).send('preview', HEADING, files)
  t.match(preview.text, /Transcript: 3 speakers, 3 turns.*1 recommendation\. 1 quote matched/)
  t.match(preview.text, /talk\.mp4 is left out/)
  await world.restart()
  t.same(foundIn([world.dataDir], ['Ottoline']), [])

  const moderator = optionOf(preview, 'Part of Ottoline', 'Moderator')
  const refused = await preview.send('import', { title: '', moderator })
  t.match([refused.status, refused.text], [400, /needs a title.*report\.md/])
  const again = await refused.send('preview', { title: 'Exports' })
  t.match(again.text, /it is a moderator's words/)
  const imported = await again.send('import', {
    moderator: optionOf(again, 'Part of Ottoline', 'Participant'),
  })
  t.match([imported.url.pathname, imported.text], [/research\/[\da-f-]{36}$/, /Imported/])
  t.same(await quotesOf('export'), ['The export is slow, and P2 prints it'])
  t.match(
    (await again.send('import', { moderator: '' })).text,
    /Nothing changed/,
    'sending it twice makes one study',
  )
})

test('every file that cannot be read is named, and a mended one takes its place', async (t) => {
  const { world, person } = await start(t)
  const files = {
    'a.vtt': INTERVIEW,
    'b.docx': 'no zip',
    'roster.csv': 'colour\nred',
    'report.md': REPORT,
    'findings.md': REPORT,
  }
  const faulty = await (await person.open('/research/new')).send('preview', HEADING, files)
  t.match(
    [faulty.status, faulty.texts('.fault')],
    [400, [/^b\.docx/, /^roster\.csv.*"name" column/, /^findings\.md: a study has one report/]],
  )
  t.equal((await faulty.send('preview', { do: 'import' })).status, 400)
  const part = ['source', 'unused', 'roster', 'report', 'unused']
  const mended = await faulty.send(
    'preview',
    { part },
    { 'roster.csv': 'name,company\nCasimir Nwosu,Initech' },
  )
  t.match([mended.status, mended.text], [200, /roster\.csv: this replaced/])
  t.same(world.events('import.started'), [])
  await mended.send('import')
  t.match(world.events('source.added'), { length: 1 })
})

test('an upload past the limit is refused, and the earlier files are kept', async (t) => {
  const { person } = await start(t)
  const preview = await (await person.open('/research/new')).send('preview', HEADING, { 'a.vtt': INTERVIEW })
  const refused = await preview.send('preview', {}, { 'film.mp4': Buffer.alloc(50 * 1024 * 1024) })
  t.match([refused.status, refused.text], [413, /up to 1,000 files and 50 MB.*Files 1 .*a\.vtt/])
})

test("a survey's column can be left out, read, or declared to hold names", async (t) => {
  const { person, world, agent, quotesOf } = await start(t)
  const survey =
    'Timestamp,Alias in class,Secret wish?,What is slow?\n2029-01-05 10:00,Zebulon,A pony,Zebulon here and the export crawls\n2029-01-05 11:00,Quirina,A kite,Nothing'
  const files = {
    'survey.csv': survey,
    'report.md': '## Slow\n\n> "Zebulon here and the export crawls"\n\nRecommendation: Hurry.',
  }
  const preview = await (await person.open('/research/new')).send('preview', HEADING, files)
  const column = [
    optionOf(preview, 'Use of column 2', "Respondents' names"),
    optionOf(preview, 'Use of column 3', 'Left out'),
  ]
  const imported = await (await preview.send('preview', { column })).send('import')
  t.same(await quotesOf('export'), ['P1 here and the export crawls'])
  t.notMatch(JSON.stringify(world.events()), /pony/)
  const [{ researchId, citationId }] = await agent.all('search_research', {
    query: 'export',
    kind: 'evidence',
  })
  t.match(await agent.all('get_evidence', { researchId, citationIds: [citationId] }), [
    { question: 'What is slow?' },
  ])
  const source = await person.open(imported.page.querySelector('figcaption a').attributes.href)
  t.same(
    [source.texts('.question')[0], source.texts('li mark')],
    ['What is slow?', ['Zebulon here and the export crawls']],
  )
})

test('a highlight is the very words, scrubbed, until it is removed', async (t) => {
  const { world, person, quotesOf } = await start(t)
  const { researchId, sources, recommendations } = await namedStudy(world)
  const path = `/research/${researchId}/sources/${sources[0].sourceId}`
  const mark = (passage, words) => person.post(path, { do: 'highlight', part: '0', passage, words })

  t.match(
    [
      await mark('0', 'What goes wrong'),
      await mark('2', 'I always find the print button'),
      await mark('9', 'x'),
    ],
    [
      { status: 400, text: /moderator's words/ },
      { status: 400, text: /did not say these words.*I always find the print button/ },
      { status: 404 },
    ],
  )
  await mark('2', 'i never find … on the FIRST try')
  const marked = await mark('2', 'I never find … on the first try.')
  t.same(marked.texts('li mark'), [
    'The export is slow, and Casimir prints it',
    'I never find',
    'on the first try',
  ])
  t.same(await quotesOf('first try'), ['I never find … on the first try.'])
  t.same(await quotesOf('button'), [])
  await marked.send('unhighlight')
  t.same(await quotesOf('first try'), [])
  t.equal(
    (await person.post(path, { do: 'unhighlight', citationId: recommendations[0].citationIds[0] })).status,
    409,
  )
})

test('a long source is read in parts, and a citation leads to the right one', async (t) => {
  const { world, person } = await start(t)
  const turns = times(
    2400,
    (index) => `${index % 2 ? 'Ann Lee' : 'Bo Chen'}: Remark number ${index} is about nothing much at all.`,
  )
  const report = '## F\n\n> "Remark number 2399 is about nothing"\n\nRecommendation: Do it.'
  const { researchId } = await world.study({ sources: { 'long.vtt': vtt(...turns) }, report })
  const link = (await person.open(`/research/${researchId}`)).page.querySelector('figcaption a').attributes
    .href
  const part = await person.open(link)
  t.match([part.text, part.texts('li mark')], [/Part 3 of 3/, ['Remark number 2399 is about nothing']])
  t.ok(part.page.getElementById(link.split('#')[1]))
})

const LAYOUTS = {
  'report.md': [
    REPORT,
    reportOn('a', 'b', 'c'),
    '## Export\n\nCasimir said "The export is slow" to us.\n\n### Evidence\n\n> "I never find the print button" — Casimir\n\n### Recommendations\n\n- One (High)\n- Two\n\n```js\n  indented()\n```',
  ],
  'findings.csv': [
    'Finding,Quote,Recommendation,Severity,Status\nSlow,The export is slow,Hurry,High,open\nLost,invented words here,Show it,Low,done',
  ],
}

test('a report that is opened in the editor and published unchanged makes no version', async (t) => {
  const { world, person } = await start(t)
  for (const [reportName, reports] of Object.entries(LAYOUTS)) {
    for (const report of reports) {
      const { researchId } = await world.study({ sources: { 'a.vtt': INTERVIEW }, report, reportName })
      t.match(
        (await (await person.open(`/research/${researchId}/edit`)).send('publish')).text,
        /Nothing changed/,
        report,
      )
    }
  }
})

test('an edited recommendation keeps its task, whatever its new words, and the versions can be compared', async (t) => {
  const { world, person, agent } = await start(t)
  const { researchId, recommendations } = await namedStudy(world)
  const run = await agent.start(recommendations[0])
  const grown = await (await person.open(`/research/${researchId}/edit`)).send('quote 0')
  const text = (was) =>
    was === ''
      ? 'I never find the print button'
      : was.replace(/^Speed.*/, 'Stream the file.').replace('waits', 'waits long')
  const checked = await grown.send('check', { text, 'severity-3': 'critical' })
  t.match(checked.text, /2 quotes matched.*Stream the file\. Changed Critical 2 citations/)
  await checked.send('publish')
  t.match(await agent.task(run), {
    sourceChanged: true,
    withdrawn: false,
    snapshot: { text: 'Speed up what P1 exports.' },
    current: { text: 'Stream the file.' },
  })

  const compared = await person.open(`/research/${researchId}/compare`)
  t.same(
    compared.texts('.changes .changed > small, .changes .added > small').map((label) => label.split(' ')[0]),
    ['Changed', 'Added', 'Changed'],
  )
  t.match(compared.texts('ins'), ['long', 'I never find the print button', 'critical'])
})

test("an edit does not silently replace a colleague's version", async (t) => {
  const { world, person } = await start(t)
  const { researchId } = await namedStudy(world)
  const editor = await person.open(`/research/${researchId}/edit`)
  await world.study({ researchId, report: reportOn('theirs') })
  const refused = await editor.send('publish', { text: (was) => was.replace('waits', 'fumes') })
  t.match(
    [refused.status, refused.text],
    [409, /Version 2 of the report was published while you were editing.*Ottoline fumes/],
  )
  t.match((await refused.send('publish')).text, /Ottoline fumes.*Version 3/)
})

test('the roster is kept: spellings, people, values and moderators, all as a rebuild has them', async (t) => {
  const { world, person, agent, quotesOf } = await start(t)
  const report = `${REPORT}\n\nOtoline and Perpetua Vance agree.`
  const { researchId, participants } = await namedStudy(world, { report })
  const read = async () => (await agent.all('get_report', { researchId })).map(({ text }) => text).join(' ')
  const path = `/research/${researchId}/roster`
  const edit = async (index, changes) =>
    (await person.open(`${path}/${participants[index].participantId}`)).send('save', changes)

  const roster = await person.open(path)
  const respelt = await roster.send('respell', {
    spelling: roster.page.querySelector('[name=spelling]').attributes.value,
  })
  t.notMatch(respelt.text, /Suggested spellings/)
  await (await person.open(`${path}/new`)).send('save', { name: 'Perpetua Vance' })
  t.match(await read(), /P1 and P3 agree/)

  await edit(2, { name: 'Kazimierz Nowak', aliases: 'Export', pseudonym: 'Clerk' })
  t.same(
    await quotesOf('slow'),
    ['The export is slow, and Clerk prints it'],
    'the former name stays scrubbed',
  )
  t.match(await read(), /^Clerk \(High\)/)
  await edit(2, { aliases: 'Casimir Nwosu' })
  t.match(await read(), /^Export \(High\)/, 'a value that is removed no longer is')
  t.match(await edit(2, { name: 'brandvold, ottoline', company: 'Kept Ltd' }), {
    status: 409,
    text: /Someone else in this study/,
  })
  t.match(await edit(2, { pseudonym: 'P1' }), { status: 409 })

  const question = await edit(1, { moderator: 'yes' })
  t.match(question.text, /1 quote of theirs will stop being evidence/)
  await question.send('yes')
  t.same(await quotesOf('slow'), [])
  await edit(1, { moderator: [] })
  await (await person.open(`/research/${researchId}/edit`)).send('publish')
  t.match(
    [await quotesOf('slow'), await agent.call('get_research', { researchId })],
    [{ length: 1 }, { counts: { participants: 3 } }],
  )

  await (
    await person.open(`/research/${researchId}/manage`)
  ).send('retitle', { title: 'Printing with Casimir' })
  t.match(
    [
      await agent.all('list_researches', { query: 'print' }),
      await agent.all('list_researches', { query: 'talks' }),
    ],
    [[{ title: 'Printing with Clerk' }], { length: 0 }],
  )
  await world.stop()
  const before = tablesIn(world.dataDir)
  await commandLine(t, world.dataDir).json('rebuild')
  t.same(tablesIn(world.dataDir), before)
})

test('a study is completed, loses a source and is deleted, each after confirming', async (t) => {
  const { world, person, agent } = await start(t)
  const { researchId } = await namedStudy(world, { complete: false })
  const path = `/research/${researchId}`
  const completing = await (await person.open(path)).send('complete')
  t.same(await agent.all('list_implementation_tasks'), [])
  await completing.send('yes')
  t.equal((await agent.all('list_implementation_tasks')).length, 1)
  await (await (await person.open(`${path}/sources`)).send('remove')).send('yes')
  t.match((await person.open(path)).text, /No source bears out 1 quote/)
  await (await (await person.open(`${path}/manage`)).send('delete')).send('yes')
  t.match(
    [await person.open(path), await person.open('/research'), await person.open()],
    [{ status: 404 }, { text: /No research yet/ }, { text: /Get started/ }],
  )
})

test('an outdated roster form does not undo what a colleague has had scrubbed', async (t) => {
  const { world, person } = await start(t)
  const { researchId, participants } = await namedStudy(world)
  const path = `/research/${researchId}/roster/${participants[1].participantId}`
  const outdated = await person.open(path)
  await (await person.open(path)).send('save', { aliases: 'Zubrik' })
  const refused = await outdated.send('save', { phone: '+1 202 555 0100' })
  t.match(
    [refused.status, refused.text, refused.page.querySelector('[name=phone]').attributes.value],
    [409, /now hold: Ottoline Brandvold; Zubrik/, '+1 202 555 0100'],
  )
  t.match((await refused.send('save', { aliases: 'Zubrik' })).text, /Also Zubrik.*555 0100/)
})
