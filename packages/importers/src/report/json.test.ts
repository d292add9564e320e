import { test } from 'tap'
import { answersOf, read } from '../../test/reading.ts'

const readJson = (value) => read(JSON.stringify(value), 'report.json')

test('the JSON form gives each recommendation its finding, quotes and severity', async (t) => {
  const report = await readJson({
    title: 'Exports',
    findings: [
      {
        title: 'Rows go',
        text: 'Often.',
        severity: 'high',
        quotes: [{ text: 'Lost. (Again)', attribution: 'Ada' }],
        recommendations: [{ text: 'Keep them' }, { text: 'Say so', severity: 'low', closed: true }],
      },
    ],
    recommendations: [{ text: 'Test again' }],
  })
  t.same(answersOf(report), [
    ['Keep them', 'Rows go / Often.', 'high', 'Lost. (Again)'],
    ['Say so', 'Rows go / Often.', 'low', 'Lost. (Again)'],
    ['Test again', '', undefined],
  ])
  t.same(report.warnings, [])
  t.match(report.fields.slice(3, 6), [{ attribution: 'Ada' }, { closed: undefined }, { closed: true }])
})

test('a fault in the JSON form is named by its path', async (t) => {
  await t.rejects(
    readJson({ findings: [{ title: 'a', severity: 'bad' }] }),
    /at \/findings\/0\/severity: expected "critical"/,
  )
  await t.rejects(
    readJson({ findings: [{ title: 'a', quote: 'b' }] }),
    /at \/findings\/0\/quote: unexpected property/,
  )
  await t.rejects(readJson({ findings: [{ title: ' ' }] }), /at \/findings\/0\/title: expected text/)
  await t.rejects(readJson([]), /at the top level/)
  await t.rejects(read('{"findings": [', 'a.json'), /not valid JSON/)
})

test('a field of the JSON form has its line in the file, and findings on one line stay apart', async (t) => {
  const finding = {
    recommendations: [{ text: 'Keep them' }],
    quotes: [{ text: 'Lost "all"' }],
    text: 'Often.',
  }
  const value = {
    findings: [
      { ...finding, title: 'Rows go' },
      { title: 'Files go', ...finding },
    ],
  }
  const { fields } = await read(JSON.stringify(value, null, 1), 'report.json')
  t.same(
    fields.filter(({ kind }) => kind !== 'finding').map(({ line }) => line),
    [15, 11, 6, 18, 26, 21],
  )
  t.equal(answersOf(await readJson(value)).length, 2)
})
