import * as fc from 'fast-check'
import { test } from 'tap'
import { read, recommendations } from '../../test/reading.ts'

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
  t.same(await recommendations(text), [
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
  t.same(await recommendations(text), [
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

test('the items under a recommendations heading are the recommendations', async (t) => {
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
  t.same(await recommendations(text), [
    ['Keep the rows. [High]', '', 'high', 'It lost my rows.'],
    ['Show the menu\n- on phones', '', undefined],
  ])
  t.same(await recommendations('## Exports fail\nRows go.\n### Recommendations\n- Keep them'), [
    ['Keep them', 'Exports fail / Rows go.', undefined],
  ])
  t.same(await recommendations('## Recommendations\n### 1. Keep rows\nAll of them.\n### 2. Say so'), [
    ['Keep rows\nAll of them.', '', undefined],
    ['Say so', '', undefined],
  ])
})

test('no-break spaces, decomposed accents and colour codes read as a clean file does', async (t) => {
  const clean = '## Café\n\n- It fails.\n  Recommendation: Mend it.'
  t.same(
    await read(`\u001B[1m${clean.normalize('NFD').replaceAll(' ', '\u00A0')}\u001B[0m`),
    await read(clean),
  )
})

test('a report with no recommendation says how to mark them', async (t) => {
  t.match((await read('Just notes.')).warnings, [/Begin each with "Recommendation:"/])
  await t.rejects(read(' \n'), /empty/)
  await t.rejects(read('Notes', 'report.pdf'), /report\.pdf: a report must be Markdown/)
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
    '### Recommendation\n',
    '### Recommendation 1: ',
    '### Evidence\n',
    '### 1. Fix ',
    'Severity: ',
    '> — ',
    '**Bold**\n',
    'Recommendations: see below\n- ',
    '\n| Finding | Recommendation |\n|-|-|\n| Slow | ',
  )
  const property = fc.asyncProperty(
    fc.array(fc.tuple(opening, fc.constantFrom('\n', '\n\n')), { minLength: 1, maxLength: 25 }),
    async (lines) => {
      const { fields } = await read(
        lines.map(([start, end], index) => `${start}word${index}x${end}`).join(''),
      )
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
  await t.resolves(fc.assert(property, { seed: 1, numRuns: 2000 }))
})

test('another label works wherever "Recommendation" does, and is suggested until it is named', async (t) => {
  const text =
    '- Theme: It is slow.\n  **Design move:** Hurry.\n- Theme: It is grey.\n  Design move 2: Paint it.'
  t.match((await read(text)).warnings, [/--label "Design move"/])
  t.same(await recommendations(text, 'a.md', 'design move:'), [
    ['Hurry.', 'Theme: It is slow.', undefined],
    ['Paint it.', 'Theme: It is grey.', undefined],
  ])
  t.match((await read('## Next steps\n- Hurry')).warnings, [/--label "Next steps"/])
  t.same(await recommendations('## Next steps\n- Hurry', 'a.md', 'Next steps'), [['Hurry', '', undefined]])
  t.same(await recommendations('Fix (UX)*: Hurry', 'a.md', 'Fix (UX)*'), [['Hurry', '', undefined]])
})

test('a report past a limit is refused with its place', async (t) => {
  const many = (count, line) => Array.from({ length: count }, (_, at) => line(at)).join('\n\n')
  await t.rejects(read(`\n${'> '.repeat(5000)}deep`), /line 2: .*nested more than 20 deep/)
  await t.rejects(read(`${'- '.repeat(5000)}"a"`), /nested more than 20 deep/)
  t.match((await read(`${'- '.repeat(20)}deep`)).fields, [{ text: 'deep' }])
  await t.rejects(read(many(10_001, () => 'Text.')), /line 20001: .*10,000 paragraphs/)
  await t.rejects(read(many(1001, (at) => `Recommendation: Do ${at}.`)), /1,000 recommendations/)
  await t.rejects(read('a'.repeat(1024 * 1024 + 1)), /1 MB/)
})

test('a long finding keeps the paragraphs and quotes nearest to its recommendation', async (t) => {
  const body = Array.from({ length: 2000 }, (_, at) => `Text ${at}.\n\n> Quote ${at}.\n\n`).join('')
  const { fields, warnings } = await read(`## Slow\n${body}Recommendation: Hurry.`)
  const { finding, quotes } = fields.at(-1)
  t.same([finding.length, quotes.length], [200, 200])
  t.same(
    [finding[0], finding.at(-1), quotes.at(-1)].map((at) => fields[at].text),
    ['Slow', 'Text 1999.', 'Quote 1999.'],
  )
  t.match(warnings, [/nearest 200/])
})

test('no repeated pattern makes reading slow', async (t) => {
  for (const piece of [
    'a* _b ',
    '[',
    '<b>',
    '<!--',
    '"a" (',
    '> "a"\n',
    '. ',
    '\n',
    'Severity: ',
    '_a_ ',
    '[a](b) ',
  ]) {
    const started = process.cpuUsage()
    await read(`Recommendation: a\n${piece.repeat(40_000)}b`).catch((error) =>
      t.equal(error.name, 'FileFault'),
    )
    t.ok(process.cpuUsage(started).user < 4e6, JSON.stringify(piece))
  }
})
