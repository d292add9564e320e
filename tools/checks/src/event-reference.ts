import { KindGuard, type TSchema } from '@sinclair/typebox'
import { catalogue } from '@throughline/events'
import { TEXT_PAYLOADS } from '@throughline/projections'
import { code, table } from './schema-tables.ts'

const INTRODUCTION = `# Events

<!-- Generated from the events' schemas by \`npm run docs\`. -->

These are the events as [custom projections](projections.md) get them. [The feed](feed.md) has the same without
\`payloads\`, and [an export](export-format.md) has them with their hashes. Later releases may add types and fields.

| Field | Meaning |
|---|---|
| \`position\` | 1, 2, 3… across the installation |
| \`type\`, \`version\` | As below |
| \`time\` | ISO 8601 in UTC. It never decreases |
| \`workspaceId\` | Null for an event of the installation |
| \`actor\` | \`kind\` (\`operator\`, \`user\`, \`grant\`, \`stranger\`, \`system\` or the identity \`provider\`), with \`userId\`, \`grantId\` and \`clientId\` where they apply |
| \`data\` | Ids, states and counts. A \`fingerprint\` or \`repeatable\` is a keyed hash |
| \`payloads\` | Scrubbed text, for a projection with \`text: true\`. Each may be absent, because it was erased |

\`?\` marks what may be absent. A projection gets only the payloads that an event's table lists.`

const LEVELS = {
  installation: 'Of the installation',
  workspace: 'Of a workspace',
  either: 'Of a workspace or the installation',
}

const OTHER_ROWS: Record<string, string> = {
  'fields.recorded': '| `payloads[ordinal]?.text` | string. Not for quotes |',
  'access.recorded':
    '| `payloads.accesses?` | list of `{time, callerId, call, status, ids}`. It needs no `text: true` |',
}

export function eventReference(): string {
  const textOf: Record<string, string> = TEXT_PAYLOADS
  const sections = Object.entries(catalogue).flatMap(
    ([type, { version, level, description, data, payloads }]) => {
      const id = textOf[type]
      const byId: Record<string, TSchema> = KindGuard.IsObject(payloads) ? payloads.properties : {}
      const text = byId[id ?? '']
      const fields = table(
        ['Field', 'Type'],
        [['data.', data], ...(text ? [[`payloads.${id}?.`, text] as const] : [])],
      )
      return [
        `## ${code(type)}`,
        `${description} ${LEVELS[level]}; version ${version}.`,
        [fields, OTHER_ROWS[type] ?? []].flat().join('\n'),
      ]
    },
  )
  return `${[INTRODUCTION, ...sections.filter(Boolean)].join('\n\n')}\n`
}
