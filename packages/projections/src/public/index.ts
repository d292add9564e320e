// What "throughline/projection" exports.
export { Type } from '@sinclair/typebox'
export type { Actor, EventType, Role } from '@throughline/events'
export {
  type Database,
  defineProjection,
  type Handlers,
  type Projection,
  type Query,
  type QueryContext,
} from './definition.ts'
export type { Access, PublicEvent } from './events.ts'
export { given, type Given, type GivenEvent } from './given.ts'
