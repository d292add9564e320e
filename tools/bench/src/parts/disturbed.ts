// A full mixed load on the large set: its memory, and its p99 while long work runs beside it.
import { atMost, type Part, type Verdict } from '../bench.ts'
import { mixOf } from '../calls.ts'
import { median, printTable, whole } from '../figures.ts'
import { beside, jobsOn } from '../jobs.ts'
import { prepareLoad, type Round } from '../load.ts'
import { serve } from '../processes.ts'

const MOST_MEGABYTES = 300

const memory = (work: string, peak: number): Verdict => ({
  work,
  target: `under ${MOST_MEGABYTES} MB`,
  measured: `${whole(peak)} MB at its peak`,
  holds: peak < MOST_MEGABYTES,
})

const worstOf = <Each extends Round>(rounds: Each[]): Each =>
  rounds.reduce((one, other) => (one.p99 > other.p99 ? one : other))

export const disturbed: Part = async (bench) => {
  const { seconds } = bench
  const set = await bench.copyOf('large')
  const server = await serve(bench, set.env)
  const load = await prepareLoad(bench, server.endpoint, mixOf(set, bench.seed))
  await load.run(seconds)
  await load.run(seconds)
  const { peak } = server.megabytes()

  /** The load goes on until the job has ended at least once. Gives its worst round. */
  async function during(job: () => Promise<void>): Promise<Round> {
    const state = { hasEnded: false }
    async function loadOn(): Promise<Round[]> {
      const round = await load.run(seconds)
      return [round, ...(state.hasEnded ? [] : await loadOn())]
    }
    const [rounds] = await beside(() => job().finally(() => (state.hasEnded = true)), loadOn())
    return worstOf(rounds)
  }

  const [calms, rounds]: [Round[], (Round & { what: string })[]] = [[], []]
  for (const [what, job] of Object.entries(await jobsOn(bench, set, server.url))) {
    calms.push(await load.run(seconds))
    rounds.push({ what, ...(await during(job)) })
  }
  const calm = {
    what: 'nothing',
    perSecond: median(calms.map(({ perSecond }) => perSecond)),
    p99: median(calms.map(({ p99 }) => p99)),
  }
  printTable(
    ['Nine reads to one write, beside', 'Calls a second', 'p99, ms', '÷ undisturbed'],
    [calm, ...rounds].map(({ what, perSecond, p99 }) => [
      what,
      whole(perSecond),
      p99.toFixed(1),
      (p99 / calm.p99).toFixed(2),
    ]),
  )
  const worst = worstOf(rounds)
  const verdict = atMost(
    'Tool-call p99 beside an import, export or backup',
    3,
    'the undisturbed p99',
    worst.p99 / calm.p99,
  )
  return [
    { ...verdict, measured: `${verdict.measured}, ${worst.what}` },
    memory('Memory under load on the large set', peak),
    memory('The same, with an import in the console beside it', server.megabytes().peak),
  ]
}
