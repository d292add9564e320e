import type { Db } from '@throughline/event-log'
import { type Caller, requireScope } from '@throughline/events'
import { rawText, scrubbedText } from './texts.ts'

/** The caller, reading names and all. It is the only way to unscrubbed text, and OAuth never grants its scope. */
export function asWritten(caller: Caller): Caller {
  requireScope(caller, 'research:write')
  return { ...caller, unscrubbed: true }
}

export const textFor = (db: Db, caller: Caller, id: number): string =>
  (caller.unscrubbed ? rawText : scrubbedText)(db, id)

/** Makes a statement for each reading. `text` gives the column to select of an alias of `research_texts`. */
export function inEitherReading<Statement>(
  build: (text: (alias: string) => string) => Statement,
): (caller: Caller) => Statement {
  const scrubbed = build((alias) => `${alias}.scrubbed`)
  const written = build((alias) => `coalesce(${alias}.raw, ${alias}.scrubbed)`)
  return (caller) => (caller.unscrubbed ? written : scrubbed)
}
