import { createInterface } from 'node:readline'
import { text } from 'node:stream/consumers'
import { Refusal } from '@throughline/events'

/** What a command gives: `json` for `--json`, and otherwise lines for a person. */
export interface Output {
  json: unknown
  lines: string[]
  /** The command did its work, and the answer is no. */
  failed?: boolean
}

/** Names come from users and from strangers' clients, and must not be able to steer the terminal. */
export const inert = (line: string): string =>
  line.replaceAll(/[^\P{Cc}\n]|[\u202A-\u202E\u2066-\u2069]/gu, ' ')

export function print({ json, lines, failed }: Output, asJson: boolean | undefined): void {
  if (failed) process.exitCode = 1
  console.log(asJson ? JSON.stringify(json, null, 2) : inert(lines.join('\n')))
}

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`

const PROGRESS_EVERY_MS = 1000

/** Reports a share done on standard error, once a second, so that quick work says nothing. */
export function progressOf(what: string): (done: number) => void {
  let shownAt = performance.now()
  return (done) => {
    if (performance.now() - shownAt < PROGRESS_EVERY_MS) return
    shownAt = performance.now()
    console.error(`${what}: ${Math.floor(done * 100)}%`)
  }
}

type Cell = string | number | null | undefined

/** A list: an array as JSON, and otherwise aligned columns, or `whenEmpty`. */
export function table<Row>(
  rows: readonly Row[],
  columns: Record<string, (row: Row) => Cell>,
  whenEmpty: string,
): Output {
  const cells = [
    Object.keys(columns),
    ...rows.map((row) =>
      Object.values(columns).map((cell) => String(cell(row) ?? '-').replaceAll('\n', ' ')),
    ),
  ]
  const widths = Object.keys(columns).map((_, index) =>
    cells.reduce((most, row) => Math.max(most, row[index]?.length ?? 0), 0),
  )
  const lines = cells.map((row) =>
    row
      .map((cell, index) => cell.padEnd(widths[index] ?? 0))
      .join('  ')
      .trimEnd(),
  )
  return { json: rows, lines: rows.length > 0 ? lines : [whenEmpty] }
}

export async function confirm(question: string, yes: boolean | undefined): Promise<void> {
  if (yes) return
  process.stderr.write(`${inert(question)} [y/N] `)
  const lines = createInterface({ input: process.stdin })
  const { value } = await lines[Symbol.asyncIterator]().next()
  lines.close()
  if (!process.stdin.isTTY) process.stderr.write('\n')
  if (!/^y(?:es)?$/i.test(String(value).trim())) {
    throw new Refusal(400, 'Not confirmed, so nothing was changed', { hint: 'Answer y, or pass --yes.' })
  }
}

export async function passwordFromStdin(): Promise<string> {
  if (process.stdin.isTTY) process.stderr.write('Type the password (it will show), then Enter and Ctrl-D:\n')
  return (await text(process.stdin)).replace(/\r?\n$/, '')
}
