import { types } from 'node:util'
import { KindGuard, type TObject, Type } from '@sinclair/typebox'
import {
  catalogue,
  Choice,
  faultIn,
  isEventType,
  isRecord,
  ProjectionName,
  type Role,
  ROLES,
  Strict,
} from '@throughline/events'
import Database from 'better-sqlite3'
import { closest } from 'fastest-levenshtein'
import type { Projection } from './definition.ts'

const Callback = Type.Function([], Type.Unknown(), { title: 'a function' })
const Shape = Strict({
  name: ProjectionName,
  version: Type.Integer({ minimum: 1, maximum: 2 ** 31 }),
  schema: Type.String({ title: 'SQL' }),
  text: Type.Optional(Type.Boolean()),
  on: Type.Record(Type.String(), Callback),
  queries: Type.Optional(
    Type.Record(
      Type.String(),
      Strict({
        description: Type.Optional(Type.String({ maxLength: 1000 })),
        input: Type.Optional(Type.Unknown()),
        role: Type.Optional(Choice(ROLES)),
        mcp: Type.Optional(Type.Boolean()),
        run: Callback,
      }),
    ),
  ),
})

export interface QueryOutline {
  name: string
  description: string | undefined
  /** As JSON Schema. */
  input: TObject
  role: Role
  mcp: boolean
}

/** All of a projection that is plain data, and so can leave its process. */
export interface Outline extends Pick<Projection, 'name' | 'version' | 'schema'> {
  text: boolean
  types: string[]
  queries: QueryOutline[]
}

function requireSound({ schema, on, queries = {} }: Projection): void {
  for (const [type, handler] of Object.entries(on)) {
    if (type !== '*' && !isEventType(type))
      throw new Error(`"${type}" is no event type. Did you mean "${closest(type, Object.keys(catalogue))}"?`)
    if (types.isAsyncFunction(handler)) throw new Error(`The handler of "${type}" must not be async`)
  }
  for (const [name, query] of Object.entries(queries)) {
    if (faultIn(ProjectionName, name))
      throw new Error(`The name of the query "${name}" must be ${ProjectionName.title}`)
    if (query.input !== undefined && !KindGuard.IsObject(query.input))
      throw new Error(`The input of the query "${name}" must be made by Type.Object`)
    if (types.isAsyncFunction(query.run)) throw new Error(`The query "${name}" must not be async`)
  }
  const db = new Database(':memory:')
  try {
    db.transaction(() => db.exec(schema))()
  } catch (error) {
    throw new Error(`Its schema does not run: ${String(error)}`, { cause: error })
  } finally {
    db.close()
  }
}

/** Gives a module's default export as a projection, or throws what is wrong with it. */
export function checked(value: unknown): Projection {
  if (!isRecord(value))
    throw new Error('Its default export must be an object with name, version, schema, on and queries')
  const fault = faultIn(Shape, value)
  if (fault) throw new Error(fault)
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- checked above, and further below
  const projection = value as unknown as Projection
  requireSound(projection)
  return projection
}

/** Like every other input, a query's refuses unknown fields. A field with a default need not be given. */
export const inputOf = ({ input = Type.Object({}) }: { input?: TObject }): TObject => ({
  additionalProperties: false,
  ...input,
  required: input.required?.filter((name) => input.properties[name]?.default === undefined),
})

export const outlineOf = ({
  name,
  version,
  schema,
  text = false,
  on,
  queries = {},
}: Projection): Outline => ({
  name,
  version,
  schema,
  text,
  types: Object.keys(on),
  queries: Object.entries(queries).map(([each, query]) => ({
    name: each,
    description: query.description,
    input: inputOf(query),
    role: query.role ?? 'admin',
    mcp: query.mcp ?? false,
  })),
})
