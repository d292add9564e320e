import { type TObject, Type } from '@sinclair/typebox'
import type { WorkItem } from '@throughline/tasks'
import { MOST_ITEM_CHARACTERS } from './paging.ts'

const sizeOf = (value: unknown): number => JSON.stringify(value).length

/** The longest beginning of a text whose JSON fits, ending at a space where one is near, and never inside a character. */
export function beginningOf(text: string, room: number): string {
  let end = Math.min(text.length, room)
  for (let over; (over = sizeOf(text.slice(0, end)) - room) > 0;) end -= Math.ceil(over / 6)
  if (end >= text.length) return text
  const space = text.lastIndexOf(' ', end - 1)
  if (space > end * 0.9) return text.slice(0, space + 1)
  return text.slice(0, /[\uD800-\uDBFF]/.test(text.charAt(end - 1)) ? end - 1 : end)
}

const LEAST_ROOM = 1000

function piecesOf(text: string, room: number): string[] {
  const pieces: string[] = []
  for (let rest = text; rest !== '' || pieces.length === 0; rest = rest.slice(pieces.at(-1)?.length)) {
    pieces.push(beginningOf(rest, Math.max(room, LEAST_ROOM)))
  }
  return pieces
}

export const InParts = (item: TObject): TObject =>
  Type.Object({ ...item.properties, continued: Type.Optional(Type.Boolean()) })

const CONTINUED = sizeOf({ continued: true })

/** Copies of an item whose values of `key`, joined, are its own. All but the first are marked `continued`. */
export const splitAt =
  <Key extends string>(key: Key) =>
  <Item extends Record<Key, string>>(item: Item): Item[] =>
    piecesOf(item[key], MOST_ITEM_CHARACTERS - CONTINUED - sizeOf({ ...item, [key]: '' })).map(
      (piece, index) => ({
        ...item,
        [key]: piece,
        ...(index > 0 && { continued: true }),
      }),
    )

function packed<Value>(values: readonly Value[], room: number): Value[][] {
  const groups: Value[][] = []
  let left = 0
  for (const value of values) {
    left -= sizeOf(value) + 1
    if (left < 0) {
      groups.push([])
      left = room - sizeOf(value) - 1
    }
    groups.at(-1)?.push(value)
  }
  return groups
}

/** Divides a quote, or a long entry of a task's history: its text, then its other fields, its commits and its tests. */
export function splitWorkItem(item: WorkItem): object[] {
  if (item.kind === 'quote') return splitAt('quote')(item)
  const { commits = [], tests = [], repository, branch, pullRequestUrl, ...base } = item
  const further = { ...base, text: '', continued: true }
  const room = MOST_ITEM_CHARACTERS - sizeOf(further) - 20
  const shortTests = tests.flatMap((test) =>
    test.details === undefined
      ? [test]
      : piecesOf(test.details, room - CONTINUED - sizeOf({ ...test, details: '' })).map((details, index) => ({
          ...test,
          details,
          ...(index > 0 && { continued: true }),
        })),
  )
  return [
    ...splitAt('text')(base),
    ...((repository ?? branch ?? pullRequestUrl) === undefined
      ? []
      : [{ ...further, repository, branch, pullRequestUrl }]),
    ...packed(commits, room).map((some) => ({ ...further, commits: some })),
    ...packed(shortTests, room).map((some) => ({ ...further, tests: some })),
  ]
}
