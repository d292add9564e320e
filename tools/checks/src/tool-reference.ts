import { TOOLS } from '@throughline/mcp-gateway'
import { code, table } from './schema-tables.ts'

const INTRODUCTION = `# MCP tools

<!-- Generated from the tools' schemas by \`npm run docs\`. -->

A connection sees the tools of its scopes. A result holds the same JSON in one text block and in \`structuredContent\`;
for failures, see [Errors and recovery](errors.md). Times are ISO 8601 in UTC. \`?\` marks what may be absent.

## Paging

A paged tool gives \`items\` and \`nextCursor\`, which is null at the end. A cursor holds only for the same workspace, tool
and filters. Paging during writes repeats nothing and skips nothing that was there throughout. In a search, a write can change the ranking between two pages.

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

export function toolReference(): string {
  const sections = TOOLS.flatMap(({ name, description, scope, input, output }) => [
    `## ${name}`,
    `Scope ${code(scope)}. ${description}`,
    table(['Input', 'Type', 'Notes'], [['', input]], 'It takes no input.'),
    table(['Result', 'Type'], [['', output]]),
  ])
  return `${[INTRODUCTION, ...sections].join('\n\n')}\n`
}
