import * as fc from 'fast-check'
import { test } from 'tap'
import { answersOf, read, recommendations } from '../../test/reading.ts'

const grid = `Findings and recommendations,,,,,,
Area,Finding,Quote,Participant,Recommendation,Severity,Status
Export,Rows go,Lost them.,Ada Byrne,Keep them,Major,Won't fix
,,,,Say so,,Not done
Menu,Fine,,,None,N/A,
Menu,Hidden,,,"- Show it
- Name it",2,`

test('each row is a finding with its quotes, recommendations, severity and status', async (t) => {
  const report = await read(grid, 'grid.csv')
  t.same(answersOf(report), [
    ['Keep them', 'Rows go', 'high', 'Lost them.'],
    ['Say so', 'Rows go', 'high', 'Lost them.'],
    ['Show it', 'Hidden', undefined],
    ['Name it', 'Hidden', undefined],
  ])
  t.match(
    report.fields.filter(({ closed }) => closed),
    [{ text: 'Keep them', line: 3 }],
  )
  t.equal(report.fields.filter(({ closed }) => closed).length, 1)
  t.match(JSON.stringify(report.fields), 'Area: Export')
  t.notMatch(JSON.stringify(report.fields), 'Ada')
  t.match(report.warnings, [/line 2: .*left out: Participant/, /"2" was not read as a severity/])
})

test('a column with another title is suggested, and read once it is named', async (t) => {
  const sheet = 'Issue,Action\nSlow,Hurry'
  t.match((await read(sheet, 'a.csv')).warnings, [/--label "Action"/])
  t.same(await recommendations(sheet, 'a.csv', 'Action'), [['Hurry', 'Slow', undefined]])
  await t.rejects(read('a,b\n1,2', 'a.csv'), /needs a header row/)
})

test("the columns' order, case and separator change nothing", async (t) => {
  const columns = [
    ['Finding', 'Slow', 'Grey'],
    ['Recommendation', 'Watch it', 'Watch it'],
    ['Priority', 'H', 'low'],
    ['Recommendation ID', 'R1', 'R2'],
    ['Quotes', 'Too slow.', ''],
  ]
  const property = fc.asyncProperty(
    fc.shuffledSubarray(columns, { minLength: columns.length }),
    fc.constantFrom(',', ';', '\t'),
    fc.constantFrom('toUpperCase', 'toLowerCase'),
    async (shuffled, separator, recase) => {
      const rows = [0, 1, 2].map((row) => shuffled.map((column) => column[row]).join(separator))
      const found = await recommendations(rows.with(0, rows[0][recase]()).join('\n'), 'a.csv')
      return found.join(' ') === 'Watch it,Slow,high,Too slow. Watch it,Grey,low'
    },
  )
  await t.resolves(fc.assert(property, { seed: 1 }))
})
