// Times every page of the console on the small and the large data set.
import { ok } from 'node:assert'
import { randomInt } from 'node:crypto'
import { PAGES } from '../../../apps/console/src/index.ts'
import { operatorCaller } from '../../../packages/auth/src/index.ts'
import { EVERYTHING } from '../../../packages/events/src/index.ts'
import { listResearches, listSources, readRoster } from '../../../packages/research/src/index.ts'
import { listWork } from '../../../packages/tasks/src/index.ts'
import { machine, median, percentile } from './figures.ts'
import { BIN, startPinned } from './load.ts'
import { onBothSets, open, seed, sessionAt } from './sets.ts'
import { wordsFrom } from './words.ts'
import { OWNER, SLUG } from './workspace.ts'

const [WARM_UP, TIMED] = [100, 300]
const MEMBER = 'engineer-0@example.com'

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
  '/audit?study=:researchId&type=changes',
  '/audit?task=:workId&type=changes',
  '/audit?type=task.accepted',
]
const AS_MEMBER = ['/tasks?mine=yes', '/tasks?mine=yes&severity=low']

// An erasure's preview is a search of the whole log, and audit.ts times it.
const PATHS = [
  ...PAGES.flatMap(({ name, path }) => (name === 'erase_participant' || name === 'query' ? [] : path)),
  ...FILTERED,
  ...AS_MEMBER,
]

async function serving(dataDir: string) {
  const studies = await parametersIn(dataDir)
  const env = { THROUGHLINE_DATA_DIR: dataDir, THROUGHLINE_PORT: '0', THROUGHLINE_LOG_LEVEL: 'warn' }
  const { url, stop } = await startPinned(BIN, ['serve', '--json'], env)
  const [owner, member] = [await sessionAt(url, OWNER), await sessionAt(url, MEMBER)]
  const words = wordsFrom(seed)

  async function visit(path: string): Promise<{ ms: number; page: Buffer }> {
    const study = studies[randomInt(studies.length)]
    const address = `${url}/w/${SLUG}${path.replaceAll(/:(\w+)/g, (_, name) => study?.[name] ?? words.sentence(1))}`
    const { cookie } = AS_MEMBER.includes(path) ? member : owner
    const start = performance.now()
    const response = await fetch(address, { headers: { cookie }, redirect: 'manual' })
    const page = Buffer.from(await response.arrayBuffer())
    ok(response.status === 200, `${address} answered ${response.status}`)
    return { ms: performance.now() - start, page }
  }
  while ((await visit('/audit')).page.includes('cannot be searched yet'))
    console.error('Indexing the audit trail')
  return { visit, stop }
}

await onBothSets(async (folders) => {
  const servers = []
  try {
    for (const folder of folders) servers.push(await serving(folder))
    console.log(
      `${machine}, seed ${seed}\n\n| Page | Small, ms | Large, ms | Large ÷ small | Large p95, ms |\n|---|--:|--:|--:|--:|`,
    )
    for (const path of PATHS) {
      const times = folders.map((): number[] => [])
      for (let request = 0; request < WARM_UP + TIMED; request++)
        for (const [index, { visit }] of servers.entries()) times[index]?.push((await visit(path)).ms)
      const timed = times.map((all) => all.slice(WARM_UP))
      const [small = 0, large = 0] = timed.map(median)
      const figures = [small, large, large / small, percentile(timed[1] ?? [], 0.95)].map((figure) =>
        figure.toFixed(2),
      )
      console.log(`| \`${path || '/'}\` | ${figures.join(' | ')} |`)
    }
  } finally {
    await Promise.all(servers.map(({ stop }) => stop()))
  }
})
