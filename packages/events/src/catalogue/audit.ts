import { type Static, Type } from '@sinclair/typebox'
import { Choice, Count, Id, isoTime, Strict } from '../values.ts'
import { eitherEvent, NoPayloads } from './define.ts'

/**
 * One call, kept short because there are many: milliseconds since 1970; the id of the caller's grant, or of the user
 * where there is no grant; what was called; the status; and the ids that it named, separated by spaces.
 */
const Access = Type.Tuple([Count, Type.String(), Type.String(), Count, Type.String()])
export type Access = Static<typeof Access>

export const readAccess = ([time, callerId, call, status, ids]: Access) => ({
  time: isoTime(time),
  callerId,
  call,
  status,
  ids: ids === '' ? [] : ids.toLowerCase().split(' '),
})

export const EXPORT_FORMATS = ['ndjson', 'csv', 'ocsf'] as const
export type ExportFormat = (typeof EXPORT_FORMATS)[number]

export const auditEvents = {
  'access.recorded': eitherEvent(
    'Reads and refusals of about the last second. `grantIds` names each grant in use, about once a minute.',
    { count: Count, grantIds: Type.Array(Id) },
    Strict({ accesses: Type.Array(Access) }),
  ),
  'audit.exported': eitherEvent(
    'An export of the log began, from position `from` to `to`, or with no `to` up to this event.',
    { format: Choice(EXPORT_FORMATS), withPayloads: Type.Boolean(), from: Count, to: Type.Optional(Count) },
    NoPayloads,
  ),
}
