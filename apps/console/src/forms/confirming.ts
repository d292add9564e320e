import { isRecord } from '@throughline/events'
import { html } from 'hono/html'
import type { Html } from '../layout.ts'
import { form, here, type Outcome, type Visit } from '../workspace/visit.ts'
import { hidden } from './controls.ts'
import { valueOf } from './values.ts'

interface Question {
  title: string
  text: string | Html
  label: string
  /** It is final, but destroys nothing. */
  harmless?: boolean
}

/** Asks before something that cannot be undone, and does it when the same form comes back confirmed. */
export async function confirming(
  visit: Visit,
  { title, text, label, harmless }: Question,
  act: () => Promise<Outcome>,
): Promise<Outcome> {
  const { form: sent } = visit
  if (valueOf(sent, 'confirmed') === 'yes') return act()
  const carried = Object.keys(isRecord(sent) ? sent : {}).filter(
    (name) => !name.startsWith('_') && name !== 'confirmed',
  )
  const fields = html`<h2 dir="auto">${title}</h2><p>${text}</p>
    ${carried.map((name) => hidden(name, valueOf(sent, name)))}
    <div class="actions">
      <button class="primary ${!harmless && 'danger'}" name="confirmed" value="yes">${label}</button>
      <a class="button" href="${here(visit)}">Cancel</a>
    </div>`
  return { title: 'Please confirm', body: form(visit, fields, { class: 'card narrow' }) }
}
