import * as fc from 'fast-check'
import { test } from 'tap'
import { FileFault, readReport } from '../index.ts'

const read = (text) => readReport({ name: 'report.md', bytes: Buffer.from(text) })

function recommendations(text) {
  const { fields } = read(text)
  return fields
    .filter(({ kind }) => kind === 'recommendation')
    .map((field) => [
      field.text,
      field.finding.map((at) => fields[at].text).join(' / '),
      field.severity,
      ...field.quotes.map((at) => fields[at].spoken),
    ])
}

test('a labelled line answers the bullet that it continues', async (t) => {
  const text = `# Findings and Recommendations
## Search
* People liked it. (+)
* Nobody saw the filter. (H)
\tRecommendation: Watch it.
* It was slow
         on old laptops.
  recommendation: Watch it. (l)
* One person used a bookmark.
  Recommendation: None.
* The menu hides.
  * **Recommendation**: Show it.`
  t.same(recommendations(text), [
    ['Watch it.', 'Nobody saw the filter. (H)', 'high'],
    ['Watch it. (l)', 'It was slow on old laptops.', 'low'],
    ['Show it.', 'The menu hides.', undefined],
  ])
})

test("a labelled paragraph answers its section, and cites the section's quotes", async (t) => {
  const text = `## Exports fail (Medium)

Rows go missing.

> "It lost my rows."
> — Ada

**Recommendation 1:** Keep the rows.

Recommendation 2 (Critical) – Say so.

> It never told me. — Bo

## Menus

### Recommendation: Show the menu

Recommendations:
- Label it
  - in words
- Move it`
  t.same(recommendations(text), [
    ['Keep the rows.', 'Exports fail (Medium) / Rows go missing.', 'medium', '"It lost my rows."'],
    [
      'Say so.',
      'Exports fail (Medium) / Rows go missing.',
      'critical',
      '"It lost my rows."',
      'It never told me.',
    ],
    ['Show the menu', 'Menus', undefined],
    ['Label it\n- in words', 'Menus', undefined],
    ['Move it', 'Menus', undefined],
  ])
})

test('with no labelled line, the items under a recommendations heading are the recommendations', async (t) => {
  const text = `# Findings and recommendations
- A finding.
## Recommendations
We suggest these.
1. Keep the rows. [High]
   > It lost my rows.
2. Show the menu
   - on phones
## Method
- Five interviews.`
  t.same(recommendations(text), [
    ['Keep the rows. [High]', '', 'high', 'It lost my rows.'],
    ['Show the menu\n- on phones', '', undefined],
  ])
  t.same(recommendations('## Exports fail\nRows go.\n### Recommendations\n- Keep them'), [
    ['Keep them', 'Exports fail / Rows go.', undefined],
  ])
  t.same(recommendations('## Recommendations\n### 1. Keep rows\nAll of them.\n### 2. Say so'), [
    ['Keep rows\nAll of them.', '', undefined],
    ['Say so', '', undefined],
  ])
  t.same(
    recommendations('Recommendation: Only this.\n## Recommendations\n- Not this').map(([first]) => first),
    ['Only this.'],
  )
})

test('no-break spaces, decomposed accents and colour codes read as a clean file does', async (t) => {
  const clean = '## Café\n\n- It fails.\n  Recommendation: Mend it.'
  t.same(read(`\u001B[1m${clean.normalize('NFD').replaceAll(' ', '\u00A0')}\u001B[0m`), read(clean))
})

test('a report with no recommendation says how to mark them', async (t) => {
  t.match(read('Just notes.').warnings, [/Begin each with "Recommendation:"/])
  t.throws(() => read(' \n'), /empty/)
})

test('no word of any report is lost, and every reference points at a field of the right kind', async (t) => {
  const opening = fc.constantFrom(
    '',
    '# ',
    '## ',
    '- ',
    '  - ',
    '1. ',
    '> ',
    '  ',
    'Recommendation: ',
    'Recommendations:\n',
    '## Recommendations\n',
  )
  const property = fc.property(
    fc.array(fc.tuple(opening, fc.constantFrom('\n', '\n\n')), { minLength: 1, maxLength: 25 }),
    (lines) => {
      const { fields } = read(lines.map(([start, end], index) => `${start}word${index}x${end}`).join(''))
      const all = fields.map(({ text }) => text).join(' ')
      return (
        lines.every((_, index) => all.split(`word${index}x`).length === 2) &&
        fields.every(
          ({ quotes, finding }) =>
            quotes.every((at) => fields[at].kind === 'quote') &&
            finding.every((at) => ['heading', 'finding'].includes(fields[at].kind)),
        )
      )
    },
  )
  t.doesNotThrow(() => fc.assert(property, { seed: 1, numRuns: 500 }))
  t.throws(() => read(`${'> '.repeat(5000)}deep`), FileFault)
})
