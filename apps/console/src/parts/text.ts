import { html, raw } from 'hono/html'
import MarkdownIt from 'markdown-it'
import type { Html } from '../layout.ts'

const isWebLink = (address: string): boolean => /^https?:\/\//i.test(address)

const REL = 'noopener noreferrer nofollow'

// HTML stays text, an image would be a request to another origin, and a reference can multiply a long address.
const renderer = new MarkdownIt({ html: false, linkify: true, breaks: true }).disable(['image', 'reference'])
renderer.validateLink = isWebLink
renderer.linkify.set({ fuzzyLink: false, fuzzyEmail: false })
renderer.core.ruler.push('within_a_page', ({ tokens }) => {
  for (const token of tokens) {
    // Its headings are not the page's, and the policy allows no inline style, such as a column's alignment.
    if (token.type.startsWith('heading_')) token.tag = 'p'
    token.attrs =
      token.type === 'heading_open'
        ? [['class', 'heading']]
        : (token.attrs?.filter(([name]) => name !== 'style') ?? null)
    for (const link of token.children?.filter(({ type }) => type === 'link_open') ?? []) {
      link.attrSet('rel', REL)
      link.attrSet('title', link.attrGet('href') ?? '')
    }
  }
})

/** The renderer pads a table's short rows, so a few thousand characters can make a million cells. */
function mayMultiply(text: string): boolean {
  const rows = text.split(/[\r\n]/)
  return rows.length * Math.max(...rows.map((row) => row.split('|').length)) > Math.max(2000, text.length)
}

/** What a person or an agent wrote, as Markdown. */
export const markdown = (text: string): Html =>
  html`<div class="markdown" dir="auto">${mayMultiply(text) ? lines(text) : raw(renderer.render(text))}</div>`

/** Plain text with its line breaks. */
export const lines = (text: string | Html | (string | Html)[]): Html =>
  html`<span class="lines" dir="auto">${text}</span>`

/** An address that someone reported, which is a link only if it is on the web. */
export const linkTo = (address: string): Html =>
  isWebLink(address) ? html`<a href="${address}" rel="${REL}">${address}</a>` : html`${address}`

/** Text to paste elsewhere. The script adds a button that copies it. */
export const copyable = (text: string, what: string): Html =>
  html`<div class="copyable" data-copy="${what}"><pre>${text}</pre></div>`

/** What stands where there is nothing yet, and says what to do next. */
export const empty = (title: string, next: string | Html, action?: Html | false): Html =>
  html`<div class="empty"><p><strong>${title}</strong></p><p class="quiet">${next}</p>${action}</div>`

export function table(headers: readonly string[], rows: readonly (readonly unknown[])[]): Html {
  // On a narrow screen each row becomes a card, whose cells take their labels from here.
  const cells = (row: readonly unknown[]): Html[] =>
    row.map((cell, at) => html`<td data-label="${headers[at]}">${cell}</td>`)
  return html`<table class="list">
    <thead><tr>${headers.map((header) => html`<th scope="col">${header || html`<span class="unseen">Actions</span>`}</th>`)}</tr></thead>
    <tbody>${rows.map((row) => html`<tr>${cells(row)}</tr>`)}</tbody>
  </table>`
}
