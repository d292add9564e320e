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
  events: (Event & { hash: string })[]
  /** The position up to which the source and the backup are one history. */
  shared: number
  /** The time of its last event. */
  until: string
  /** Why it could not be read to its end. */
  damage?: string
  /** An earlier event as the source has it now, if it has payloads and can read them. */
  eventAt?(position: number): Promise<Event | undefined>
}

const TAKES_AWAY =
  /^(?:log\.restored|user\.(?:dis|en)abled|user\.deprovisioned|group\.(?:changed|deleted)|password\.changed|role\.assigned|member\.removed|workspace\.configured|erasure\.begun|payloads\.erased|research\.deleted|source\.removed|evidence\.withdrawn)$/

const isDamage = (error: unknown): boolean =>
  error instanceof StorageFault || error instanceof SyntaxError || isSqliteError(error)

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
      try {
        const record = await recordAt(log, position)
        return record && unseal(record)
      } catch (error) {
        if (isDamage(error)) return undefined
        throw error
      }
    }
    for await (const records of recordsIn(log, { after: last.position, through, payloads: 'texts' })) {
      for (const record of records) {
        const event = unseal(record, last)
        if (TAKES_AWAY.test(event.type)) later.events.push({ ...event, hash: record.hash })
        ;[last, later.until] = [record, event.time]
      }
    }
  } catch (error) {
    if (!isDamage(error)) throw error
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
    const event: Later['events'][number] = JSON.parse(line)
    if (event.position > backup.position && TAKES_AWAY.test(event.type))
      later.events.push({ ...event, payloads: {} })
    later.until = event.time
  }
  return later
}

/** What any of the sources holds, once and oldest first. Where two hold one event, the first's copy is kept. */
export const eventsOf = (sources: readonly Later[]): Later['events'] =>
  [
    ...new Map(
      sources.toReversed().flatMap(({ events }) => events.map((event) => [event.hash, event] as const)),
    ).values(),
  ].toSorted((one, other) => one.time.localeCompare(other.time) || one.position - other.position)

const MAY_COME_BACK =
  'may come back: erased participants and users, deleted studies, removed members, higher roles, disabled accounts, old passwords, and MCP where it was switched off.'

/** Why the log that is replaced may not tell all that was taken away after the backup, if it may not. */
function gapIn(log: Later | undefined, position: number): string | undefined {
  if (!log) return 'No later log of this installation is at hand.'
  if (log.damage) return `The present log cannot be read to its end. ${log.damage}.`
  const isPartial = log.events.some(
    (event) => event.type === 'log.restored' && event.data.repeatedFrom !== 'log',
  )
  return log.shared < position || isPartial
    ? 'The present log was itself restored, and lacks some of what followed this backup.'
    : undefined
}

/** What may come back all the same, or undefined if nothing can. */
export function blindSpot(
  log: Later | undefined,
  exported: Later | undefined,
  { position, createdAt, hasGoneBack }: { position: number; createdAt: string; hasGoneBack: boolean },
): string | undefined {
  const gap = hasGoneBack ? 'The database has gone back in time.' : gapIn(log, position)
  const since = exported
    ? `${exported.until}, where the export ends,`
    : hasGoneBack
      ? 'the point that it went back to'
      : createdAt
  return gap && `${gap} Whatever was taken away after ${since} ${MAY_COME_BACK}`
}
