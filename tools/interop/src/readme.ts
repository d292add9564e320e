import { ok } from 'node:assert/strict'
import { readFileSync } from 'node:fs'

const LINES = readFileSync(new URL('../../../README.md', import.meta.url), 'utf8').split('\n')

/** The README's command that begins with these words, so that what it tells a user to type is what is checked. */
export function readmeCommand(beginning: string, origin: string): string {
  const command = LINES.find((line) => line.startsWith(beginning))
  ok(command, `README.md gives no "${beginning}" command`)
  return command.replace('http://127.0.0.1:8787', origin)
}
