import { KindGuard, type TSchema } from '@sinclair/typebox'

export const code = (value: unknown): string => `\`${String(value)}\``

function typeOf(schema: TSchema): string {
  if (KindGuard.IsUnion(schema)) return schema.anyOf.map(typeOf).join(' or ')
  if (KindGuard.IsArray(schema)) return `list of ${typeOf(schema.items)}`
  if (Array.isArray(schema.enum)) return schema.enum.map(code).join(', ')
  if (KindGuard.IsLiteral(schema)) return code(schema.const)
  return schema.format === 'uuid' ? 'UUID' : String(schema.type)
}

function rowsOf(schema: TSchema, prefix = ''): string[][] {
  if (KindGuard.IsUnion(schema)) return schema.anyOf.flatMap((each) => rowsOf(each, prefix))
  if (KindGuard.IsArray(schema)) return rowsOf(schema.items, prefix.replace(/\.$/, '[].'))
  if (!KindGuard.IsObject(schema)) return []
  return Object.entries(schema.properties).flatMap(([name, field]) => [
    [
      code(`${prefix}${name}${KindGuard.IsOptional(field) ? '?' : ''}`),
      typeOf(field),
      field.description ?? '',
    ],
    ...rowsOf(field, `${prefix}${name}.`),
  ])
}

export function table(
  headings: readonly string[],
  schemas: readonly (readonly [prefix: string, TSchema])[],
  whenEmpty = '',
): string {
  const rows = schemas
    .flatMap(([prefix, schema]) => rowsOf(schema, prefix))
    .map((row) => row.slice(0, headings.length))
  if (rows.length === 0) return whenEmpty
  return [headings, headings.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')
}
