import { Kind, KindGuard, type Static, type TObject, type TSchema } from '@sinclair/typebox'
import { type TypeCheck, TypeCompiler } from '@sinclair/typebox/compiler'
import { type ValueError, ValueErrorType } from '@sinclair/typebox/errors'
import { Refusal } from './refusal.ts'

const compiled = new WeakMap<TSchema, TypeCheck<TSchema>>()
const compile = (schema: TSchema): TypeCheck<TSchema> => TypeCompiler.Compile(schema)

/** Says what is wrong with `value` and names the field, or gives undefined when nothing is. */
export function faultIn(schema: TSchema, value: unknown): string | undefined {
  const check = compiled.getOrInsertComputed(schema, compile)
  const error = check.Check(value) ? undefined : check.Errors(value).First()
  return error && `${fieldOf(error)} ${complaint(error)}`
}

/** Tidies what a caller sent and checks it, refusing with 400. */
export function parseInput<T extends TSchema>(schema: T, value: unknown): Static<T> {
  const tidied = tidy(schema, value)
  const fault = faultIn(schema, tidied)
  if (fault) throw new Refusal(400, fault)
  return tidied
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

function tidy(schema: TSchema, value: unknown): unknown {
  if (typeof value === 'string') {
    if (schema[Kind] === 'Text') return value.trim().toWellFormed()
    return schema[Kind] === 'Uuid' ? value.toLowerCase() : value
  }
  if (Array.isArray(value) && KindGuard.IsArray(schema)) return value.map((item) => tidy(schema.items, item))
  if (!isRecord(value) || !KindGuard.IsObject(schema)) return value
  const tidied = { ...value }
  for (const name in value) {
    const field = Object.hasOwn(schema.properties, name) && schema.properties[name]
    if (field) tidied[name] = tidy(field, value[name])
  }
  return tidied
}

const fieldOf = ({ path }: ValueError): string =>
  path
    .slice(1, 100)
    .replaceAll(/\/(\d+)/g, '[$1]')
    .replaceAll('/', '.') || 'The input'

function complaint({ type, schema }: ValueError): string {
  if (type === ValueErrorType.ObjectRequiredProperty) return 'is required'
  if (type === ValueErrorType.ObjectAdditionalProperties) return 'is not a known field'
  return `must be ${expectation(schema)}`
}

function expectation(schema: TSchema): string {
  const between = (least: unknown, most: unknown): string =>
    typeof most === 'number' ? `${Number(least ?? 0)} to ${most}` : `${Number(least ?? 0)} or more`
  const bounds =
    typeof schema.minimum === 'number'
      ? `, ${between(schema.minimum, schema.maximum)}`
      : typeof schema.maximum === 'number'
        ? `, at most ${schema.maximum}`
        : ''
  if (typeof schema.title === 'string') return schema.title
  if (Array.isArray(schema.enum)) return `one of: ${schema.enum.join(', ')}`
  if (KindGuard.IsUnion(schema) && schema.anyOf.every((each) => KindGuard.IsLiteral(each)))
    return `one of: ${schema.anyOf.map((each) => each.const).join(', ')}`
  if (schema[Kind] === 'Uuid') return 'a UUID'
  if (typeof schema.pattern === 'string') return `text that matches ${schema.pattern}`
  if (schema.type === 'string') return `text of ${between(schema.minLength, schema.maxLength)} characters`
  if (schema.type === 'integer') return `a whole number${bounds}`
  if (schema.type === 'number') return `a number${bounds}`
  if (schema.type === 'array') return `a list of ${between(schema.minItems, schema.maxItems)} items`
  if (schema.type === 'boolean') return 'true or false'
  return schema.type === 'object' ? 'an object' : 'of another type'
}

/** A form, an address or a command line gives every value as text. It is read as JSON where the schema takes no such text. */
export function fromText(schema: TObject, input: unknown): unknown {
  if (!isRecord(input)) return input
  const read = ([name, value]: [string, unknown]): [string, unknown] => {
    const field = Object.hasOwn(schema.properties, name) && schema.properties[name]
    if (!field || typeof value !== 'string' || !faultIn(field, value)) return [name, value]
    try {
      return [name, JSON.parse(value)]
    } catch {
      return [name, KindGuard.IsArray(field) ? [value] : value]
    }
  }
  return Object.fromEntries(Object.entries(input).map(read))
}
