import { Type } from '@sinclair/typebox'
import type { Caller } from '@throughline/events'
import {
  allQueries,
  answerAsJson,
  askProjection,
  callNameOf,
  type Host,
  mayAsk,
  type OfferedQuery,
} from '@throughline/projections'
import type { Tool } from './tool.ts'

const output = Type.Object({
  result: Type.Unknown({ description: "The query's result" }),
  version: Type.Integer(),
  position: Type.Integer(),
  behind: Type.Integer({ description: 'How many of the latest events the result leaves out' }),
})

function toolOf(host: Host, query: OfferedQuery): Tool {
  const {
    projection,
    name,
    description = `Asks the query ${name} of this team's projection ${projection}.`,
  } = query
  return {
    name: callNameOf(query),
    title: `${projection}: ${name}`,
    description,
    scope: 'workspace:read',
    input: query.input,
    output,
    writes: false,
    run: async ({ caller }, input) =>
      answerAsJson(await askProjection(host, caller, { projection, query: name, input })),
  }
}

/** The queries that ask to be tools, of the projections that the operator allows. With a caller, those that their role may ask. */
export const projectionTools = (
  host: Host | undefined,
  allowed: readonly string[],
  caller?: Caller,
): Tool[] =>
  host && allowed.length > 0
    ? allQueries(host)
        .filter(
          (query) =>
            query.mcp &&
            allowed.includes(query.projection.toLowerCase()) &&
            (!caller || mayAsk(caller, query)),
        )
        .map((query) => toolOf(host, query))
    : []
