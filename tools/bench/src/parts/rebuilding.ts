// What runs' reports add to the `rebuild` command's time, beside what they add to a bare loop over the same log.
import { equal } from 'node:assert'
import { hash } from 'node:crypto'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { bearerCaller } from '../../../../packages/auth/src/index.ts'
import { reportRun } from '../../../../packages/tasks/src/index.ts'
import { atLeast, type Copy, type Part } from '../bench.ts'
import { callsOf } from '../calls.ts'
import { median, printTable, timed, whole } from '../figures.ts'
import { command } from '../processes.ts'
import { open } from '../sets.ts'
import { SLUG } from '../workspace.ts'

const REPORTS = 500_000

async function addReports(set: Copy, seed: number): Promise<void> {
  const { auth, store, tasks } = await open(set.dataDir)
  const db = await store.view()
  const reports = (callsOf(set, seed).report_implementation ?? []).map(({ token, input }) => ({
    caller: bearerCaller(auth.settings, db, token, SLUG, store.now()).caller,
    input,
  }))
  for (let added = 0; added < REPORTS; added += reports.length)
    await Promise.all(reports.map(({ caller, input }) => reportRun(tasks, caller, input)))
  await store.close()
}

/** Verifies each event's hash and link, and projects one row, all in one transaction. It reads no payload. */
function bareLoop(dataDir: string, file: string): void {
  const log = new Database(join(dataDir, 'log.db'), { readonly: true })
  const db = new Database(file).unsafeMode().exec(`
    PRAGMA journal_mode = OFF; PRAGMA synchronous = NORMAL; PRAGMA cache_size = -64000;
    CREATE TABLE reports (position INTEGER PRIMARY KEY, run TEXT, status TEXT); BEGIN`)
  const insert = db.prepare('INSERT INTO reports VALUES (?, ?, ?)')
  let last = '0'.repeat(64)
  for (const envelope of log
    .prepare<[], string>('SELECT envelope FROM events ORDER BY position')
    .pluck()
    .iterate()) {
    const { position, previous, data } = JSON.parse(envelope)
    equal(previous, last)
    last = hash('sha256', envelope)
    insert.run(position, data.runId ?? null, data.status ?? null)
  }
  db.exec('COMMIT')
  for (const each of [log, db]) each.close()
}

export const rebuilding: Part = async (bench) => {
  const [without, full] = [await bench.copyOf('tiny'), await bench.copyOf('tiny')]
  await addReports(full, bench.seed)
  async function replay({ dataDir, env }: Copy, round: number) {
    const bare = await timed(() => bareLoop(dataDir, `${dataDir}-bare-${round}.db`))
    const { ms, json } = await command(env, ['rebuild'])
    return { bare, ours: ms, events: Number(json.position) }
  }
  const rounds = []
  for (let round = 0; round < bench.rounds; round++) {
    const [before, after] = [await replay(without, round), await replay(full, round)]
    const rateOf = (key: 'bare' | 'ours'): number =>
      (1000 * (after.events - before.events)) / (after[key] - before[key])
    rounds.push({ bare: rateOf('bare'), ours: rateOf('ours') })
  }
  const [bare, ours] = [median(rounds.map((each) => each.bare)), median(rounds.map((each) => each.ours))]
  printTable(['Bare replay loop, events/s', '`rebuild`, events/s'], [[whole(bare), whole(ours)]], 0)
  return [
    {
      ...atLeast('`rebuild` of run events', 1 / 3, '', ours / bare),
      target: 'a third of the bare replay loop',
    },
  ]
}
