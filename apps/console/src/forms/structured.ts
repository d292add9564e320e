import type { Static, TSchema } from '@sinclair/typebox'
import { parseInput, Refusal } from '@throughline/events'
import { valuesOf } from './values.ts'

/** Values that a page wrote into its own form as JSON. An empty one stands for none. */
export function structuredIn<Schema extends TSchema>(
  form: unknown,
  name: string,
  schema: Schema,
): Static<Schema>[] {
  try {
    return valuesOf(form, name)
      .filter(Boolean)
      .map((value) => parseInput(schema, JSON.parse(value)))
  } catch (cause) {
    throw new Refusal(400, 'The form arrived damaged', { hint: 'Open the page again.', cause })
  }
}
