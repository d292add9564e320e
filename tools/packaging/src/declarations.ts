import { execFileSync } from 'node:child_process'
import { glob, readFile, writeFile } from 'node:fs/promises'
import { dirname, join, relative } from 'node:path'

/** Writes the types of "throughline/projection" to dist/types, where the workspace's packages are plain folders. */
export async function writeDeclarations(root: string): Promise<void> {
  execFileSync(join(root, 'node_modules/.bin/tsc'), ['--project', 'tools/packaging/tsconfig.types.json'], {
    cwd: root,
    stdio: ['ignore', 2, 2],
  })
  const events = join(root, 'dist/types/events/src/index.js')
  for await (const file of glob(join(root, 'dist/types/**/*.d.ts'))) {
    const text = await readFile(file, 'utf8')
    await writeFile(
      file,
      text
        .replaceAll('@throughline/events', relative(dirname(file), events))
        .replaceAll(/\.ts(['"])/g, '.js$1'),
    )
  }
}
