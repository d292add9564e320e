import { foldedWords } from '../words.ts'

interface Worded {
  text: string
  finding: string | null
  recommendationId?: string | undefined
}

const LITTLE_WORDS = new Set(
  'a an and are as at be by for from in is it of on or so that the their them they this to we with'.split(
    ' ',
  ),
)

const telling = (text: string): Set<string> =>
  new Set(
    foldedWords(text)
      .filter((word) => !LITTLE_WORDS.has(word))
      .map((word) => word.replace(/(?<=...)(?:ing|ed|es|s|e)$/, '')),
  )

/** The Sørensen–Dice coefficient: 1 for the same words, 0 for none in common. */
function likeness(one: ReadonlySet<string>, other: ReadonlySet<string>): number {
  return one.size + other.size === 0 ? 1 : (2 * one.intersection(other).size) / (one.size + other.size)
}

function describe(all: readonly Worded[]) {
  const described = all.map(({ text, finding }) => ({
    exact: JSON.stringify([foldedWords(text), foldedWords(finding ?? '')]),
    words: foldedWords(text).join(' '),
    text: telling(text),
    finding: telling(finding ?? ''),
  }))
  const byWords = Map.groupBy(described, ({ words }) => words)
  return described.map((each, index) => ({
    ...each,
    index,
    stockPhrase: byWords.get(each.words)?.length !== 1,
  }))
}
type Described = ReturnType<typeof describe>[number]

/** How surely two are one recommendation, or 0 when they are not. */
function sameness(now: Described, before: Described): number {
  const text = likeness(now.text, before.text)
  if (text < 0.4) return 0
  const hasFindings = now.finding.size > 0 && before.finding.size > 0
  const finding = hasFindings ? likeness(now.finding, before.finding) : 0
  // The same words under two findings are two recommendations, so for those only the finding tells.
  if (now.stockPhrase || before.stockPhrase) return finding >= 0.5 && text >= 0.5 ? text + finding : 0
  const contained = now.text.isSubsetOf(before.text) || before.text.isSubsetOf(now.text)
  const same =
    text >= 0.85 ||
    (hasFindings ? finding >= 0.8 || (finding >= 0.4 && text >= 0.5) : text >= 0.7 || contained)
  return same ? text + finding : 0
}

/** For each recommendation of a new version, the earlier one that it continues: by its id, or else by its words, reworded or not. */
export function continuations<Earlier extends Worded>(
  current: readonly Worded[],
  earlier: readonly Earlier[],
): (Earlier | undefined)[] {
  const result: (Earlier | undefined)[] = current.map(() => undefined)
  const unclaimed = new Set(describe(earlier))
  const claim = (now: Described, before: Described | undefined): boolean => {
    if (!before || result[now.index] || !unclaimed.delete(before)) return false
    result[now.index] = earlier[before.index]
    return true
  }

  const byId = new Map(Array.from(unclaimed, (before) => [earlier[before.index]?.recommendationId, before]))
  byId.delete(undefined)
  const unnamed = describe(current).filter(
    (now) => !claim(now, byId.get(current[now.index]?.recommendationId)),
  )
  const byExact = Map.groupBy(unclaimed, ({ exact }) => exact)
  const reworded = unnamed.filter((now) => !claim(now, byExact.get(now.exact)?.shift()))
  const pairs = reworded.flatMap((now) =>
    Array.from(unclaimed, (before) => ({ now, before, score: sameness(now, before) })).filter(
      ({ score }) => score > 0,
    ),
  )
  for (const { now, before } of pairs.toSorted((one, other) => other.score - one.score)) claim(now, before)
  return result
}
