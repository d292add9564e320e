// A full mixed load on the large set: its memory, and its p99 while long work runs beside it.
import { atMost, type Part } from '../bench.ts'
import { mixOf } from '../calls.ts'
import { printTable, whole } from '../figures.ts'
import { beside, jobsOn } from '../jobs.ts'
import { prepareLoad } from '../load.ts'
import { serve } from '../processes.ts'

const MOST_MEGABYTES = 300

export const disturbed: Part = async (bench) => {
  const { seconds } = bench
  const set = await bench.copyOf('large')
  const server = await serve(bench, set.env)
  const load = await prepareLoad(bench, server.endpoint, mixOf(set, bench.seed))
  // The audit index is built meanwhile, once.
  await load.run(2 * seconds)
  const calm = await load.run(seconds)
  const { peak } = server.megabytes()

  const rounds = [{ what: 'nothing', ...calm }]
  for (const [what, job] of Object.entries(await jobsOn(bench, set, server.url)))
    rounds.push({ what, ...(await beside(job, load.run(seconds)))[0] })
  printTable(
    ['Nine reads to one write, beside', 'Calls a second', 'p99, ms', '÷ undisturbed'],
    rounds.map(({ what, perSecond, p99 }) => [
      what,
      whole(perSecond),
      p99.toFixed(1),
      (p99 / calm.p99).toFixed(2),
    ]),
  )
  const worst = rounds.reduce((one, other) => (one.p99 > other.p99 ? one : other))
  const verdict = atMost(
    'Tool-call p99 beside an import, export or backup',
    3,
    'the undisturbed p99',
    worst.p99 / calm.p99,
  )
  return [
    { ...verdict, measured: `${verdict.measured}, ${worst.what}` },
    {
      work: 'Memory under load on the large set',
      target: `under ${MOST_MEGABYTES} MB`,
      measured: `${whole(peak)} MB at its peak`,
      holds: peak < MOST_MEGABYTES,
    },
  ]
}
