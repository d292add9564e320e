import { type Static, Type } from '@sinclair/typebox'
import { Count, Id, Strict } from '../values.ts'
import { NoPayloads, workspaceEvent } from './define.ts'

/**
 * One call, kept short because there are many: milliseconds since 1970; the id of the caller's grant, or of the user
 * where there is no grant; what was called; the status; and the ids that it named, separated by spaces.
 */
const Access = Type.Tuple([Count, Type.String(), Type.String(), Count, Type.String()])
export type Access = Static<typeof Access>

export const logEvents = {
  'access.recorded': workspaceEvent(
    'Reads and refusals of about the last second. `grantIds` names each grant in use, about once a minute.',
    { count: Count, grantIds: Type.Array(Id) },
    Strict({ accesses: Type.Array(Access) }),
  ),
  'payloads.erased': workspaceEvent(
    'Every payload of the events at these positions was erased, in the same commit as this event.',
    { researchId: Id, positions: Type.Array(Count) },
    NoPayloads,
  ),
}
