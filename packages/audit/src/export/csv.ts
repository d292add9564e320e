import { stringify } from 'csv-stringify/sync'
import type { Entry } from '../trail/entries.ts'
import type { Names } from './names.ts'

const COLUMNS =
  'position time workspace type call status actor user_id name email grant_id client_id client ids data payloads hash'

// A cell that begins as a formula does is given a leading apostrophe, and the mark tells Excel that the file is UTF-8.
const OPTIONS = { escape_formulas: true, record_delimiter: 'windows', quoted_match: /[\r\n;\t]/ } as const

export const CSV_HEADER = stringify([COLUMNS.split(' ')], { ...OPTIONS, bom: true })

export function csvRows(entries: readonly Entry[], hash: string, names: Names): string {
  const rows = entries.map((entry) => {
    const { event, time, caller, what, status, ids } = entry
    const { kind, userId, name, email, grantId, clientId, client } = names.actorOf(entry)
    const details = caller === undefined ? [event.data, event.payloads] : [{}, {}]
    return [
      event.position,
      time,
      names.workspace(event.workspaceId)?.slug,
      event.type,
      caller && what,
      status,
      kind,
      userId,
      name,
      email,
      grantId,
      clientId,
      client,
      ids.join(' '),
      ...details.map((value) => (Object.keys(value).length > 0 ? JSON.stringify(value) : '')),
      hash,
    ]
  })
  return stringify(rows, OPTIONS)
}
