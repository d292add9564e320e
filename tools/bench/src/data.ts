import { trailIndexIn } from '../../../apps/server/src/installation.ts'
import { openTrail } from '../../../packages/audit/src/index.ts'
import * as accounts from '../../../packages/auth/src/index.ts'
import { MCP_SCOPES, OPERATOR } from '../../../packages/events/src/index.ts'
import { readReport, readSource } from '../../../packages/importers/src/index.ts'
import type { ImportResult } from '../../../packages/research/src/index.ts'
import { reportRun, reviewTask, startRun } from '../../../packages/tasks/src/index.ts'
import { type Words, wordsFrom } from './words.ts'
import { createWorkspace, PASSWORD, SLUG, type Workspace } from './workspace.ts'

const SIZES = {
  tiny: { studies: 20, grants: 60 },
  small: { studies: 200, grants: 500 },
  large: { studies: 2000, grants: 5000 },
}
export type Size = keyof typeof SIZES

const PEOPLE_PER_STUDY = 5
const TASKS_PER_STUDY = 25
const QUOTES_PER_TASK = 4
const REPORTS_PER_RUN = 18
const USERS = 20
const OUTCOMES = [
  ['running'],
  ['blocked'],
  ['failed'],
  ['succeeded'],
  ['succeeded', 'accept'],
  ['succeeded', 'dismiss'],
] as const

export interface DataSet {
  tokens: string[]
  studies: { researchId: string; citationIds: string[] }[]
  /** A third of them are live. The others fill the board's other columns. */
  runs: { runId: string; taskId: string; token: string; isLive: boolean }[]
}

interface TextFile {
  name: string
  text: string
}

const file = (name: string, lines: readonly string[]): TextFile => ({ name, text: lines.join('\n\n') })
const asBytes = ({ name, text }: TextFile) => ({ name, bytes: Buffer.from(text) })

/** Five interviews, and a report of 25 findings with four quotes each. */
export function studyFiles({ sentence, name }: Words): { sources: TextFile[]; report: TextFile } {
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
    return file(`interview-${who + 1}.vtt`, ['WEBVTT', ...cues])
  })
  const findings = Array.from({ length: TASKS_PER_STUDY }, (_, index) => [
    `## ${sentence(6)}`,
    `${sentence(30)}. (${'HMML'.charAt(index % 4)})`,
    ...quotes.slice(index * QUOTES_PER_TASK, (index + 1) * QUOTES_PER_TASK).map((quote) => `> ${quote}`),
    `Recommendation: ${sentence(14)}.`,
  ])
  return { sources, report: file('report.md', findings.flat()) }
}

async function addStudy({ study }: Workspace, words: Words): Promise<ImportResult> {
  const files = studyFiles(words)
  const sources = await Promise.all(files.sources.map((each) => readSource(asBytes(each))))
  return study({ title: words.sentence(8), sources, report: await readReport(asBytes(files.report)) })
}

/** Fills a data folder from a seed, through the product's own commands. */
export async function generate(dataDir: string, size: Size, seed: number): Promise<DataSet> {
  const workspace = await createWorkspace(dataDir)
  const { auth, store, tasks, operator } = workspace
  const words = wordsFrom(seed)
  const emails = Array.from({ length: USERS }, (_, index) => `engineer-${index}@example.com`)
  await Promise.all(emails.map((email) => accounts.addUser(auth, OPERATOR, { email, password: PASSWORD })))
  await Promise.all(emails.map((email) => accounts.setMember(auth, operator, email, 'member')))
  const tokens: string[] = []
  while (tokens.length < SIZES[size].grants) {
    const making = emails.map((email) =>
      accounts.createServiceToken(auth, operator, email, { scopes: MCP_SCOPES }),
    )
    tokens.push(...(await Promise.all(making)).map(({ token }) => token))
  }

  async function work(recommendationId: string, index: number): Promise<DataSet['runs'][number]> {
    const token = tokens[words.below(tokens.length)] ?? ''
    const { caller } = accounts.bearerCaller(auth.settings, await store.view(), token, SLUG, store.now())
    const { runId, taskId } = await startRun(tasks, caller, {
      recommendationId,
      sourceVersion: 1,
      plan: words.sentence(60),
    })
    await Promise.all(
      Array.from({ length: REPORTS_PER_RUN }, () =>
        reportRun(tasks, caller, { runId, status: 'running', summary: words.sentence(25) }),
      ),
    )
    const [status, verdict] = OUTCOMES[index % OUTCOMES.length] ?? []
    await reportRun(tasks, caller, { runId, status, summary: 'The outcome.' })
    if (verdict) await reviewTask(tasks, caller, verdict, { taskId })
    return { runId, taskId, token, isLive: status === 'running' || status === 'blocked' }
  }

  const data: DataSet = { tokens, studies: [], runs: [] }
  while (data.studies.length < SIZES[size].studies) {
    const { researchId, recommendations } = await addStudy(workspace, words)
    data.studies.push({
      researchId: researchId ?? '',
      citationIds: recommendations.flatMap(({ citationIds }) => citationIds),
    })
    data.runs.push(
      ...(await Promise.all(
        recommendations.map(({ recommendationId }, index) => work(recommendationId, index)),
      )),
    )
  }
  // As a server would have done while these events came.
  const trail = await openTrail(workspace.audit, trailIndexIn(dataDir))
  await trail.maintain()
  await trail.close()
  await store.close()
  return data
}
