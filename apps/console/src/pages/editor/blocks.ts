import { type FieldKind, Refusal } from '@throughline/events'
import { MOST_REPORT_BYTES, spokenParts } from '@throughline/importers'
import type { FieldMaterial } from '@throughline/research'

/** A field of a report while it is edited. It names the blocks that it rests on by key, which an insertion does not move. */
export interface Block extends Omit<FieldMaterial, 'line' | 'spoken'> {
  key: number
}

export const blocksOf = (fields: readonly FieldMaterial[]): Block[] =>
  fields.map(({ line: _, attribution, ...field }, key) => ({
    ...field,
    key,
    // One that its text does not give was read from the sentence around the quote.
    attribution: spokenParts(field.text).attribution === undefined ? attribution : undefined,
  }))

/** The report that the blocks make, without the empty ones. A field's `line` is its block's key. */
export function fieldsOf(blocks: readonly Block[]): FieldMaterial[] {
  const kept = blocks.filter(({ text }) => text.trim() !== '')
  if (kept.length === 0) throw new Refusal(400, 'The report is empty')
  if (kept.reduce((length, { text }) => length + text.length, 0) > MOST_REPORT_BYTES)
    throw new Refusal(413, `The report is longer than ${MOST_REPORT_BYTES.toLocaleString('en')} characters`, {
      hint: 'Divide it.',
    })
  const places = new Map(kept.map(({ key }, index) => [key, index]))
  const placed = (keys: readonly number[], ...kinds: FieldKind[]): number[] =>
    [...new Set(keys)]
      .flatMap((key) => places.get(key) ?? [])
      .filter((index) => kinds.some((kind) => kind === kept[index]?.kind))

  const fields = kept.map(
    ({ key: line, kind, text, attribution, finding, quotes, ...facts }): FieldMaterial => {
      const field = { text, line, finding: [], quotes: [] }
      if (kind === 'recommendation')
        return {
          ...field,
          ...facts,
          kind,
          finding: placed(finding, 'heading', 'text', 'finding'),
          quotes: placed(quotes, 'quote'),
        }
      if (kind !== 'quote') return { ...field, kind: kind === 'heading' ? kind : 'text' }
      const parted = spokenParts(text)
      return { ...field, kind, spoken: parted.spoken, attribution: parted.attribution ?? attribution }
    },
  )
  for (const { finding, quotes } of fields.filter(({ kind }) => kind === 'recommendation'))
    for (const field of finding.map((index) => fields[index]))
      if (field && field.kind !== 'heading') Object.assign(field, { kind: 'finding', quotes })
  return fields
}

const isRecommendation = ({ kind }: Block): boolean => kind === 'recommendation'
const linksOf = ({ finding, quotes }: Block): number[] => [...finding, ...quotes]

/** The blocks in runs that belong together: a finding, its quotes and the recommendations that answer it. */
export function groupsOf(blocks: readonly Block[]): Block[][] {
  const groups: Block[][] = []
  let answer: Block | undefined
  for (const block of blocks) {
    const links = answer && linksOf(answer)
    const joins =
      !links ||
      (isRecommendation(block)
        ? links.length > 0 && String(links) === String(linksOf(block))
        : links.includes(block.key))
    if (groups.length === 0 || block.kind === 'heading' || !joins) {
      groups.push([])
      answer = undefined
    }
    groups.at(-1)?.push(block)
    if (isRecommendation(block)) answer = block
  }
  return groups
}

export const ADDITIONS = ['text', 'quote', 'recommendation', 'finding'] as const
type Addition = (typeof ADDITIONS)[number]

const blank = (key: number, kind: FieldKind): Block => ({ key, kind, text: '', finding: [], quotes: [] })

export const newFinding = (key: number): Block[] => [
  blank(key, 'heading'),
  blank(key + 1, 'text'),
  blank(key + 2, 'quote'),
  { ...blank(key + 3, 'recommendation'), finding: [key, key + 1], quotes: [key + 2] },
]

/** Adds an empty block to the group that holds `beside`, or a whole finding after it. Gives the first new key too. */
export function withAdded(
  blocks: readonly Block[],
  beside: number,
  addition: Addition,
): { blocks: Block[]; key: number } {
  const key = blocks.reduce((most, block) => Math.max(most, block.key), -1) + 1
  const groups = groupsOf(blocks)
  const group = groups.find((each) => each.some((block) => block.key === beside)) ?? groups.at(-1) ?? []
  const keysOf = (...kinds: FieldKind[]): number[] =>
    group.filter(({ kind }) => kinds.includes(kind)).map((block) => block.key)
  const keys = new Set(group.map((block) => block.key))
  const own = group.filter(isRecommendation)
  // A subsection such as "Evidence" has no recommendation of its own, and serves one further down.
  const answers =
    own.length > 0
      ? own
      : blocks.filter((block) => isRecommendation(block) && linksOf(block).some((link) => keys.has(link)))
  const { finding, quotes } = answers.at(-1) ?? {
    finding: keysOf('heading', 'text', 'finding'),
    quotes: keysOf('quote'),
  }

  const added =
    addition === 'finding'
      ? newFinding(key)
      : [addition === 'recommendation' ? { ...blank(key, addition), finding, quotes } : blank(key, addition)]
  const before = group.find(
    ({ kind }) =>
      (addition === 'text' && kind === 'quote') ||
      (kind === 'recommendation' && (addition === 'text' || addition === 'quote')),
  )
  const at = before ? blocks.indexOf(before) : blocks.findLastIndex((block) => keys.has(block.key)) + 1
  const linked = blocks.map((block) => {
    if (!answers.includes(block)) return block
    if (addition === 'text') return { ...block, finding: [...block.finding, key] }
    return addition === 'quote' ? { ...block, quotes: [...block.quotes, key] } : block
  })
  return { blocks: linked.toSpliced(at, 0, ...added), key }
}
