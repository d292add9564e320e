import type { Answer } from './findings.ts'
import type { Part, Remarks } from './report.ts'
import { withoutSeverity } from './severity.ts'

const FILLERS = new Set('a an the to of for in on and that it its is be we should please so with'.split(' '))
/** A repeat is known by how it begins, which also bounds the cost of comparing two. */
const MOST_WORDS = 60

/** Brackets in a summary hold a severity or a reference, which the recommendation itself need not. */
function wordsOf(text: string): string[] {
  const words =
    withoutSeverity(text)
      .toLowerCase()
      .replaceAll(/[([][^()[\]]{0,40}[)\]]/g, ' ')
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  return words.filter((word) => !FILLERS.has(word)).map((word) => word.replace(/(?<=...)(?:ing|e?s|e)$/, ''))
}

/** "Hide the menu" has no word that "Do not hide the menu" lacks, and is no repeat of it. */
const forbids = (words: readonly string[]): boolean =>
  words.slice(0, 3).some((word) => ['not', 'never', 'don'].includes(word))

/** Where a recommendation is made outranks where it is summed up or listed again. */
const rankOf = ({ inSummary, finding, inList }: Answer): number =>
  (inSummary ? 0 : 4) + (finding.length > 0 ? 2 : 0) + (inList ? 0 : 1)

/** Leaves out each recommendation that only repeats another, which gains the severity that it lacked. */
export function withoutRepeats(answers: readonly Answer[], remarks: Remarks): Answer[] {
  const kept: { answer: Answer; rank: number; words: Set<string>; forbids: boolean }[] = []
  const byWord = new Map<string, typeof kept>()
  const byFinding = new Map<Part | undefined, Map<string, Answer>>()

  function originalOf(answer: Answer, words: readonly string[]): Answer | undefined {
    const rank = rankOf(answer)
    const mayShorten = answer.inSummary || answer.inList
    if (words.length < 2) return undefined
    const opening = words.slice(0, MOST_WORDS)
    const [rarest] = opening
      .map((word) => byWord.get(word) ?? [])
      .toSorted((one, other) => one.length - other.length)
    const isBan = forbids(words)
    const distinct = new Set(words)
    return rarest?.find(
      (other) =>
        other.rank > rank &&
        other.forbids === isBan &&
        (mayShorten || other.words.size === distinct.size) &&
        opening.every((word) => other.words.has(word)),
    )?.answer
  }

  for (const answer of answers.toSorted((one, other) => rankOf(other) - rankOf(one))) {
    const { text, line, isApart } = answer.recommendation
    const rank = rankOf(answer)
    const words = wordsOf(text)
    const besideIt = byFinding.getOrInsert(answer.finding.at(-1), new Map())
    // A summary may put a topic before the words: "Export: keep the filter".
    const topic = /^[^:\n]{1,40}: /.exec(text)?.[0]
    const original =
      besideIt.get(text.toLowerCase()) ??
      originalOf(answer, words) ??
      (topic ? originalOf(answer, wordsOf(text.slice(topic.length))) : undefined)
    if (original) {
      original.severity ??= answer.severity
      continue
    }
    if (
      (answer.inSummary || answer.inList) &&
      !isApart &&
      kept[0] &&
      kept[0].rank > rank &&
      !kept[0].answer.inList
    )
      remarks.warn('this repeats no recommendation made under a finding, so it counts as one more.', line)
    const entry = { answer, rank, words: new Set(words), forbids: forbids(words) }
    kept.push(entry)
    besideIt.set(text.toLowerCase(), answer)
    for (const word of entry.words) byWord.getOrInsert(word, []).push(entry)
  }
  return kept.map(({ answer }) => answer)
}
