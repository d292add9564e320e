import * as fc from 'fast-check'
import { test } from 'tap'
import { readRoster } from './index.ts'
import { workbook } from '../test/office.ts'

const read = (text) => readRoster({ name: 'roster.csv', bytes: Buffer.from(text) })
const people = async (text) => (await read(text)).people

test('however a spreadsheet saves it, a roster gives the same people', async (t) => {
  const rows = [
    ['Name', 'E-mail address', 'Aliases', 'Company'],
    ['Byrne, Ada', 'ADA@example.com', 'Addy; A. B.', 'n/a'],
    ['Zoë "Zo" Lund', '', '', 'Lund & Co'],
  ]
  const expected = [
    { name: 'Byrne, Ada', email: 'ada@example.com', aliases: ['Addy', 'A. B.'] },
    { name: 'Zoë "Zo" Lund', company: 'Lund & Co' },
  ]
  const saving = fc.record({
    separator: fc.constantFrom(',', ';', '\t', '|'),
    end: fc.constantFrom('\n', '\r\n', '\r', '\n\n'),
    above: fc.constantFrom('', '\uFEFF', 'Spring study, all names\n\n', 'sep=;\n'),
    upper: fc.boolean(),
    quoteAll: fc.boolean(),
    padding: fc.nat(2),
  })
  const property = fc.asyncProperty(saving, async ({ separator, end, above, upper, quoteAll, padding }) => {
    const cell = (value) => (quoteAll || /[,;"]/.test(value) ? `"${value.replaceAll('"', '""')}"` : value)
    const lines = [rows[0].map((title) => (upper ? title.toUpperCase() : title)), rows[1], ['', ''], rows[2]]
    const text =
      above + lines.map((line) => line.map(cell).join(separator) + separator.repeat(padding)).join(end)
    return JSON.stringify(await people(text)) === JSON.stringify(expected)
  })
  await t.resolves(fc.assert(property, { seed: 1, numRuns: 300 }))
})

test('a code fence around a pasted table is nobody', async (t) => {
  t.same(await people('```csv\nname\nAda\u00A0Byrne\n```'), [{ name: 'Ada Byrne' }])
})

test('first and last names may be columns of their own, and an unknown column is reported', async (t) => {
  const text = 'First name,Last name,Address\nAda,Byrne,1 Main St'
  t.same(await people(text), [{ name: 'Ada Byrne' }])
  t.match((await read(text)).warnings, [/not scrubbed: Address/])
})

test('a broken roster is refused with its line and the cause', async (t) => {
  await t.rejects(read('Title\nname,email\nAda,a@example.com\n,b@example.com'), /line 4: the row has no name/)
  await t.rejects(read('name,email\nByrne, Ada,a@example.com'), /line 2: the row has more cells/)
  await t.rejects(read('name,email\nAda,\n"Bo,b@example.com'), /line 3: a quotation mark/)
  await t.rejects(read('name,role,Role\nAda,a,b'), /two columns give the role/)
  await t.rejects(read('name\n'), /no people/)
})

test('a name beside a surname or a first name is completed by it, once', async (t) => {
  for (const text of [
    'Name,Surname\nAda,Byrne',
    'Name,Surname\nAda Byrne,Byrne',
    'Name;Vorname\nByrne;Ada',
  ]) {
    t.same(await people(text), [{ name: 'Ada Byrne' }])
  }
})

test('every sheet of people in a workbook is read, and any other is reported', async (t) => {
  const bytes = workbook({
    One: [['Round one'], ['Name', 'Phone'], ['Ada', 5550100]],
    Two: [['Name'], ['Bo']],
    Budget: [['Sum']],
  })
  const roster = await readRoster({ name: 'roster.xlsx', bytes })
  t.same(roster.people, [{ name: 'Ada', phone: '5550100' }, { name: 'Bo' }])
  t.match(roster.warnings, [/left out: "Budget"/])
})

test('UTF-16 is read by its mark, and a legacy encoding is refused rather than guessed', async (t) => {
  const little = Buffer.from('\uFEFFname\r\nIñaki', 'utf16le')
  t.same(await people(little), [{ name: 'Iñaki' }])
  t.same(await people(Buffer.from(little).swap16()), [{ name: 'Iñaki' }])
  await t.rejects(read(Buffer.from('name\nIñaki', 'latin1')), /roster\.csv, line 2: .*Save it as UTF-8/)
})

test('a column of codes gives the pseudonyms, unless another column does', async (t) => {
  for (const header of ['Participant ID,Name', 'ID,Name', 'Code,Name', 'Participant ID,Participant'])
    t.same(await people(`${header}\nP2,Ada`), [{ name: 'Ada', pseudonym: 'P2' }], header)
  t.same(await people('ID,Name,Pseudonym\nP2,Ada,Wren'), [{ name: 'Ada', pseudonym: 'Wren' }])
  t.same(await people('ID,Name\n48213,Ada'), [{ name: 'Ada' }])
})

test('further names are aliases, further phones are joined and further emails are let go', async (t) => {
  t.same(
    await people(
      'Preferred name,Full name,Mobile,Work phone,Email,Email 2\nAddy,Ada Byrne,1,2,a@example.com,b@example.com',
    ),
    [{ name: 'Ada Byrne', aliases: ['Addy'], phone: '1; 2', email: 'a@example.com' }],
  )
  t.match(await read('Name\nAda\nTBD'), { people: { length: 1 }, warnings: [/line 3: "TBD" is no name/] })
})

test("a person's row is not taken for the header that a roster lacks", async (t) => {
  const text = 'email,phone,role\nann@example.com,,participant\n,+1 202 555 0100,participant\n,,moderator'
  await t.rejects(
    readRoster({ name: 'roster.csv', bytes: Buffer.from(text) }),
    /needs a header row with a "name" column/,
  )
})
