// Times every page of the console on the small and the large data set.
import { ok } from 'node:assert'
import { randomInt } from 'node:crypto'
import { existsSync } from 'node:fs'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { PAGES } from '../../../apps/console/src/index.ts'
import { createBrowser, openInstallation, readSettings } from '../../../apps/server/src/index.ts'
import { bearerCaller, operatorCaller } from '../../../packages/auth/src/index.ts'
import { EVERYTHING } from '../../../packages/events/src/index.ts'
import { listResearches, listSources, readRoster } from '../../../packages/research/src/index.ts'
import { listWork, reportRun, reviewTask } from '../../../packages/tasks/src/index.ts'
import { type DataSet, generate } from './data.ts'
import { machine, median, percentile } from './figures.ts'
import { BIN, type Server, startPinned } from './load.ts'
import { type Words, wordsFrom } from './words.ts'
import { OWNER, PASSWORD, SLUG } from './workspace.ts'

const { values: flags } = parseArgs({
  options: { seed: { type: 'string', default: String(randomInt(2 ** 31)) }, keep: { type: 'string' } },
})
const seed = Number(flags.seed)
const [WARM_UP, TIMED] = [100, 300]
const MEMBER = 'engineer-0@example.com'

const open = (dataDir: string) => openInstallation({ ...readSettings({}), dataDir })

/** The generated runs are all running. This moves five in six on, so that every column of the board is full. */
async function spreadOverStates(dataDir: string, { runs }: DataSet): Promise<void> {
  const { auth, store, tasks } = await open(dataDir)
  for (let start = 0; start < runs.length; start += 500) {
    await Promise.all(
      runs.slice(start, start + 500).map(async ({ runId, taskId, token }, index) => {
        const [status, verdict] =
          (
            [
              ['running'],
              ['blocked'],
              ['failed'],
              ['succeeded'],
              ['succeeded', 'accept'],
              ['succeeded', 'dismiss'],
            ] as const
          )[index % 6] ?? []
        const { caller } = bearerCaller(auth.settings, await store.view(), token, SLUG, store.now())
        await reportRun(tasks, caller, { runId, status, summary: 'The outcome.' })
        if (verdict) await reviewTask(tasks, caller, verdict, { taskId })
      }),
    )
  }
  await store.close()
}

/** For each study, the values of every parameter that a page's path takes. */
async function parametersIn(dataDir: string): Promise<Record<string, string | undefined>[]> {
  const { store, tasks } = await open(dataDir)
  const db = await store.view()
  const caller = operatorCaller(db, SLUG)
  const found = listResearches(db, caller, {}, EVERYTHING).map(({ item: { researchId } }) => ({
    researchId,
    sourceId: listSources(db, caller, researchId)[0]?.sourceId,
    participantId: readRoster(db, caller, researchId)[0]?.participantId,
    workId: listWork(tasks, db, caller, { researchId }, EVERYTHING)[randomInt(25)]?.item.taskId,
  }))
  await store.close()
  return found
}

const FILTERED = [
  '/research?q=:word',
  '/research?q=:word+:word',
  '/tasks?status=in_review',
  '/tasks?study=:researchId',
  '/tasks?severity=high',
  '/tasks?severity=critical',
]
const AS_MEMBER = ['/tasks?mine=yes', '/tasks?mine=yes&severity=low']

const scratch = flags.keep ?? (await mkdtemp(join(tmpdir(), 'throughline-bench-')))
const servers: Server[] = []
try {
  const sets: {
    url: string
    studies: Record<string, string | undefined>[]
    cookies: Map<string, string>
    words: Words
  }[] = []
  for (const size of ['small', 'large'] as const) {
    const dataDir = join(scratch, `${size}-${seed}`)
    console.error(`Preparing the ${size} data set from seed ${seed}`)
    if (!existsSync(dataDir)) await spreadOverStates(dataDir, await generate(dataDir, size, seed))
    const studies = await parametersIn(dataDir)
    const env = { THROUGHLINE_DATA_DIR: dataDir, THROUGHLINE_PORT: '0', THROUGHLINE_LOG_LEVEL: 'warn' }
    const server = await startPinned(BIN, ['serve', '--json'], env)
    servers.push(server)
    const cookies = new Map<string, string>()
    for (const email of [OWNER, MEMBER]) {
      const browser = createBrowser(server.url)
      await browser.submit(await browser.open('/sign-in'), { email, password: PASSWORD })
      cookies.set(email, Array.from(browser.cookies, (cookie) => cookie.join('=')).join('; '))
    }
    sets.push({ url: server.url, studies, cookies, words: wordsFrom(seed) })
  }

  console.log(
    `${machine}, seed ${seed}\n\n| Page | Small, ms | Large, ms | Large ÷ small | Large p95, ms |\n|---|--:|--:|--:|--:|`,
  )
  for (const path of [...PAGES.map((page) => page.path), ...FILTERED, ...AS_MEMBER]) {
    const times = sets.map((): number[] => [])
    for (let request = 0; request < WARM_UP + TIMED; request++) {
      for (const [index, { url, studies, cookies, words }] of sets.entries()) {
        const study = studies[randomInt(studies.length)]
        const address = `${url}/w/${SLUG}${path.replaceAll(/:(\w+)/g, (_, name) => study?.[name] ?? words.sentence(1))}`
        const headers = { cookie: cookies.get(AS_MEMBER.includes(path) ? MEMBER : OWNER) ?? '' }
        const start = performance.now()
        const response = await fetch(address, { headers, redirect: 'manual' })
        await response.arrayBuffer()
        if (request >= WARM_UP) times[index]?.push(performance.now() - start)
        ok(response.status === 200, `${address} answered ${response.status}`)
      }
    }
    const [small = 0, large = 0] = times.map(median)
    const figures = [small, large, large / small, percentile(times[1] ?? [], 0.95)].map((figure) =>
      figure.toFixed(2),
    )
    console.log(`| \`${path || '/'}\` | ${figures.join(' | ')} |`)
  }
} finally {
  await Promise.all(servers.map((server) => server.stop()))
  if (!flags.keep) await rm(scratch, { recursive: true })
}
