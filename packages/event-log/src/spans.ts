import { isRecord } from '@throughline/events'

export interface Span {
  start: number
  end: number
  replacement: string
}

/** The text without its spans, and where a rising series of offsets into it now points. */
function cut(text: string, spans: readonly Span[]): { text: string; moved: (offset: number) => number } {
  const shifts: { from: number; start: number; at: number; to: number }[] = []
  let [result, done] = ['', 0]
  for (const { start, end, replacement } of spans.toSorted(
    (one, other) => one.start - other.start || other.end - one.end,
  )) {
    if (end <= done) continue
    const at = result.length + Math.max(0, start - done)
    if (start >= done) result += text.slice(done, start) + replacement
    shifts.push({ start, at, from: (done = end), to: result.length })
  }
  let passed = 0
  function moved(offset: number): number {
    while ((shifts[passed]?.start ?? Infinity) < offset) passed++
    const { from = 0, at = 0, to = 0 } = shifts[passed - 1] ?? {}
    return offset < from ? at : to + offset - from
  }
  return { text: result + text.slice(done), moved }
}

/** A payload with the spans in each of its texts replaced, or the very same value if there are none. */
export function withSpansReplaced<Value>(value: Value, spansIn: (text: string) => Span[]): Value
export function withSpansReplaced(value: unknown, spansIn: (text: string) => Span[]): unknown {
  if (typeof value === 'string') return cut(value, spansIn(value)).text
  if (Array.isArray(value)) {
    const items = value.map((item: unknown) => withSpansReplaced(item, spansIn))
    return items.every((item, index) => item === value[index]) ? value : items
  }
  if (!isRecord(value)) return value
  if (typeof value.text === 'string' && Array.isArray(value.times)) {
    // A passage's times are offsets into its text.
    const { text, moved } = cut(value.text, spansIn(value.text))
    return text === value.text
      ? value
      : { ...value, text, times: value.times.map(([offset, second]) => [moved(offset), second]) }
  }
  const entries = Object.entries(value).map(
    ([key, inner]) => [key, withSpansReplaced(inner, spansIn)] as const,
  )
  return entries.every(([key, inner]) => inner === value[key]) ? value : Object.fromEntries(entries)
}
