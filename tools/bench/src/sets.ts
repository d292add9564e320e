import { existsSync } from 'node:fs'
import { cp, readFile, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { createBrowser, openInstallation, readSettings } from '../../../apps/server/src/index.ts'
import { flush } from '../../../packages/event-log/src/index.ts'
import type { Copy } from './bench.ts'
import { generate, type Size } from './data.ts'
import { PASSWORD } from './workspace.ts'

export const open = (dataDir: string) => openInstallation({ ...readSettings({}), dataDir })

export const settingsFor = (dataDir: string): NodeJS.ProcessEnv => ({
  THROUGHLINE_DATA_DIR: dataDir,
  THROUGHLINE_PORT: '0',
  THROUGHLINE_RATE_LIMIT: '100000000',
})

/** Generates a set in `store` unless it is there, and copies it to `dataDir`. */
export async function copySet(store: string, size: Size, seed: number, dataDir: string): Promise<Copy> {
  const original = join(store, `${size}-${seed}`)
  if (!existsSync(`${original}.json`)) {
    console.error(`Generating the ${size} data set`)
    await rm(original, { recursive: true, force: true })
    await writeFile(`${original}.json`, JSON.stringify(await generate(original, size, seed)))
  }
  await cp(original, dataDir, { recursive: true })
  // Otherwise the copy is still being written to disk while the first commits are timed.
  for (const file of ['log.db', 'read-models.db']) await flush(join(dataDir, file))
  return { ...JSON.parse(await readFile(`${original}.json`, 'utf8')), dataDir, env: settingsFor(dataDir) }
}

/** A signed-in browser's cookie header, and a token for its forms. */
export async function sessionAt(origin: string, email: string): Promise<{ cookie: string; _csrf: string }> {
  const browser = createBrowser(origin)
  const { page } = await browser.submit(await browser.open('/sign-in'), { email, password: PASSWORD })
  const cookie = Array.from(browser.cookies, (pair) => pair.join('=')).join('; ')
  return { cookie, _csrf: page.querySelector('[name=_csrf]')?.getAttribute('value') ?? '' }
}
