import { ok } from 'node:assert'
import { randomInt } from 'node:crypto'
import type { DataSet } from './data.ts'
import type { ToolCall } from './load.ts'
import { wordsFrom } from './words.ts'

/** The calls that are timed under load, spread over all of a data set's grants and ids. */
export function callsOf({ tokens, studies, runs }: DataSet, seed: number): Record<string, ToolCall[]> {
  const { sentence } = wordsFrom(seed)
  const token = (): string => tokens[randomInt(tokens.length)] ?? ''
  return {
    list_researches: tokens.map((each) => ({ token: each, name: 'list_researches', input: { limit: 10 } })),
    get_evidence: studies.flatMap(({ researchId, citationIds }) =>
      Array.from({ length: 10 }, (_, tenth) => ({
        token: token(),
        name: 'get_evidence',
        input: { researchId, citationIds: citationIds.slice(tenth * 10, tenth * 10 + 8) },
      })),
    ),
    report_implementation: runs
      .filter(({ isLive }) => isLive)
      .map((run) => ({
        token: run.token,
        name: 'report_implementation',
        input: { runId: run.runId, status: 'running', summary: sentence(25) },
      })),
  }
}

/** Nine reads to each write. */
export function mixOf(data: DataSet, seed: number): ToolCall[] {
  const { report_implementation: writes = [], ...others } = callsOf(data, seed)
  const reads = Object.values(others).flat()
  ok(writes.length >= reads.length / 9)
  return [...reads, ...writes.slice(0, reads.length / 9)]
}
