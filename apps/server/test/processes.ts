import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { PASSWORD, scratch } from './world.ts'

const BIN = join(import.meta.dirname, '../../../bin/throughline.js')
export const SAMPLE = join(import.meta.dirname, '../../../examples/sample-study')

const launch = (dataDir, args, env) =>
  spawn(process.execPath, [BIN, ...args], {
    env: { THROUGHLINE_DATA_DIR: dataDir, THROUGHLINE_PORT: '0', ...env },
  })

/** The `throughline` command on a data folder of its own. */
export function commandLine(t, dataDir = join(scratch(t), 'data'), settings = {}) {
  async function run(args, { input = '', env = {} } = {}) {
    const child = launch(dataDir, args, { ...settings, ...env })
    child.stdin.on('error', () => undefined).end(input)
    const [stdout, stderr, [code]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, 'exit'),
    ])
    return { stdout, stderr, code }
  }

  async function json(...args) {
    const { stdout, stderr, code } = await run([...args, '--json'], { input: PASSWORD })
    if (code !== 0) throw new Error(`${args.join(' ')} failed: ${stderr}`)
    return JSON.parse(stdout)
  }

  async function serve(env = {}) {
    const child = launch(dataDir, ['serve', '--json'], { ...settings, ...env })
    const [stderr, exited] = [text(child.stderr), once(child, 'exit')]
    const stop = (signal) => (child.kill(signal), exited)
    t.teardown(() => stop('SIGKILL'))
    const [printed] = await Promise.race([once(child.stdout, 'data'), stderr.then((said) => [said])])
    const started = JSON.parse(printed)
    return { ...started, endpoint: `${started.url}/mcp/workspaces/acme`, stop, stderr, pid: child.pid }
  }

  /** An owner, the workspace `acme` and the sample study. */
  async function furnish() {
    await json('user', 'add', 'owner@example.com', '--password-stdin')
    await json('workspace', 'add', 'acme', '--owner', 'owner@example.com')
    return json(
      'research',
      'import',
      'acme',
      SAMPLE,
      '--title',
      'Invoices',
      '--provenance',
      'SYNTHETIC',
      '--complete',
    )
  }

  const token = () =>
    json(
      'token',
      'create',
      'acme',
      'owner@example.com',
      '--scope',
      'workspace:read',
      'tasks:read',
      '--scope',
      'implementation:write',
    )

  return { dataDir, run, json, serve, furnish, token }
}
