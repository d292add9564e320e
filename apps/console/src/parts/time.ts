import { html } from 'hono/html'
import type { Html } from '../layout.ts'

const RELATIVE = new Intl.RelativeTimeFormat('en', { numeric: 'always' })
const DATE = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeZone: 'UTC' })
const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000]

function inWords(time: number, now: number): string {
  const distance = Math.abs(time - now)
  if (distance < MINUTE) return 'just now'
  if (distance < HOUR) return RELATIVE.format(Math.trunc((time - now) / MINUTE), 'minute')
  if (distance < DAY) return RELATIVE.format(Math.trunc((time - now) / HOUR), 'hour')
  return distance < 31 * DAY ? RELATIVE.format(Math.round((time - now) / DAY), 'day') : DATE.format(time)
}

/** Relative while it is near, since the server does not know the reader's time zone. */
export const when = (time: string, now: number): Html =>
  html`<time datetime="${time}" title="${time.slice(0, 16).replace('T', ' ')} UTC">${inWords(Date.parse(time), now)}</time>`
