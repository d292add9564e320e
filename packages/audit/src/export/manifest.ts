import { type Static, Type } from '@sinclair/typebox'
import type { Envelope } from '@throughline/event-log'
import { catalogue, Choice, Count, Digest, EXPORT_FORMATS, Id, Nullable, Time } from '@throughline/events'

export const MANIFEST = 'manifest.json'
export const SIGNATURE = 'manifest.sig'
export const DIRECTORY = 'directory.ndjson'
export const EVENT_FILES = { ndjson: 'events.ndjson', csv: 'events.csv', ocsf: 'events.ocsf.ndjson' }

export const Manifest = Type.Object({
  throughlineExport: Type.Literal(1),
  createdAt: Time,
  /** Null for the whole installation. */
  workspaceId: Nullable(Id),
  format: Choice(EXPORT_FORMATS),
  /** Access records are always included, and credentials never. */
  payloads: Choice(['accesses', 'all']),
  count: Count,
  /** The first event's position, and the hash that it follows in this export's chain. */
  first: Type.Object({ position: Count, previous: Nullable(Digest) }),
  /** The last event. */
  checkpoint: Type.Object({ position: Count, hash: Digest }),
  files: Type.Record(
    Type.String({ pattern: '^[a-z][a-z.]*$' }),
    Type.Object({ sha256: Digest, bytes: Count }),
    { additionalProperties: false },
  ),
  /** The envelopes, each with its hash, of the erasures that touch these events. They may lie after the checkpoint. */
  erasures: Type.Array(
    Type.Object({
      position: Count,
      hash: Digest,
      workspaceId: Nullable(Id),
      data: catalogue['payloads.erased'].data,
    }),
  ),
})
export type Manifest = Static<typeof Manifest>

/** The hash that an event follows: in the installation's chain, or in its workspace's. */
export const linkOf = (
  envelope: Pick<Envelope, 'previous' | 'previousInWorkspace'>,
  workspaceId: string | null,
): string | null => (workspaceId === null ? envelope.previous : envelope.previousInWorkspace)
