import { HTMLElement, type Node, parse } from 'node-html-parser'
import type { Row } from '../tables/sheet.ts'
import { addressAfter, type Block, linesOf, paragraphBlocks, type Run, textIn } from './blocks.ts'
import { MOST_NESTING, type Remarks, TOO_DEEP } from './report.ts'

const CONTAINERS = new Set(['UL', 'OL', 'TABLE', 'BLOCKQUOTE', 'P'])
const TYPED_BULLET = /^\s*[•◦▪‣●*-]\s+/

const elementsOf = (node: Node): HTMLElement[] =>
  node.childNodes.filter((each) => each instanceof HTMLElement)
const isContainer = (node: Node): boolean => node instanceof HTMLElement && CONTAINERS.has(node.tagName)

/** Reads the HTML of a Word document. A block's `line` is its paragraph's number, and a table's row counts as one. */
export function wordBlocks(html: string, remarks: Remarks): Block[] {
  const blocks: Block[] = []
  let line = 0

  function runsOf(node: Node, style: Omit<Run, 'text'> = {}, depth = 0): Run[] {
    if (!(node instanceof HTMLElement)) return [{ text: node.text, ...style }]
    const tag = node.tagName
    if (tag === 'BR') return [{ text: '\n' }]
    if (tag === 'IMG') return [{ text: node.getAttribute('alt') ?? '' }]
    if (tag === 'S' || tag === 'DEL') {
      remarks.warn('struck-out text was left out.', line)
      return []
    }
    const address = node.getAttribute('href') ?? ''
    if (/^#(?:foot|end)note/.test(address)) return []
    const within = depth + Number(tag === 'TABLE' || tag === 'LI')
    if (within > MOST_NESTING) remarks.refuse(TOO_DEEP, line)
    const inner = { bold: style.bold || tag === 'STRONG', italic: style.italic || tag === 'EM' }
    const runs = node.childNodes.flatMap((child) => runsOf(child, inner, within))
    if (tag === 'A') return [...runs, { text: addressAfter(textIn(runs), address), ...inner }]
    return /^(?:P|LI|H\d)$/.test(tag)
      ? [{ text: tag === 'LI' ? '\n- ' : '\n' }, ...runs, { text: '\n' }]
      : runs
  }

  /** A merged cell is followed by empty ones, as in a sheet, so that the others keep their columns. */
  function rowsOf(table: HTMLElement): Row[] {
    const mergedUntil: number[] = []
    const span = (cell: HTMLElement, name: string): number =>
      Math.min(Number(cell.getAttribute(name)) || 1, 63)
    return elementsOf(table)
      .flatMap((child) => (child.tagName === 'TR' ? [child] : elementsOf(child)))
      .map((row) => {
        line++
        const cells: string[] = []
        for (const cell of elementsOf(row)) {
          while ((mergedUntil[cells.length] ?? 0) > line) cells.push('')
          for (let across = 0; across < span(cell, 'colspan'); across++) {
            mergedUntil[cells.length] = line + span(cell, 'rowspan')
            cells.push(across === 0 ? linesOf(textIn(runsOf(cell))).join('\n') : '')
          }
        }
        return { line, cells }
      })
  }

  function visit(element: HTMLElement, items: readonly symbol[], quoted: boolean): void {
    if (items.length > MOST_NESTING) remarks.refuse(TOO_DEEP, line)
    const tag = element.tagName
    if (tag === 'TABLE') {
      blocks.push({ kind: 'table', lines: [], line: line + 1, rows: rowsOf(element), items })
      return
    }
    const isNote = /^(?:foot|end)note-/.test(element.id)
    const own = isNote ? element.childNodes : element.childNodes.filter((child) => !isContainer(child))
    const within = tag === 'LI' ? [...items, Symbol()] : items
    const isQuote = quoted || tag === 'BLOCKQUOTE'
    const children = elementsOf(element).filter(
      (child) => !isNote && (isContainer(child) || child.tagName === 'LI'),
    )

    if (tag !== 'UL' && tag !== 'OL' && own.length > 0) {
      line++
      const runs = own.flatMap((child) => runsOf(child))
      const lines = linesOf(textIn(runs))
      const [first] = runs
      const place = { line, items: within }
      if (lines.length === 0) line--
      else if (isNote) blocks.push({ kind: 'verbatim', lines, line, items: [] })
      else if (isQuote) blocks.push({ kind: 'quote', lines, ...place })
      else if (/^H\d$/.test(tag))
        blocks.push({ kind: 'heading', lines: [lines.join(' ')], level: Number(tag[1]), ...place })
      else if (first && TYPED_BULLET.test(first.text) && blocks.at(-1)?.kind !== 'quote') {
        first.text = first.text.replace(TYPED_BULLET, '')
        blocks.push(...paragraphBlocks(runs, { line, items: [...within, Symbol()] }))
      } else blocks.push(...paragraphBlocks(runs, place))
    }
    for (const child of children) visit(child, within, isQuote)
  }

  for (const element of elementsOf(parse(html))) visit(element, [], false)
  return blocks
}
