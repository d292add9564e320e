import { type Static, Type } from '@sinclair/typebox'
import { Actor } from '../caller.ts'
import { Count, Id, Strict } from '../values.ts'
import { NoPayloads, workspaceEvent } from './define.ts'

const Access = Strict({
  /** Milliseconds since 1970. */
  at: Count,
  /** An index into the payload's `actors`. */
  actor: Count,
  call: Type.String(),
  ids: Type.Array(Type.String()),
  status: Count,
})
export type Access = Static<typeof Access>

export const logEvents = {
  'access.recorded': workspaceEvent(
    'Reads and refusals of about the last second.',
    { count: Count },
    Strict({ entries: Strict({ actors: Type.Array(Actor), accesses: Type.Array(Access) }) }),
  ),
  'payloads.erased': workspaceEvent(
    'Every payload of the events at these positions was erased, in the same commit as this event.',
    { researchId: Id, positions: Type.Array(Count) },
    NoPayloads,
  ),
}
