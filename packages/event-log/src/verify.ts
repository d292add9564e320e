import { damagedAt, storedIn, unseal } from './envelope.ts'
import { alteredIn, createErasureRecord, faultIn, type PayloadState } from './erasure-record.ts'
import { type Checkpoint, type LogReader, ORIGIN } from './log.ts'
import type { Watch } from './read-models.ts'
import { recordsIn } from './scan.ts'

/** Is shown events in order, and at the end throws if a payload has changed or gone with no erasure on record. */
export function payloadCheck(): { watch: Watch; end(): void } {
  const erasures = createErasureRecord()
  const doubtful: PayloadState[] = []
  return {
    watch(event, record) {
      if (event.type === 'payloads.erased') erasures.add(event)
      doubtful.push(...alteredIn(event, storedIn(record)))
    },
    end() {
      const first = doubtful.find((payload) => !erasures.explains(payload))
      if (first) throw damagedAt(first.position, faultIn(first))
    },
  }
}

/** Checks every event's hash, link and payloads. The log may grow meanwhile. */
export async function verifyLog(log: LogReader): Promise<Checkpoint> {
  const payloads = payloadCheck()
  let last = ORIGIN
  async function readOn(): Promise<void> {
    const through = (await log.head()).position
    for await (const records of recordsIn(log, { after: last.position, through, payloads: 'all' })) {
      for (const record of records) {
        try {
          payloads.watch(unseal(record, last), record)
        } catch (error) {
          throw error instanceof SyntaxError ? damagedAt(record.position, 'its payloads are not JSON') : error
        }
        last = { position: record.position, hash: record.hash }
      }
    }
  }
  await readOn()
  // What an erasure changed during the first pass is explained by an event after it.
  await readOn()
  payloads.end()
  return last
}
