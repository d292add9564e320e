import { firstAtOrAfter, type LogReader } from '@throughline/event-log'
import { isoTime, Refusal } from '@throughline/events'

const TIME = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d)(:\d\d(?:\.\d{1,3})?)? ?(Z|[+-]\d\d:?\d\d)?)?$/i

/** The first millisecond that a typed time covers, and the one after its last: a date is the whole day. */
function periodOf(typed: string, name: string): [start: number, end: number] {
  const [, date = '', minute, seconds, zone = 'Z'] = TIME.exec(typed) ?? []
  const start = Date.parse(`${date}T${minute ?? '00:00'}${seconds ?? ''}${zone.toUpperCase()}`)
  if (Number.isNaN(start) || !isoTime(Date.parse(date)).startsWith(date)) {
    throw new Refusal(
      400,
      `${name} must be a position, a date such as 2027-01-31, or a time such as 2027-01-31T14:00Z`,
      {
        hint: 'A time without a zone is in UTC.',
      },
    )
  }
  return [
    start,
    start +
      (minute === undefined ? 86_400_000 : seconds === undefined ? 60_000 : seconds.length === 3 ? 1000 : 1),
  ]
}

/** The positions between two bounds, each a position or a time, and each included. `last` is undefined for no end. */
export async function rangeOf(
  log: LogReader,
  { from, to }: { from?: string; to?: string },
): Promise<{ first: number; last: number | undefined }> {
  const positionOf = async (typed: string, name: string, side: 0 | 1): Promise<number> =>
    /^\d{1,15}$/.test(typed)
      ? Number(typed)
      : (await firstAtOrAfter(log, isoTime(periodOf(typed, name)[side]))) - side
  return {
    first: from === undefined ? 1 : Math.max(1, await positionOf(from, 'from', 0)),
    last: to === undefined ? undefined : await positionOf(to, 'to', 1),
  }
}

export const liesAhead = (from: string | undefined, now: number): boolean =>
  from !== undefined && TIME.test(from) && periodOf(from, 'from')[0] > now
