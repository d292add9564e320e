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
