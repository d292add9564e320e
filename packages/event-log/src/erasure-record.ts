import type { DataOf } from '@throughline/events'
import { type Envelope, hashOf, type StoredPayloads } from './envelope.ts'

/** A payload that is not as its envelope has it: with another hash, or with null gone. */
export interface PayloadState extends Pick<Envelope, 'position' | 'type' | 'workspaceId'> {
  id: string
  hash: string | null
}

export function alteredIn(envelope: Envelope, stored: StoredPayloads): PayloadState[] {
  const { position, type, workspaceId, payloadHashes } = envelope
  return Object.keys({ ...payloadHashes, ...stored }).flatMap((id) => {
    const hash = stored[id] === undefined ? null : hashOf(stored[id])
    return hash === payloadHashes[id] ? [] : { position, type, workspaceId, id, hash }
  })
}

export const faultIn = ({ id, hash }: PayloadState): string =>
  hash === null
    ? `the payload "${id}" is gone, and no erasure is on record`
    : `the payload "${id}" does not match its hash`

/** What the erasures say became of payloads, by which an erased or rewritten one is told from a damaged one. */
export function createErasureRecord(): {
  add(erasure: { workspaceId: string | null; data: DataOf<'payloads.erased'> }): void
  explains(payload: PayloadState): boolean
} {
  const emptied = new Set<number>()
  const changed = new Set<string>()
  const accessesThrough = new Map<string | null, number>()
  return {
    add({ workspaceId, data }) {
      for (const position of data.positions) emptied.add(position)
      for (const { position, id, hash } of data.changed ?? []) changed.add(`${position} ${id} ${hash}`)
      accessesThrough.set(
        workspaceId,
        Math.max(data.accessesThrough ?? 0, accessesThrough.get(workspaceId) ?? 0),
      )
    },
    explains({ position, type, workspaceId, id, hash }) {
      const hasLapsed = type === 'access.recorded' && position <= (accessesThrough.get(workspaceId) ?? 0)
      return (
        changed.has(`${position} ${id} ${hash}`) || (hash === null && (hasLapsed || emptied.has(position)))
      )
    },
  }
}
