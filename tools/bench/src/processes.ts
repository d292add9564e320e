import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { closeSync, openSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import type { Bench } from './bench.ts'
import { SLUG } from './workspace.ts'

const BIN = join(import.meta.dirname, '../../../bin/throughline.js')
export const [SERVER_CORE, LOAD_CORE] = ['0', '1']
export const BOTH_CORES = `${SERVER_CORE},${LOAD_CORE}`

export const run = promisify(execFile)

export interface Server {
  url: string
  endpoint: string
  /** Resident now, and at most so far. */
  megabytes(): { now: number; peak: number }
  stop(): Promise<unknown>
}

/** Runs a server that prints its `url` as JSON, on the first core unless told otherwise. It logs to a file. */
export async function startPinned(
  bench: Bench,
  args: readonly string[],
  env: NodeJS.ProcessEnv = {},
  cores = SERVER_CORE,
): Promise<Server> {
  const logFile = join(bench.scratch, 'servers.log')
  const log = openSync(logFile, 'a')
  const child = spawn('taskset', ['-c', cores, process.execPath, ...args], {
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', log],
  })
  closeSync(log)
  const exited = once(child, 'exit')
  const stop = (): Promise<unknown> => (child.kill(), exited)
  bench.defer(stop)
  const [printed] = await Promise.race([once(child.stdout ?? child, 'data'), exited.then(() => [])])
  if (!printed) throw new Error(`${args[0]} stopped: ${readFileSync(logFile, 'utf8').slice(-2000)}`)
  const { url } = JSON.parse(String(printed))
  const status = (name: string): number =>
    Number(new RegExp(`${name}:\\s*(\\d+)`).exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))?.[1]) /
    1024
  return {
    url,
    endpoint: `${url}/mcp/workspaces/${SLUG}`,
    megabytes: () => ({ now: status('VmRSS'), peak: status('VmHWM') }),
    stop,
  }
}

export const serve = (bench: Bench, env: NodeJS.ProcessEnv, cores?: string): Promise<Server> =>
  startPinned(bench, [BIN, 'serve', '--json'], env, cores)

const REPORT_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.error(`\\n${process.resourceUsage().maxRSS}`))'

/** Runs `throughline` with `--json`, on any core. */
export async function command(env: NodeJS.ProcessEnv, args: readonly string[], input = '') {
  const start = performance.now()
  const running = run(process.execPath, ['--import', REPORT_MEMORY, BIN, ...args, '--json'], {
    env,
    maxBuffer: 2 ** 28,
  })
  running.child.stdin?.on('error', () => undefined).end(input)
  const { stdout, stderr } = await running
  const megabytes = Number(stderr.trim().split('\n').at(-1)) / 1024
  return { ms: performance.now() - start, megabytes, json: JSON.parse(stdout), stderr }
}
