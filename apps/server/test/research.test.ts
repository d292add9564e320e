import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import {
  completeResearch,
  deleteResearch,
  discardDeadImports,
  eraseParticipant,
  importResearch,
  listParticipants,
  removeSource,
} from '@throughline/research'
import { test } from 'tap'
import { createWorld, HOUR, reportOn, SECOND, tablesIn, times, vtt } from './world.ts'

const participants = async (world) =>
  listParticipants(await world.modules().store.view(), await world.operator())
    .map(({ item }) => item)
    .toSorted((one, other) => one.moderator - other.moderator)

async function everythingReadable(agent) {
  const seen = [
    await agent.call('get_workspace_context'),
    await agent.all('list_researches'),
    await agent.all('list_implementation_tasks'),
  ]
  for (const { researchId } of seen[1]) {
    const fields = await agent.all('get_report', { researchId })
    const citationIds = ['none', ...fields.flatMap((field) => field.citationIds)]
    seen.push(
      fields,
      await agent.call('get_research', { researchId }),
      await agent.all('get_evidence', { researchId, citationIds }),
    )
  }
  for (const { recommendationId } of seen[2])
    seen.push(await agent.call('get_implementation_task', { recommendationId }))
  return JSON.stringify(seen)
}

const interview = {
  title: 'What Ingrid Solheim told us',
  goal: 'Ask ingrid@fjordline.example again',
  sources: {
    'IngridSolheim_call.vtt': vtt(
      'Sam Reyes: Would you say that the export is useless?',
      'Ingrid Solheim: My salary is a secret. The export drops rows,',
      'Ingrid Solheim: so Per at Fjordline rings me on 555-0142. That was before my divorce.',
    ),
  },
  roster:
    'name,email,phone,company,role\nIngrid Solheim,ingrid@fjordline.example,+1 202 555 0142,Fjordline AS,\nSam Reyes,,,,moderator',
  report: `Ingrid's exports fail.

> "The export drops rows, so Per at Fjordline AS rings me"

> The export drops rows, so Per at Fjordline rings me on 555-0142.

> The export is useless

Recommendation: Tell SOLHEIM which rows were dropped.`,
}

test('only cited words are evidence, and known personal values reach an agent nowhere', async (t) => {
  const world = await createWorld(t)
  await world.configure({ context: { audience: 'People like Ingrid.' } })
  const imported = await world.study(interview)
  const agent = await world.agent()
  t.same(imported.quotes, { matched: 1, unmatched: 2 })
  t.match(imported.unmatchedQuotes, [
    { line: 3, reason: /no source/ },
    { line: 7, reason: /moderator/ },
  ])

  const { researchId, recommendations } = imported
  const { citationIds } = recommendations[0]
  t.same(await agent.call('get_evidence', { researchId, citationIds: [...citationIds, 'c0'] }), {
    missing: ['c0'],
    items: [
      {
        citationId: citationIds[0],
        quote: 'The export drops rows, so Per at [company] rings me on [phone].',
        participant: 'P1',
        source: 'P1_call.vtt',
        location: '00:00:10',
        provenance: 'REAL',
      },
    ],
    nextCursor: null,
  })
  const quotes = (await agent.all('get_report', { researchId })).filter(({ kind }) => kind === 'quote')
  t.same(
    quotes.map(({ unverified }) => unverified),
    [true, undefined, true],
  )
  t.notMatch(await everythingReadable(agent), /ingrid|solheim|fjordline|555-0142|reyes|salary|divorce/i)

  for (const query of ['Ingrid', 'solheim', 'Fjordline', '0142', 'salary', 'divorce']) {
    t.same(
      [await agent.all('search_research', { query }), await agent.all('list_researches', { query })],
      [[], []],
      query,
    )
  }
  t.equal((await agent.all('list_researches', { query: 'TOLD' })).length, 1)

  const run = await agent.start(recommendations[0], { plan: 'Ask Ingrid, at ingrid@fjordline.example.' })
  t.equal(
    (await agent.task(run)).items.at(-1).text,
    'Ask Ingrid, at ingrid@fjordline.example.',
    "a run's own text comes back as written",
  )
})

test('a name that the roster gains later is scrubbed from what is already there, in every study', async (t) => {
  const world = await createWorld(t)
  const { researchId, recommendations } = await world.study({
    title: 'For Kwabena',
    report: reportOn("Kwabena's export"),
  })
  const agent = await world.agent()
  const run = await agent.start(recommendations[0])
  t.equal((await agent.all('search_research', { query: 'Kwabena' })).length, 2)

  await world.study({ roster: 'name\nKwabena Asante', report: reportOn('other things') })
  t.equal(
    (await agent.task(run)).snapshot.text,
    "Mend [name]'s export.",
    'a namesake in another study is someone else',
  )
  t.same(await agent.all('search_research', { query: 'Kwabena' }), [])
  t.notMatch(await everythingReadable(agent), /Kwabena/)

  await world.study({ researchId, roster: 'name,pseudonym\nKwabena Osei,P7' })
  t.equal((await agent.task(run)).snapshot.text, "Mend P7's export.")
})

test('within a study a name is one participant, across studies only an email, and a generic label only its file', async (t) => {
  const world = await createWorld(t)
  await world.study({
    roster: 'name,email,aliases\nAda Byrne,ada@example.com,Addy',
    sources: {
      'a.vtt': vtt(
        'Byrne, Ada (she/her): One.',
        'Speaker A: Two.',
        'Interviewer: Three.',
        'Sam Reyes: Four.',
      ),
      'b.vtt': vtt('ADDY: Five.', 'Speaker A: Six.', 'sam reyes: Seven.'),
    },
  })
  await world.study({
    roster: 'name,email\nAda King,ADA@example.com',
    sources: { 'c.vtt': vtt('Ada King: Eight.', 'Sam Reyes: Nine.') },
  })
  t.same(
    (await participants(world)).map(({ pseudonym, name, sources }) => [pseudonym, name, sources.length]),
    [
      ['P1', 'Ada King', 3],
      ['P2', 'Speaker A', 1],
      ['P3', 'Sam Reyes', 2],
      ['P4', 'Speaker A', 1],
      ['P5', 'Sam Reyes', 1],
      ['Moderator', 'Interviewer', 1],
    ],
  )
  t.match(await world.study({ roster: 'name,email\nJo Park,a@example.com\nJo Park,b@example.com' }), {
    participants: { length: 1 },
    warnings: [/count as one/],
  })
  t.match(
    await world.study({ roster: 'name,email\nUma Ueda,agency@example.com\nVito Vance,agency@example.com' }),
    { participants: { length: 2 } },
  )
  await t.rejects(world.study({ roster: 'name,pseudonym\nJo Park,P9\nAl Moss,P9' }), /would both be P9/)
  await t.rejects(
    world.study({ roster: 'name,pseudonym\nOlga Roth,Petra\nPetra Pohl,' }),
    /gives them or another participant away/,
  )
})

test("a short or decorated label is the roster's person, unless it could be several", async (t) => {
  const world = await createWorld(t)
  const {
    participants: people,
    warnings,
    quotes,
  } = await world.study({
    roster: 'name,role,pseudonym\nHanna Holt,moderator,\nGustav Gruber,,P77\nAnna Lee,,P78\nAnna Moss,,P79',
    sources: {
      'a.vtt': vtt(
        'Hanna: Is it too slow?',
        'Gustav Gruber - Initech: Yes it is.',
        'Anna L.: Very.',
        'Anna: Quite.',
        'Kim Kato: No.',
        'SPEAKER_01: Hm.',
        'Participant 7: So.',
      ),
      'b.vtt': vtt('SPEAKER_01: Oh.', 'Participant 7: Well.', 'UX Researcher: Thanks.'),
    },
    report: '> Is it too slow?\n\n> Yes it is.\n> — P77',
  })
  t.same(
    people.slice(4).map(({ name, pseudonym }) => `${name} ${pseudonym}`),
    [
      'Anna P1',
      'Kim Kato P2',
      'SPEAKER_01 P3',
      'Participant 7 P7',
      'SPEAKER_01 P4',
      'Participant 7 P5',
      'UX Researcher Moderator',
    ],
  )
  t.match(warnings, [
    /Anna could be Anna Lee or Anna Moss/,
    /Kim Kato is not on the roster/,
    /moderator's words/,
  ])
  t.same(quotes, { matched: 1, unmatched: 1 })
})

test('words attributed to someone who did not say them, or to someone later named a moderator, are not evidence', async (t) => {
  const world = await createWorld(t)
  const { researchId, unmatchedQuotes } = await world.study({
    sources: { 'a.vtt': vtt('Alice Abara: Is the export too slow?', 'Bruno Baer: Search is terrible.') },
    report: '> Search is terrible.\n> — Alice\n\n> Is the export too slow?',
  })
  t.match(unmatchedQuotes, [{ line: 1, reason: /someone else than its speaker, Bruno Baer/ }])
  const agent = await world.agent()
  const evidence = () => agent.all('search_research', { query: 'export', kind: 'evidence' })
  t.equal((await evidence()).length, 1)
  await world.study({ researchId, moderators: ['alice'] })
  t.same([await evidence(), (await agent.call('get_research', { researchId })).counts.evidence], [[], 0])
  t.match(await agent.all('get_report', { researchId }), [{ unverified: true }, { unverified: true }])
})

test('a quote runs on across captions with no speaker, and across an interjection', async (t) => {
  const world = await createWorld(t)
  const { researchId, quotes, recommendations } = await world.study({
    sources: {
      'Call with Priya Nair.vtt': vtt('Hello.', 'So I tried to export and', 'it just froze.'),
      'tomasz-call.vtt': vtt(
        'Ann Lee (Moderator): Would you say that it is useless?',
        'Speaker 2: The menu was',
        'Ann Lee (Moderator): Mm-hmm.',
        'Speaker 2: nowhere to be seen.',
      ),
    },
    report:
      '> I tried to export and it just froze\n\n> The menu was nowhere to be seen\n\n> it is useless\n\nRecommendation: Mend it.',
  })
  t.same(quotes, { matched: 2, unmatched: 1 })
  const { items } = await (
    await world.agent()
  ).call('get_evidence', { researchId, citationIds: recommendations[0].citationIds })
  t.same(
    items.map(({ quote, location, source }) => [quote, location, source]),
    [
      ['I tried to export and it just froze.', '00:00:10', 'Call with [name] [name].vtt'],
      ['The menu was nowhere to be seen.', '00:00:10', '[name]-call.vtt'],
    ],
  )
})

test("people credited above a transcript are scrubbed, and are the roster's people", async (t) => {
  const world = await createWorld(t)
  const { researchId, participants: people } = await world.study({
    roster: 'name,pseudonym\nPriya Nair,P9',
    sources: {
      'a.txt':
        'Participant: Priya Nair\nInterviewer: Ann Lee\n\nInterviewer: How was it?\nParticipant: Slow.\nInterviewer: Why?\nParticipant: It froze.',
    },
    report: 'Priya Nair struggled, Ann Lee noted.',
  })
  t.same(
    people.map(({ pseudonym }) => pseudonym),
    ['P9', 'Moderator'],
  )
  t.match(await (await world.agent()).all('get_report', { researchId }), [
    { text: 'P9 struggled, Moderator noted.' },
  ])
})

test('a roster that comes later names the speaker who went by a first name', async (t) => {
  const world = await createWorld(t)
  const { researchId } = await world.study({ sources: { 'a.vtt': vtt('Priya: It is slow.') } })
  const { quotes } = await world.study({
    researchId,
    roster: 'name\nPriya Nair',
    report: '> It is slow.\n> — Priya Nair',
  })
  t.match(
    [quotes, await participants(world)],
    [{ matched: 1 }, { 0: { name: 'Priya Nair', pseudonym: 'P1' }, length: 1 }],
  )
})

test('a fuller export of a survey is pointed out, and its quotes keep their citations', async (t) => {
  const world = await createWorld(t)
  const answer = 'The export takes all day and then it fails anyway'
  const study = (...rows) => ({
    sources: { 's.csv': ['Timestamp,What is wrong?', ...rows.map((row) => `2030-01-01,${row}`)].join('\n') },
    report: `> ${answer}\n\nRecommendation: Hurry.`,
  })
  const first = await world.study(study(answer))
  const second = await world.study({ researchId: first.researchId, ...study(answer, 'Nothing') })
  t.match(second, {
    recommendations: [{ citationIds: first.recommendations[0].citationIds }],
    warnings: [/another source of this name/],
  })
})

test("a survey's answers are cited by row, and its identifying columns reach nobody", async (t) => {
  const world = await createWorld(t)
  const { researchId, sources, recommendations } = await world.study({
    sources: {
      'survey.csv':
        'Timestamp,Name,Email,Home address,What should we improve?\n2030-01-01,Ottilie Vance,o@example.com,12 Quarry Road,"Exports take all day, says Ottilie"\n2030-01-01,Bo Lund,b@example.com,3 Mill Lane,Nothing at all',
    },
    report: '> Exports take all day, says Ottilie\n\n> 12 Quarry Road\n\nRecommendation: Hurry, for Lund.',
  })
  t.match(sources, [{ format: 'survey', responses: 2 }])
  const agent = await world.agent()
  const { items } = await agent.call('get_evidence', {
    researchId,
    citationIds: recommendations[0].citationIds,
  })
  t.same(
    items.map(({ quote, participant, location }) => [quote, participant, location]),
    [['Exports take all day, says P1', 'P1', 'row 2, column 5']],
  )
  t.notMatch(await everythingReadable(agent), /Ottilie|Lund|Mill|example\.com|Nothing at all/)
})

test('a highlight is evidence without a report, and a quote from it cites it', async (t) => {
  const world = await createWorld(t)
  const { researchId } = await world.study({
    sources: {
      'tags.csv': 'id,document,tag,content\n1,Call one,pain,"The export takes all day, every day."',
    },
  })
  const [hit] = await (await world.agent()).all('search_research', { query: 'export' })
  t.match(hit, { kind: 'evidence', snippet: 'The export takes all day, every day.' })
  const { recommendations } = await world.study({
    researchId,
    report: '> takes all day\n\nRecommendation: Hurry.',
  })
  t.same(recommendations[0].citationIds, [hit.citationId])
})

test('a closed recommendation is in the report and is not offered, and a version says what it changed', async (t) => {
  const world = await createWorld(t)
  const sheet = (...rows) => ({
    reportName: 'findings.csv',
    report: ['Finding,Recommendation,Status', ...rows].join('\n'),
  })
  const { researchId, recommendations } = await world.study(
    sheet(
      'Exports are slow,Hurry the export,Open',
      'The menu hides,Show the menu,Closed',
      'Search fails,Mend search,',
    ),
  )
  const agent = await world.agent()
  const offered = async () => (await agent.all('list_implementation_tasks')).map(({ title }) => title)
  t.same(
    [await offered(), (await agent.start(recommendations[1])).status],
    [['Hurry the export', 'Mend search'], 409],
  )

  const next = await world.study({
    researchId,
    ...sheet(
      'Exports are slow,Hurry the CSV export,Open',
      'The menu hides,Show the menu,Open',
      'Print cuts off,Widen the page,',
    ),
  })
  t.match(next, {
    recommendations: [
      { change: 'changed' },
      { recommendationId: recommendations[1].recommendationId },
      { change: 'new' },
    ],
    withdrawn: [{ text: 'Mend search' }],
  })
  t.same(await offered(), ['Hurry the CSV export', 'Show the menu', 'Widen the page'])
})

test('a near spelling of a known name is offered for review, and scrubbed once it is an alias', async (t) => {
  const world = await createWorld(t)
  const { researchId, nearSpellings } = await world.study({
    roster: 'name\nKatarzyna Nowak',
    report: 'Katarzina and Novak agreed. Nowhere else, Kayaks.',
  })
  t.same(
    nearSpellings,
    ['Katarzina', 'Novak'].map((word) => ({ word, name: 'Katarzyna Nowak' })),
  )
  await world.study({ researchId, roster: 'name,aliases\nKatarzyna Nowak,Katarzina; Novak' })
  t.match(await (await world.agent()).all('get_report', { researchId }), [{ text: /^P1 and P1 agreed/ }])
})

test('a quote that two people said is evidence only when the report says whose', async (t) => {
  const world = await createWorld(t)
  const sources = { 'a.vtt': vtt('Ada Byrne: It is far too slow.', 'Bo Lund: It is far too slow.') }
  const { researchId, recommendations, unmatchedQuotes } = await world.study({
    sources,
    report: '> It is far too slow.\n\n> It is far too slow.\n> — Bo\n\nRecommendation: Hurry.',
  })
  t.match(unmatchedQuotes, [{ line: 1, reason: /several people/ }])
  const { items } = await (
    await world.agent()
  ).call('get_evidence', { researchId, citationIds: recommendations[0].citationIds })
  t.same(
    items.map(({ participant }) => participant),
    ['P2'],
  )
})

test('everything carries the provenance of what it rests on', async (t) => {
  const world = await createWorld(t)
  const agent = await world.agent()
  const { researchId } = await world.study({ sources: { 'a.vtt': vtt('Ada Byrne: These are real words.') } })
  const added = await world.study({
    researchId,
    provenance: 'SYNTHETIC',
    sources: { 'b.vtt': vtt('Persona One: These are invented words.') },
    report: [['real'], ['invented'], ['real', 'invented']]
      .map(
        (kinds, index) =>
          `## Topic ${index}\n\n${kinds.map((kind) => `> These are ${kind} words.\n\n`).join('')}Recommendation: Do ${index}.`,
      )
      .join('\n\n'),
  })
  const listed = await agent.all('list_implementation_tasks')
  t.same(
    listed.map(({ provenance }) => provenance),
    ['REAL', 'SYNTHETIC', 'MIXED'],
  )
  t.match(await agent.task(await agent.start(listed[2])), {
    snapshot: { provenance: 'MIXED' },
    items: [{ provenance: 'REAL' }, { provenance: 'SYNTHETIC' }],
  })
  t.match(
    [await agent.call('get_research', { researchId }), await agent.call('get_report', { researchId })],
    [{ provenance: 'MIXED' }, { provenance: 'MIXED' }],
  )

  await removeSource(world.modules().research, await world.operator(), researchId, added.sources[0].sourceId)
  const { citationIds } = added.recommendations[2]
  t.match(await agent.call('get_evidence', { researchId, citationIds }), {
    items: [{ provenance: 'REAL' }],
    missing: [citationIds[1]],
  })
  const quotes = (await agent.all('get_report', { researchId })).filter(({ kind }) => kind === 'quote')
  t.same(
    quotes.map(({ unverified }) => unverified),
    [undefined, true, undefined, true],
    'a quote whose source is gone is unverified',
  )
})

test('the same files imported again change nothing, and say so', async (t) => {
  const world = await createWorld(t)
  const first = await world.study({
    ...interview,
    sources: { ...interview.sources, 'b.vtt': vtt('Speaker A: Hello.') },
  })
  const recorded = world.events().length
  for (const again of [
    { ...interview, sources: { 'b.vtt': vtt('Speaker A: Hello.'), ...interview.sources } },
    { ...interview, title: undefined, goal: undefined, researchId: first.researchId },
  ]) {
    const result = await world.study(again)
    t.match(result, {
      researchId: first.researchId,
      reportVersion: 1,
      changed: false,
      recommendations: [{ ...first.recommendations[0], change: 'same' }],
    })
    t.match(result.warnings.join(), /already has this source.*same as version 1/)
  }
  t.equal(world.events().length, recorded)
})

test('search ranks and stems, and reads no query as syntax', async (t) => {
  const world = await createWorld(t)
  await world.study({
    report:
      'Exporting is slow, and so are many other things in the café.\n\nRecommendation: Export the exports.',
  })
  const agent = await world.agent()
  t.same(
    (await agent.all('search_research', { query: 'exported', limit: 1 })).map(({ kind }) => kind),
    ['recommendation', 'report'],
  )
  t.equal((await agent.all('search_research', { query: 'CAFE' })).length, 1)
  await world.study({ report: '导出功能太慢了' })
  t.match(
    [
      await agent.all('search_research', { query: '导出' }),
      await agent.all('search_research', { query: '出导' }),
    ],
    [[{ snippet: /^导出功能太慢了$/ }], { length: 0 }],
  )
  for (const query of [
    '"',
    'export OR nothing',
    'scope:report0',
    'report0',
    'NEAR(a b)',
    '*',
    "'; DROP TABLE x",
    '\u0000',
    '\ud83d',
  ]) {
    t.same(await agent.call('search_research', { query }), { items: [], nextCursor: null }, query)
  }
})

function longImport(world, watch) {
  const turns = times(600, (index) => ({
    speaker: 'Ottilie Vance',
    text: `unseen words ${index} ${'padding '.repeat(100)}`,
    times: [[0, index]],
  }))
  const fields = times(300, (index) => ({
    kind: 'quote',
    text: `unseen words ${index} padding`,
    line: index,
    finding: [],
    quotes: [],
  }))
  const material = {
    title: 'Long',
    provenance: 'REAL',
    sources: [
      {
        file: 'a.vtt',
        format: 'webvtt',
        unit: 'turns',
        count: 600,
        passages: turns,
        people: [],
        columns: [],
      },
    ],
    report: { file: 'r.md', fields },
  }
  const { research, store } = world.modules()
  let commits = 0
  const execute = async (command) => store.execute(command, await watch(++commits))
  return world.operator().then((operator) =>
    importResearch({ ...research, store: { ...store, execute } }, operator, {
      ...material,
      roster: [],
      moderators: [],
      warnings: [],
      complete: true,
    }),
  )
}

test('a long import lands in pieces that stay invisible until the last', async (t) => {
  const world = await createWorld(t)
  const agent = await world.agent()
  const seen = []
  const imported = await longImport(world, async () =>
    seen.push(
      [
        await agent.all('list_researches'),
        await agent.all('search_research', { query: 'unseen' }),
        await participants(world),
      ].flat(),
    ),
  )
  t.ok(seen.length > 5, 'it took several commits')
  t.same(seen.flat(), [])
  t.equal(imported.quotes.matched, 300)
  t.equal((await agent.all('search_research', { query: 'unseen', limit: 100 })).length, 300)
})

test('an import that fails or dies halfway leaves nothing', async (t) => {
  for (const dies of [false, true]) {
    const world = await createWorld(t)
    await world.study({ report: reportOn("Ottilie's export") })
    const researchTables = () =>
      Object.entries(tablesIn(world.dataDir)).filter(([name]) => /^research_(?!revision)/.test(name))
    const before = researchTables()
    await t.rejects(
      longImport(world, (commit) => {
        if (commit === 7 || (dies && commit > 7)) throw new Error('cut short')
      }),
      /cut short/,
    )
    if (dies) {
      t.notSame(researchTables(), before)
      world.advance(HOUR + SECOND)
      await discardDeadImports(world.modules().research)
    }
    t.same(researchTables(), before)
    await world.stop()
    t.notMatch(readFileSync(join(world.dataDir, 'log.db'), 'latin1'), /unseen|Vance/)
  }
})

test('of two imports into one study at once, the later is refused whole', async (t) => {
  const world = await createWorld(t)
  const { researchId } = await world.study({ report: reportOn('export') })
  const outcomes = await Promise.allSettled(
    ['search', 'menu'].map((topic) => world.study({ researchId, report: reportOn(topic) })),
  )
  t.match(outcomes, [{ value: { reportVersion: 2 } }, { reason: { status: 409 } }])
})

test('a common word is ranked among its newest 500 matches, and paging then goes on through the older ones', async (t) => {
  const world = await createWorld(t)
  const studies = []
  for (const best of ['Walrus walrus.', 'A walrus walrus walrus.']) {
    const others = times(299, (index) => `Recommendation: Show the walrus on page ${index} of many.`)
    studies.push(
      await world.study({ report: others.toSpliced(50, 0, `Recommendation: ${best}`).join('\n\n') }),
    )
  }
  const hits = await (
    await world.agent()
  ).all('search_research', { query: 'walrus', kind: 'recommendation', limit: 70 })
  const all = studies.flatMap(({ recommendations }) =>
    recommendations.map(({ recommendationId }) => recommendationId),
  )
  t.same([hits.length, new Set(hits.map(({ recommendationId }) => recommendationId))], [600, new Set(all)])
  t.same([hits[0].snippet, hits[500].snippet], ['A walrus walrus walrus.', 'Walrus walrus.'])
})

test('a remembered listing is not shown to another role, and outlives no change to the research', async (t) => {
  const world = await createWorld(t)
  const [member, viewer] = [
    await world.agent(),
    await world.agent(await world.member('viewer'), { scopes: ['workspace:read'] }),
  ]
  const titles = () =>
    Promise.all(
      [member, viewer].map(async (agent) =>
        (await agent.all('list_researches', {})).map(({ title }) => title).join(),
      ),
    )
  const [{ research }, operator] = [world.modules(), await world.operator()]
  const { researchId } = await world.study({
    title: 'With Ottoline',
    report: reportOn('export'),
    complete: false,
  })
  t.same(await titles(), ['With Ottoline', ''])
  await completeResearch(research, operator, researchId)
  t.same(await titles(), ['With Ottoline', 'With Ottoline'])
  const { participants } = await world.study({ researchId, roster: 'name\nOttoline Brandvold' })
  t.same(await titles(), ['With P1', 'With P1'])
  await eraseParticipant(research, operator, participants[0].participantId)
  t.same(await titles(), ['With [name]', 'With [name]'])
})

test('nor does a remembered quote', async (t) => {
  const world = await createWorld(t)
  const viewer = await world.member('viewer')
  const agents = [await world.agent(), await world.agent(viewer, { scopes: ['workspace:read'] })]
  const [{ research }, operator] = [world.modules(), await world.operator()]
  const { researchId, recommendations, participants } = await world.study({
    sources: { 'a.vtt': vtt('Ann Lee: Ottoline prints every invoice twice.') },
    report: '> "Ottoline prints every invoice twice"\n\nRecommendation: Print once.',
    complete: false,
  })
  async function quoteFor(agent) {
    const { items, status } = await agent.call('get_evidence', {
      researchId,
      citationIds: recommendations[0].citationIds,
    })
    return status ?? items[0].quote.split(' ')[0]
  }
  const quotes = async () => [await quoteFor(agents[0]), await quoteFor(agents[1])]
  t.same(await quotes(), ['Ottoline', 404])
  await world.study({ researchId, roster: 'name\nOttoline Brandvold', complete: true })
  t.same(await quotes(), ['P2', 'P2'])
  await eraseParticipant(research, operator, participants[0].participantId)
  t.same(await quotes(), ['[withdrawn]', '[withdrawn]'])
  await deleteResearch(research, operator, researchId)
  t.same(await quotes(), [404, 404])
})
