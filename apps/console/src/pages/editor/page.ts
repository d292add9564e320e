import { Type } from '@sinclair/typebox'
import { Choice, Count, FIELD_KINDS, SEVERITIES, Strict, Uuid } from '@throughline/events'
import { cleaned } from '@throughline/importers'
import { editableReport, type ImportResult, OVERTAKEN } from '@throughline/research'
import { html } from 'hono/html'
import { bareSelect, bareTextarea, button, hidden, tick } from '../../forms/controls.ts'
import { structuredIn } from '../../forms/structured.ts'
import { chosenIn, numberIn, valueOf, valuesOf } from '../../forms/values.ts'
import type { Html } from '../../layout.ts'
import { severityOptions } from '../../parts/wording.ts'
import { form, type Page, type View, type Visit } from '../../workspace/visit.ts'
import { reportPreview } from '../import/report-preview.ts'
import { studyOf, underStudy } from '../research/frame.ts'
import { ADDITIONS, type Block, blocksOf, fieldsOf, groupsOf, newFinding, withAdded } from './blocks.ts'

const Shape = Strict({
  key: Count,
  kind: Choice(FIELD_KINDS),
  finding: Type.Array(Count, { maxItems: 1000 }),
  quotes: Type.Array(Count, { maxItems: 1000 }),
  attribution: Type.Optional(Type.String({ maxLength: 1000 })),
  recommendationId: Type.Optional(Uuid()),
})

function blocksIn(sent: unknown): Block[] {
  const texts = valuesOf(sent, 'text')
  return structuredIn(sent, 'block', Shape).map((shape, index) => ({
    ...shape,
    text: cleaned(texts[index] ?? '').trimEnd(),
    severity: chosenIn(sent, `severity-${shape.key}`, SEVERITIES),
    closed: valueOf(sent, `closed-${shape.key}`) !== '' || undefined,
  }))
}

const LABELS = {
  heading: ['Heading', 'A heading, such as what you found'],
  text: ['Paragraph', 'What you saw, and why it matters'],
  finding: ['Paragraph', 'What you saw, and why it matters'],
  quote: ['Quote', 'A participant\'s own words, and "— Name" on a line below'],
  recommendation: ['Recommendation', 'What should change'],
} as const

interface Draft {
  blocks: readonly Block[]
  /** The version that it will replace. */
  follows: number
  /** The version that the editing began from, if a colleague has published since. */
  began?: number
  focus?: number
  checked?: ImportResult
}

function blockField(
  { text, severity, closed, ...shape }: Block,
  { focus }: Draft,
  fault: string | undefined,
): Html {
  const { key, kind } = shape
  const [label, placeholder] = LABELS[kind]
  const facts = html`<div class="inline">
    ${bareSelect({ name: `severity-${key}`, value: severity, 'aria-label': 'Severity' }, severityOptions('No severity'))}
    ${tick('Closed, so not offered as work', { name: `closed-${key}`, checked: closed })}
  </div>`
  return html`<div class="block ${kind}">
    ${hidden('block', JSON.stringify(shape))} <label for="b${key}">${label}</label>
    <div>
      ${bareTextarea({ id: `b${key}`, name: 'text', value: text, placeholder, dir: 'auto', rows: 2, autofocus: key === focus })}
      ${kind === 'recommendation' && facts} ${fault && html`<p class="notice warn">Not evidence, because ${fault}.</p>`}
    </div>
  </div>`
}

const ADDITION_LABELS = {
  text: 'Paragraph',
  quote: 'Quote',
  recommendation: 'Recommendation',
  finding: 'New finding below',
}

function editor(visit: Visit, draft: Draft): View {
  const study = studyOf(visit)
  const { blocks, follows, began, checked } = draft
  const theirs = began ? `${study.path}/compare?old=${began}&new=${follows}` : study.path
  const advice = html`<p class="notice warn">A colleague has published since you began. <a href="${theirs}" target="_blank">See what they changed</a>, and bring over what should stay: publishing now replaces their version.</p>`
  const faults = new Map(checked?.unmatchedQuotes.map(({ line, reason }) => [line, reason]))
  const groups = groupsOf(blocks).map(
    (group) => html`<section class="card">
      ${group.map((block) => blockField(block, draft, faults.get(block.key)))}
      <div class="additions">${ADDITIONS.map((addition) => html`<button class="plain" name="add" value="${addition} ${group[0]?.key}">+ ${ADDITION_LABELS[addition]}</button>`)}</div>
    </section>`,
  )
  // The first `do` counts, so the one at the end stands for the buttons that have none of their own.
  const fields = html`${hidden('follows', follows)} ${hidden('began', began)} ${began !== undefined && advice}
    ${checked ? reportPreview(checked, { inEditor: true }) : html`<p class="quiet">Empty a block to remove it. Each quote is checked against the sources. Tasks that are already saved keep their wording.</p>`}
    ${groups}
    <div class="actions docked">
      ${button('publish', `Publish version ${follows + 1}`, { class: 'primary' })} ${button('check', 'Check first')}
      <a class="button" href="${study.path}">Cancel</a>
    </div>
    ${hidden('do', 'add')}`
  const unsaved = visit.request.method === 'POST'
  return underStudy(visit, study, {
    title: follows === 0 ? 'Write the report' : 'Edit the report',
    body: form(visit, fields, {
      class: 'editor',
      'data-in-place': true,
      'data-guard': unsaved ? 'changed' : true,
    }),
  })
}

const draftIn = ({ form: sent }: Visit): Draft => ({
  blocks: blocksIn(sent),
  follows: numberIn(sent, 'follows') ?? 0,
  began: numberIn(sent, 'began'),
})

async function submit(visit: Visit, { blocks, follows }: Draft, dryRun: boolean): Promise<ImportResult> {
  const report = { file: 'The report', fields: fieldsOf(blocks), follows }
  return (
    await visit.run('importUploads', visit.caller, { researchId: studyOf(visit).researchId, report }, dryRun)
  ).result
}

export const editorPage: Page = {
  path: '/research/:researchId/edit',
  name: 'edit_report',
  section: 'research',
  scope: 'research:write',
  mostBytes: 16 * 1024 * 1024,
  async view(visit) {
    const { research, db, caller, refusal } = visit
    const { researchId, reportVersion } = studyOf(visit)
    const latest = reportVersion ?? 0
    if (refusal?.code === OVERTAKEN) {
      const draft = draftIn(visit)
      return editor(visit, { ...draft, follows: latest, began: draft.began ?? draft.follows })
    }
    if (refusal) return editor(visit, draftIn(visit))
    const blocks =
      latest === 0
        ? newFinding(0)
        : blocksOf(await editableReport(research.store, db, caller, researchId, latest))
    return editor(visit, { blocks, follows: latest })
  },
  actions: {
    add(visit) {
      const draft = draftIn(visit)
      const [kind, beside] = valueOf(visit.form, 'add').split(' ')
      const { blocks, key } = withAdded(
        draft.blocks,
        Number(beside),
        ADDITIONS.find((each) => each === kind) ?? 'finding',
      )
      return editor(visit, { ...draft, blocks, focus: key })
    },
    async check(visit) {
      const draft = draftIn(visit)
      return editor(visit, { ...draft, checked: await submit(visit, draft, true) })
    },
    async publish(visit) {
      const { path } = studyOf(visit)
      const { changed } = await submit(visit, draftIn(visit), false)
      return { to: path, notice: changed ? 'published' : 'unchanged' }
    },
  },
}
