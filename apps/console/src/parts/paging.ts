import type { Place, Window } from '@throughline/events'
import { html } from 'hono/html'
import { valueOf } from '../forms/values.ts'
import type { Html } from '../layout.ts'
import { here, type Visit } from '../workspace/visit.ts'

const PLACE = /^-?\d{1,16}(?:_-?\d{1,16}){0,3}$/

interface Paging {
  parameter?: string
  more?: string
}

/** What to ask a listing for: the page that the address names, and one more entry to tell whether another follows. */
export function windowOf({ query }: Visit, count: number, { parameter = 'from' }: Paging = {}): Window {
  const asked = valueOf(query, parameter)
  return { from: PLACE.test(asked) ? asked.split('_').map(Number) : undefined, count: count + 1 }
}

/** A page's entries, and links to the first page and the next. */
export function pageOf<Entry extends { place: Place }>(
  visit: Visit,
  count: number,
  found: Entry[],
  { parameter = 'from', more = 'Next' }: Paging = {},
): { entries: Entry[]; links: Html | undefined } {
  const { from } = windowOf(visit, count, { parameter })
  const next = found[count]?.place.join('_')
  const links = html`<p class="pager">
    ${from && html`<a class="button" href="${here(visit, { [parameter]: undefined })}">Back to the start</a>`}
    ${next && html`<a class="button" rel="next" href="${here(visit, { [parameter]: next })}">${more}</a>`}
  </p>`
  return { entries: found.slice(0, count), links: from || next ? links : undefined }
}

export const paged = <Entry extends { place: Place }>(
  visit: Visit,
  count: number,
  list: (window: Window) => Entry[],
  paging?: Paging,
) => pageOf(visit, count, list(windowOf(visit, count, paging)), paging)

/** Pages a list that is already whole. */
export const within =
  <Item>(items: readonly Item[]) =>
  ({ from: [start = 0] = [], count }: Window): { place: Place; item: Item }[] =>
    items.slice(start, start + count).map((item, index) => ({ place: [start + index], item }))
