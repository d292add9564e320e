// npm runs this before `npm pack` and while installing from a git URL; both need the bundle.
// pnpm runs it after every install in a checkout, which runs from source and needs none.
import { execFileSync } from 'node:child_process'

if (!process.env.npm_config_user_agent?.startsWith('pnpm/')) {
  await import('../install.js')
  execFileSync(process.execPath, ['tools/packaging/src/bundle.ts'], { stdio: ['ignore', 2, 2] })
}
