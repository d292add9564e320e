import { type LogReader, recordsIn, storedIn } from '@throughline/event-log'
import { type Caller, Refusal, requireScope } from '@throughline/events'

export interface EventPage {
  /** Each as a line of an export has it. */
  items: object[]
  /** Never null: once `hasMore` is false, it is where to ask again later. */
  nextCursor: string
  hasMore: boolean
}

const MOST_SEARCHED = 50_000
const MOST_CHARACTERS = 4_000_000

/** A restore gives positions out again, so a cursor also names its event's hash. */
async function cursorAt(log: LogReader, position: number): Promise<string> {
  const [record] = position > 0 ? await log.read(position - 1, 1, 'none') : []
  return `${position}-${record?.hash.slice(0, 16) ?? ''}`
}

/** A workspace's events after a cursor, oldest first, with their access records and no other payload. */
export async function eventsAfter(
  log: LogReader,
  caller: Caller,
  { cursor = '0-', limit = 100 }: { cursor?: string; limit?: number },
): Promise<EventPage> {
  requireScope(caller, 'audit:read')
  const after = Number(/^(\d{1,15})-/.exec(cursor)?.[1])
  const { position: head } = await log.head()
  if (!(after <= head) || cursor !== (await cursorAt(log, after)))
    throw new Refusal(400, 'cursor is not a place in this log', {
      hint: 'Pass nextCursor unchanged. If the log was restored from a backup, begin again without one.',
    })
  const through = Math.min(head, after + MOST_SEARCHED)
  const items: object[] = []
  const endingAt = async (position: number): Promise<EventPage> => ({
    items,
    nextCursor: await cursorAt(log, position),
    hasMore: position < head,
  })
  let size = 0
  for await (const records of recordsIn(log, {
    after,
    through,
    workspaceId: caller.workspaceId,
    payloads: 'accesses',
  })) {
    for (const record of records) {
      items.push({
        ...JSON.parse(record.envelope),
        hash: record.hash,
        payloads: record.payloads === null ? undefined : storedIn(record),
      })
      size += record.envelope.length + (record.payloads?.length ?? 0)
      if (items.length === limit || size > MOST_CHARACTERS) return endingAt(record.position)
    }
  }
  return endingAt(through)
}
