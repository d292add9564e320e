import { createHash, sign } from 'node:crypto'
import {
  type LogRecord,
  recordsIn,
  storedIn,
  type StoredPayloads,
  type Unsealed,
} from '@throughline/event-log'
import {
  type Caller,
  draft,
  type ExportFormat,
  isoTime,
  OPERATOR,
  pauses,
  Refusal,
  requireScope,
} from '@throughline/events'
import type { Audit } from '../context.ts'
import { erasuresTouching } from '../erasures.ts'
import { liesAhead, rangeOf } from '../range.ts'
import { entriesOf } from '../trail/entries.ts'
import { CSV_HEADER, csvRows } from './csv.ts'
import { DIRECTORY, EVENT_FILES, linkOf, MANIFEST, type Manifest, SIGNATURE } from './manifest.ts'
import { type Names, namesFrom } from './names.ts'
import { ocsfLines } from './ocsf.ts'

export interface ExportRequest {
  format: ExportFormat
  /** Research text and other personal payloads too. */
  withPayloads: boolean
  /** Each a position, a date or a time, and each included. */
  from?: string
  to?: string
}

export interface Export {
  /** To be read whole and in this order, since each later one describes the earlier. */
  files: { name: string; content(): AsyncIterable<Buffer> }[]
  /** Complete once the files have been read. */
  manifest: Manifest
}

function lineOf(
  format: ExportFormat,
  record: LogRecord,
  envelope: Unsealed,
  stored: StoredPayloads,
  names: Names,
  version: string,
): string {
  const { hash } = record
  const entries = Object.entries(stored)
  envelope.payloads = Object.fromEntries(entries.map(([id, { value }]) => [id, value]))
  if (format === 'csv') return csvRows(entriesOf(envelope), hash, names)
  if (format === 'ocsf') return ocsfLines(entriesOf(envelope), hash, names, version)
  if (envelope.type === 'access.recorded')
    for (const caller of new Set(envelope.payloads.accesses?.map(([, id]) => id))) names.actorOf({ caller })
  return `${record.envelope.slice(0, -1)},"hash":"${hash}"${entries.length > 0 ? `,"payloads":${JSON.stringify(stored)}` : ''}}\n`
}

const CHUNK_LENGTH = 64 * 1024

/** Records an export in the log, and gives its files as streams. With no caller it is the operator's, of the whole installation. */
export async function beginExport(
  audit: Audit,
  caller: Caller | undefined,
  request: ExportRequest,
): Promise<Export> {
  const {
    store,
    store: { log },
    version,
  } = audit
  const { format, withPayloads } = request
  const by = caller ?? { actor: OPERATOR, workspaceId: null }
  const { workspaceId } = by
  if (caller) requireScope(caller, 'audit:read')
  const { first, last } = await rangeOf(log, request)

  const before = await log.head()
  const range = { after: first - 1, through: Math.min(last ?? Infinity, before.position), workspaceId }
  let isEmpty = last !== undefined || first > before.position + 1 || liesAhead(request.from, store.now())
  for await (const records of isEmpty ? recordsIn(log, { ...range, payloads: 'none' }) : [])
    if (!(isEmpty = records.length === 0)) break
  if (isEmpty)
    throw new Refusal(404, 'No event lies in that range', {
      hint: `The log ends at position ${before.position}.`,
    })
  await store.execute((db, now) => {
    if (caller) audit.authorize(db, caller, 'audit:read', now)
    return {
      events: [draft(by, 'audit.exported', { format, withPayloads, from: first, to: last })],
      result: undefined,
    }
  })
  if (last === undefined) range.through = (await log.head()).position

  const names = namesFrom(audit.directory, await store.view())
  const manifest: Manifest = {
    throughlineExport: 1,
    createdAt: isoTime(store.now()),
    workspaceId,
    format,
    payloads: withPayloads ? 'all' : 'accesses',
    count: 0,
    first: { position: 0, previous: null },
    checkpoint: { position: 0, hash: '' },
    files: {},
    erasures: [],
  }

  async function* events(): AsyncGenerator<string> {
    const pause = pauses()
    let chunk = format === 'csv' ? CSV_HEADER : ''
    for await (const records of recordsIn(log, { ...range, payloads: manifest.payloads })) {
      for (const record of records) {
        const envelope: Unsealed = JSON.parse(record.envelope)
        const { position, hash } = record
        const { credential: _, ...stored } = storedIn(record)
        if (manifest.count++ === 0) manifest.first = { position, previous: linkOf(envelope, workspaceId) }
        manifest.checkpoint = { position, hash }
        names.meet(envelope)
        chunk += lineOf(format, record, envelope, stored, names, version)
        if (chunk.length < CHUNK_LENGTH) continue
        yield chunk
        chunk = ''
        await pause()
      }
    }
    yield chunk
  }

  const listed = (
    name: string,
    chunks: () => AsyncIterable<string> | Iterable<string>,
  ): Export['files'][number] => ({
    name,
    async *content() {
      const hash = createHash('sha256')
      let bytes = 0
      for await (const chunk of chunks()) {
        const buffer = Buffer.from(chunk)
        hash.update(buffer)
        bytes += buffer.length
        yield buffer
      }
      manifest.files[name] = { sha256: hash.digest('hex'), bytes }
    },
  })

  let signed = Buffer.alloc(0)
  async function* signedManifest(): AsyncGenerator<Buffer> {
    // Asked only now, so that it also has an erasure that came while the events were being read.
    for (const position of erasuresTouching(
      await store.view(),
      workspaceId,
      manifest.first.position,
      manifest.checkpoint.position,
    ))
      for (const { envelope, hash } of await log.read(position - 1, 1, 'none'))
        manifest.erasures.push({ ...JSON.parse(envelope), hash })
    const { erasures, ...rest } = manifest
    const lines = erasures.map((erasure) => `\n    ${JSON.stringify(erasure)}`).join(',')
    yield (signed = Buffer.from(
      `${JSON.stringify(rest, null, 2).slice(0, -2)},\n  "erasures": [${lines}]\n}\n`,
    ))
  }
  async function* signature(): AsyncGenerator<Buffer> {
    yield sign(null, signed, audit.signingKey)
  }

  const files = [listed(EVENT_FILES[format], events), listed(DIRECTORY, names.lines)]
  return {
    manifest,
    files: [...files, { name: MANIFEST, content: signedManifest }, { name: SIGNATURE, content: signature }],
  }
}
