import type { Place, Window } from '@throughline/events'
import { html } from 'hono/html'
import { valueOf } from '../forms/values.ts'
import type { Html } from '../layout.ts'
import { here, type Visit } from '../workspace/visit.ts'

const PLACE = /^-?\d{1,16}(?:_-?\d{1,16}){0,3}$/

/** The page of a listing that the address asks for, and links to the first and the next. */
export function paged<Entry extends { place: Place }>(
  visit: Visit,
  count: number,
  list: (window: Window) => Entry[],
  { parameter = 'from', more = 'Next' } = {},
): { entries: Entry[]; links: Html | undefined } {
  const asked = valueOf(visit.query, parameter)
  const from = PLACE.test(asked) ? asked.split('_').map(Number) : undefined
  const found = list({ from, count: count + 1 })
  const next = found[count]?.place.join('_')
  const links = html`<p class="pager">
    ${from && html`<a class="button" href="${here(visit, { [parameter]: undefined })}">Back to the start</a>`}
    ${next && html`<a class="button" rel="next" href="${here(visit, { [parameter]: next })}">${more}</a>`}
  </p>`
  return { entries: found.slice(0, count), links: from || next ? links : undefined }
}

/** Pages a list that is already whole. */
export const within =
  <Item>(items: readonly Item[]) =>
  ({ from: [start = 0] = [], count }: Window): { place: Place; item: Item }[] =>
    items.slice(start, start + count).map((item, index) => ({ place: [start + index], item }))
