// What happened after a backup, from the log that it replaces or from an audit export.
import { createReadStream } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { verifyExport } from '@throughline/audit'
import {
  type Checkpoint,
  isSqliteError,
  type LogReader,
  ORIGIN,
  recordsIn,
  StorageFault,
  unseal,
} from '@throughline/event-log'
import { type Event, Refusal } from '@throughline/events'

export interface Later {
  source: 'log' | 'export'
  /** Those that may have taken something away. */
  events: Event[]
  /** The position up to which the source and the backup are one history. */
  shared: number
  /** The time of its last event. */
  until: string
  /** Why it could not be read to its end. */
  damage?: string
  /** An earlier event as the source has it now, if it has payloads. */
  eventAt?(position: number): Promise<Event | undefined>
}

const TAKES_AWAY =
  /^(?:user\.(?:dis|en)abled|user\.deprovisioned|group\.(?:changed|deleted)|password\.changed|role\.assigned|member\.removed|workspace\.configured|erasure\.begun|payloads\.erased|research\.deleted|source\.removed|evidence\.withdrawn)$/

const recordAt = async (log: LogReader, position: number) =>
  (await log.read(position - 1, 1)).find((record) => record.position === position)

/** After an earlier restore, two logs of one installation part ways before either ends. */
async function sharedEnd(one: LogReader, other: LogReader): Promise<Checkpoint> {
  let [low, high] = [ORIGIN, Math.min((await one.head()).position, (await other.head()).position)]
  while (low.position < high) {
    const middle = Math.ceil((low.position + high) / 2)
    const [ours, theirs] = [await recordAt(one, middle), await recordAt(other, middle)]
    if (ours && ours.hash === theirs?.hash) low = ours
    else high = middle - 1
  }
  return low
}

/** Undefined if the log is another installation's, or ends no later than the backup. */
export async function laterInLog(open: () => LogReader, backup: LogReader): Promise<Later | undefined> {
  const later: Later = { source: 'log', events: [], shared: 0, until: '' }
  try {
    const log = open()
    let last = await sharedEnd(log, backup)
    const through = (await log.head()).position
    if (last.position === 0 || (last.position === through && through < (await backup.head()).position))
      return undefined
    later.shared = last.position
    later.eventAt = async (position) => {
      const record = await recordAt(log, position)
      return record && unseal(record)
    }
    for await (const records of recordsIn(log, { after: last.position, through, payloads: 'texts' })) {
      for (const record of records) {
        const event = unseal(record, last)
        if (TAKES_AWAY.test(event.type)) later.events.push(event)
        ;[last, later.until] = [record, event.time]
      }
    }
  } catch (error) {
    if (!(error instanceof StorageFault || error instanceof SyntaxError || isSqliteError(error))) throw error
    later.damage = String(error instanceof Error && error.message).replace(/\. Restore it.*/, '')
  }
  return later
}

export async function laterInExport(folder: string, publicKey: string, backup: Checkpoint): Promise<Later> {
  const verdict = await verifyExport(folder, publicKey, backup)
  const hint = `Give an ndjson export of the whole installation that runs on from position ${backup.position}.`
  if (!verdict.verified) throw new Refusal(400, `The export cannot be used. ${verdict.error}`, { hint })
  if (verdict.workspaceId !== null) throw new Refusal(400, 'The export is of one workspace alone', { hint })
  const later: Later = { source: 'export', events: [], shared: backup.position, until: '' }
  for await (const line of createInterface({ input: createReadStream(join(folder, 'events.ndjson')) })) {
    const event: Event = JSON.parse(line)
    if (event.position > backup.position && TAKES_AWAY.test(event.type))
      later.events.push({ ...event, payloads: {} })
    later.until = event.time
  }
  return later
}
