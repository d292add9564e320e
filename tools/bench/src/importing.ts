// Times importing hour-long transcripts by command and by console, and tool calls to a running server meanwhile:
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
import { BIN, BOTH_CORES, startPinned, wireRequest } from './load.ts'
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

// Each way of importing runs in a process of its own, and gives the number of quotes that it matched.
const run = promisify(execFile)

async function byCommand(folder: string, env: NodeJS.ProcessEnv): Promise<number> {
  const args = ['research', 'import', SLUG, folder, '--title', 'Scale', '--provenance', 'SYNTHETIC', '--json']
  return JSON.parse((await run(process.execPath, [BIN, ...args], { env, maxBuffer: 2 ** 28 })).stdout).quotes
    .matched
}

const byConsole = async (folder: string, origin: string): Promise<number> =>
  Number((await run(process.execPath, [join(import.meta.dirname, 'upload.ts'), origin, folder])).stdout)

async function measure(scratch: string, transcripts: number, way: 'command' | 'console'): Promise<void> {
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
  const server = await startPinned(BIN, ['serve', '--json'], env, BOTH_CORES)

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
    const importing = way === 'command' ? byCommand(folder, env) : byConsole(folder, server.url)
    const waits: [number, number][] = []
    let matched: number | undefined
    while (matched === undefined) {
      waits.push(await probe())
      matched = await Promise.race([importing, sleep(20, undefined)])
    }
    ok(matched === 4 * transcripts)
    const longest = (which: 0 | 1): string => Math.max(...waits.map((wait) => wait[which])).toFixed(0)
    const seconds = ((performance.now() - start) / 1000).toFixed(1)
    console.log(
      `| ${[way, transcripts, transcripts * PEOPLE_PER_TRANSCRIPT, seconds, longest(0), longest(1)].join(' | ')} |`,
    )
  } finally {
    await server.stop()
  }
}

const scratch = await mkdtemp(join(tmpdir(), 'throughline-importing-'))
try {
  console.log(
    '| By | Transcripts | Roster | Import, s | Slowest read meanwhile, ms | Slowest write meanwhile, ms |\n|---|--:|--:|--:|--:|--:|',
  )
  for (const way of ['command', 'console'] as const)
    for (const transcripts of [5, 50, 500]) await measure(await mkdtemp(join(scratch, way)), transcripts, way)
} finally {
  await rm(scratch, { recursive: true })
}
