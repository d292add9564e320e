/** An item's place in a listing. It stays valid while the listing changes around it. */
export type Place = readonly number[]

/** Asks a query for up to `count` items, starting with the one at `from` or the next after it. */
export interface Window {
  from: Place | undefined
  count: number
}

export const EVERYTHING: Window = { from: undefined, count: Number.MAX_SAFE_INTEGER }

export interface Placed<Item> {
  place: Place
  item: Item
}
