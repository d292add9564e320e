import { oneLine } from '../file.ts'
import type { Sheet } from '../tables.ts'
import type { Part, Remarks } from './report.ts'
import { tableParts, tableWith } from './table.ts'
import type { Wording } from './wording.ts'

/** Reads the sheets that have a column of recommendations or findings. Another may well be a list of people. */
export function sheetParts(sheets: readonly Sheet[], wording: Wording, remarks: Remarks): Part[] {
  const tables = sheets.map(
    ({ rows }) => tableWith('recommendation', rows, wording) ?? tableWith('finding', rows, wording),
  )
  if (!tables.some(Boolean)) {
    remarks.refuse(
      'a findings sheet needs a header row with a "Recommendation" or a "Finding" column, and none was found. Name another column with --label.',
    )
  }
  const isOneOfMany = tables.filter(Boolean).length > 1
  return sheets.flatMap(({ name, rows }, index): Part[] => {
    const table = tables[index]
    if (!table) {
      if (rows.length > 0)
        remarks.warn(`the sheet "${name}" has no "Recommendation" or "Finding" column, and was left out.`)
      return []
    }
    const { header, columns } = table
    const warn: Remarks['warn'] = (what, line) => remarks.warn(`in the sheet "${name}", ${what}`, line)
    const title: Part[] = isOneOfMany ? [{ kind: 'heading', text: name, level: 1, line: 1, items: [] }] : []
    const parts = tableParts(table, isOneOfMany ? { ...remarks, warn } : remarks)
    if (columns.includes('recommendation')) return [...title, ...parts]
    // The header stays, so that a title in it can be suggested as the label.
    const text = header.cells.map(oneLine).join(' | ')
    return [...title, { kind: 'note', text, line: header.line, items: [], rows: [header] }, ...parts]
  })
}
