import { isRecord } from '@throughline/events'
import type { Answer } from './queries.ts'

const textOf = (value: unknown): string | null =>
  value === null || value === undefined ? null : typeof value === 'string' ? value : JSON.stringify(value)

/** A result as a table: a list gives a row for each item, and anything else one row. */
export function tabulated({ json }: Answer): { columns: string[]; rows: (string | null)[][] } {
  const result: unknown = JSON.parse(json)
  const items: unknown[] = Array.isArray(result) ? result : result === null ? [] : [result]
  const records = items.map((item) => new Map(Object.entries(isRecord(item) ? item : { value: item })))
  const columns = [...new Set(records.flatMap((record) => [...record.keys()]))]
  return { columns, rows: records.map((record) => columns.map((name) => textOf(record.get(name)))) }
}
