import { FileFault } from '../file.ts'

export interface Row {
  /** The row's number in a spreadsheet, where a cell of several lines is still one row. */
  line: number
  /** Trimmed. A row may be shorter than its header. */
  cells: string[]
}

export interface Sheet {
  name: string
  rows: Row[]
}

/** How a message names a sheet. */
export const placeOf = (file: string, sheet: Sheet): string =>
  sheet.name === '' ? file : `${file}, sheet "${sheet.name}"`

export const MOST_TITLE_ROWS = 30

/** The rows under a header, without the copies of it that joining two exports leaves. */
export function rowsUnder(place: string, header: Row, rows: readonly Row[]): Row[] {
  // Cells that slid sideways could put a name under a question.
  const overlong = rows.find(({ cells }) => cells.slice(header.cells.length).some(Boolean))
  if (overlong) {
    throw new FileFault(
      place,
      'the row has more cells than the header. Put quotation marks around a cell that holds the separator.',
      overlong.line,
    )
  }
  return rows.filter(({ cells }) => header.cells.some((title, index) => title !== (cells[index] ?? '')))
}
