import { html } from 'hono/html'
import type { Html } from '../layout.ts'

type Attributes = Record<string, string | number | boolean | undefined>

export const attributes = (all: Attributes): Html[] =>
  Object.entries(all).flatMap(([name, value]) =>
    value === undefined || value === false ? [] : value === true ? html` ${name}` : html` ${name}="${value}"`,
  )

export const hidden = (name: string, value: string | number | undefined): Html =>
  html`<input type="hidden" name="${name}" value="${value}">`

type Control = Attributes & { name: string; hint?: string }

const labelled = (label: string, control: Html, hint: string | undefined): Html =>
  html`<label class="field"><span>${label}</span> ${control} ${hint && html`<small>${hint}</small>`}</label>`

export const input = (label: string, { hint, ...rest }: Control): Html =>
  labelled(label, html`<input${attributes(rest)}>`, hint)

/** A browser drops the first line break in a textarea, so one is given for it to drop. */
export const bareTextarea = ({ value, ...rest }: Attributes): Html =>
  html`<textarea${attributes(rest)}>\n${value}</textarea>`

export const textarea = (label: string, { hint, ...rest }: Control): Html =>
  labelled(label, bareTextarea(rest), hint)

export type Options = readonly (readonly [value: string, label: string])[]

export const bareSelect = ({ value, ...rest }: Attributes, options: Options): Html =>
  html`<select${attributes(rest)}>${options.map(
    ([each, label]) =>
      html`<option${attributes({ value: each, selected: each === value })}>${label}</option>`,
  )}</select>`

export const select = (label: string, { hint, ...rest }: Control, options: Options): Html =>
  labelled(label, bareSelect(rest, options), hint)

/** A checkbox, or with `type: 'radio'` a radio button. */
export const tick = (label: string | Html, { hint, ...rest }: Control): Html =>
  html`<label class="tick"><input${attributes({ type: 'checkbox', value: 'yes', ...rest })}>
    <span>${label} ${hint && html`<small>${hint}</small>`}</span></label>`

/** Sends its form to one of the page's actions. */
export const button = (action: string, label: string, more: Attributes = {}): Html =>
  html`<button${attributes({ name: 'do', value: action, ...more })}>${label}</button>`
