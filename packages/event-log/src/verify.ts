import { damagedAt, isAsSealed, storedIn, unseal } from './envelope.ts'
import { alteredIn, createErasureRecord, faultIn, type PayloadState } from './erasure-record.ts'
import { type Checkpoint, type LogReader, ORIGIN } from './log.ts'
import type { Watch } from './read-models.ts'
import { recordsIn } from './scan.ts'

/** Is shown events in order, and throws if a payload has changed or gone with no erasure on record. */
export async function checkingPayloads(readOn: (watch: Watch) => Promise<void>): Promise<void> {
  const erasures = createErasureRecord()
  let doubtful: PayloadState[] = []
  const watch: Watch = (event, record) => {
    if (event.type === 'payloads.erased') erasures.add(event)
    if (!isAsSealed(event, record)) doubtful.push(...alteredIn(event, storedIn(record)))
  }
  await readOn(watch)
  // What an erasure changed during one pass is explained by an event in the next.
  while ((doubtful = doubtful.filter((payload) => !erasures.explains(payload))).length > 0) {
    const earlier = [...doubtful]
    await readOn(watch)
    const first = earlier.find((payload) => !erasures.explains(payload))
    if (first) throw damagedAt(first.position, faultIn(first))
  }
}

/** Checks every event's hash, link and payloads. The log may grow meanwhile. */
export async function verifyLog(log: LogReader): Promise<Checkpoint> {
  let last = ORIGIN
  await checkingPayloads(async (watch) => {
    const through = (await log.head()).position
    for await (const records of recordsIn(log, { after: last.position, through, payloads: 'all' })) {
      for (const record of records) {
        try {
          watch(unseal(record, last), record)
        } catch (error) {
          throw error instanceof SyntaxError ? damagedAt(record.position, 'its payloads are not JSON') : error
        }
        last = { position: record.position, hash: record.hash }
      }
    }
  })
  return last
}
