import { execFileSync } from 'node:child_process'
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { beginExport, publicKeyOf } from '@throughline/audit'
import { scratch } from './world.ts'

export const linesIn = (folder, name = 'events.ndjson') =>
  readFileSync(join(folder, name), 'utf8').split('\n').slice(0, -1)

/** Exports to a new folder. `slug` names a workspace. */
export async function exported(t, world, { slug, ...request } = {}) {
  const { audit } = world.modules()
  const folder = join(scratch(t), 'export')
  mkdirSync(folder)
  const { files, manifest } = await beginExport(audit, slug && (await world.operator(slug)), {
    format: 'ndjson',
    withPayloads: false,
    ...request,
  })
  for (const { name, content } of files) writeFileSync(join(folder, name), await buffer(content()))
  return {
    folder,
    manifest,
    key: publicKeyOf(audit),
    events: () => linesIn(folder).map((line) => JSON.parse(line)),
  }
}

/** Those of the words that any file in these folders holds, in any letter case. */
export function foundIn(folders, words) {
  // Read by another process: closing a file here would drop the locks that this process's SQLite holds on it.
  const files = folders
    .flatMap((folder) => readdirSync(folder, { recursive: true, withFileTypes: true }))
    .flatMap((entry) => (entry.isFile() ? join(entry.parentPath, entry.name) : []))
  const bytes = execFileSync('cat', files, { encoding: 'latin1', maxBuffer: 2 ** 30 }).toLowerCase()
  return words.filter((word) => bytes.includes(word.toLowerCase()))
}
