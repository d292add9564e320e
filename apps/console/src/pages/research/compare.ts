import { listVersions, readReport, type ShownField } from '@throughline/research'
import { diffArrays, diffWordsWithSpace } from 'diff'
import { html } from 'hono/html'
import { select } from '../../forms/controls.ts'
import { numberIn } from '../../forms/values.ts'
import type { Html } from '../../layout.ts'
import { empty, lines } from '../../parts/text.ts'
import { capitalised, counted } from '../../parts/wording.ts'
import type { Page } from '../../workspace/visit.ts'
import { studyOf, underStudy } from './frame.ts'

// Past these, two texts have too little in common for a diff to help, and finding one would take quadratic time.
const MOST_FIELD_EDITS = 1000
const MOST_WORD_EDITS = 200

/** What a reader would call it. Whether a paragraph is a finding follows from others. */
function labelOf({ kind, recommendation, citationIds }: ShownField): string {
  if (recommendation)
    return ['Recommendation', recommendation.severity, recommendation.closed && 'closed']
      .filter(Boolean)
      .join(', ')
  if (kind === 'quote') return citationIds.length > 0 ? 'Quote' : 'Quote, unverified'
  return kind === 'heading' ? capitalised(kind) : 'Paragraph'
}

const keyOf = (field: ShownField): string => `${labelOf(field)}\n${field.text}`

function wordDiff(before: string, after: string): Html {
  const changes = diffWordsWithSpace(before, after, { maxEditLength: MOST_WORD_EDITS })
  const shared =
    changes?.reduce(
      (length, { value, added, removed }) => length + (added || removed ? 0 : value.trim().length),
      0,
    ) ?? 0
  if (!changes || 4 * shared < Math.min(before.length, after.length))
    return html`<del>${before}</del> <ins>${after}</ins>`
  return html`${changes.map(({ value, added, removed }) => (added ? html`<ins>${value}</ins>` : removed ? html`<del>${value}</del>` : value))}`
}

const change = (kind: string, label: string | Html, text: Html): Html =>
  html`<li class="${kind}"><small>${capitalised(kind)} · ${label}</small><p>${lines(text)}</p></li>`

/** One stretch of the old version against what stands there now. Fields of one sort are taken for edits, in order. */
function stretch(removed: readonly ShownField[], added: readonly ShownField[]): Html[] {
  const sortOf = ({ recommendation, kind }: ShownField): string =>
    recommendation?.recommendationId ?? kind.replace('finding', 'text')
  const unpaired = Map.groupBy(removed, sortOf)
  const now = added.map((field) => {
    const before = unpaired.get(sortOf(field))?.shift()
    if (!before) return change('added', labelOf(field), html`<ins>${field.text}</ins>`)
    return change('changed', wordDiff(labelOf(before), labelOf(field)), wordDiff(before.text, field.text))
  })
  const gone = new Set([...unpaired.values()].flat())
  return [
    ...removed
      .filter((field) => gone.has(field))
      .map((field) => change('removed', labelOf(field), html`<del>${field.text}</del>`)),
    ...now,
  ]
}

function differences(before: ShownField[], after: ShownField[]): Html[] {
  const runs = diffArrays(before.map(keyOf), after.map(keyOf), { maxEditLength: MOST_FIELD_EDITS })
  if (!runs) return stretch(before, after)
  const shown: Html[][] = []
  const [old, fresh] = [before.values(), after.values()]
  const next = (fields: Iterator<ShownField, undefined>, count: number): ShownField[] =>
    Array.from({ length: count }).flatMap(() => fields.next().value ?? [])
  let pending: [ShownField[], ShownField[]] = [[], []]
  for (const [index, { count, added, removed }] of runs.entries()) {
    if (removed) pending[0] = next(old, count)
    else if (added) pending[1] = next(fresh, count)
    else {
      next(old, count)
      const heading = next(fresh, count).findLast(({ kind }) => kind === 'heading')
      const place = heading && index < runs.length - 1 && html`<strong dir="auto">${heading.text}</strong>`
      shown.push(stretch(...pending), [
        html`<li class="same"><small>${counted(count, 'block')} unchanged</small>${place}</li>`,
      ])
      pending = [[], []]
    }
  }
  return runs.some(({ added, removed }) => added || removed) ? [...shown.flat(), ...stretch(...pending)] : []
}

export const comparePage: Page = {
  path: '/research/:researchId/compare',
  name: 'compare',
  section: 'research',
  view(visit) {
    const { db, reader, query } = visit
    const study = studyOf(visit)
    const later = numberIn(query, 'new') ?? study.reportVersion ?? 1
    const earlier = numberIn(query, 'old') ?? Math.max(1, later - 1)
    const fieldsOf = (version: number): ShownField[] =>
      readReport(db, reader, study.researchId, version).fields
    const changes = differences(fieldsOf(earlier), fieldsOf(later))
    const versions = listVersions(db, reader, study.researchId).map(
      ({ version }) => [String(version), `Version ${version}`] as const,
    )
    return underStudy(visit, study, {
      title: 'Compare versions',
      switchable: true,
      body: html`<form class="row" action="${study.path}/compare">
          ${select('From', { name: 'old', value: String(earlier) }, versions)} ${select('To', { name: 'new', value: String(later) }, versions)}
          <button>Compare</button>
        </form>
        ${changes.length > 0 ? html`<ul class="changes">${changes}</ul>` : empty('These read the same', 'Choose two other versions. Editing the report publishes a new one.')}`,
    })
  },
}
