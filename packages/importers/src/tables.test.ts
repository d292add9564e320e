import * as fc from 'fast-check'
import { test } from 'tap'
import { paragraph, wordDocument, workbook } from '../test/office.ts'
import { sheetsOf } from './tables.ts'
import { wordHtml } from './word.ts'

const rowsOf = async (content, name = 'a.csv') =>
  (await sheetsOf({ name, bytes: Buffer.from(content) }))[0].rows

test('a row has the number that a spreadsheet gives it', async (t) => {
  const expected = [
    { line: 2, cells: ['a', 'b\nc'] },
    { line: 4, cells: ['d', '1'] },
  ]
  t.same(await rowsOf('\na,"b\r\nc"\n,\nd\u00A0,1'), expected)
  t.same(await rowsOf(workbook({ One: [[], ['a', 'b\nc'], [], ['d\u00A0', 1]] }), 'a.xlsx'), expected)
})

test('cells come back as they were written, whatever the separator', async (t) => {
  const cell = fc
    .array(fc.constantFrom('x', 'é y', ',', ';', '|', '"', '\n'), { maxLength: 4 })
    .map((pieces) => `a${pieces.join('')}z`)
  const body = fc.array(fc.array(cell, { minLength: 3, maxLength: 3 }), { minLength: 1 })
  const property = fc.asyncProperty(body, fc.constantFrom(',', ';', '\t', '|'), async (rows, separator) => {
    const table = [['One', 'Two', 'Three'], ...rows]
    const quoted = (value) =>
      /["\n]/.test(value) || value.includes(separator) ? `"${value.replaceAll('"', '""')}"` : value
    const read = await rowsOf(table.map((cells) => cells.map(quoted).join(separator)).join('\r\n'))
    return JSON.stringify(read.map(({ cells }) => cells)) === JSON.stringify(table)
  })
  await t.resolves(fc.assert(property, { seed: 1, numRuns: 300 }))
})

test('a semicolon in a single column is no separator', async (t) => {
  t.same((await rowsOf('Why?\nSlow; ugly\nFine\nGood'))[1].cells, ['Slow; ugly'])
})

test('a damaged archive is refused', async (t) => {
  const whole = workbook({ One: [['a']] })
  await t.rejects(rowsOf(whole.subarray(0, whole.length / 2), 'a.xlsx'), /a\.xlsx: the file is damaged/)
  await t.rejects(wordHtml({ name: 'a.docx', bytes: Buffer.from('plain') }), /a\.docx: the file is damaged/)
})

test('an archive that unpacks past the limit is refused, whatever size it declares', async (t) => {
  const bytes = Buffer.from(wordDocument(paragraph('a'.repeat(41 * 1024 * 1024))))
  bytes.writeUInt32LE(100, 22)
  bytes.writeUInt32LE(100, bytes.lastIndexOf('PK\u0001\u0002') + 24)
  await t.rejects(wordHtml({ name: 'a.docx', bytes }), /unpacks to more than the limit of 40 MB/)
})

test('one far cell does not make a sheet of billions', async (t) => {
  const far = workbook({ One: '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>' })
  await t.rejects(rowsOf(far, 'a.xlsx'), /limit of 5,000,000 cells/)
})
