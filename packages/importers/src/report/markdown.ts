import MarkdownIt from 'markdown-it'
import { oneLine } from '../file.ts'
import type { Row } from '../tables/sheet.ts'
import { addressAfter, type Block, linesOf, paragraphBlocks, type Run, textIn } from './blocks.ts'
import { MOST_NESTING, type Remarks, TOO_DEEP } from './report.ts'

// The parser drops what is nested past its own limit, so that lies beyond ours: a list level costs it two.
// Indented text in a report is not code, and `[P3]: "…"` is not a link's definition.
const options = { html: false, maxNesting: 2 * MOST_NESTING + 10 }
const parser = new MarkdownIt(options).disable(['code', 'reference'])
type Token = ReturnType<typeof parser.parse>[number]

const TAG =
  /<(\/?)(br|img|[abipsu]|em|strong|del|strike|span|su[bp]|mark|small|font|center|div|details|summary|[ou]l|li)(?: [\w-]+=[^<>]{0,500}| open| )?\/?>/gi
const STYLES: Record<string, 'bold' | 'italic' | 'struck'> = {
  strong: 'bold',
  b: 'bold',
  em: 'italic',
  i: 'italic',
  s: 'struck',
  del: 'struck',
  strike: 'struck',
}

function runsOf({ children, content }: Token, onStruck: () => void): Run[] {
  const runs: Run[] = []
  const depth = { bold: 0, italic: 0, struck: 0 }
  const closed = new Set(content.matchAll(/<\/(\w+)>/g).map(([, name]) => name?.toLowerCase()))
  const onlyTags = content.replaceAll(TAG, '').trim() === ''
  let link = { from: 0, address: '' }

  function add(text: string): void {
    if (depth.struck > 0) onStruck()
    else runs.push({ text, bold: depth.bold > 0, italic: depth.italic > 0 })
  }
  function restyle(tag: string, step: number): void {
    const style = STYLES[tag]
    if (style) depth[style] = Math.max(0, depth[style] + step)
  }
  /** A tag that is never closed is being talked about, as in "use a <div>", and stays. */
  function addWithTags(text: string): void {
    let from = 0
    for (const { 0: whole, 1: slash, 2: name = '', index } of text.matchAll(TAG)) {
      const tag = name.toLowerCase()
      const isMarkup = onlyTags || closed.has(tag) || /^<(?:br|details|img src)/i.test(whole)
      if (!isMarkup) continue
      add(text.slice(from, index))
      from = index + whole.length
      if (['br', 'li', 'p'].includes(tag)) add(tag === 'li' && !slash ? '\n- ' : '\n')
      restyle(tag, slash ? -1 : 1)
    }
    add(text.slice(from))
  }

  for (const token of children ?? []) {
    if (token.type === 'text') addWithTags(token.content)
    else if (token.type.endsWith('break')) add('\n')
    else if (token.type === 'link_open') link = { from: runs.length, address: String(token.attrGet('href')) }
    else if (token.type === 'link_close') add(addressAfter(textIn(runs.slice(link.from)), link.address))
    else if (token.nesting === 0) add(token.content)
    else restyle(token.tag, token.nesting)
  }
  return runs
}

/** Takes out what a reader of the rendered page would not see. It is blanked, so that line numbers stay true. */
function shownText(text: string, remarks: Remarks): string {
  const blank = (hidden: string): string => hidden.replaceAll(/[^\n]/g, '')
  const shown = text
    .replace(/^(\s*)```(?:markdown|md)?(\n[^]*\n)```\s*$/, '$1$2')
    .replace(/^\n*---\n\w+:[^]*?\n---(?=\n)/, (matter) => {
      remarks.warn('the front matter was left out.', 1)
      return blank(matter)
    })
    .replaceAll(/^([ \t]*)[•◦▪‣●][ \t]/gm, '$1- ')
  let comments = 0
  return shown.replaceAll(/(?<!`)<!--[^]*?(-->|$)/g, (comment, end: string, at: number) => {
    if (end === '') return comment
    if (comments++ === 0)
      remarks.warn(
        'comments (<!-- -->) were left out. The first is here.',
        shown.slice(0, at).split('\n').length,
      )
    return blank(comment)
  })
}

export function markdownBlocks(text: string, remarks: Remarks): Block[] {
  const source = shownText(text, remarks)
  const sourceLines = source.split('\n')
  const tokens = parser.parse(source, {})
  const blocks: Block[] = []
  let items: readonly symbol[] = []
  let quoteDepth = 0
  let quote: Block | undefined
  let rows: Row[] | undefined
  let line = 1

  function addQuoted(lines: string[], isItem: boolean): void {
    if (!quote) blocks.push((quote = { kind: 'quote', lines: [], line, items }))
    // "> - Ada" is an attribution, though Markdown makes a list of it.
    const isByline = isItem && quote.lines.length > 0 && /^\p{Lu}[^.!?]{0,60}$/u.test(lines.join(' '))
    if (quote.lines.length > 0 && !isByline) quote.lines.push('')
    for (const each of lines) quote.lines.push(isByline ? `- ${each}` : each)
  }

  function addInline(token: Token, opener?: Token, container?: Token): void {
    const runs = runsOf(token, () => remarks.warn('struck-out text was left out.', line))
    const lines = linesOf(textIn(runs))
    // A rule of dashes directly under a paragraph makes a heading of it, which its writer did not mean.
    const isRuledOff = opener?.markup === '-' && (lines.length > 1 || token.content.endsWith('.'))
    if (rows) rows.at(-1)?.cells.push(lines.join('\n'))
    else if (quoteDepth > 0) addQuoted(lines, container?.type === 'list_item_open')
    else if (opener?.type === 'heading_open' && !isRuledOff) {
      const level = Number(opener.tag.slice(1))
      if (lines.length > 0)
        blocks.push({ kind: 'heading', lines: [oneLine(lines.join(' '))], level, line, items })
    } else {
      const [first] = runs
      if (first && items.length > 0) first.text = first.text.replace(/^\[[ x]\] /i, '')
      blocks.push(...paragraphBlocks(runs, { line, items }))
    }
  }

  /** The parser cuts a row to the header's width. */
  function requireWidth({ cells }: Row): void {
    const written = (sourceLines[line - 1] ?? '').replace(/^[\s>]*\|/, '').split(/(?<!\\)\|/)
    if (written.slice(cells.length).some((cell) => cell.trim() !== ''))
      remarks.refuse(
        String.raw`the row has more cells than its table's header. Write a "|" in a cell as "\|".`,
        line,
      )
  }

  for (const [index, token] of tokens.entries()) {
    if (token.map) line = token.map[0] + 1
    if (token.type === 'inline') addInline(token, tokens[index - 1], tokens[index - 2])
    else if (token.type === 'list_item_open') items = [...items, Symbol()]
    else if (token.type === 'list_item_close') items = items.slice(0, -1)
    else if (token.tag === 'blockquote') {
      quoteDepth += token.nesting
      if (quoteDepth === 0) quote = undefined
    } else if (token.type === 'table_open')
      blocks.push({ kind: 'table', lines: [], rows: (rows = []), line, items })
    else if (token.type === 'table_close') rows = undefined
    else if (token.type === 'tr_open') rows?.push({ line, cells: [] })
    else if (token.type === 'tr_close') rows?.slice(-1).forEach(requireWidth)
    else if (token.type === 'fence' && token.content.trim() !== '') {
      const place = { line: line + 1, items }
      if (token.info) blocks.push({ kind: 'verbatim', lines: token.content.trimEnd().split('\n'), ...place })
      else blocks.push({ kind: 'paragraph', lines: linesOf(token.content), ...place })
    }
    if (items.length + quoteDepth > MOST_NESTING) remarks.refuse(TOO_DEEP, line)
  }
  return blocks
}
