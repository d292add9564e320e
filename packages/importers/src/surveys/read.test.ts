import * as fc from 'fast-check'
import { test } from 'tap'
import { workbook } from '../../test/office.ts'
import { readSource } from '../index.ts'

const read = (...lines) => readSource({ name: 'a.csv', bytes: Buffer.from(lines.join('\n')) })
const said = ({ passages }) => passages.map(({ speaker, text }) => [speaker, text])
const useOf = async (header, ...values) =>
  (await read(`Why?,"${header}"`, ...values.map((value) => `Speed,"${value}"`))).columns[1].use

test('each answer is a passage with its row and column, and each respondent’s details are kept for scrubbing', async (t) => {
  const source = await read(
    'Timestamp,What is your name?,Email address,Company,Why?',
    '1/2/2024 10:00:00,Ada Byrne,ADA@example.com,Acme,Speed',
    '',
    '1/2/2024 11:00:00,,bo@example.com,n/a,Price',
    '1/2/2024 12:00:00,anonymous,no thanks,,',
  )
  t.match(source, { format: 'survey', unit: 'responses', count: 3 })
  t.same(source.passages, [
    { speaker: 'Ada Byrne', text: 'Speed', times: [], row: 2, column: 5 },
    { speaker: 'Respondent 2', text: 'Price', times: [], row: 4, column: 5 },
  ])
  t.same(source.people, [
    { name: 'Ada Byrne', email: 'ada@example.com', company: 'Acme' },
    { name: 'Respondent 2', email: 'bo@example.com' },
  ])
})

test('a column identifies someone by its header or by what it holds', async (t) => {
  const columns = [
    ['RecipientLastName', 'Byrne'],
    ['Your name (optional)', 'ada'],
    ['If we may follow up, please leave your name', 'Ada'],
    ['ZIP / Postal Code', '12345'],
    ['LocationLatitude', '1.5'],
    ['Name / Email', 'Ada Byrne'],
    ['Network ID', 'ab12'],
    ['How can we reach you?', 'ada@example.com', '+44 20 7946 0000'],
    ['Q7', '(415) 555-0100'],
    ['Q8', '2001:db8::1'],
    ['Where?', '51.5074, -0.1278'],
    ['Where?', '12 Mill Road, Leeds'],
  ]
  for (const column of columns) t.equal(await useOf(...column), 'identity', column.join())
})

test('a question that only mentions a name, an email or a number is an answer', async (t) => {
  const columns = [
    ['What name would you give this feature?', 'Quick Share'],
    ['How did you feel when we asked for your name?', 'Uneasy'],
    ['What do you think of our email?', 'Too long', 'I wrote to help@example.com and heard nothing'],
    ['Phone', 'Pixel 8'],
    ['Budget?', '10000-20000'],
    ['When did you start?', '2024-01-02'],
  ]
  for (const column of columns) t.equal(await useOf(...column), 'answer', column.join())
})

test('Qualtrics’ questions and import ids are headers', async (t) => {
  const headers = [
    'StartDate,Progress,ResponseId,IPAddress,Q1,Q2',
    'Début,Progrès,ID,Adresse IP,Your name,Pourquoi ?',
  ]
  for (const ids of [[], ['"{""ImportId"":""startDate""}",,,,,']]) {
    const source = await read(...headers, ...ids, '2024-01-02 10:00:00,100,R_1,192.0.2.1,Ada,Vite')
    t.same([source.count, said(source), source.columns[5].header], [1, [['Ada', 'Vite']], 'Pourquoi ?'])
  }
})

test('SurveyMonkey’s blank headers inherit from the left', async (t) => {
  const source = await read(
    'Respondent ID,Start Date,Channels?,,About you,',
    ',,Email,Phone,Name,Phone Number',
    '11,1/2/2024,Email,Phone,Ada,555 0100',
  )
  t.same(
    source.columns.slice(2, 4).map(({ header }) => header),
    ['Channels? [Email]', 'Channels? [Phone]'],
  )
  t.same(said(source), [
    ['Ada', 'Email'],
    ['Ada', 'Phone'],
  ])
})

test('a note table gives its notes, and a survey with a notes column all its answers', async (t) => {
  const source = await read(
    ',,',
    'Code name,Task,"Notes:\nwhat they said"',
    'Heron,Save,Lost',
    ',Open,Found it',
    'Wren,Save,',
  )
  t.match(source, { format: 'notes', count: 2, warnings: [/not these columns: "Task"/] })
  t.same(said(source), [
    ['Heron', 'Lost'],
    ['Heron', 'Found it'],
  ])
  t.equal((await read('Why?,Notes', 'Speed,None so far')).passages.length, 2)
})

test('a highlight counts once however many tags it has, and a survey is never taken for highlights', async (t) => {
  const source = await read('id,document,tag,content', '1,call,a,Slow', '1,call,b,Slow', '2,visit,a,Slow')
  t.match(source, {
    format: 'highlights',
    unit: 'highlights',
    count: 2,
    warnings: [/"document"/, /has 2: "a", "b"/],
  })
  t.same(said(source), [
    [null, 'Slow'],
    [null, 'Slow'],
  ])
  for (const header of ['Why?,Quote,Tags', 'Timestamp,Content,Tags', 'Age,Text,Code'])
    t.equal((await read(header, 'a,b,c')).format, 'survey')
})

test('however a spreadsheet saves it, a survey gives the same answers', async (t) => {
  const saving = fc.record({
    separator: fc.constantFrom(',', ';', '\t'),
    above: fc.constantFrom([], [['Spring survey'], []], [['Spring survey'], ['Exported', '2024-01-02']]),
    upper: fc.boolean(),
    padding: fc.nat(2),
  })
  const property = fc.asyncProperty(saving, async ({ separator, above, upper, padding }) => {
    const header = ['FirstName', 'IPAddress', 'Why?'].map((title) => (upper ? title.toUpperCase() : title))
    const rows = [...above, header, ['Ada', '', '"Fast, cheap; good"'], [], ['Bo', '192.0.2.1', 'No']]
    const source = await read(...rows.map((cells) => cells.join(separator) + separator.repeat(padding)))
    return said(source).join() === 'Ada,Fast, cheap; good,Bo,No'
  })
  await t.resolves(fc.assert(property, { seed: 1 }))
})

test('a table saved as .txt is still a table', async (t) => {
  t.same(
    said(
      await readSource({ name: 'a.txt', bytes: Buffer.from('Name\tEmail\tWhy?\nAda\ta@example.com\tSpeed') }),
    ),
    [['Ada', 'Speed']],
  )
})

test('the fullest sheet of a workbook is read, and the others are named', async (t) => {
  const source = await readSource({
    name: 'a.xlsx',
    bytes: workbook({
      About: [['Hi']],
      Answers: [
        ['Name', 'Why?'],
        ['Ada', 'Speed'],
      ],
    }),
  })
  t.same(said(source), [['Ada', 'Speed']])
  t.match(source.warnings, [/To import "About"/])
})

test('a table that cannot be read safely is refused with the place and the cause', async (t) => {
  await t.rejects(read('Name,Why?', 'Byrne, Ada,Speed', 'Bo,Price'), /a\.csv, line 2: the row has more cells/)
  await t.rejects(read('Ada,ada@example.com,Speed', 'Bo,bo@example.com,Price'), /line 1: .*Add a header row/)
  await t.rejects(read('Name,Email', 'Ada,ada@example.com'), /give it as the roster/)
  await t.rejects(read('Name,Why?'), /a header and no rows/)
})

test('a row of group titles does not hide the names under it, and a row of totals is nobody', async (t) => {
  const source = await read('Details,,Scores', 'Age,Name,Rating', '30,Ada,4', 'Total,,4')
  t.same(said(source), [
    ['Ada', '30'],
    ['Ada', '4'],
  ])
  t.match(source.warnings, [/line 4: rows of totals/])
})

test('labels in a highlight are speakers, and whoever made it is a moderator', async (t) => {
  const source = await read(
    'Text,Tag,Note title,Created by',
    '"Ada Byrne: Slow?\nBo Lund: Very",a,Call with Bo Lund,Ada Byrne',
    'Pricing: too high,a,Visit,Ada Byrne',
  )
  t.same(said(source), [
    ['Ada Byrne', 'Slow?'],
    ['Bo Lund', 'Very'],
    [null, 'Pricing: too high'],
  ])
  t.same(source.people, [{ name: 'Bo Lund' }, { name: 'Ada Byrne', role: 'moderator' }])
})

test('highlights need no tags, and a table that might be a survey says how it was read', async (t) => {
  t.equal((await read('Participant,Highlight', 'Ada,Slow')).format, 'highlights')
  t.match(await read('Why?,Highlight', 'Speed,Slow'), { format: 'survey', warnings: [/read as a survey/] })
})

test('a refusal, a filler or a program is nobody’s name', async (t) => {
  const names = ['No thanks', 'Rather not say', 'Test', 'anon', 'n/a', 'test 123', 'Min No']
  t.same((await read('Name,Why?', ...names.map((name) => `${name},Speed`))).people, [{ name: 'Min No' }])
  t.same((await read('Client,Why?', 'Outlook,Speed', 'Gmail,Price')).people, [])
  t.same((await read('Client,Why?', 'Ada Byrne,Speed')).people, [{ name: 'Ada Byrne' }])
})

test('in a grid with a column for each person, the column is the speaker', async (t) => {
  for (const [first, one, other] of [
    ['Question', 'Ada Byrne', 'Bo Lund'],
    ['Topic', 'P1', 'P2'],
  ])
    t.same(said(await read(`${first},${one},${other}`, 'What is hard?,Export,Login')), [
      [one, 'Export'],
      [other, 'Login'],
    ])
  t.same((await read('Task,Success Rate,Main Comment', 'Export,Low,Slow')).people, [])
})

test('tabbed turns are a transcript even when the first asks a question', async (t) => {
  const source = await readSource({ name: 'a.txt', bytes: Buffer.from('Ada Byrne\tReady?\nBo Lund\tYes.') })
  t.same(said(source), [
    ['Ada Byrne', 'Ready?'],
    ['Bo Lund', 'Yes.'],
  ])
})
