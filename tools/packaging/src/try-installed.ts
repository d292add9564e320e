// Installs the last commit outside the checkout, from `npm pack` and from a git URL, and runs the demo from each.
import { equal, match } from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { type Run, tryProjection } from './try-projection.ts'

const checkout = fileURLToPath(new URL('../../..', import.meta.url))
const scratch = mkdtempSync(join(tmpdir(), 'throughline-package-'))

// As a user has it: nothing of this checkout on the PATH.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_(?!config_(?:cache|registry))/.test(name)),
  ),
  PATH: (process.env.PATH ?? '')
    .split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
}
const run: Run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] })

function tryInstalling(name: string, source: string, option: string): void {
  const prefix = join(scratch, name)
  run(scratch, 'npm', 'install', '--global', option, '--prefix', prefix, source)
  const { steps } = JSON.parse(run(scratch, join(prefix, 'bin', 'throughline'), 'demo', '--json'))
  match(steps.at(-1).step, /^Second attempt/)

  const command = (...args: string[]) =>
    JSON.parse(
      execFileSync(join(prefix, 'bin', 'throughline'), [...args, '--json'], {
        cwd: prefix,
        env,
        encoding: 'utf8',
        input: 'a long enough password',
      }),
    )
  command('user', 'add', 'owner@example.com', '--password-stdin')
  command('workspace', 'add', 'acme', '--owner', 'owner@example.com')
  const sample = join(prefix, 'lib/node_modules/throughline/examples/sample-study')
  const { researchId } = command(
    'research',
    'import',
    'acme',
    sample,
    '--title',
    'Sample',
    '--provenance',
    'SYNTHETIC',
  )
  equal(command('research', 'delete', 'acme', researchId, '--yes').deleted, true)
  console.log(`Installed from ${name}: the demo ran its ${steps.length} steps, and a study was erased.`)
}

try {
  const clone = join(scratch, 'clone')
  run(scratch, 'git', 'clone', '--quiet', checkout, clone)
  run(clone, 'npm', 'pack', '--loglevel', 'warn', '--pack-destination', scratch)
  const archives = readdirSync(scratch).filter((file) => file.endsWith('.tgz'))
  equal(archives.length, 1)
  rmSync(clone, { recursive: true })
  const archive = join(scratch, archives[0] ?? '')
  tryInstalling('npm-pack', archive, '--ignore-scripts')
  tryProjection(run, join(scratch, 'npm-pack'), archive, join(checkout, 'node_modules/.bin/tsc'))
  console.log("The manual's projection answered, passed its test and type-checked.")
  tryInstalling('git-url', `git+${pathToFileURL(checkout).href}`, '--install-links')
} finally {
  rmSync(scratch, { recursive: true })
}
