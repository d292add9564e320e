// Twenty minutes of full mixed load on the large set, with imports and exports in the same process all the while.
import { atMost, type Part } from '../bench.ts'
import { mixOf } from '../calls.ts'
import { median, printTable, whole } from '../figures.ts'
import { beside, jobsOn } from '../jobs.ts'
import { prepareLoad } from '../load.ts'
import { serve } from '../processes.ts'

// With the default of 15 seconds, 20 minutes.
const [QUARTERS, ROUNDS_PER_QUARTER] = [4, 20]

export const soak: Part = async (bench) => {
  const set = await bench.copyOf('large')
  const server = await serve(bench, set.env)
  const load = await prepareLoad(bench, server.endpoint, mixOf(set, bench.seed))
  const jobs = await jobsOn(bench, set, server.url)

  async function loadAll() {
    const quarters = []
    while (quarters.length < QUARTERS) {
      const rounds: { perSecond: number; p99: number; now: number }[] = []
      while (rounds.length < ROUNDS_PER_QUARTER)
        rounds.push({ ...(await load.run(bench.seconds)), ...server.megabytes() })
      const of = (key: keyof (typeof rounds)[number]): number => median(rounds.map((round) => round[key]))
      quarters.push({
        perSecond: of('perSecond'),
        p99: of('p99'),
        memory: of('now'),
        peak: server.megabytes().peak,
      })
    }
    return quarters
  }
  const loading = loadAll()
  const [[quarters, imports], [, exports]] = await Promise.all([
    beside(jobs['an import in the console'], loading),
    beside(jobs['an export in the console'], loading),
  ])
  printTable(
    ['Quarter', 'Calls a second', 'p99, ms', 'Memory, MB', 'Peak so far, MB'],
    quarters.map(({ perSecond, p99, memory, peak }, index) => [
      index + 1,
      whole(perSecond),
      p99.toFixed(0),
      whole(memory),
      whole(peak),
    ]),
  )
  console.log(`\n${imports} imports and ${exports} exports ran.`)
  return [
    atMost(
      'Memory in the last quarter',
      1.1,
      'that in the second',
      (quarters[3]?.memory ?? 0) / (quarters[1]?.memory ?? 0),
    ),
  ]
}
