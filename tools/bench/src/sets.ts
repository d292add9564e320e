import { randomInt } from 'node:crypto'
import { existsSync } from 'node:fs'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { createBrowser, openInstallation, readSettings } from '../../../apps/server/src/index.ts'
import { bearerCaller } from '../../../packages/auth/src/index.ts'
import { reportRun, reviewTask } from '../../../packages/tasks/src/index.ts'
import { type DataSet, generate } from './data.ts'
import { PASSWORD, SLUG } from './workspace.ts'

const { values: flags } = parseArgs({
  options: { seed: { type: 'string', default: String(randomInt(2 ** 31)) }, keep: { type: 'string' } },
})
export const seed = Number(flags.seed)

export const open = (dataDir: string) => openInstallation({ ...readSettings({}), dataDir })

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

/** Gives `work` the data folders of the small and the large set. With `--keep DIR` they are made once, and kept there. */
export async function onBothSets(work: (folders: string[]) => Promise<void>): Promise<void> {
  const scratch = flags.keep ?? (await mkdtemp(join(tmpdir(), 'throughline-bench-')))
  try {
    const folders = []
    for (const size of ['small', 'large'] as const) {
      const dataDir = join(scratch, `${size}-${seed}`)
      console.error(`Preparing the ${size} data set from seed ${seed}`)
      if (!existsSync(dataDir)) await spreadOverStates(dataDir, await generate(dataDir, size, seed))
      folders.push(dataDir)
    }
    await work(folders)
  } finally {
    if (!flags.keep) await rm(scratch, { recursive: true })
  }
}

/** A signed-in browser's cookie header, and a token for its forms. */
export async function sessionAt(origin: string, email: string): Promise<{ cookie: string; _csrf: string }> {
  const browser = createBrowser(origin)
  const { page } = await browser.submit(await browser.open('/sign-in'), { email, password: PASSWORD })
  const cookie = Array.from(browser.cookies, (pair) => pair.join('=')).join('; ')
  return { cookie, _csrf: page.querySelector('[name=_csrf]')?.getAttribute('value') ?? '' }
}
