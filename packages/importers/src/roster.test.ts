import * as fc from 'fast-check'
import { test } from 'tap'
import { readRoster } from './index.ts'

const read = (text) => readRoster({ name: 'roster.csv', bytes: Buffer.from(text) })
const people = (text) => JSON.parse(JSON.stringify(read(text).people))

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
  const property = fc.property(saving, ({ separator, end, above, upper, quoteAll, padding }) => {
    const cell = (value) => (quoteAll || /[,;"]/.test(value) ? `"${value.replaceAll('"', '""')}"` : value)
    const lines = [rows[0].map((title) => (upper ? title.toUpperCase() : title)), rows[1], ['', ''], rows[2]]
    const text =
      above + lines.map((line) => line.map(cell).join(separator) + separator.repeat(padding)).join(end)
    return JSON.stringify(people(text)) === JSON.stringify(expected)
  })
  t.doesNotThrow(() => fc.assert(property, { seed: 1, numRuns: 300 }))
})

test('a code fence around a pasted table is nobody', async (t) => {
  t.same(people('```csv\nname\nAda\u00A0Byrne\n```'), [{ name: 'Ada Byrne' }])
})

test('first and last names may be columns of their own, and an unknown column is reported', async (t) => {
  const text = 'First name,Last name,Address\nAda,Byrne,1 Main St'
  t.same(people(text), [{ name: 'Ada Byrne' }])
  t.match(read(text).warnings, [/not scrubbed: Address/])
})

test('a broken roster is refused with its line and the cause', async (t) => {
  t.throws(() => read('Title\nname,email\nAda,a@example.com\n,b@example.com'), /line 4: the row has no name/)
  t.throws(() => read('name,email\nByrne, Ada,a@example.com'), /line 2: the row has more cells/)
  t.throws(() => read('name,email\nAda,\n"Bo,b@example.com'), /line 3: a quotation mark/)
  t.throws(() => read('name,Name\nAda,Bo'), /two columns give the name/)
  t.throws(() => read('name\n'), /no people/)
})
