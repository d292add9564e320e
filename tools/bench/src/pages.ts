// A request for every page of the console, with ids drawn at random.
import { randomInt } from 'node:crypto'
import { PAGES } from '../../../apps/console/src/index.ts'
import { operatorCaller } from '../../../packages/auth/src/index.ts'
import { listSources, readRoster } from '../../../packages/research/src/index.ts'
import type { Copy } from './bench.ts'
import { send } from './client.ts'
import type { Requests } from './requests.ts'
import { open, sessionAt } from './sets.ts'
import type { Words } from './words.ts'
import { OWNER, SLUG } from './workspace.ts'

const MEMBER = 'engineer-0@example.com'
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
// Other parts time these: an erasure's preview, which searches the whole log, and a projection's query.
const ELSEWHERE = ['erase_participant', 'query']

export async function pageRequests(
  origin: string,
  { dataDir, studies, runs }: Copy,
  words: Words,
): Promise<Requests> {
  const { store } = await open(dataDir)
  const db = await store.view()
  const caller = operatorCaller(db, SLUG)
  const ids = studies.map(({ researchId }): Record<string, string | undefined> => ({
    researchId,
    sourceId: listSources(db, caller, researchId)[0]?.sourceId,
    participantId: readRoster(db, caller, researchId)[0]?.participantId,
    workId: runs[randomInt(runs.length)]?.taskId,
  }))
  await store.close()
  const [owner, member] = [await sessionAt(origin, OWNER), await sessionAt(origin, MEMBER)]

  function visit(path: string): ReturnType<typeof send> {
    const own = ids[randomInt(ids.length)]
    const filled = path.replaceAll(/:(\w+)/g, (_, name) => own?.[name] ?? words.sentence(1))
    return send(`${origin}/w/${SLUG}${filled}`, {
      headers: { cookie: (AS_MEMBER.includes(path) ? member : owner).cookie },
    })
  }
  while ((await visit('/audit')).text.includes('cannot be searched yet'))
    console.error('Indexing the audit trail')
  const paths = [
    ...PAGES.flatMap(({ name, path }) => (ELSEWHERE.includes(name) ? [] : path)),
    ...FILTERED,
    ...AS_MEMBER,
  ]
  return Object.fromEntries(paths.map((path) => [path || '/', () => visit(path)]))
}
