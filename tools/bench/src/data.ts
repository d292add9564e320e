import * as accounts from '../../../packages/auth/src/index.ts'
import { MCP_SCOPES, OPERATOR } from '../../../packages/events/src/index.ts'
import { readReport, readSource } from '../../../packages/importers/src/index.ts'
import type { ImportResult } from '../../../packages/research/src/index.ts'
import { reportRun, startRun } from '../../../packages/tasks/src/index.ts'
import { type Words, wordsFrom } from './words.ts'
import { createWorkspace, PASSWORD, SLUG, type Workspace } from './workspace.ts'

export const SIZES = {
  tiny: { studies: 20, grants: 50 },
  small: { studies: 200, grants: 500 },
  large: { studies: 2000, grants: 5000 },
}
export type Size = keyof typeof SIZES

const PEOPLE_PER_STUDY = 5
const TASKS_PER_STUDY = 25
const QUOTES_PER_TASK = 4
const REPORTS_PER_RUN = 18
const USERS = 20

export interface DataSet {
  tokens: string[]
  studies: { researchId: string; citationIds: string[] }[]
  runs: { runId: string; taskId: string; token: string }[]
  sentence(words: number): string
}

const file = (name: string, lines: readonly string[]) => ({ name, bytes: Buffer.from(lines.join('\n\n')) })

async function addStudy({ study }: Workspace, { sentence, name }: Words): Promise<ImportResult> {
  const people = Array.from({ length: PEOPLE_PER_STUDY }, name)
  const quotes = Array.from({ length: TASKS_PER_STUDY * QUOTES_PER_TASK }, (_, index) =>
    index % 10 === 0 ? `${sentence(12)} ${people[index % 3]} ${sentence(8)}` : sentence(22),
  )
  const reading = people.map((person, who) => {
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
    `${sentence(30)}. (${'HMML'.charAt(index % 4)})`,
    ...quotes.slice(index * QUOTES_PER_TASK, (index + 1) * QUOTES_PER_TASK).map((quote) => `> ${quote}`),
    `Recommendation: ${sentence(14)}.`,
  ])
  const sources = await Promise.all(reading)
  const report = await readReport(file('report.md', findings.flat()))
  return study({ title: sentence(8), sources, report })
}

/** Fills a data folder from a seed, through the product's own commands. */
export async function generate(dataDir: string, size: Size, seed: number): Promise<DataSet> {
  const workspace = await createWorkspace(dataDir)
  const { auth, store, tasks, operator } = workspace
  const words = wordsFrom(seed)
  const emails = Array.from({ length: USERS }, (_, index) => `engineer-${index}@example.com`)
  await Promise.all(emails.map((email) => accounts.addUser(auth, OPERATOR, { email, password: PASSWORD })))
  await Promise.all(emails.map((email) => accounts.setMember(auth, operator, email, 'member')))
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
    return { runId, taskId, token }
  }

  const data: DataSet = { tokens, studies: [], runs: [], sentence: words.sentence }
  while (data.studies.length < SIZES[size].studies) {
    const { researchId, recommendations } = await addStudy(workspace, words)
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
