// Every tool, OAuth endpoint, REST operation and page, one request at a time, on the small and the large set in turn.
import { ok } from 'node:assert'
import { join } from 'node:path'
import { atMost, type Part, type Verdict } from '../bench.ts'
import { median, percentile, printTable } from '../figures.ts'
import { pageRequests } from '../pages.ts'
import { run, serve } from '../processes.ts'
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
const [OFTEN, SELDOM] = [400, 40]
const WARM_EVERY_MS = 10_000

async function compare(sets: Requests[], count: number, warm: () => Promise<unknown>): Promise<Timing[]> {
  const timings = []
  for (const name of Object.keys(sets[0] ?? {})) {
    await warm()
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

const isSearch = ({ name }: Timing): boolean => name.startsWith('search_research')

function report(kind: string, timings: Timing[], most: number): Verdict {
  printTable(
    [kind, 'Small, ms', 'Large, ms', 'Large ÷ small', 'Large p95, ms'],
    timings.map(({ name, small, large, ratio, p95 }) => [
      `\`${name}\``,
      ...[small, large, ratio, p95].map((figure) => figure.toFixed(2)),
    ]),
  )
  // What a search finds grows with the set, and it has a target of its own.
  const judged = timings.filter((timing) => !isSearch(timing))
  const worst = judged.reduce((one, other) => (one.ratio > other.ratio ? one : other))
  const verdict = atMost(
    `Any ${kind}${judged.length < timings.length ? ' but search' : ''} on the large set`,
    most,
    'its time on the small',
    worst.ratio,
  )
  const over = judged.filter(({ ratio }) => ratio > most).length
  return {
    ...verdict,
    measured: `${verdict.measured}, \`${worst.name}\`${over > 0 ? `; ${over} of ${judged.length} are over` : ''}`,
  }
}

export const interfaces: Part = async (bench) => {
  const sets = []
  const folders: string[] = []
  for (const size of ['small', 'large'] as const) {
    const set = await bench.copyOf(size)
    folders.push(set.dataDir)
    const { url } = await serve(bench, set.env)
    // The same words are sought in both, and new studies bring other people than the sets have.
    const words = wordsFrom(bench.seed, bench.seed + 1)
    sets.push({ pages: await pageRequests(url, set, words), ...(await requestsTo(url, set, words)) })
  }
  const all = sets
  let warmedAt = -Infinity
  // Some systems drop files from their cache within a minute, and then the disk would be timed.
  async function warm(): Promise<void> {
    if (performance.now() - warmedAt < WARM_EVERY_MS) return
    await run(
      'cksum',
      folders.flatMap((folder) =>
        ['read-models.db', 'audit-index.db', 'log.db'].map((file) => join(folder, file)),
      ),
    )
    warmedAt = performance.now()
  }
  const timingsOf = (kind: keyof (typeof all)[number], count = OFTEN) =>
    compare(
      all.map((each) => each[kind]),
      count,
      warm,
    )

  const pages = await timingsOf('pages')
  const tools = await timingsOf('tools')
  const api = [...(await timingsOf('api')), ...(await timingsOf('slowApi', SELDOM))]
  const searching = Math.max(...[...tools, ...api].filter(isSearch).map(({ p95 }) => p95))
  const page = tools.find(({ name }) => name === 'get_report')
  ok(page && searching > 0)
  return [
    report('tool', tools, 1.25),
    report('OAuth endpoint', await timingsOf('oauth'), 1.25),
    report('REST operation', api, 1.25),
    report('page', pages, 2),
    atMost(
      '`search_research` on the large set, p95',
      10,
      'that of a full `get_report` page',
      searching / page.p95,
    ),
  ]
}
