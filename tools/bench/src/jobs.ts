// Long work to run beside a load. Each is one job from start to end, in a process of its own.
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { Bench, Copy } from './bench.ts'
import { command, run } from './processes.ts'
import { sessionAt } from './sets.ts'
import { importByCommand, importByConsole, writeStudy } from './transcripts.ts'
import { wordsFrom } from './words.ts'
import { OWNER, SLUG } from './workspace.ts'

const TRANSCRIPTS = 50

export async function jobsOn({ scratch, seed }: Bench, { env }: Copy, origin: string) {
  const { cookie, _csrf } = await sessionAt(origin, OWNER)
  let made = 0

  async function into(work: (path: string) => Promise<unknown>): Promise<void> {
    const path = join(scratch, `job-${++made}`)
    await work(path)
    await rm(path, { recursive: true, force: true })
  }
  const importing = (by: (folder: string) => Promise<unknown>) => () =>
    into((folder) => writeStudy(folder, TRANSCRIPTS, wordsFrom(seed, seed + made)).then(() => by(folder)))
  const form = new URLSearchParams({ _csrf, do: 'download' }).toString()
  const download = ['--silent', '--fail', '--cookie', cookie, '--data', form, `${origin}/w/${SLUG}/audit`]

  return {
    'an import by command': importing((folder) => importByCommand(folder, env)),
    'an import in the console': importing((folder) => importByConsole(folder, origin)),
    'an export by command': () => into((folder) => command(env, ['audit', 'export', '--out', folder])),
    'an export in the console': () => into((file) => run('curl', [...download, '--output', file])),
    'a backup': () => into((file) => command(env, ['backup', file])),
  }
}

/** Repeats a job for as long as `work` lasts, and waits for the last to end. Gives what `work` gives, and how many ran. */
export async function beside<Result>(
  job: () => Promise<void>,
  work: Promise<Result>,
): Promise<[Result, number]> {
  const state = { isOver: false, runs: 0 }
  async function repeat(): Promise<void> {
    for (; !state.isOver; state.runs++) await job()
  }
  const [result] = await Promise.all([work.finally(() => (state.isOver = true)), repeat()])
  return [result, state.runs]
}
