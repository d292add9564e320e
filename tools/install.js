// Installs the workspace's dependencies when the lockfile has changed since the last install.
// Plain JavaScript, so that it can tell an old Node that it is too old.
import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'

const root = new URL('..', import.meta.url)
/** @type {{ packageManager: string, engines: { node: string } }} */
const manifest = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'))
if (Number.parseInt(process.versions.node, 10) < Number(manifest.engines.node.slice('>='.length))) {
  console.error(`Throughline needs Node ${manifest.engines.node}, and this is Node ${process.versions.node}.`)
  process.exit(1)
}

const stamp = new URL('node_modules/.installed', root)
const wanted = createHash('sha256')
  .update(readFileSync(new URL('pnpm-lock.yaml', root)))
  .digest('hex')

if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== wanted) {
  // An npm command that got us here passes on its own flags, such as --global and --dry-run.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_config_(global|prefix|dry_run|json)$/i.test(name)),
  )
  const { status } = spawnSync('npx', ['-y', manifest.packageManager, 'install', '--frozen-lockfile'], {
    cwd: root,
    env: { ...env, CI: 'true' },
    stdio: ['ignore', 2, 2],
  })
  if (status !== 0) process.exit(status ?? 1)
  writeFileSync(stamp, wanted)
}
