import type { Nodes, RootContent } from 'mdast'
import { fromMarkdown } from 'mdast-util-from-markdown'
import { gfmFromMarkdown } from 'mdast-util-gfm'
import { gfm } from 'micromark-extension-gfm'
import { FileFault, oneLine, visible } from '../file.ts'

/** A report in reading order, with its formatting gone. */
export interface Block {
  kind: 'heading' | 'paragraph' | 'quote' | 'verbatim'
  lines: string[]
  /** Where it begins in the file. */
  line: number
  /** A heading's level. */
  level?: number
  /** The list items that it stands in, outermost first, each as a number of its own. */
  items: number[]
}

function plain(node: Nodes): string {
  if (node.type === 'break') return '\n'
  if (node.type === 'html') return /^<br\b/i.test(node.value) ? '\n' : ''
  if (node.type === 'image') return node.alt ?? ''
  if ('value' in node) return node.value
  if (!('children' in node)) return ''
  const separator =
    node.type === 'tableRow'
      ? ' | '
      : ['blockquote', 'list', 'listItem', 'table'].includes(node.type)
        ? '\n'
        : ''
  const text = node.children.map(plain).join(separator)
  return node.type === 'link' && /^https?:/.test(node.url) && !node.url.includes(text)
    ? `${text} (${node.url})`
    : text
}

const linesOf = (text: string): string[] => visible(text).split('\n').map(oneLine).filter(Boolean)

const MOST_NESTING = 20

export function markdownBlocks(file: string, text: string): Block[] {
  // The parser's time grows with the square of the nesting.
  const nested = text
    .split('\n')
    .findIndex((line) => /^(?:[ \t]*(?:>|[-+*][ \t]|\d+[.)][ \t])){21}\s*\w|^[\s>]{200}\S/.test(line))
  if (nested >= 0)
    throw new FileFault(file, `lists and quotes are nested more than ${MOST_NESTING} deep.`, nested + 1)

  const blocks: Block[] = []
  let itemCount = 0

  function visit(node: RootContent, items: number[]): void {
    const line = node.position?.start.line ?? 1
    const add = (kind: Block['kind'], lines: string[], level?: number): void => {
      if (lines.length > 0) blocks.push({ kind, lines, line, level, items })
    }
    if (node.type === 'list') {
      for (const item of node.children) {
        const within = [...items, ++itemCount]
        for (const child of item.children) visit(child, within)
      }
    } else if (node.type === 'heading') add('heading', linesOf(oneLine(plain(node))), node.depth)
    else if (node.type === 'blockquote') add('quote', linesOf(plain(node)))
    else if (node.type === 'table') add('verbatim', linesOf(plain(node)))
    else if (node.type === 'html')
      add('paragraph', linesOf(node.value.replaceAll(/<!--[^]*?(?:-->|$)|<[^<>]*>/g, ' ')))
    else if (node.type === 'code' && node.lang) add('verbatim', visible(node.value).split('\n'))
    else add('paragraph', linesOf(plain(node)))
  }

  // Front matter is blanked and not cut, so that line numbers stay true.
  const body = text.replace(/^---\n\w+:[^]*?\n---(?=\n)/, (matter) => matter.replaceAll(/[^\n]/g, ''))
  const tree = fromMarkdown(body, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] })
  for (const node of tree.children) visit(node, [])
  return blocks
}
