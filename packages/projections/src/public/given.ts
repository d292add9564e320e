import { deepStrictEqual } from 'node:assert'
import { type Actor, catalogue, type DataOf, type EventType, isEventType, isoTime } from '@throughline/events'
import BetterSqlite3 from 'better-sqlite3'
import { checked } from './check.ts'
import type { Database, Projection, QueryContext } from './definition.ts'
import type { PublicEvent } from './events.ts'
import { answer, apply } from './run.ts'

/** An event with only what a test cares about. */
export type GivenEvent = {
  [T in EventType]: {
    type: T
    data?: Partial<DataOf<T>>
    payloads?: PublicEvent<T>['payloads']
    time?: string
    workspaceId?: string | null
    actor?: Actor
  }
}[EventType]

export interface Given {
  db: Database
  /** A query's result, as it would be served. */
  query(name: string, context?: Partial<QueryContext>): unknown
  /** Throws unless a query's result is as expected. */
  thenQuery(name: string, expected: unknown, context?: Partial<QueryContext>): Given
}

const WORKSPACE_ID = '00000000-0000-4000-8000-000000000000'
const START = Date.parse('2030-01-01T00:00:00Z')

/** Plays events to a projection in memory. Unless they say otherwise, they are a second apart, in the workspace that then asks. */
export function given<Inputs>(definition: Projection<Inputs>, events: readonly GivenEvent[]): Given {
  // On an older Node, the SQLite driver crashes without a word.
  if (Number.parseInt(process.versions.node, 10) < 26) throw new Error('given() needs Node 26 or later')
  const projection = checked(definition)
  const db = new BetterSqlite3(':memory:').exec(projection.schema)
  let time = START - 1000
  db.transaction(() => {
    for (const [index, { payloads = {}, ...partial }] of events.entries()) {
      const { type } = partial
      if (!isEventType(type)) throw new Error(`"${String(type)}" is no event type`)
      const { version, level } = catalogue[type]
      time = partial.time === undefined ? time + 1000 : Date.parse(partial.time)
      const event = {
        position: index + 1,
        version,
        workspaceId: level === 'installation' ? null : WORKSPACE_ID,
        actor: { kind: 'system' },
        data: {},
        ...partial,
        time: isoTime(time),
        payloads: projection.text || type === 'access.recorded' ? payloads : {},
      }
      // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- a test leaves out what its handlers do not read
      apply(projection.on, db, event as PublicEvent)
    }
  })()

  const played: Given = {
    db,
    query: (query, context) =>
      JSON.parse(
        answer(projection, db, { workspaceId: WORKSPACE_ID, role: 'owner', input: {}, ...context, query }),
      ),
    thenQuery(name, expected, context) {
      deepStrictEqual(played.query(name, context), expected)
      return played
    },
  }
  return played
}
