import { Type } from '@sinclair/typebox'
import {
  alteredIn,
  type Checkpoint,
  createErasureRecord,
  type Envelope,
  faultInPayload,
  hashOf,
  type StoredPayloads,
} from '@throughline/event-log'
import { Count, faultIn } from '@throughline/events'
import { linkOf, type Manifest } from './manifest.ts'

/** Why an export does not verify. */
export class Flaw extends Error {
  readonly position: number | undefined

  constructor(what: string, position?: number) {
    super(position === undefined ? what : `Position ${position}: ${what}`)
    this.position = position
  }
}

const Line = Type.Object({
  position: Count,
  hash: Type.String(),
  payloadHashes: Type.Object({}),
  payloads: Type.Optional(Type.Record(Type.String(), Type.Object({}))),
})

function parsed(line: string): (Envelope & { hash: string; payloads?: StoredPayloads }) | undefined {
  try {
    const value = JSON.parse(line)
    return faultIn(Line, value) ? undefined : value
  } catch {
    return undefined
  }
}

/** Checks the lines of events.ndjson, one after another, against a manifest whose signature holds. */
export function chainOf(manifest: Manifest): { next(line: string): Checkpoint; end(): void } {
  const { workspaceId, first, checkpoint } = manifest
  const erasures = createErasureRecord()
  for (const erasure of manifest.erasures) erasures.add(erasure)
  const awaited = new Map(
    manifest.erasures
      .filter(({ position }) => position <= checkpoint.position)
      .map(({ position, hash }) => [position, hash]),
  )
  let last: { position: number; hash: string | null } = { position: first.position - 1, hash: first.previous }
  let count = 0

  /** A workspace's events have gaps between them, so there the place of a missing one is known only roughly. */
  const atNext = (what: string): Flaw =>
    new Flaw(
      workspaceId === null || count === 0
        ? what
        : `${what} (this is the first position after the last good event)`,
      last.position + 1,
    )

  return {
    next(line) {
      const event = parsed(line)
      if (!event) throw atNext(`line ${count + 1} is not an event`)
      const { hash, payloads = {}, ...envelope } = event
      const { position, type } = envelope
      const follows = linkOf(envelope, workspaceId) === last.hash
      if (hashOf(envelope) !== hash) {
        const what = 'the event does not match its hash'
        throw follows && workspaceId !== null && position > last.position
          ? new Flaw(what, position)
          : atNext(what)
      }
      if (!follows && workspaceId === null && position === last.position + 1 && count > 0)
        throw new Flaw(
          'the next event does not follow this one, so one of the two was rewritten',
          last.position,
        )
      if (
        !follows ||
        position <= last.position ||
        (workspaceId === null ? position !== last.position + 1 : envelope.workspaceId !== workspaceId)
      )
        throw atNext(`an event is missing or out of place: line ${count + 1} holds position ${position}`)
      if (position > checkpoint.position)
        throw new Flaw('the event lies past the signed checkpoint', position)
      if ((awaited.get(position) ?? hash) !== hash)
        throw new Flaw('this is not the erasure that the manifest lists', position)
      awaited.delete(position)

      const isWhole = manifest.payloads === 'all' || type === 'access.recorded'
      const isLeftOut = ({ id, hash: found }: { id: string; hash: string | null }): boolean =>
        found === null && (!isWhole || id === 'credential')
      const altered = alteredIn(envelope, payloads).find(
        (payload) => !isLeftOut(payload) && !erasures.explains(payload),
      )
      if (altered) throw new Flaw(faultInPayload(altered), position)
      count++
      return (last = { position, hash })
    },
    end() {
      if (last.position < checkpoint.position)
        throw atNext(`the events end before the signed checkpoint, ${checkpoint.position}`)
      if (last.hash !== checkpoint.hash || count !== manifest.count)
        throw new Flaw(
          'the events do not lead to the signed checkpoint, so this one was rewritten, and perhaps earlier ones',
          last.position,
        )
      for (const position of awaited.keys())
        throw new Flaw('the manifest lists an erasure that is not among the events', position)
    },
  }
}
