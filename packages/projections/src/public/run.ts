import { FormatRegistry, type TObject } from '@sinclair/typebox'
import { Value } from '@sinclair/typebox/value'
import { type EventType, fromText, notFound, parseInput } from '@throughline/events'
import { inputOf } from './check.ts'
import type { Database, Handlers, Projection, QueryContext } from './definition.ts'
import type { PublicEvent } from './events.ts'

function settled<Result>(result: Result, what: string): Result {
  if (!(result instanceof Promise)) return result
  result.catch(() => undefined)
  throw new Error(`${what} must finish its work before it returns, and this one gave a promise`)
}

/** Gives an event to its handlers, inside the caller's transaction. */
export function apply<T extends EventType>(on: Handlers, db: Database, event: PublicEvent<T>): void {
  const own: { [K in EventType]?: (db: Database, event: PublicEvent<K>) => unknown } = on
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- an event of one type is an event
  settled(on['*']?.(db, event as PublicEvent), 'A handler')
  settled(own[event.type]?.(db, event), 'A handler')
  if (!db.inTransaction) throw new Error('A handler must not end the transaction')
}

const schemas = new WeakMap<object, TObject>()

function schemaOf(query: { input?: TObject }): TObject {
  const known = schemas.get(query)
  if (known) return known
  const schema = inputOf(query)
  // In JSON Schema a format is a remark, where TypeBox would refuse every value of one that it does not know.
  JSON.stringify(schema, (key, value: unknown) => {
    if (key === 'format' && typeof value === 'string') FormatRegistry.Set(value, () => true)
    return value
  })
  schemas.set(query, schema)
  return schema
}

export interface Question extends QueryContext<unknown> {
  query: string
  /** The input's values are all text. */
  asText?: boolean
}

/** Checks the input and runs a query. Gives its result as JSON. */
export function answer(
  { queries = {} }: Projection,
  db: Database,
  { query: name, asText, input: given, ...context }: Question,
): string {
  const query = Object.hasOwn(queries, name) && queries[name]
  if (!query) throw notFound(`Query ${name}`, `The queries are: ${Object.keys(queries).join(', ')}.`)
  const schema = schemaOf(query)
  const input = parseInput(
    schema,
    Value.Default(schema, asText ? fromText(schema, given) : structuredClone(given)),
  )
  return JSON.stringify(settled(query.run(db, { ...context, input }), 'A query')) ?? 'null'
}
