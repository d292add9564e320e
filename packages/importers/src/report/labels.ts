import type { Row } from '../tables/sheet.ts'
import { type Block, linesOf, LOWEST_LEVEL } from './blocks.ts'
import { isByline, isWhollyQuoted, quotesIn, spokenParts } from './quotes.ts'
import type { Part, Remarks } from './report.ts'
import { groupSeverity, severityValue, statedSeverity } from './severity.ts'
import { tableParts, tableWith } from './table.ts'
import { isLabelled, pointsElsewhere, saysNone, type Wording } from './wording.ts'

/** A labelled recommendation, which may still lack its text. */
type Cut = Part & { label?: string; plural?: boolean }

export const isPlural = (name = ''): boolean => /(?:s|\(s\)|recommend)$/i.test(name)

function unlabelledParts({ kind, lines, line, items, level }: Block): Part[] {
  const text = lines.join(' ').trim()
  if (text === '') return []
  if (kind === 'heading') return [{ kind, text, line, items, level }]
  const isQuote =
    kind === 'quote'
      ? !/^\[!\w+\]/.test(text) && (!isLabelled(text) || isWhollyQuoted(text))
      : isWhollyQuoted(lines.join('\n')) || lines.every(isWhollyQuoted)
  return isQuote ? quotesIn(lines, { line, items }) : [{ kind: 'text', text, line, items }]
}

/** "Recommendations" or "High priority:" alone on a line heads what follows, even in plain text. */
const isBareHeading = (text: string, wording: Wording): boolean =>
  /^\S+(?: \S+)?$/.test(text) &&
  (wording.title.test(text) || (/ priority:?$/i.test(text) && groupSeverity(text) !== undefined))

/** Cuts a block where a label begins. What is labelled runs on to the next label or the block's end. */
function cutAtLabels(block: Block, wording: Wording): Cut[] {
  const pieces: Block[] = []
  let labelled = false
  for (const [index, whole] of block.lines.entries()) {
    for (const text of block.kind === 'paragraph' ? whole.split(wording.beforeLabel) : [whole]) {
      const piece = pieces.at(-1)
      const begins = wording.label.test(text) || (isLabelled(text) && text.includes(':'))
      if (
        piece &&
        !begins &&
        !(labelled && (text === '' || isWhollyQuoted(text)) && !piece.lines.at(-1)?.endsWith(':'))
      ) {
        piece.lines.push(text)
        continue
      }
      labelled = begins
      pieces.push({ ...block, lines: [text], line: block.line + index })
    }
  }
  return pieces.flatMap((piece): Cut[] => {
    const { kind, lines, line, items, level } = piece
    const whole = lines.join(' ').trim()
    // A bullet that says only "Recommendations" introduces the bullets under it.
    const isBareLabel = items.length > 0 && /^[^\s:]+$/.test(whole)
    const found = wording.label.exec(isBareLabel ? `${whole}:` : whole)
    const text = whole.slice(found?.[0].length)
    const plural = isPlural(found?.groups?.name)
    if (!found && kind === 'paragraph' && items.length === 0 && isBareHeading(whole, wording))
      return [{ kind: 'heading', text: whole, line, items, level: LOWEST_LEVEL }]
    if (!found || (kind === 'heading' && (text === '' || (plural && level !== LOWEST_LEVEL))))
      return unlabelledParts(piece)
    const aside = found.groups?.aside ?? ''
    const severity = severityValue(aside) ?? statedSeverity(aside)
    const own = level === LOWEST_LEVEL ? undefined : level
    return [{ kind: 'recommendation', text, line, items, level: own, severity, label: whole, plural }]
  })
}

/** A table with labels down its first column is one finding, and a table of one cell is a box around text. */
function tableCuts(block: Block, rows: Row[], wording: Wording, remarks: Remarks): Cut[] {
  const asLabel = ({ cells: [first = ''] }: Row): string => `${first.replace(/:$/, '')}: `
  const isHeader = ({ cells: [, second = ''] }: Row): boolean =>
    second.length < 30 && (isLabelled(second) || wording.title.test(second))
  const isCard =
    rows.every(({ cells }) => cells.length === 2) &&
    !rows.slice(0, 1).some(isHeader) &&
    rows.some((row, at) => at > 0 && wording.label.test(asLabel(row)))
  if (isCard || (rows.length === 1 && rows[0]?.cells.length === 1)) {
    const items = [Symbol()]
    return rows.flatMap((row) => {
      const lines = linesOf(row.cells[0] && row.cells[1] ? asLabel(row) + row.cells[1] : row.cells.join(''))
      return cutAtLabels({ kind: 'paragraph', lines, line: row.line, items }, wording)
    })
  }
  const table = tableWith('recommendation', rows, wording)
  if (table) return tableParts(table, remarks)
  const text = rows.map(({ cells }) => cells.join(' | ')).join('\n')
  return [{ kind: 'text', text, line: block.line, items: block.items, rows }]
}

const isWithin = (inner: Part, outer: Part): boolean =>
  inner.items.length > outer.items.length && outer.items.every((item, depth) => inner.items[depth] === item)

/** Text that can be a recommendation or go on with one. */
export const isProse = (part: Part): boolean => part.kind === 'text' && !part.rows && !isLabelled(part.text)

/** Makes each list item at `depth` one recommendation, with all of its prose. */
export function itemsAsRecommendations(parts: readonly Part[], depth: number, shared: Partial<Part>): Part[] {
  const result: Part[] = []
  let current: Part | undefined
  for (const part of parts) {
    if (!isProse(part) || part.items.length <= depth) result.push(part)
    else if (current && current.items[depth] === part.items[depth]) {
      current.text += `\n${part.items.length > depth + 1 ? '- ' : ''}${part.text}`
    } else result.push((current = { ...part, kind: 'recommendation', ...shared }))
  }
  return result
}

/** A label with nothing after it introduces the list or paragraph that follows. A list after its text details it. */
function joinWhatFollows(parts: readonly Cut[]): Part[] {
  const result: Part[] = []
  let findingIsList = true
  for (let index = 0, part; (part = parts[index]); index++) {
    const before = result.at(-1)
    if (before?.kind === 'heading' || before?.kind === 'recommendation') findingIsList = true
    else if (before?.kind === 'text' && before.items.length === 0) findingIsList = false
    if (part.label === undefined || part.level !== undefined) {
      const attributes =
        before?.kind === 'quote' && part.kind !== 'note' && isByline(part.text) && !part.level
      if (attributes && spokenParts(before.text).attribution === undefined) before.text += `\n${part.text}`
      else result.push(part)
      continue
    }
    let end = index + 1
    for (let next; (next = parts[end]) && next.kind !== 'recommendation' && isWithin(next, part);) end++
    const following = parts[end]
    // A bullet that goes on to a recommendation of its own is a finding, and so are those in its list.
    const isFindings = following?.kind === 'recommendation' && isWithin(following, part)
    // So are bullets that take turns with recommendations.
    const takesTurns =
      findingIsList &&
      before?.kind === 'text' &&
      isWithin(before, part) &&
      following?.kind === 'recommendation'
    const introduces =
      part.text === '' || part.text.endsWith(':') || (part.plural && pointsElsewhere(part.text))
    const isOwn = introduces || !(isFindings || takesTurns || saysNone(part.text))
    const list = isOwn ? parts.slice(index + 1, end) : []
    const prose = list.filter(isProse)
    const note: Part = { kind: 'note', text: part.label, line: part.line, items: part.items }
    let joined: Part[]

    if (prose.length > 0 && introduces && (part.text === '' || part.plural)) {
      const items = itemsAsRecommendations(list, part.items.length, { severity: part.severity })
      joined = part.text === '' ? items : [note, ...items]
    } else if (part.text !== '') {
      const text = [part.text, ...prose.map((each) => `- ${each.text}`)].join('\n')
      joined = [{ ...part, text }, ...list.filter((each) => !isProse(each))]
    } else if (list.length === 0 && following && (isProse(following) || following.kind === 'quote')) {
      joined = [{ ...part, text: following.text }]
      index++
    } else if (following?.rows) joined = [...list, { ...note, kind: 'heading', level: LOWEST_LEVEL }]
    else joined = [note, ...list]
    for (const each of joined) result.push(each)
    index += list.length
  }
  return result
}

/** Finds a document's quotes, and the recommendations that a label or a column's title marks. */
export function labelledParts(blocks: readonly Block[], wording: Wording, remarks: Remarks): Part[] {
  return joinWhatFollows(
    blocks.flatMap((block): Cut[] => {
      const { kind, lines, line, items, rows } = block
      if (rows) return tableCuts(block, rows, wording, remarks)
      if (kind === 'verbatim') return [{ kind: 'text', text: lines.join('\n'), line, items, rows: [] }]
      return cutAtLabels(block, wording)
    }),
  )
}
