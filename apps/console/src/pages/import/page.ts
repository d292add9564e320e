import { PROVENANCES, Refusal } from '@throughline/events'
import type { FilePart } from '@throughline/importers'
import { html } from 'hono/html'
import type { ImportOutcome, Upload } from '../../context.ts'
import { bareSelect, button, hidden, input, textarea, tick } from '../../forms/controls.ts'
import { MOST_FILES, MOST_UPLOAD_BYTES, tooMuch } from '../../forms/files.ts'
import { chosenIn, typedIn, valueOf, valuesOf } from '../../forms/values.ts'
import { BULK, type Html } from '../../layout.ts'
import { provenanceBadge } from '../../parts/badges.ts'
import { icon } from '../../parts/icons.ts'
import { table } from '../../parts/text.ts'
import { counted, figure, PROVENANCE_MEANINGS } from '../../parts/wording.ts'
import { form, type Outcome, type Page, type View, type Visit } from '../../workspace/visit.ts'
import { type Study, studyOf, underStudy } from '../research/frame.ts'
import { spellingsIn, spellingTicks } from '../research/spellings.ts'
import { reportPreview } from './report-preview.ts'
import { columnsPreview, describe, speakersPreview } from './source-preview.ts'
import { carrying, readingOf, type Uploads, uploadsIn } from './uploads.ts'

const PARTS: [FilePart, string][] = [
  ['source', 'Source'],
  ['report', 'Report'],
  ['roster', 'Roster'],
  ['unused', 'Leave out'],
]
const LABEL = 'Its word for a recommendation'

/** The readers name the command line's option. Here it is a field. */
const forThisPage = (message: string): string =>
  message.replaceAll('--label', `the field "${LABEL}":`).replace(/:\.$/, '.')

const studyIn = (visit: Visit): Study | undefined =>
  visit.params.researchId === undefined ? undefined : studyOf(visit)

const dropZone = (first: boolean): Html => html`<label class="drop ${!first && 'slim'}">
  ${icon('upload')} <strong>${first ? 'Drop files here, or choose them' : 'Add more files, or drop a mended one in again'}</strong>
  ${first && html`<small>Transcripts (.vtt, .srt, .txt, .docx), surveys and notes (.csv, .xlsx), a report (.md, .docx, .xlsx) and a roster.</small>`}
  <input type="file" name="files" multiple ${first && 'required'} data-most-bytes="${MOST_UPLOAD_BYTES}" data-most-files="${MOST_FILES}">
</label>`

function fileList(files: readonly Upload[], outcome: ImportOutcome | undefined): Html {
  const sources = new Map(outcome?.result.sources.map((source) => [source.file, source]))
  const rows = files.map(({ name, bytes, part }) => {
    const [fault, source] = [outcome?.faults.get(name), sources.get(name)]
    const read = fault
      ? html`<span class="fault">${forThisPage(fault)}</span>`
      : source
        ? describe(source)
        : `${figure(Math.ceil(bytes.length / 1024))} KB`
    return [
      html`<strong><bdi>${name}</bdi></strong> <small>${read}</small>`,
      bareSelect({ name: 'part', value: part, 'aria-label': `What ${name} is` }, PARTS),
    ]
  })
  return table(['File', 'Read as'], rows)
}

function about({ form: sent }: Visit, study: Study | undefined): Html {
  const chosen =
    valueOf(sent, 'provenance') || (study?.provenance === 'MIXED' ? undefined : study?.provenance)
  const choices = PROVENANCES.map((each) =>
    tick(provenanceBadge(each) ?? each, {
      type: 'radio',
      name: 'provenance',
      value: each,
      checked: each === chosen,
      required: true,
      hint: PROVENANCE_MEANINGS[each],
    }),
  )
  const heading = html`${input('Title', { name: 'title', value: valueOf(sent, 'title'), maxlength: 200, required: true })}
    ${textarea('Goal', { name: 'goal', value: valueOf(sent, 'goal'), rows: 2, hint: 'Optional: what the study set out to learn.' })}`
  return html`<section class="card">
    ${!study && heading}
    <fieldset class="choices"><legend>Where these files come from. Agents are told, with every quote.</legend>${choices}</fieldset>
  </section>`
}

function preview(visit: Visit, { files, replaced }: Uploads, { result, faults }: ImportOutcome): Html {
  const uploads = new Map(files.map((file) => [file.name, file]))
  const ticked = spellingsIn(visit.form)
  const { namesake, remarks, nearSpellings } = result
  const warnings = [
    ...(namesake
      ? [
          html`Another study has this title, and this would be a second. To add a version instead, <a href="${visit.base}/research/${namesake}/add">add files to that one</a>.`,
        ]
      : []),
    ...files
      .filter(({ part }) => part === 'unused')
      .map(
        ({ name }) =>
          `${name} is left out. ${/\.(?:pdf|pptx?|doc|pages|odt|rtf|xls|numbers)$/i.test(name) ? 'This kind of file cannot be read: save it as .docx, .xlsx or text, and drop it in again.' : 'If it should be read, say what it is above.'}`,
      ),
    ...replaced.map((name) => `${name}: this replaced the file of the same name.`),
    ...remarks.map(forThisPage),
  ]
  const rostered =
    result.participants.length > 0 &&
    html`<section class="card">
    <details><summary>The roster gains or updates ${counted(result.participants.length, 'person').replace('persons', 'people')}</summary>
    <p>${result.participants
      .slice(0, 500)
      .map(({ name, pseudonym }) => `${name} (${pseudonym})`)
      .join(', ')}${result.participants.length > 500 && '…'}</p></details>
  </section>`
  return html`${warnings.length > 0 && html`<section class="card"><h2>Warnings <span class="count">${figure(warnings.length)}</span></h2><ul class="warnings">${warnings.map((warning) => html`<li>${warning}</li>`)}</ul></section>`}
    ${speakersPreview(result, uploads)}
    ${nearSpellings.length + ticked.length > 0 && html`<section class="card"><h2>Suggested spellings</h2>${spellingTicks(nearSpellings, ticked)}</section>`}
    ${result.sources.filter(({ columns, isNew }) => isNew && columns.length > 0).map((source) => columnsPreview(source, uploads.get(source.file)))}
    ${files.some(({ name, part }) => part === 'report' && !faults.has(name)) && reportPreview(result)} ${rostered}`
}

/** Without a preview there are no controls for the corrections, which must not be lost for that. */
const corrections = (sent: unknown): Html[] =>
  ['column', 'moderator', 'speaker', 'speakerName', 'spelling'].flatMap((name) =>
    valuesOf(sent, name).map((value) => hidden(name, value)),
  )

function view(visit: Visit, uploads: Uploads, outcome?: ImportOutcome, lead?: Html): View {
  const { form: sent, base } = visit
  const study = studyIn(visit)
  const { files } = uploads
  const label = input(LABEL, {
    name: 'label',
    value: valueOf(sent, 'label'),
    maxlength: 50,
    hint: 'Only if the report calls them something else, such as "Next step".',
  })
  const ready = outcome?.faults.size === 0 && files.some(({ part }) => part !== 'unused')
  const fields = html`${BULK} ${lead} ${!outcome && about(visit, study)}
    <section class="card">
      ${files.length > 0 && html`<h2>Files <span class="count">${figure(files.length)}</span></h2> ${fileList(files, outcome)}`}
      ${dropZone(files.length === 0)} ${files.some(({ part }) => part === 'report') && label}
    </section>
    ${outcome ? preview(visit, uploads, outcome) : corrections(sent)}
    ${outcome && about(visit, study)} ${outcome && hidden('previewed', readingOf(sent, files))}
    ${outcome && study?.status !== 'completed' && html`<section class="card">${tick('Complete the study now', { name: 'complete', checked: valueOf(sent, 'complete') !== '', hint: 'Viewers can then read it, and its recommendations are offered as work. Otherwise it stays a draft.' })}</section>`}
    <div class="actions docked">
      ${button('preview', outcome ? 'Update the preview' : 'Preview', { class: !ready && 'primary' })}
      ${ready && button('import', 'Import', { class: 'primary' })}
      <a class="button" href="${study?.path ?? `${base}/research`}">Cancel</a>
      <small>Nothing is stored until you import.</small>
    </div>`
  const body = form(visit, fields, {
    enctype: 'multipart/form-data',
    class: 'import',
    'data-in-place': true,
    'data-guard': files.length > 0 ? 'changed' : true,
  })
  const bulk = carrying(files)
  return study
    ? underStudy(visit, study, { title: 'Add files', body, bulk })
    : { title: 'Import research', trail: [['Research', `${base}/research`]], body, bulk }
}

async function submit(visit: Visit, confirmed: boolean): Promise<Outcome> {
  const { form: sent, base } = visit
  const uploads = uploadsIn(sent)
  const { files } = uploads
  if (uploads.tooMany) throw tooMuch()
  if (files.length === 0) throw new Refusal(400, 'Choose some files')
  const seen = valueOf(sent, 'previewed') === readingOf(sent, files)
  const dryRun = !confirmed || !seen || files.every(({ part }) => part === 'unused')
  const request = {
    researchId: studyIn(visit)?.researchId,
    title: typedIn(sent, 'title'),
    goal: typedIn(sent, 'goal'),
    provenance: chosenIn(sent, 'provenance', PROVENANCES),
    complete: valueOf(sent, 'complete') !== '',
    label: typedIn(sent, 'label'),
    spellings: spellingsIn(sent),
    files,
  }
  const outcome = await visit.run('importUploads', visit.caller, request, dryRun)
  const { faults, result, reportFile } = outcome
  for (const file of files) if (file.name === reportFile) file.part = 'report'
  if (faults.size > 0) {
    const lead = html`<p class="notice alarm" role="alert">${counted(faults.size, 'file')} cannot be read. Mend what is marked below and drop it in again, say what it is, or leave it out.</p>`
    return { ...view(visit, uploads, outcome, lead), status: 400 }
  }
  if (!dryRun)
    return { to: `${base}/research/${result.researchId}`, notice: result.changed ? 'imported' : 'unchanged' }
  const lead = !confirmed
    ? 'This is a preview. Check how each file was read, correct what is wrong, then import.'
    : seen
      ? 'Every file is left out. Say what each one is.'
      : 'The files are now read differently, so nothing was stored yet. Check the preview, then import.'
  return view(visit, uploads, outcome, html`<p class="notice" role="status">${lead}</p>`)
}

export const importPages = ['/research/new', '/research/:researchId/add'].map((path): Page => ({
  path,
  name: 'import',
  section: 'research',
  scope: 'research:write',
  takesFiles: true,
  view: (visit) => view(visit, uploadsIn(visit.form)),
  actions: { preview: (visit) => submit(visit, false), import: (visit) => submit(visit, true) },
}))
