import type { HTMLElement, Node } from 'node-html-parser'
import { cleaned, type InputFile } from '../file.ts'
import { looksLikeName } from '../names.ts'
import { wordHtml } from '../word.ts'
import { headerOf } from './headers.ts'

const isElement = (node: Node): node is HTMLElement => 'tagName' in node

/** A table row of a time, a speaker and their speech, in any order, as the labelled line that it stands for. */
function rowText(cells: readonly string[]): string {
  if (
    cells.every((cell) =>
      /^(?:time(?:stamp|code)?|speaker|name|text|transcript|dialogue|speech|)$/i.test(cell),
    )
  )
    return ''
  const time = cells.find((cell) => headerOf(cell)?.speaker === null)
  const [first = '', ...rest] = cells.filter((cell) => cell !== time && cell !== '')
  const label =
    rest.length > 0 && first.length <= 80 && !first.endsWith(':') && looksLikeName(first)
      ? `${first}:`
      : first
  return [time ? `[${time.replaceAll(/[[\]()]/g, '')}]` : '', label, ...rest].join(' ')
}

function textIn(node: Node): string {
  if (!isElement(node)) return node.text
  if (node.tagName === 'BR') return '\n'
  const parts = node.childNodes.map(textIn)
  if (node.tagName === 'TR') return `${rowText(parts.map((cell) => cell.trim()))}\n\n`
  if (/^H\d$/.test(node.tagName)) return `# ${parts.join('')}\n\n`
  return /^(?:P|LI|UL|OL)$/.test(node.tagName) ? `\n\n${parts.join('')}\n\n` : parts.join('')
}

/** A Word document as a text transcript would have it, with an empty line between paragraphs. */
export async function wordText(file: InputFile): Promise<string> {
  const [{ parse }, html] = await Promise.all([import('node-html-parser'), wordHtml(file)])
  return cleaned(parse(html).childNodes.map(textIn).join('')).replaceAll(/\n{3,}/g, '\n\n')
}
