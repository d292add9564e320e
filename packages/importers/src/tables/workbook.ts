import { type Parts, readArchive } from '../archive.ts'
import { cleaned, FileFault, type InputFile } from '../file.ts'
import type { Sheet } from './sheet.ts'

const MOST_CELLS = 5_000_000
const CELL_ADDRESS = /\sr\s*=\s*["']([A-Z]*)(\d+)["']/g

/** The reader fills the whole rectangle up to a sheet's farthest cell, however few cells the file holds. */
function cellsSpanned(parts: Parts): number {
  let cells = 0
  for (const part of Object.values(parts)) {
    let [rows, columns] = [0, 1]
    for (const [, letters = '', row] of Buffer.from(part).toString('latin1').matchAll(CELL_ADDRESS)) {
      rows = Math.max(rows, Number(row))
      columns = Math.max(
        columns,
        letters.split('').reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0),
      )
    }
    cells += rows * columns
  }
  return cells
}

function shown(value: unknown): string {
  if (value instanceof Date) {
    if (Number.isNaN(value.getTime())) return ''
    // A time of day is stored as a moment on the day before the calendar starts.
    return value
      .toISOString()
      .slice(0, 19)
      .replace(/^1899-12-3\dT|T00:00:00$/, '')
      .replace('T', ' ')
  }
  if (typeof value === 'string') return cleaned(value.replaceAll('_x000D_', '')).trim()
  return typeof value === 'number' || typeof value === 'boolean' ? String(value) : ''
}

export async function workbookSheets(file: InputFile): Promise<Sheet[]> {
  const { default: readWorkbook } = await import('read-excel-file/node')
  return readArchive(file, 'an Excel workbook (.xlsx)', async (archive, parts) => {
    if (cellsSpanned(parts) > MOST_CELLS) {
      throw new FileFault(
        file.name,
        `the sheets span more than the limit of ${MOST_CELLS.toLocaleString('en')} cells. Delete unused rows and columns, or save the sheet as CSV.`,
      )
    }
    return (await readWorkbook(archive)).map(({ sheet, data }) => ({
      name: cleaned(sheet),
      rows: data.map((cells, index) => ({ line: index + 1, cells: cells.map(shown) })),
    }))
  })
}
