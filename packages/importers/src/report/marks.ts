import type { Block } from './blocks.ts'

/** A stretch of a report that has one part to play. */
export interface Part {
  kind: 'heading' | 'text' | 'quote' | 'recommendation'
  text: string
  line: number
  level?: number
  items: number[]
  labelled?: boolean
  /** What stood in a recommendation's label besides the label, such as "(High)". */
  aside?: string
}

const LABEL =
  /^(?:[^\p{L}\p{N}\s]{1,4} ?)?(?:\d{1,3}[.)] )?recommendations?(?: ?#?\d{1,3}(?:\.\d{1,3})?| [A-Z](?=:))?(?<aside> ?[([][^()[\]]{1,30}[)\]])?(?: ?[:：]| [-–—] |—) ?/iu

const textOf = ({ kind, lines }: Block): string => lines.join(kind === 'paragraph' ? ' ' : '\n')

function plainPart(block: Block): Part {
  const { kind, line, level, items } = block
  return {
    kind: kind === 'paragraph' || kind === 'verbatim' ? 'text' : kind,
    text: textOf(block),
    line,
    level,
    items,
  }
}

/** Cuts a block where a line begins with the label. A recommendation runs on to the next label or the block's end. */
function cutAtLabels(block: Block): Part[] {
  if (block.kind === 'verbatim') return [plainPart(block)]
  const starts = block.lines.flatMap((line, index) => (LABEL.test(line) ? [index] : []))
  const [first = block.lines.length] = starts
  const parts = first > 0 ? [plainPart({ ...block, lines: block.lines.slice(0, first) })] : []
  for (const [index, start] of starts.entries()) {
    const text = block.lines.slice(start, starts[index + 1]).join(' ')
    const label = LABEL.exec(text)
    const rest = text.slice(label?.[0].length)
    if (block.kind === 'heading' && rest === '') return [plainPart(block)]
    const { line, items } = block
    parts.push({
      kind: 'recommendation',
      text: rest,
      line: line + start,
      items,
      labelled: true,
      aside: label?.groups?.aside,
    })
  }
  return parts
}

const isWithin = (inner: Part, outer: Part): boolean =>
  inner.items.length > outer.items.length && outer.items.every((item, depth) => inner.items[depth] === item)

/** Makes each list item of `parts` at `depth` one recommendation, with all of its text. Its quotes follow it. */
function itemsAsRecommendations(parts: readonly Part[], depth: number): Part[] {
  const result: Part[] = []
  let current: Part | undefined
  for (const part of parts) {
    if (part.kind !== 'text' || part.items.length <= depth) result.push(part)
    else if (current && current.items[depth] === part.items[depth]) {
      current.text += `\n${part.items.length > depth + 1 ? '- ' : ''}${part.text}`
    } else result.push((current = { ...part, kind: 'recommendation' }))
  }
  return result
}

/** A label with nothing after it introduces the list, or the paragraph, that follows. */
function fillEmptyLabels(parts: readonly Part[]): Part[] {
  const result: Part[] = []
  for (let index = 0, label; (label = parts[index]); index++) {
    if (label.kind !== 'recommendation' || (label.text !== '' && !label.text.endsWith(':'))) {
      result.push(label)
      continue
    }
    let end = index + 1
    for (let next; (next = parts[end]) && next.kind !== 'recommendation' && isWithin(next, label);) end++
    const list = parts.slice(index + 1, end)
    const following = parts[end]
    if (label.text !== '') {
      const lines = list.filter(({ kind }) => kind === 'text').map(({ text }) => `- ${text}`)
      result.push(
        { ...label, text: [label.text, ...lines].join('\n') },
        ...list.filter(({ kind }) => kind !== 'text'),
      )
    } else if (list.length > 0) {
      const { items, aside } = label
      for (const part of itemsAsRecommendations(list, items.length))
        result.push({ ...part, items, labelled: true, aside })
    } else if (following?.kind === 'text') {
      result.push({ ...label, text: following.text })
      end++
    }
    index = end - 1
  }
  return result
}

/** Each part's headings, outermost first. A heading stands under those above it, and not under itself. */
function headingsOver(parts: readonly Part[]): Part[][] {
  let open: Part[] = []
  return parts.map((part) => {
    if (part.kind !== 'heading') return open
    const over = open.filter(({ level = 0 }) => level < (part.level ?? 0))
    open = [...over, part]
    return over
  })
}

function markSection(parts: readonly Part[]): Part[] {
  if (parts.some(({ kind, items }) => kind === 'text' && items.length > 0))
    return itemsAsRecommendations(parts, 0)
  // With no list, each subheading with its text is one; with no subheading either, each paragraph.
  const bySubheading = parts.some(({ kind }) => kind === 'heading')
  const result: Part[] = []
  let current: Part | undefined
  for (const part of parts) {
    if (part.kind === (bySubheading ? 'heading' : 'text')) {
      result.push(
        (current = { ...part, kind: 'recommendation', text: part.text.replace(/^\d{1,3}[.)] /, '') }),
      )
    } else if (part.kind === 'text' && current) current.text += `\n${part.text}`
    else result.push(part)
  }
  return result
}

export const namesRecommendations = (heading: Part): boolean =>
  /\brecommend(?:ations?|ed)\b/i.test(heading.text)

function markUnderHeadings(parts: readonly Part[]): Part[] {
  const named = parts.filter((part) => part.kind === 'heading' && namesRecommendations(part))
  // "Findings and recommendations" heads more than recommendations, so it serves only when nothing else does.
  const plain = named.filter(({ text }) => !/\b(?:findings?|results|insights|report)\b/i.test(text))
  const chosen = new Set(plain.length > 0 ? plain : named)
  const over = headingsOver(parts)
  const result: Part[][] = []
  const sections = new Set<Part[]>()
  let under: Part | undefined
  for (const [index, part] of parts.entries()) {
    const heading = chosen.has(part) ? undefined : over[index]?.findLast((each) => chosen.has(each))
    const run = result.at(-1)
    if (run && heading === under) run.push(part)
    else {
      const started = [part]
      result.push(started)
      if (heading) sections.add(started)
    }
    under = heading
  }
  return result.flatMap((run) => (sections.has(run) ? markSection(run) : run))
}

/** Finds the recommendations: labelled lines or, in a report with none, the items under a recommendations heading. */
export function markRecommendations(blocks: readonly Block[]): Part[] {
  const parts = fillEmptyLabels(blocks.flatMap(cutAtLabels))
  return parts.some(({ kind }) => kind === 'recommendation') ? parts : markUnderHeadings(parts)
}
