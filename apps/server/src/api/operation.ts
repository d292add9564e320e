import { type Static, type TObject, type TProperties, type TSchema, Type } from '@sinclair/typebox'
import type { Db } from '@throughline/event-log'
import { type Caller, parseInput, type Placed, type Scope, type Window } from '@throughline/events'
import { Page, pagerOf, TOOLS } from '@throughline/mcp-gateway'
import type { Host } from '@throughline/projections'
import type { Installation } from '../installation.ts'
import type { Jobs } from '../jobs/pool.ts'

/** One request. `db` shows everything acknowledged before it arrived. */
export interface Call extends Installation {
  db: Db
  caller: Caller
  run: Jobs['run']
  projections: Host | undefined
  /** Gives the call a more telling name in the audit trail. */
  recordAs(this: void, name: string): void
}

interface Description<Input extends TObject> {
  /** In the OpenAPI document and in the audit trail. */
  name: string
  /** The method, and the path under the workspace's. */
  route: `${'GET' | 'POST' | 'PUT' | 'DELETE'} ${string}`
  summary: string
  scope: Scope
  /** The path's parameters, with those of the query string or, for POST and PUT, the body. */
  input: Input
  output: TSchema
  mostBytes?: number
}

export interface Operation extends Description<TObject> {
  /** Gives the result, or the result as JSON. */
  run(call: Call, input: unknown): Promise<object | string>
}

export const operation = <Input extends TObject>(
  description: Description<Input>,
  run: (call: Call, input: Static<Input>) => object | string | Promise<object | string>,
): Operation => ({
  ...description,
  run: async (call, input) => run(call, parseInput(description.input, input)),
})

/** A listing that may be long, paged as the tools' are. */
export const listing = <Input extends TObject>(
  { item, ...description }: Omit<Description<Input>, 'output'> & { item: TProperties },
  list: (call: Call, input: Static<Input>, window: Window) => Placed<object>[],
): Operation =>
  operation({ ...description, output: Page(Type.Object(item)) }, (call, input) => {
    const pager = pagerOf(call.signerFor('cursors'), call.caller.workspaceId, description, input)
    return pager.page(list(call, input, pager.window))
  })

/** An MCP tool under a route, so that the two cannot come to differ. */
export function asTool(name: string, route: Operation['route'], summary: string): Operation {
  const tool = TOOLS.find((each) => each.name === name)
  if (!tool) throw new Error(`There is no tool ${name}`)
  const { scope, input, output } = tool
  return {
    name,
    route,
    summary,
    scope,
    input,
    output,
    run: async (call, raw) => tool.run({ ...call, signCursor: call.signerFor('cursors') }, raw),
  }
}
