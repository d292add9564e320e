import { hash, randomUUID } from 'node:crypto'
import {
  type Actor,
  catalogue,
  type ChangedPayload,
  type Draft,
  type Event,
  faultIn,
  isEventType,
} from '@throughline/events'
import canonicalize from 'canonicalize'
import { type Checkpoint, type LogRecord, StorageFault } from './log.ts'

/** Where an event stands in the installation's chain and in its workspace's. */
export interface Links {
  position: number
  time: string
  previous: string
  /** Null for a workspace's first event, and for events of the installation. */
  previousInWorkspace: string | null
}

export interface Envelope extends Links {
  type: string
  version: number
  workspaceId: string | null
  actor: Actor
  data: unknown
  /** By payload id, the SHA-256 of the canonical JSON of `{ salt, value }`. */
  payloadHashes: Record<string, string>
}

export type Unsealed = Event & Links & Pick<Envelope, 'payloadHashes'>

export type StoredPayloads = Record<string, { salt: string; value: unknown }>

const sha256 = (text: string): string => hash('sha256', text)
const canonical = (value: object): string => canonicalize(value) ?? ''

const salted = (value: unknown): string => canonical({ salt: randomUUID(), value })
const joined = (stored: readonly (readonly [id: string, payload: string])[]): string | null =>
  stored.length > 0
    ? `{${stored.map(([id, payload]) => `${JSON.stringify(id)}:${payload}`).join(',')}}`
    : null

/** The hash of a value's canonical JSON: of an envelope, or of a payload with its salt. */
export const hashOf = (value: object): string => sha256(canonical(value))

export const storedIn = ({ payloads }: LogRecord): StoredPayloads =>
  payloads === null ? {} : JSON.parse(payloads)

/** A quick proof, for a record with one payload or none, that it is byte for byte as it was written. False proves nothing. */
export function isAsSealed(
  { payloadHashes }: Pick<Envelope, 'payloadHashes'>,
  { payloads }: LogRecord,
): boolean {
  const [id, other] = Object.keys(payloadHashes)
  if (id === undefined || payloads === null) return id === undefined && payloads === null
  const start = `{"${id}":`
  const isOne = other === undefined && payloads.startsWith(start) && payloads.endsWith('}')
  return isOne && sha256(payloads.slice(start.length, -1)) === payloadHashes[id]
}

/** A record with some payloads replaced, each under a new salt, or with null removed. */
export function resealed(
  record: LogRecord,
  changes: Readonly<Record<string, unknown>>,
): { record: LogRecord; changed: ChangedPayload[] } {
  const changed: ChangedPayload[] = []
  const stored = Object.entries(storedIn(record)).flatMap(([id, before]): [string, string][] => {
    if (changes[id] === undefined) return [[id, canonical(before)]]
    const payload = changes[id] === null ? null : salted(changes[id])
    changed.push({ position: record.position, id, hash: payload && sha256(payload) })
    return payload === null ? [] : [[id, payload]]
  })
  return { record: { ...record, payloads: joined(stored) }, changed }
}

export function seal(draft: Draft, links: Links): LogRecord {
  const { type, workspaceId, actor, data, payloads = {} } = draft
  const definition = catalogue[type]
  // The schemas admit no free text in `data`, so this is what keeps personal values out of the permanent part.
  const fault = faultIn(definition.data, data) ?? faultIn(definition.payloads, payloads)
  if (fault) throw new TypeError(`A malformed ${type} event: ${fault}`)

  const payloadHashes: Record<string, string> = {}
  const stored: [string, string][] = []
  for (const [id, value] of Object.entries<unknown>(payloads)) {
    if (value === undefined) continue
    const payload = salted(value)
    payloadHashes[id] = sha256(payload)
    stored.push([id, payload])
  }
  const { position, time, previous, previousInWorkspace } = links
  const { version } = definition
  const envelope = canonical({
    actor,
    data,
    payloadHashes,
    position,
    previous,
    previousInWorkspace,
    time,
    type,
    version,
    workspaceId,
  } satisfies Envelope)
  return {
    position,
    type,
    hash: sha256(envelope),
    envelope,
    payloads: joined(stored),
  }
}

export const damagedAt = (position: number, what: string): StorageFault =>
  new StorageFault(`The log is damaged at position ${position}: ${what}. Restore it from a backup.`)

/** Reads a record back. With `before`, also proves that its envelope is unaltered and follows that checkpoint. */
export function unseal(record: LogRecord, before?: Checkpoint): Unsealed {
  if (before && sha256(record.envelope) !== record.hash) {
    throw damagedAt(record.position, 'the event does not match its hash')
  }
  const envelope: Envelope & { payloads: Record<string, unknown> } = JSON.parse(record.envelope)
  const { type, version, position } = envelope
  if (
    before &&
    (position !== before.position + 1 || position !== record.position || envelope.previous !== before.hash)
  ) {
    throw damagedAt(before.position + 1, 'an event is missing or out of place')
  }
  if (!isEventType(type) || version !== catalogue[type].version) {
    throw new StorageFault(
      `The log holds an event that this Throughline does not know: ${type}, version ${version}, at position ${position}. Upgrade Throughline.`,
    )
  }
  envelope.payloads = {}
  for (const [id, payload] of Object.entries(storedIn(record))) envelope.payloads[id] = payload.value
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- `seal` checked it against this type's schemas
  return envelope as Unsealed
}
