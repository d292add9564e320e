import { isRecord, notFound, Refusal } from '@throughline/events'
import {
  findQuery,
  type Answer,
  askProjection,
  callNameOf,
  type OfferedQuery,
  tabulated,
} from '@throughline/projections'
import { html } from 'hono/html'
import { input, select } from '../../forms/controls.ts'
import { valueOf } from '../../forms/values.ts'
import { alert, type Html } from '../../layout.ts'
import { empty, table } from '../../parts/text.ts'
import { counted, figure } from '../../parts/wording.ts'
import type { Page, Visit } from '../../workspace/visit.ts'

const MOST_ROWS = 1000

const textOf = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value))

function choicesOf({ type, enum: listed, anyOf }: Record<string, unknown>): unknown[] | undefined {
  if (type === 'boolean') return [true, false]
  if (Array.isArray(listed)) return listed
  return Array.isArray(anyOf) && anyOf.every((each) => isRecord(each) && 'const' in each)
    ? anyOf.map((each) => each.const)
    : undefined
}

function fieldsOf({ query }: Visit, { input: { properties, required } }: OfferedQuery): Html[] {
  return Object.entries(properties).map(([name, schema]) => {
    const fallback = schema.default === undefined ? undefined : textOf(schema.default)
    const control = {
      name,
      value: valueOf(query, name),
      hint: schema.description,
      required: required?.includes(name),
    }
    const choices = choicesOf(schema)?.map(textOf)
    return choices
      ? select(schema.title ?? name, control, [
          ['', fallback ?? ''],
          ...choices.map((each) => [each, each] as const),
        ])
      : input(schema.title ?? name, { ...control, placeholder: fallback })
  })
}

function resultOf(answer: Answer): Html {
  const { columns, rows } = tabulated(answer)
  const shown = rows.slice(0, MOST_ROWS).map((row) => row.map((cell) => html`<bdi>${cell}</bdi>`))
  return html`${answer.behind > 0 && html`<p class="notice warn">The projection is behind, so this leaves out the last ${counted(answer.behind, 'event')}.</p>`}
    ${rows.length > MOST_ROWS && html`<p class="notice warn">These are the first ${figure(MOST_ROWS)} of ${figure(rows.length)} rows. The REST API gives them all.</p>`}
    ${rows.length > 0 ? html`<section class="card result" tabindex="0" aria-label="Result">${table(columns, shown)}</section>` : empty('No rows', 'Nothing that this query looks for has happened yet.')}`
}

export const queryPage: Page = {
  path: '/projections/:projection/:query',
  name: 'query',
  section: 'projections',
  async view(visit) {
    const { projections, caller, params, recorder } = visit
    const offered = projections && findQuery(projections, params.projection, params.query)
    if (!offered) throw notFound('Query', 'See the Projections page.')
    const { projection, name, description } = offered
    const typed = Object.keys(offered.input.properties).flatMap((field) =>
      valueOf(visit.query, field) === '' ? [] : [[field, valueOf(visit.query, field)]],
    )

    let result: Html | undefined | false
    let status = 200
    try {
      result = resultOf(
        await askProjection(projections, caller, {
          projection,
          query: name,
          input: Object.fromEntries(typed),
          asText: true,
        }),
      )
      recorder.record(caller, callNameOf(offered), [], status)
    } catch (error) {
      if (!(error instanceof Refusal) || ![400, 409, 413, 429].includes(error.status)) throw error
      const isUntouched = error.status === 400 && typed.length === 0
      result = isUntouched
        ? empty('Nothing asked yet', 'Fill in the fields, then choose Show.')
        : alert(error)
      if (!isUntouched) recorder.record(caller, callNameOf(offered), [], (status = error.status))
    }
    const fields = fieldsOf(visit, offered)
    return {
      title: `${projection}: ${name}`,
      trail: [['Projections', `${visit.base}/projections`]],
      status,
      wide: true,
      body: html`${description && html`<p class="quiet">${description}</p>`}
        ${fields.length > 0 && html`<form class="card asking">${fields}<button>Show</button></form>`} ${result}`,
    }
  },
}
