import { strToU8, zipSync } from 'fflate'
import { test } from 'tap'
import { readReport } from './read.ts'
import { answersOf } from '../../test/reading.ts'

const W = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
const run = (text, look = '') => `<w:r><w:rPr>${look}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`
const paragraph = (text, look = '') =>
  `<w:p><w:pPr>${look}</w:pPr>${text.startsWith('<') ? text : run(text)}</w:p>`
const styled = (style, text) => paragraph(text, `<w:pStyle w:val="${style}"/>`)
const bullet = (text, level = 0) =>
  paragraph(text, `<w:numPr><w:ilvl w:val="${level}"/><w:numId w:val="1"/></w:numPr>`)
const cell = (text, look = '') => `<w:tc><w:tcPr>${look}</w:tcPr>${paragraph(text)}</w:tc>`
const table = (...rows) =>
  `<w:tbl>${rows.map((row) => `<w:tr>${row.map((each) => (each.startsWith('<') ? each : cell(each))).join('')}</w:tr>`).join('')}</w:tbl>`

function read(...body) {
  const level = (at) => `<w:lvl w:ilvl="${at}"><w:numFmt w:val="bullet"/></w:lvl>`
  const parts = {
    document: `<w:body>${body.join('')}</w:body>`,
    styles: '<w:style w:type="paragraph" w:styleId="Quote"><w:name w:val="Quote"/></w:style>',
    numbering: `<w:abstractNum w:abstractNumId="0">${level(0)}${level(1)}</w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>`,
    footnotes: `<w:footnote w:id="1">${paragraph('A footnote.')}</w:footnote>`,
  }
  const files = Object.entries(parts).map(([name, xml]) => [
    `word/${name}.xml`,
    strToU8(`<w:${name} ${W}>${xml}</w:${name}>`),
  ])
  return readReport({ name: 'Report.DOCX', bytes: zipSync(Object.fromEntries(files)) })
}

test("a Word report's headings, quotes and lists read as Markdown's do", async (t) => {
  const report = await read(
    styled('Heading1', 'Rows go (High)'),
    paragraph(run('The &lt;table&gt; is ') + run('red ', '<w:strike/>') + run('short.')),
    styled('Quote', 'Lost.'),
    styled('Quote', '— Ada'),
    paragraph(run('All gone.', '<w:i/>')),
    paragraph(run('Recommendation: ', '<w:b/>') + run('Keep them.')),
    styled('Heading1', 'Recommendations'),
    bullet('Keep them.'),
    bullet(`${run('Hurry')}<w:r><w:footnoteReference w:id="1"/></w:r>`),
    bullet('on phones', 1),
    paragraph('• Wait'),
  )
  t.same(answersOf(report), [
    ['Keep them.', 'Rows go (High) / The <table> is short.', 'high', 'Lost.', 'All gone.'],
    ['Hurry\n- on phones', '', undefined],
    ['Wait', '', undefined],
  ])
  t.match(report.fields[2], { attribution: 'Ada', line: 3 })
  t.match(report.fields.at(-1), { kind: 'text', text: 'A footnote.' })
})

test('merged cells keep their columns, and a merged finding serves each of its rows', async (t) => {
  const report = await read(
    table(
      [cell('Exports', '<w:gridSpan w:val="3"/>')],
      ['Finding', 'Severity', 'Recommendation'],
      [cell('Rows go', '<w:vMerge w:val="restart"/>'), 'High', 'Keep them'],
      [cell('', '<w:vMerge/>'), 'Low', 'Say so'],
    ),
  )
  t.same(answersOf(report), [
    ['Keep them', 'Rows go', 'high'],
    ['Say so', 'Rows go', 'low'],
  ])
})

test('a file that is no Word document, or is nested too deeply, is refused', async (t) => {
  await t.rejects(readReport({ name: 'a.docx', bytes: Buffer.from('text') }), { name: 'FileFault' })
  const nested = (depth) => (depth === 0 ? paragraph('Deep') : table([`<w:tc>${nested(depth - 1)}</w:tc>`]))
  await t.rejects(read(nested(30)), /nested more than 20 deep/)
})
