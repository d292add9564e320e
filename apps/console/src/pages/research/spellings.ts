import { Type } from '@sinclair/typebox'
import { Strict, Text } from '@throughline/events'
import type { NearSpelling } from '@throughline/research'
import { html } from 'hono/html'
import { tick } from '../../forms/controls.ts'
import { structuredIn } from '../../forms/structured.ts'
import type { Html } from '../../layout.ts'

const Spelling = Strict({ word: Text(100), name: Type.String() })

export const spellingsIn = (form: unknown): NearSpelling[] => structuredIn(form, 'spelling', Spelling)

export function spellingTicks(
  suggested: readonly NearSpelling[],
  ticked: readonly NearSpelling[] = [],
): Html {
  const one = ({ word, name }: NearSpelling, checked: boolean): Html =>
    tick(html`<strong>${word}</strong> is <bdi>${name}</bdi>`, {
      name: 'spelling',
      value: JSON.stringify({ word, name }),
      checked,
    })
  const others = suggested.filter(({ word }) => !ticked.some((each) => each.word === word))
  return html`<fieldset>
    <legend>These may be misspelt names. Agents can read them, unless you tick them.</legend>
    ${ticked.map((each) => one(each, true))} ${others.map((each) => one(each, false))}
  </fieldset>`
}
