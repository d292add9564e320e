// Loads that take turns, so that the machine's moods fall on all alike.
import { ok } from 'node:assert'
import Database from 'better-sqlite3'
import { median } from './figures.ts'
import { CONNECTIONS, type Load, type Round } from './load.ts'

export interface Entrant {
  load: Load
  /** For a write: how many are stored. */
  countWrites?: () => number | Promise<number>
}

export function countIn(file: string, query: string): number {
  const db = new Database(file, { readonly: true })
  const found = Number(db.prepare(query).pluck().get())
  db.close()
  return found
}

async function roundOf({ load, countWrites }: Entrant, seconds: number): Promise<Round> {
  const before = await countWrites?.()
  const round = await load.run(seconds)
  // Calls that were under way when the round ended are written and not counted.
  const uncounted = before === undefined ? 0 : ((await countWrites?.()) ?? 0) - before - round.good
  ok(uncounted >= 0 && uncounted <= CONNECTIONS, `${uncounted} more writes were stored than acknowledged`)
  return round
}

/** Gives each entrant with its medians, after a warm-up. */
export async function contest<Each extends Entrant>(
  entrants: readonly Each[],
  { rounds, seconds }: { rounds: number; seconds: number },
): Promise<(Each & Pick<Round, 'perSecond' | 'p99'>)[]> {
  const results = new Map(entrants.map((entrant): [Each, Round[]] => [entrant, []]))
  console.error('Warming up')
  for (const entrant of entrants) await roundOf(entrant, Math.min(5, seconds))
  for (let round = 1; round <= rounds; round++) {
    console.error(`Round ${round}`)
    for (const [entrant, own] of results) own.push(await roundOf(entrant, seconds))
  }
  return Array.from(results, ([entrant, own]) => ({
    ...entrant,
    perSecond: median(own.map(({ perSecond }) => perSecond)),
    p99: median(own.map(({ p99 }) => p99)),
  }))
}
