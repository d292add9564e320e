import { pauses } from '@throughline/events'
import { damagedAt, unseal, type Unsealed } from './envelope.ts'
import type { LogReader, LogRecord, WithPayloads } from './log.ts'

export interface Stretch {
  after: number
  through: number
  /** Keeps one workspace's events. */
  workspaceId?: string | null
  payloads: WithPayloads
}

// Most records are small, and one may hold a fifth of a megabyte. Each read is sized by the one before.
const [FIRST_RECORDS, MOST_RECORDS, CHARACTERS_PER_READ] = [8, 100, 500_000]

/** A stretch of the log in small reads, so that it holds neither memory, nor a transaction, nor the thread for long. */
export async function* recordsIn(
  log: LogReader,
  { after, through, workspaceId, payloads }: Stretch,
): AsyncGenerator<LogRecord[]> {
  const pause = pauses()
  // The key sorts last in an envelope, so others' events need no parsing.
  const ending = workspaceId ? `"workspaceId":"${workspaceId}"}` : ''
  for (let [position, count] = [after, FIRST_RECORDS]; position < through; await pause()) {
    const records = await log.read(position, Math.min(count, through - position), payloads)
    const last = records.at(-1)
    if (!last) throw damagedAt(position + 1, 'an event is missing')
    position = last.position
    const size = records.reduce(
      (sum, record) => sum + record.envelope.length + (record.payloads?.length ?? 0),
      0,
    )
    count = Math.min(MOST_RECORDS, Math.ceil((records.length * CHARACTERS_PER_READ) / size))
    yield records.filter(({ envelope }) => envelope.endsWith(ending))
  }
}

export async function* eventsIn(log: LogReader, stretch: Stretch): AsyncGenerator<Unsealed> {
  const pause = pauses()
  for await (const records of recordsIn(log, stretch)) {
    for (const record of records) {
      yield unseal(record)
      await pause()
    }
  }
}

/** The position of the first event at or after a time, or the one after the last. Times never decrease. */
export async function firstAtOrAfter(log: LogReader, time: string): Promise<number> {
  let [low, high] = [1, (await log.head()).position + 1]
  while (low < high) {
    const middle = Math.floor((low + high) / 2)
    const [record] = await log.read(middle - 1, 1, 'none')
    if (record && unseal(record).time < time) low = middle + 1
    else high = middle
  }
  return low
}
