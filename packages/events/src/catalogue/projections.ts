import { Type } from '@sinclair/typebox'
import { Count } from '../values.ts'
import { installationEvent, NoPayloads } from './define.ts'

/** Of a custom projection, or of one of its queries. It becomes part of a folder's name, an address and a tool's name. */
export const ProjectionName = Type.String({
  pattern: '^[A-Za-z][\\w-]{0,47}$',
  title: 'a letter, then up to 47 letters, digits, hyphens or underscores',
})

export const projectionEvents = {
  'projection.skipped': installationEvent(
    'The operator had one version of a custom projection pass over the event at `position`.',
    { name: ProjectionName, version: Count, position: Count },
    NoPayloads,
  ),
  'projection.retried': installationEvent(
    'The operator had a halted custom projection try its event again.',
    { name: ProjectionName },
    NoPayloads,
  ),
  'projection.outdated': installationEvent(
    "The operator had a custom projection's tables built anew.",
    { name: ProjectionName },
    NoPayloads,
  ),
}
