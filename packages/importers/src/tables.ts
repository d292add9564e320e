import type { InputFile } from './file.ts'
import { delimitedRows } from './tables/delimited.ts'
import type { Sheet } from './tables/sheet.ts'
import { workbookSheets } from './tables/workbook.ts'

export type { Sheet }

/** Every sheet of a workbook, or the one nameless sheet of a CSV or TSV file. */
export async function sheetsOf(file: InputFile): Promise<Sheet[]> {
  const sheets = /\.xlsx$/i.test(file.name)
    ? await workbookSheets(file)
    : [{ name: '', rows: delimitedRows(file) }]
  return sheets.map(({ name, rows }) => ({ name, rows: rows.filter(({ cells }) => cells.some(Boolean)) }))
}
