import type { Static, TObject } from '@sinclair/typebox'
import type { EventType, Role } from '@throughline/events'
import type BetterSqlite3 from 'better-sqlite3'
import type { PublicEvent } from './events.ts'

/** The projection's own database. */
export type Database = BetterSqlite3.Database

export interface QueryContext<Input = Record<string, unknown>> {
  /** The asker's workspace. The tables hold every workspace's rows, so filter by it. */
  workspaceId: string
  role: Role
  /** Absent for the operator. */
  userId?: string
  input: Input
}

export interface Query<Input = TObject> {
  description?: string
  input?: Input
  /** The least role that may ask. Admin by default. */
  role?: Role
  /** Offers the query as an MCP tool, if the operator allows it too. */
  mcp?: boolean
  run(db: Database, context: QueryContext<Input extends TObject ? Static<Input> : object>): unknown
}

/** `*` is given every event, before the handler of the event's own type. */
export type Handlers = { [T in EventType]?: (db: Database, event: PublicEvent<T>) => unknown } & {
  '*'?: (db: Database, event: PublicEvent) => unknown
}

export interface Projection<Inputs = Record<string, TObject>> {
  name: string
  /** Raise it to build the tables anew, beside the old ones. */
  version: number
  schema: string
  /** Asks for the text that people wrote, scrubbed. The projection is then rebuilt after each erasure. */
  text?: boolean
  on: Handlers
  queries?: { [Name in keyof Inputs]: Query<Inputs[Name]> }
}

/** Only adds types. */
export const defineProjection = <Inputs>(projection: Projection<Inputs>): Projection<Inputs> => projection
