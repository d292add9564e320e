import { type Installation, openInstallation, readSettings } from '../../../apps/server/src/index.ts'
import * as accounts from '../../../packages/auth/src/index.ts'
import { type Caller, MCP_SCOPES, OPERATOR } from '../../../packages/events/src/index.ts'
import { readReport, readSource } from '../../../packages/importers/src/index.ts'
import { importResearch } from '../../../packages/research/src/index.ts'
import { reportRun, startRun } from '../../../packages/tasks/src/index.ts'

export const SIZES = {
  tiny: { studies: 20, grants: 50 },
  small: { studies: 200, grants: 500 },
  large: { studies: 2000, grants: 5000 },
}
export type Size = keyof typeof SIZES

export const SLUG = 'bench'
const PEOPLE_PER_STUDY = 5
const TASKS_PER_STUDY = 25
const QUOTES_PER_TASK = 4
const REPORTS_PER_RUN = 18
const USERS = 20

export interface DataSet {
  tokens: string[]
  studies: { researchId: string; citationIds: string[] }[]
  runs: { runId: string; token: string }[]
  sentence(words: number): string
}

function writer(seed: number) {
  let state = seed >>> 0
  const below = (bound: number): number => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0
    return Math.floor((state / 2 ** 32) * bound)
  }
  const syllables = (count: number): string =>
    Array.from({ length: count }, () => 'bdfgklmnprstv'.charAt(below(13)) + 'aeiou'.charAt(below(5))).join('')
  const vocabulary = Array.from({ length: 5000 }, () => syllables(1 + below(3)))
  // Common words are far commoner than rare ones, as in speech.
  const sentence = (words: number): string =>
    Array.from({ length: words }, () => vocabulary[below(1 + below(1 + below(5000)))]).join(' ')
  const name = (): string => `Z${syllables(3)} Q${syllables(3)}`
  return { below, sentence, name }
}

const file = (name: string, lines: readonly string[]) => ({ name, bytes: Buffer.from(lines.join('\n\n')) })

async function addStudy(
  { research }: Installation,
  operator: Caller,
  { sentence, name }: ReturnType<typeof writer>,
) {
  const people = Array.from({ length: PEOPLE_PER_STUDY }, name)
  const quotes = Array.from({ length: TASKS_PER_STUDY * QUOTES_PER_TASK }, (_, index) =>
    index % 10 === 0 ? `${sentence(12)} ${people[index % 3]} ${sentence(8)}` : sentence(22),
  )
  const sources = people.map((person, who) => {
    const cues = quotes
      .filter((_, index) => index % PEOPLE_PER_STUDY === who)
      .flatMap((quote) => [
        `Interviewer: ${sentence(8)}?`,
        `${person}: ${sentence(10)}. ${quote}. ${sentence(10)}.`,
      ])
      .map(
        (text, minute) =>
          `00:${String(minute).padStart(2, '0')}:00.000 --> 00:${String(minute).padStart(2, '0')}:50.000\n${text}`,
      )
    return readSource(file(`interview-${who + 1}.vtt`, ['WEBVTT', ...cues]))
  })
  const findings = Array.from({ length: TASKS_PER_STUDY }, (_, index) => [
    `## ${sentence(6)}`,
    `${sentence(30)}. (M)`,
    ...quotes.slice(index * QUOTES_PER_TASK, (index + 1) * QUOTES_PER_TASK).map((quote) => `> ${quote}`),
    `Recommendation: ${sentence(14)}.`,
  ])
  const report = readReport(file('report.md', findings.flat()))
  const material = {
    title: sentence(8),
    provenance: 'SYNTHETIC',
    sources,
    report,
    roster: [],
    moderators: [],
    complete: true,
    warnings: [],
  } as const
  return importResearch(research, operator, material)
}

/** Fills a data folder from a seed, through the product's own commands. */
export async function generate(dataDir: string, size: Size, seed: number): Promise<DataSet> {
  const installation = await openInstallation({ ...readSettings({}), dataDir })
  const { auth, store, tasks } = installation
  const words = writer(seed)
  const emails = Array.from({ length: USERS }, (_, index) => `engineer-${index}@example.com`)
  await Promise.all(
    emails.map((email) => accounts.addUser(auth, OPERATOR, { email, password: words.sentence(8) })),
  )
  await accounts.addWorkspace(auth, OPERATOR, { slug: SLUG }, emails[0] ?? '')
  const operator = accounts.operatorCaller(await store.view(), SLUG)
  await Promise.all(emails.slice(1).map((email) => accounts.setMember(auth, operator, email, 'member')))
  const tokens = await Promise.all(
    Array.from({ length: SIZES[size].grants }, async (_, index) => {
      const made = await accounts.createServiceToken(auth, operator, emails[index % USERS] ?? '', {
        scopes: MCP_SCOPES,
      })
      return made.token
    }),
  )

  async function work(recommendationId: string): Promise<DataSet['runs'][number]> {
    const token = tokens[words.below(tokens.length)] ?? ''
    const { caller } = accounts.bearerCaller(auth.settings, await store.view(), token, SLUG, store.now())
    const { runId } = await startRun(tasks, caller, {
      recommendationId,
      sourceVersion: 1,
      plan: words.sentence(60),
    })
    await Promise.all(
      Array.from({ length: REPORTS_PER_RUN }, () =>
        reportRun(tasks, caller, { runId, status: 'running', summary: words.sentence(25) }),
      ),
    )
    return { runId, token }
  }

  const data: DataSet = { tokens, studies: [], runs: [], sentence: words.sentence }
  while (data.studies.length < SIZES[size].studies) {
    const { researchId, recommendations } = await addStudy(installation, operator, words)
    data.studies.push({
      researchId: researchId ?? '',
      citationIds: recommendations.flatMap(({ citationIds }) => citationIds),
    })
    data.runs.push(
      ...(await Promise.all(recommendations.map(({ recommendationId }) => work(recommendationId)))),
    )
  }
  await store.close()
  return data
}
