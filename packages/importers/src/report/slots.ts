import type { Part } from './report.ts'
import { isAnswer } from './sides.ts'
import { ASPECT_LABEL, FINDING_LABEL } from './wording.ts'

/** A recommendation with its share of what stands between it and its neighbours. */
export interface Slot {
  part: Part
  before: Part[]
  after: Part[]
}

/** Shares out the parts between the recommendations of one section, list item or row. */
export function slotsOf(parts: readonly Part[], isOneFinding: boolean): Slot[] {
  const slots: Slot[] = []
  let waiting: Part[] = []
  // Where no finding comes before the first recommendation, each is followed by its own.
  let leads = false

  for (const part of parts) {
    const last = slots.at(-1)
    if (isAnswer(part)) {
      if (!last) leads = !part.unlabelled && waiting.every(({ kind }) => kind === 'heading')
      slots.push({ part, before: waiting, after: [] })
      waiting = []
      continue
    }
    const [item] = part.items
    const supports = part.kind === 'quote' || (part.kind === 'text' && ASPECT_LABEL.test(part.text))
    // An item that the first part opens is the whole of `parts`, and says nothing about whose a part is.
    const sharesItem = item !== undefined && item === last?.part.items[0] && item !== parts[0]?.items[0]
    const beginsFinding = FINDING_LABEL.test(part.text) && last?.after.length !== 0
    const isLasts = waiting.length === 0 && (supports || sharesItem || (leads && !beginsFinding))
    if (last && isLasts) last.after.push(part)
    else waiting.push(part)
  }

  const last = slots.at(-1)
  if (!last || !isOneFinding) return slots
  if (!FINDING_LABEL.test(waiting[0]?.text ?? '')) last.after = [...last.after, ...waiting]
  // What follows a list of recommendations supports them all.
  const [item] = last.part.items
  const first = slots.findLast(({ before }) => before.length > 0) ?? slots[0]
  if (item && first && first !== last && first.part.items.length > 0) {
    first.before = [...first.before, ...last.after.filter(({ items }) => items[0] !== item)]
    last.after = last.after.filter(({ items }) => items[0] === item)
  }
  return slots
}
