// Every tool, OAuth endpoint, REST operation and page, one request at a time, on the small and the large set in turn.
import { atMost, type Part, type Verdict } from '../bench.ts'
import { median, percentile, printTable } from '../figures.ts'
import { pageRequests } from '../pages.ts'
import { serve } from '../processes.ts'
import { type Requests, requestsTo } from '../requests.ts'
import { wordsFrom } from '../words.ts'

interface Timing {
  name: string
  small: number
  large: number
  ratio: number
  p95: number
}

// Registrations from one address are limited to 600.
const [OFTEN, SELDOM] = [400, 20]

async function compare(sets: Requests[], count: number): Promise<Timing[]> {
  const timings = []
  for (const name of Object.keys(sets[0] ?? {})) {
    const times = sets.map((): number[] => [])
    for (let request = 0; request < count; request++)
      for (const [index, requests] of sets.entries()) times[index]?.push((await requests[name]?.())?.ms ?? 0)
    // The first quarter is the warm-up.
    const [ofSmall = [], ofLarge = []] = times.map((all) => all.slice(count / 4))
    const [small, large] = [median(ofSmall), median(ofLarge)]
    timings.push({ name, small, large, ratio: large / small, p95: percentile(ofLarge, 0.95) })
  }
  return timings
}

function report(kind: string, timings: Timing[], most: number): Verdict {
  printTable(
    [kind, 'Small, ms', 'Large, ms', 'Large ÷ small', 'Large p95, ms'],
    timings.map(({ name, small, large, ratio, p95 }) => [
      `\`${name}\``,
      ...[small, large, ratio, p95].map((figure) => figure.toFixed(2)),
    ]),
  )
  const worst = timings.reduce((one, other) => (one.ratio > other.ratio ? one : other))
  const verdict = atMost(`Any ${kind} on the large set`, most, 'its time on the small', worst.ratio)
  const over = timings.filter(({ ratio }) => ratio > most).length
  return {
    ...verdict,
    measured: `${verdict.measured}, \`${worst.name}\`${over > 0 ? `; ${over} of ${timings.length} are over` : ''}`,
  }
}

export const interfaces: Part = async (bench) => {
  const sets = []
  for (const size of ['small', 'large'] as const) {
    const set = await bench.copyOf(size)
    const { url } = await serve(bench, set.env)
    // The same words are sought in both, and new studies bring other people than the sets have.
    const words = wordsFrom(bench.seed, bench.seed + 1)
    sets.push({ pages: await pageRequests(url, set, words), ...(await requestsTo(url, set, words)) })
  }
  const all = sets
  const timingsOf = (kind: keyof (typeof all)[number], count = OFTEN) =>
    compare(
      all.map((each) => each[kind]),
      count,
    )

  const pages = await timingsOf('pages')
  const tools = await timingsOf('tools')
  const of = (name: string): Timing | undefined => tools.find((each) => each.name === name)
  return [
    report('tool', tools, 1.25),
    report('OAuth endpoint', await timingsOf('oauth'), 1.25),
    report('REST operation', [...(await timingsOf('api')), ...(await timingsOf('slowApi', SELDOM))], 1.25),
    report('page', pages, 2),
    atMost(
      '`search_research` on the large set, p95',
      10,
      'that of a full `get_report` page',
      (of('search_research')?.p95 ?? 0) / (of('get_report')?.p95 ?? 0),
    ),
  ]
}
