import { strToU8, zipSync } from 'fflate'

const SCHEMAS = 'http://schemas.openxmlformats.org'
const RELATIONSHIPS = `${SCHEMAS}/officeDocument/2006/relationships`
const escaped = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')
const zipped = (parts: [string, string][]): Uint8Array =>
  zipSync(Object.fromEntries(parts.map(([path, xml]) => [path, strToU8(xml)])))

export const paragraph = (text: string): string =>
  `<w:p>${text
    .split('\n')
    .map((line) => `<w:r><w:t xml:space="preserve">${escaped(line)}</w:t></w:r>`)
    .join('<w:r><w:br/></w:r>')}</w:p>`

export const table = (rows: string[][]): string =>
  `<w:tbl>${rows.map((cells) => `<w:tr>${cells.map((cell) => `<w:tc>${paragraph(cell)}</w:tc>`).join('')}</w:tr>`).join('')}</w:tbl>`

export const wordDocument = (...blocks: string[]): Uint8Array =>
  zipped([
    [
      'word/document.xml',
      `<w:document xmlns:w="${SCHEMAS}/wordprocessingml/2006/main"><w:body>${blocks.join('')}</w:body></w:document>`,
    ],
  ])

type Cells = (string | number)[]

function rowXml(cells: Cells, row: number): string {
  const xml = cells.map((cell, column) => {
    const address = `${String.fromCodePoint(65 + column)}${row}`
    return typeof cell === 'number'
      ? `<c r="${address}"><v>${cell}</v></c>`
      : `<c r="${address}" t="inlineStr"><is><t>${escaped(cell)}</t></is></c>`
  })
  return `<row r="${row}">${xml.join('')}</row>`
}

/** A sheet is its rows, of which an empty one is not written, or else their XML. */
export function workbook(sheets: Record<string, Cells[] | string>): Uint8Array {
  const names = Object.keys(sheets)
  const listed = names.map((name, index) => `<sheet name="${name}" sheetId="${index + 1}" r:id="s${index}"/>`)
  const links = names.map(
    (_, index) =>
      `<Relationship Id="s${index}" Type="${RELATIONSHIPS}/worksheet" Target="worksheets/${index}.xml"/>`,
  )
  return zipped([
    [
      'xl/workbook.xml',
      `<workbook xmlns:r="${RELATIONSHIPS}"><sheets>${listed.join('')}</sheets></workbook>`,
    ],
    ['xl/_rels/workbook.xml.rels', `<Relationships>${links.join('')}</Relationships>`],
    ...Object.values(sheets).map((rows, index): [string, string] => [
      `xl/worksheets/${index}.xml`,
      `<worksheet><sheetData>${typeof rows === 'string' ? rows : rows.map((cells, at) => (cells.length > 0 ? rowXml(cells, at + 1) : '')).join('')}</sheetData></worksheet>`,
    ]),
  ])
}
