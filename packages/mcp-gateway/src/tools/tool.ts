import type { Static, TObject, TSchema } from '@sinclair/typebox'
import type { Db } from '@throughline/event-log'
import { type Caller, type Fingerprint, parseInput, Refusal, type Scope } from '@throughline/events'
import type { Tasks } from '@throughline/tasks'
import { type Pager, pagerOf } from '../paging.ts'

/** One call of a tool. `db` shows everything acknowledged before the request arrived. */
export interface Call {
  db: Db
  caller: Caller
  tasks: Tasks
  signCursor: Fingerprint
}

interface Description<Input extends TObject> {
  name: string
  title: string
  description: string
  scope: Scope
  input: Input
  output: TSchema
}

export interface Tool extends Description<TObject> {
  writes: boolean
  /** Whether a write can undo work. */
  destructive?: boolean
  /** Gives the result as JSON. */
  run(call: Call, input: unknown): string | Promise<string>
}

export function readTool<Input extends TObject>(
  tool: Description<Input> & { read(call: Call, input: Static<Input>, pager: Pager): object | string },
): Tool {
  return {
    ...tool,
    writes: false,
    run(call, raw) {
      const input = parseInput(tool.input, raw)
      const result = tool.read(call, input, pagerOf(call.signCursor, call.caller.workspaceId, tool, input))
      return typeof result === 'string' ? result : JSON.stringify(result)
    },
  }
}

const MOST_ARGUMENT_BYTES = 55_000

export function writeTool(
  tool: Description<TObject> & {
    destructive?: boolean
    command(tasks: Tasks, caller: Caller, input: unknown): Promise<object>
  },
): Tool {
  return {
    ...tool,
    writes: true,
    async run({ tasks, caller }, input) {
      const bytes = Buffer.byteLength(JSON.stringify(input))
      if (bytes > MOST_ARGUMENT_BYTES) {
        throw new Refusal(
          413,
          `The arguments are ${bytes} bytes of JSON, and the limit is ${MOST_ARGUMENT_BYTES}`,
        )
      }
      return JSON.stringify(await tool.command(tasks, caller, input))
    },
  }
}
