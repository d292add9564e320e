import { KindGuard, type TSchema } from '@sinclair/typebox'
import { TOOLS } from '@throughline/mcp-gateway'

export const REFERENCE_FILE = new URL('../../../docs/tools.md', import.meta.url)

const INTRODUCTION = `# MCP tools

<!-- Generated from the tools' schemas by \`npm run docs\`. -->

A connection sees the tools of its scopes. A result holds the same JSON in one text block and in \`structuredContent\`;
for failures, see [Errors and recovery](errors.md). Times are ISO 8601 in UTC. \`?\` marks what may be absent.

## Paging

A paged tool gives \`items\` and \`nextCursor\`, which is null at the end. A cursor holds only for the same workspace, tool
and filters. Paging during writes repeats nothing and skips nothing that was there throughout, except in a search.

A page stops early to stay within 16,000 characters of JSON. An item too long for that comes in parts, all but the first
marked \`continued: true\`; join their text. In \`get_implementation_task\`, an item of the kind \`continuation\` carries on
the \`field\` that it names.

## Tasks and runs

| From | By | To |
|---|---|---|
| \`open\` | \`start_implementation\` | \`in_progress\` |
| \`in_progress\` | a report of \`succeeded\` | \`in_review\` |
| \`in_progress\` | a report of \`failed\`, or \`release_implementation\` | \`open\` |
| \`in_review\` | a person accepts | \`done\` |
| \`in_review\`, \`done\`, \`dismissed\` | a person reopens it, with a note | \`open\` |
| \`open\`, \`in_review\` | a person dismisses it | \`dismissed\` |

A run belongs for ever to the grant that started it. Its user under any login, and owners and admins, may release it. Any
member may once it is stale: its grant has ended, or it is \`running\` and has been silent for 24 hours. Nothing is
released automatically. An \`idempotencyKey\` holds per grant, tool and target, across restarts.`

const code = (value: unknown): string => `\`${String(value)}\``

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

function table(headings: readonly string[], schema: TSchema): string {
  const rows = rowsOf(schema).map((row) => row.slice(0, headings.length))
  if (rows.length === 0) return 'It takes no input.'
  return [headings, headings.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')
}

export function toolReference(): string {
  const sections = TOOLS.flatMap(({ name, description, scope, input, output }) => [
    `## ${name}`,
    `Scope ${code(scope)}. ${description}`,
    table(['Input', 'Type', 'Notes'], input),
    table(['Result', 'Type'], output),
  ])
  return `${[INTRODUCTION, ...sections].join('\n\n')}\n`
}
