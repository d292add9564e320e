// Times `research import` of hour-long transcripts at two sizes, and tool calls to a running server meanwhile:
//   node tools/bench/src/importing.ts
import { ok } from 'node:assert'
import { execFile } from 'node:child_process'
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import { createServiceToken } from '../../../packages/auth/src/index.ts'
import { MCP_SCOPES } from '../../../packages/events/src/index.ts'
import { BIN, startPinned, wireRequest } from './load.ts'
import { type Words, wordsFrom } from './words.ts'
import { createWorkspace, OWNER, SLUG } from './workspace.ts'

const CUES_AN_HOUR = 720
const PEOPLE_PER_TRANSCRIPT = 10
const clock = (second: number): string => new Date(second * 1000).toISOString().slice(11, 23)

/** An hour of 9,000 words for each transcript, ten people on the roster for each, and a finding with four quotes. */
async function writeStudy(
  folder: string,
  transcripts: number,
  { name, sentence, below }: Words,
): Promise<void> {
  await mkdir(folder)
  const people = Array.from({ length: transcripts * PEOPLE_PER_TRANSCRIPT }, name)
  const report: string[] = []
  for (let index = 0; index < transcripts; index++) {
    const speech = Array.from(
      { length: CUES_AN_HOUR },
      (_, cue) => `${sentence(12)} ${cue % 20 === 5 ? people[below(people.length)] : sentence(1)}.`,
    )
    const cues = speech.map(
      (text, cue) =>
        `${clock(cue * 5)} --> ${clock(cue * 5 + 4)}\n${cue % 8 === 0 ? 'Interviewer' : people[index]}: ${text}`,
    )
    await writeFile(join(folder, `interview-${index}.vtt`), ['WEBVTT', ...cues].join('\n\n'))
    report.push(
      `## ${sentence(6)}`,
      sentence(40),
      ...[5, 101, 205, 402].map((cue) => `> ${speech[cue]}`),
      `Recommendation: ${sentence(14)}.`,
    )
  }
  await writeFile(join(folder, 'report.md'), report.join('\n\n'))
  const rows = people.map(
    (person, index) => `${person},person${index}@example.com,+1 202 ${5_550_000 + index}`,
  )
  await writeFile(join(folder, 'roster.csv'), ['name,email,phone', ...rows].join('\n'))
}

async function measure(scratch: string, transcripts: number): Promise<void> {
  const [dataDir, folder] = [join(scratch, `data-${transcripts}`), join(scratch, `study-${transcripts}`)]
  await writeStudy(folder, transcripts, wordsFrom(transcripts))
  const { auth, operator, store } = await createWorkspace(dataDir)
  const { token } = await createServiceToken(auth, operator, OWNER, { scopes: MCP_SCOPES })
  await store.close()
  const env = {
    THROUGHLINE_DATA_DIR: dataDir,
    THROUGHLINE_PORT: '0',
    THROUGHLINE_RATE_LIMIT: '100000',
    THROUGHLINE_LOG_LEVEL: 'warn',
  }
  const server = await startPinned(BIN, ['serve', '--json'], env)

  async function timed(name: string, input: object): Promise<number> {
    const start = performance.now()
    const response = await fetch(`${server.url}/mcp/workspaces/${SLUG}`, {
      method: 'POST',
      ...wireRequest({ token, name, input }, '2025-06-18'),
    })
    ok((await response.text()).includes('"result"'))
    return performance.now() - start
  }
  // A claim of nothing is refused inside a commit, so it waits for the log as any write does.
  const claim = { taskId: operator.workspaceId, sourceVersion: 1, plan: 'None' }
  const probe = (): Promise<[number, number]> =>
    Promise.all([timed('list_researches', {}), timed('start_implementation', claim)])

  try {
    await probe()
    const start = performance.now()
    const args = [
      BIN,
      'research',
      'import',
      SLUG,
      folder,
      '--title',
      'Scale',
      '--provenance',
      'SYNTHETIC',
      '--json',
    ]
    const importing = promisify(execFile)(process.execPath, args, { env, maxBuffer: 2 ** 28 })
    const waits: [number, number][] = []
    while (importing.child.exitCode === null) waits.push((await Promise.all([probe(), sleep(20)]))[0])
    const { quotes } = JSON.parse((await importing).stdout)
    ok(quotes.matched === 4 * transcripts)
    const longest = (which: 0 | 1): string => Math.max(...waits.map((wait) => wait[which])).toFixed(0)
    console.log(
      `| ${transcripts} | ${transcripts * PEOPLE_PER_TRANSCRIPT} | ${((performance.now() - start) / 1000).toFixed(1)} | ${longest(0)} | ${longest(1)} |`,
    )
  } finally {
    await server.stop()
  }
}

const scratch = await mkdtemp(join(tmpdir(), 'throughline-importing-'))
try {
  console.log(
    '| Transcripts | Roster | Import, s | Slowest read meanwhile, ms | Slowest write meanwhile, ms |\n|--:|--:|--:|--:|--:|',
  )
  for (const transcripts of [5, 50, 500]) await measure(scratch, transcripts)
} finally {
  await rm(scratch, { recursive: true })
}
