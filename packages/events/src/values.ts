import {
  Kind,
  type SchemaOptions,
  type TProperties,
  type TSchema,
  Type,
  TypeRegistry,
} from '@sinclair/typebox'

interface TextBounds {
  minLength: number
  maxLength: number
}

// JSON Schema counts characters where String.length counts UTF-16 units, of which a character has one or two.
TypeRegistry.Set<TextBounds>('Text', ({ minLength, maxLength }, value) => {
  if (typeof value !== 'string' || value.length < minLength || value.length > 2 * maxLength) return false
  return value.length <= maxLength || Array.from(value).length <= maxLength
})
TypeRegistry.Set<{ enum: unknown[] }>('Choice', (schema, value) => schema.enum.includes(value))
TypeRegistry.Set('Uuid', (_, value) => typeof value === 'string' && UUID.test(value))

const UUID = /^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$/

/** What a person or an agent wrote. As input, it is trimmed before it is measured. */
export const Text = (maxLength: number, options: SchemaOptions = {}) =>
  Type.Unsafe<string>({ [Kind]: 'Text', type: 'string', minLength: 1, maxLength, ...options })

export const Choice = <const T extends readonly string[]>(values: T, options: SchemaOptions = {}) =>
  Type.Unsafe<T[number]>({ [Kind]: 'Choice', type: 'string', enum: values, ...options })

export const Uuid = (options: SchemaOptions = {}) =>
  Type.Unsafe<string>({ [Kind]: 'Uuid', type: 'string', format: 'uuid', ...options })

export const Strict = <T extends TProperties>(properties: T, options: SchemaOptions = {}) =>
  Type.Object(properties, { additionalProperties: false, ...options })

export const Nullable = <T extends TSchema>(schema: T) => Type.Union([schema, Type.Null()])

export const Id = Uuid()
export const Count = Type.Integer({ minimum: 0 })
export const Time = Type.String({ pattern: '^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\\.\\d{3}Z$' })
/** A SHA-256 or HMAC-SHA-256 value in hexadecimal. */
export const Digest = Type.String({ pattern: '^[0-9a-f]{64}$' })

export const isoTime = (milliseconds: number): string => new Date(milliseconds).toISOString()

/** A keyed hash of some text: equal for equal text, and of no use to whoever lacks the installation's secret. */
export type Fingerprint = (text: string) => string
