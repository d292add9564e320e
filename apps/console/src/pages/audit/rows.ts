import type { Entry } from '@throughline/audit'
import { identityOf } from '@throughline/auth'
import { type Actor, isRecord, Refusal } from '@throughline/events'
import { titleOfStudy } from '@throughline/research'
import { getWork, headline, targetOf } from '@throughline/tasks'
import { html } from 'hono/html'
import type { Html } from '../../layout.ts'
import { badge, CLIENT_REPORTED } from '../../parts/badges.ts'
import { here, type Visit } from '../../workspace/visit.ts'

function unlessGone<Result>(find: () => Result): Result | undefined {
  try {
    return find()
  } catch (error) {
    if (error instanceof Refusal && error.status === 404) return undefined
    throw error
  }
}

export const studyTitle = ({ db, caller }: Visit, id: string): string | undefined =>
  unlessGone(() => titleOfStudy(db, caller, id))

export function taskTitle({ tasks, db, caller }: Visit, id: string): string | undefined {
  const detail = unlessGone(
    () => getWork(tasks, db, caller, targetOf(db, id), { from: undefined, count: 0 }).detail,
  )
  return detail && (detail.task?.title ?? headline(detail.snapshot?.text ?? ''))
}

/** Each name in a row narrows the trail to what it stands for. */
const narrowing = (visit: Visit, filter: string, id: string, label: string): Html =>
  html`<a href="${here(visit, { [filter]: id, from: undefined })}" dir="auto">${label}</a>`

function actorCell(visit: Visit, { kind, userId, grantId }: Actor): Html {
  if (userId === undefined)
    return html`${kind === 'operator' ? 'The operator' : kind === 'provider' ? 'The identity provider' : 'Throughline'}`
  const { name, email, client } = identityOf(visit.db, { userId, grantId })
  return html`${narrowing(visit, 'person', userId, name)}
    <small>${email !== name && email} ${grantId && html`with ${narrowing(visit, 'connection', grantId, client ?? '')}`}</small>`
}

const FACTS = [
  'role',
  'scopes',
  'reason',
  'status',
  'attempt',
  'version',
  'format',
  'plan',
  'mcpEnabled',
  'withPayloads',
  'provenance',
  'participantId',
]

function factsOf(data: unknown): string {
  const known = isRecord(data) ? data : {}
  return FACTS.flatMap((name) => (name in known ? `${name}: ${[known[name]].flat().join(', ')}` : [])).join(
    ' · ',
  )
}

function subjects(
  visit: Visit,
  { event: { data }, actor, caller, ids }: Entry & { actor: Actor },
  titles: Map<string, Html | undefined>,
): unknown[] {
  function titled(id: string): Html | undefined {
    const study = studyTitle(visit, id)
    const task = study === undefined ? taskTitle(visit, id) : undefined
    return study === undefined
      ? task === undefined
        ? undefined
        : narrowing(visit, 'task', id, task)
      : narrowing(visit, 'study', id, study)
  }
  const [first] = ids
    .filter((id) => id.includes('-'))
    .flatMap((id) => titles.getOrInsertComputed(id, titled) ?? [])
  const userId =
    caller === undefined && 'userId' in data && data.userId !== actor.userId ? data.userId : undefined
  const grantId =
    caller === undefined && 'grantId' in data && data.grantId !== actor.grantId ? data.grantId : undefined
  const { name, client } = identityOf(visit.db, { userId, grantId })
  const about = [
    first,
    userId && narrowing(visit, 'person', userId, name),
    grantId && narrowing(visit, 'connection', grantId, client ?? ''),
  ]
  return about.filter(Boolean).map((each) => html`<span class="about">${each}</span>`)
}

export function rowsOf(visit: Visit, entries: readonly (Entry & { actor: Actor })[]): unknown[][] {
  const titles = new Map<string, Html | undefined>()
  return entries.map((entry) => {
    const { event, time, actor, caller, what, status = 200 } = entry
    const outcome =
      caller === undefined
        ? event.type === 'run.reported' && CLIENT_REPORTED
        : status >= 400
          ? badge(`Refused, ${status}`, 'alarm')
          : badge('Read')
    return [
      html`<code>${what}</code> ${outcome} <small>${caller === undefined && factsOf(event.data)}</small>`,
      actorCell(visit, actor),
      subjects(visit, entry, titles),
      html`<time datetime="${time}">${time.slice(0, 19).replace('T', ' ')}</time> <small>position ${event.position}</small>`,
    ]
  })
}
