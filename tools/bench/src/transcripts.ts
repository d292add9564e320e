import { mkdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { command, run } from './processes.ts'
import type { Words } from './words.ts'
import { SLUG } from './workspace.ts'

const CUES_AN_HOUR = 720
export const PEOPLE_PER_TRANSCRIPT = 10
const clock = (second: number): string => new Date(second * 1000).toISOString().slice(11, 23)

/** An hour of 9,000 words for each transcript, ten people on the roster for each, and a finding with four quotes. */
export async function writeStudy(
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
    (person) => `${person},${person.replace(' ', '.')}@example.com,+1 202 ${2_000_000 + below(8_000_000)}`,
  )
  await writeFile(join(folder, 'roster.csv'), ['name,email,phone', ...rows].join('\n'))
}

// Each way of importing runs in a process of its own, and gives the number of quotes that it matched.
export const importByCommand = async (folder: string, env: NodeJS.ProcessEnv): Promise<number> =>
  (await command(env, ['research', 'import', SLUG, folder, '--title', 'Scale', '--provenance', 'SYNTHETIC']))
    .json.quotes.matched

export const importByConsole = async (folder: string, origin: string): Promise<number> =>
  Number((await run(process.execPath, [join(import.meta.dirname, 'upload.ts'), origin, folder])).stdout)
