import { type TObject, type TProperties, type TSchema, Type } from '@sinclair/typebox'
import {
  type Fingerprint,
  Nullable,
  type Place,
  type Placed,
  Refusal,
  type Window,
} from '@throughline/events'

export const paged = {
  limit: Type.Optional(Type.Integer({ minimum: 1, maximum: 100, description: '1-100, default 25.' })),
  cursor: Type.Optional(
    Type.String({
      minLength: 1,
      maxLength: 2000,
      description: 'nextCursor of the last page, with the same filters.',
    }),
  ),
}

export const Page = (item: TSchema, head: TProperties = {}): TSchema =>
  Type.Object({ ...head, items: Type.Array(item), nextCursor: Nullable(Type.String()) })

const MOST_PAGE_CHARACTERS = 16_000
/** For the keys, the cursor and the punctuation around the items. */
const FRAME_CHARACTERS = 200
const SIGNATURE_LENGTH = 32

/** Where a page begins: at an entry, or at a later part of one that is too long for a single item. */
interface Start {
  place: Place
  part: number
}

export interface Pager {
  /** What to ask the query for: one more than the limit, to learn whether there is a next page. */
  window: Window
  /** The page as JSON, which an item may be already. `split` divides an item that is too long, and is never called on one that is not. */
  page<Item>(
    entries: readonly Placed<Item>[],
    options?: { head?: object; split?: (item: Item) => object[] },
  ): string
}

export const MOST_ITEM_CHARACTERS = 6000

/** A cursor is signed together with the listing's name and the rest of its input, so it holds only for those, in one workspace. */
export function pagerOf(
  sign: Fingerprint,
  workspaceId: string,
  { name, input: schema }: { name: string; input: TObject },
  input: { limit?: number; cursor?: string; [filter: string]: unknown },
): Pager {
  const { limit = 25, cursor } = input
  const listing = (): string =>
    JSON.stringify([
      workspaceId,
      name,
      ...Object.keys(schema.properties).flatMap((key) => (key in paged ? [] : [input[key]])),
    ])
  const cursorAt = ({ place, part }: Start): string => {
    const body = [part, ...place].map((number) => number.toString(36)).join('_')
    return sign(`${body} ${listing()}`).slice(0, SIGNATURE_LENGTH) + body
  }

  let start: Start | undefined
  if (cursor !== undefined) {
    const [part = 0, ...place] = cursor
      .slice(SIGNATURE_LENGTH)
      .split('_')
      .map((digits) => Number.parseInt(digits, 36))
    start = { place, part }
    if (cursorAt(start) !== cursor) {
      throw new Refusal(400, 'cursor does not belong to this listing', {
        hint: 'Pass nextCursor unchanged, to the same tool with the same filters, or call again without a cursor.',
      })
    }
  }

  return {
    window: { from: start?.place, count: limit + 1 },
    page(entries, { head, split } = {}) {
      const opening = head ? `${JSON.stringify(head).slice(0, -1)},` : '{'
      const items: string[] = []
      let length = opening.length + FRAME_CHARACTERS
      const finish = (next?: Start): string =>
        `${opening}"items":[${items.join(',')}],"nextCursor":${next ? `"${cursorAt(next)}"` : 'null'}}`

      for (const { place, item } of entries) {
        if (items.length === limit) return finish({ place, part: 0 })
        const whole = typeof item === 'string' ? item : JSON.stringify(item)
        const parts =
          split && whole.length > MOST_ITEM_CHARACTERS
            ? split(item).map((each) => JSON.stringify(each))
            : [whole]
        const first =
          items.length === 0 && start?.part && String(place) === String(start.place) ? start.part : 0
        for (let part = first, text; (text = parts[part]) !== undefined; part++) {
          length += text.length + 1
          if (items.length === limit || (items.length > 0 && length > MOST_PAGE_CHARACTERS))
            return finish({ place, part })
          items.push(text)
        }
      }
      return finish()
    },
  }
}
