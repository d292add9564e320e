import { type Static, Type } from '@sinclair/typebox'
import { Count, Digest, Id, Nullable, Strict } from '../values.ts'
import { eitherEvent, installationEvent, NoPayloads, workspaceEvent } from './define.ts'

/** What stands where an erased person's words stood. */
export const WITHDRAWN = '[withdrawn]'

const ChangedPayload = Strict({
  position: Count,
  id: Type.String({ pattern: '^[\\w-]{1,64}$' }),
  /** Null when it was removed. */
  hash: Nullable(Digest),
})
export type ChangedPayload = Static<typeof ChangedPayload>

export const erasureEvents = {
  'erasure.begun': eitherEvent(
    'The erasure of one participant, study or user began. `quotes` are unmatched quotes that were said to be theirs, by position and ordinal.',
    {
      erasureId: Id,
      participantId: Type.Optional(Id),
      researchId: Type.Optional(Id),
      userId: Type.Optional(Id),
      quotes: Type.Optional(Type.Array(Type.String({ pattern: '^\\d+-\\d+$' }))),
    },
    // Keyed hashes by which a participant is known again, which no export may carry.
    Strict({ credential: Type.Optional(Strict({ hashes: Type.Array(Type.String()) })) }),
  ),
  'payloads.erased': eitherEvent(
    'Payloads were erased, in the same commit as this event: all those of the events at `positions`, those listed in `changed`, and the access records up to `accessesThrough`.',
    {
      erasureId: Type.Optional(Id),
      researchId: Type.Optional(Id),
      positions: Type.Array(Count),
      changed: Type.Optional(Type.Array(ChangedPayload)),
      accessesThrough: Type.Optional(Count),
    },
    NoPayloads,
  ),
  'participant.erased': workspaceEvent(
    "A participant's erasure is complete.",
    { erasureId: Id, participantId: Id },
    NoPayloads,
  ),
  'research.erased': workspaceEvent(
    "A deleted study's erasure is complete.",
    { erasureId: Id, researchId: Id },
    NoPayloads,
  ),
  'user.erased': installationEvent(
    "A former user's name and email are erased.",
    { erasureId: Id, userId: Id },
    NoPayloads,
  ),
}
