import { Readable } from 'node:stream'
import { beginExport, type Export, publicKeyOf } from '@throughline/audit'
import { listConnections, listMembers } from '@throughline/auth'
import { catalogue, EXPORT_FORMATS } from '@throughline/events'
import { listResearches } from '@throughline/research'
import { html } from 'hono/html'
import { ZipFile } from 'yazl'
import { button, input, type Options, select, tick } from '../../forms/controls.ts'
import { chosenIn, typedIn, valueOf } from '../../forms/values.ts'
import type { Html } from '../../layout.ts'
import { pageOf, windowOf } from '../../parts/paging.ts'
import { copyable, empty, table } from '../../parts/text.ts'
import { counted } from '../../parts/wording.ts'
import { form, keeping, type Page, type Visit } from '../../workspace/visit.ts'
import { rowsOf, studyTitle, taskTitle } from './rows.ts'

const PER_PAGE = 50
const OFFERED = { from: undefined, count: 40 }
const BY_ID = ['person', 'connection', 'study', 'task']

const TYPES: Options = [
  ['', 'Everything'],
  ['changes', 'All changes'],
  ['reads', 'Reads'],
  ['refusals', 'Refusals'],
  ...Object.entries(catalogue)
    .flatMap(([type, { level }]) => (level === 'installation' || type === 'access.recorded' ? [] : type))
    .toSorted()
    .map((type) => [type, type] as const),
]

/** The id in what was typed, which may be a page's whole address. */
const idIn = (query: unknown, name: string): string | undefined =>
  valueOf(query, name)
    .toLowerCase()
    .match(/[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g)
    ?.at(-1) ?? typedIn(query, name)?.slice(0, 100)

function filters(visit: Visit): Html {
  const { db, caller, query, base, now } = visit
  function choice(label: string, name: string, offered: Options, otherwise: string | undefined): Html {
    const value = idIn(query, name)
    const chosen: Options =
      value === undefined || offered.some(([id]) => id === value) ? [] : [[value, otherwise ?? value]]
    return select(label, { name, value }, [['', 'Any'], ...chosen, ...offered])
  }
  const people = listMembers(db, caller.workspaceId).map(({ userId, email }) => [userId, email] as const)
  const connections = listConnections(db, caller, now, {}, OFFERED).map(
    ({ item }) => [item.grantId, `${item.name}, ${item.email}`] as const,
  )
  const studies = listResearches(db, caller, {}, OFFERED).map(
    ({ item }) => [item.researchId, item.title] as const,
  )
  const task = idIn(query, 'task')
  return html`<form class="card" action="${base}/audit" role="search">
    <div class="grid">
      ${choice('Person', 'person', people, 'A former member')}
      ${choice('Connection', 'connection', connections, 'An earlier connection')}
      ${choice('Study', 'study', studies, studyTitle(visit, idIn(query, 'study') ?? ''))}
      ${input('Task', { name: 'task', value: task, placeholder: 'Its id or address', hint: task && taskTitle(visit, task) })}
      ${select('Type', { name: 'type', value: valueOf(query, 'type') }, TYPES)}
      ${input('From, in UTC', { name: 'since', type: 'datetime-local', value: valueOf(query, 'since') })}
      ${input('To, in UTC', { name: 'until', type: 'datetime-local', value: valueOf(query, 'until') })}
      <div class="actions"><button>Filter</button> <a href="${base}/audit">Clear</a></div>
    </div>
  </form>`
}

function download(visit: Visit): Html {
  const kept = keeping(visit, 'download')
  const formats: Options = [
    ['ndjson', 'NDJSON, verifiable'],
    ['csv', 'CSV, for a spreadsheet'],
    ['ocsf', 'OCSF 1.8, for a SIEM'],
  ]
  const fields = html`<div class="grid">
      ${select('Format', kept('format'), formats)}
      ${input('From, in UTC', { ...kept('since', valueOf(visit.query, 'since')), type: 'datetime-local' })}
      ${input('To, in UTC', { ...kept('until', valueOf(visit.query, 'until')), type: 'datetime-local' })}
    </div>
    ${tick('Include research text, plans and reports', { name: 'payloads', checked: kept('payloads').value !== '', hint: 'With names, as written. An erasure does not reach a copy that you have downloaded.' })}
    ${button('download', 'Download', { class: 'primary' })}`
  return html`<section class="card" id="download">
    <h2>Download</h2>
    <p class="quiet">A signed export of all this workspace's events in that time, whatever the other filters. Sign-ins belong to the installation, whose operator exports them.</p>
    ${form(visit, fields)}
    <h3>The public key that verifies it</h3>
    ${copyable(publicKeyOf(visit.audit).trimEnd(), 'the public key')}
  </section>`
}

function zipped({ files }: Export): Readable {
  const zip = new ZipFile()
  const output = Readable.from(zip.outputStream, { objectMode: false })
  for (const { name, content } of files) {
    zip.addReadStreamLazy(name, { compressionLevel: 1 }, (give) => {
      const source = Readable.from(content(), { objectMode: false }).on('error', (error) =>
        output.destroy(error),
      )
      output.on('close', () => source.destroy())
      give(null, source)
    })
  }
  zip.end()
  return output
}

export const auditPage: Page = {
  path: '/audit',
  name: 'audit',
  section: 'audit',
  scope: 'audit:read',
  async view(visit) {
    const { trail, caller, query } = visit
    const filter = {
      ids: BY_ID.flatMap((name) => idIn(query, name) ?? []),
      type: typedIn(query, 'type'),
      from: typedIn(query, 'since'),
      to: typedIn(query, 'until'),
    }
    const found = await trail.list(caller, filter, windowOf(visit, PER_PAGE))
    const { entries, links } = pageOf(visit, PER_PAGE, found.entries, { more: 'Earlier' })
    const rows = rowsOf(
      visit,
      entries.map(({ item }) => item),
    )
    return {
      title: 'Audit',
      tools: html`<a class="button" href="#download">Download</a>`,
      body: html`${filters(visit)}
        ${found.behind > 0 && html`<p class="notice warn">The latest ${counted(found.behind, 'event')} of the log cannot be searched yet. Reload in a moment.</p>`}
        ${rows.length > 0 ? html`<section class="card trail">${table(['What', 'Who', 'About', 'When, in UTC'], rows)} ${links}</section>` : empty('Nothing matches', 'Clear a filter, or widen the time. A read appears within a second.')}
        ${download(visit)}`,
    }
  },
  actions: {
    async download({ audit, caller, workspace, form: sent }) {
      const format = chosenIn(sent, 'format', EXPORT_FORMATS) ?? 'ndjson'
      const request = {
        format,
        withPayloads: valueOf(sent, 'payloads') !== '',
        from: typedIn(sent, 'since'),
        to: typedIn(sent, 'until'),
      }
      const begun = await beginExport(audit, caller, request)
      return {
        file: `${workspace.slug}-audit-${begun.manifest.createdAt.slice(0, 10)}-${format}.zip`,
        content: zipped(begun),
      }
    },
  },
}
