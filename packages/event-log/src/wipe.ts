import { execFile } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { Refusal } from '@throughline/events'
import { BLOCKED } from './sqlite.ts'
import { unavailable } from './write-queue.ts'

const WIPER = fileURLToPath(
  new URL(import.meta.url.endsWith('.ts') ? 'wiper.ts' : 'wiper.js', import.meta.url),
)

/** Resolves once a SQLite file and its journal hold no byte of any row deleted so far. It may be in use meanwhile. */
export async function wipe(file: string, userVersion?: number): Promise<void> {
  try {
    await promisify(execFile)(
      process.execPath,
      [WIPER, file, ...(userVersion === undefined ? [] : [String(userVersion)])],
      { env: {} },
    )
  } catch (error) {
    if (!(error instanceof Error && 'code' in error && error.code === BLOCKED)) throw unavailable(error)
    throw new Refusal(503, 'Another program is reading the data folder, so erased bytes remain in it', {
      hint: 'Close that program. The erasure then finishes within the hour, or at the next start.',
    })
  }
}
