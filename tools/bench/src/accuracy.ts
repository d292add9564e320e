// Measures scrubbing and quote matching on files that you bring:
//   node tools/bench/src/accuracy.ts --labelled values.jsonl TRANSCRIPT...
// Each line of the labelled file is {"text", "spans": [{"type", "start", "end"}]}, with Presidio's type names.
import { ok } from 'node:assert'
import { mkdtemp, readFile, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { readSource, type Source } from '../../../packages/importers/src/index.ts'
import { evidenceOf, scrubText } from '../../../packages/research/src/index.ts'
import { foldedWords } from '../../../packages/research/src/words.ts'
import { wordsFrom } from './words.ts'
import { createWorkspace, type Workspace } from './workspace.ts'

const { values: flags, positionals: paths } = parseArgs({
  allowPositionals: true,
  options: { labelled: { type: 'string' }, seed: { type: 'string', default: '1' } },
})
ok(flags.labelled && paths.length > 0, 'Give --labelled FILE and some transcripts')
const { below } = wordsFrom(Number(flags.seed))

const scratch = await mkdtemp(join(tmpdir(), 'throughline-accuracy-'))
async function inWorkspace<Result>(work: (workspace: Workspace) => Promise<Result>): Promise<Result> {
  const workspace = await createWorkspace(await mkdtemp(join(scratch, 'data-')))
  return work(workspace).finally(() => workspace.store.close())
}

function show(what: string, outcomes: readonly boolean[]): void {
  const count = outcomes.filter(Boolean).length
  console.log(
    `| ${what} | ${count} of ${outcomes.length} | ${((100 * count) / outcomes.length).toFixed(2)}% |`,
  )
}

interface Labelled {
  text: string
  spans: { type: string; start: number; end: number }[]
}

const valuesIn = ({ text, spans }: Labelled, types: readonly string[]): string[] =>
  spans
    .filter(({ type }) => types.includes(type))
    .map(({ start, end }) => Array.from(text).slice(start, end).join(''))

/** Whether each of `words` is still in the scrubbed text, counting repeats. */
function survivors(words: readonly string[], scrubbed: string): boolean[] {
  const left = Map.groupBy(foldedWords(scrubbed), (word) => word)
  return words.map((word) => left.get(word)?.pop() !== undefined)
}

/** A value is removed when none of its words, initials aside, stands in the text more often than outside the value. */
async function removal(
  { store, operator }: Workspace,
  records: readonly Labelled[],
  types: readonly string[],
): Promise<boolean[]> {
  const db = await store.view()
  return records.flatMap((record) => {
    const values = valuesIn(record, types)
    const outside = foldedWords(values.reduce((text, value) => text.replaceAll(value, ' '), record.text))
    const scrubbed = scrubText(db, operator.workspaceId, null, record.text).replaceAll(
      /\[\w+\]|\bP\d+\b/g,
      ' ',
    )
    return values.map((value) => {
      const words = foldedWords(value).filter((word) => word.length > 1)
      return !survivors([...outside, ...words], scrubbed)
        .slice(outside.length)
        .includes(true)
    })
  })
}

async function damage({ study, store, operator }: Workspace, source: Source): Promise<boolean[]> {
  const { researchId } = await study({ sources: [source] })
  const names = new Set(source.passages.flatMap(({ speaker }) => foldedWords(speaker ?? '')))
  const db = await store.view()
  return source.passages.flatMap(({ text }) =>
    survivors(
      foldedWords(text).filter((word) => !names.has(word)),
      scrubText(db, operator.workspaceId, researchId, text),
    ).map((stays) => !stays),
  )
}

const EDITS: ((words: string[]) => string[])[] = [
  (words) => [`“${words.join(' ').replaceAll("'", '’')}”`],
  (words) => words.map((word) => word.toUpperCase()),
  (words) => words.toSpliced(4, 1 + below(words.length - 8), '…'),
  (words) => words.toSpliced(4 + below(words.length - 8), below(2), '[the product]'),
  (words) =>
    words
      .join(' ')
      .replaceAll(/\b(?:um+|uh+|you know|I mean|like,)[, ]*/gi, '')
      .split(' '),
]
const INVENTIONS: ((words: string[]) => string[])[] = [
  (words) => words.toReversed(),
  (words) => words.toSpliced(1 + below(words.length - 2), 1, 'giraffe'),
  (words) => words.toSpliced(2 + below(words.length - 4), 0, 'never'),
]
const QUOTES_PER_FILE = 200

async function matching(
  { study, store, operator }: Workspace,
  source: Source,
): Promise<{ real: boolean[]; invented: boolean[] }> {
  const starts = source.passages.flatMap((passage) => {
    const words = passage.text.split(/\s+/)
    return words.slice(10).map((_, at) => ({ passage, words, at }))
  })
  const cuts = Array.from({ length: starts.length > 0 ? 2 * QUOTES_PER_FILE : 0 }, (_, index) => {
    const { passage, words, at } = starts[below(starts.length)] ?? { words: [], at: 0 }
    const cut = words.slice(at, at + 10 + below(25))
    const changes =
      index < QUOTES_PER_FILE
        ? [EDITS[below(EDITS.length)], EDITS[below(2)]]
        : [INVENTIONS[below(INVENTIONS.length)]]
    return { passage, text: changes.reduce((each, change) => change?.(each) ?? each, cut).join(' ') }
  })
  const fields = cuts.flatMap(({ text }, index) => [
    { kind: 'quote' as const, text, line: index, finding: [], quotes: [] },
    { kind: 'recommendation' as const, text: String(index), line: index, finding: [], quotes: [2 * index] },
  ])
  const { researchId, recommendations, participants } = await study({
    sources: [source],
    report: { file: 'quotes', fields },
  })
  const db = await store.view()
  const real = cuts.slice(0, QUOTES_PER_FILE).map(({ passage }, index) => {
    const [found] = evidenceOf(db, researchId ?? '', recommendations[index]?.citationIds ?? [])
    const speaker = participants.find(({ name }) => name === passage?.speaker)?.pseudonym ?? null
    const spoken = scrubText(db, operator.workspaceId, researchId, passage?.text ?? '')
    return found?.participant === speaker && !survivors(foldedWords(found.quote), spoken).includes(false)
  })
  return {
    real,
    invented: recommendations.slice(QUOTES_PER_FILE).map(({ citationIds }) => citationIds.length > 0),
  }
}

try {
  const records: Labelled[] = (await readFile(flags.labelled, 'utf8'))
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
  const shaped = ['EMAIL_ADDRESS', 'PHONE_NUMBER', 'CREDIT_CARD', 'IBAN_CODE', 'US_SSN', 'IP_ADDRESS']
  console.log('| Measure | Count | Share |\n|---|--:|--:|')
  await inWorkspace(async (workspace) => {
    show(
      'Emails, phones, cards, IBANs, SSNs and IP addresses removed, with no roster',
      await removal(workspace, records, shaped),
    )
    await workspace.study({
      roster: records.flatMap((record) => valuesIn(record, ['PERSON'])).map((name) => ({ name })),
    })
    show('Names removed, once they are on the roster', await removal(workspace, records, ['PERSON']))
  })

  const [changed, real, invented]: [boolean[][], boolean[][], boolean[][]] = [[], [], []]
  for (const name of paths) {
    const source = await readSource({ name, bytes: await readFile(name) })
    changed.push(await inWorkspace((workspace) => damage(workspace, source)))
    const quotes = await inWorkspace((workspace) => matching(workspace, source))
    real.push(quotes.real)
    invented.push(quotes.invented)
  }
  show('Other words of the transcripts changed by scrubbing', changed.flat())
  show('Edited quotes matched to the right speaker and passage', real.flat())
  show('Invented quotes matched', invented.flat())
} finally {
  await rm(scratch, { recursive: true })
}
