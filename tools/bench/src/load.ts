import { ok } from 'node:assert'
import { execFile, spawn } from 'node:child_process'
import { randomInt } from 'node:crypto'
import { once } from 'node:events'
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { promisify } from 'node:util'

export const BIN = join(import.meta.dirname, '../../../bin/throughline.js')
export const CONNECTIONS = 32
const [SERVER_CORE, LOAD_CORE] = ['0', '1']
export const BOTH_CORES = `${SERVER_CORE},${LOAD_CORE}`

export interface Server {
  url: string
  stop(): Promise<unknown>
}

/** Runs a server that prints its `url` as JSON, on the first core unless told otherwise. */
export async function startPinned(
  script: string,
  args: readonly string[],
  env: NodeJS.ProcessEnv = {},
  cores = SERVER_CORE,
): Promise<Server> {
  const child = spawn('taskset', ['-c', cores, process.execPath, script, ...args], {
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  const exited = once(child, 'exit')
  const [printed] = await Promise.race([
    once(child.stdout, 'data'),
    exited.then(() => Promise.reject(new Error(`${script} stopped`))),
  ])
  return { url: JSON.parse(String(printed)).url, stop: () => (child.kill(), exited) }
}

export interface ToolCall {
  token: string
  name: string
  input: object
}

export function wireRequest(
  { token, name, input }: ToolCall,
  revision: string,
): { headers: Record<string, string>; body: string } {
  const stateless = revision >= '2026'
  const _meta = stateless
    ? {
        'io.modelcontextprotocol/protocolVersion': revision,
        'io.modelcontextprotocol/clientCapabilities': {},
      }
    : undefined
  return {
    headers: {
      Authorization: `Bearer ${token}`,
      Accept: 'application/json, text/event-stream',
      'Content-Type': 'application/json',
      'MCP-Protocol-Version': revision,
      ...(stateless && { 'Mcp-Method': 'tools/call', 'Mcp-Name': name }),
    },
    body: JSON.stringify({
      jsonrpc: '2.0',
      id: 1,
      method: 'tools/call',
      params: { name, arguments: input, _meta },
    }),
  }
}

export interface Round {
  good: number
  perSecond: number
  /** In milliseconds. */
  p99: number
}

export interface Load {
  /** The length of a result's JSON, which the answer holds twice. */
  resultLength: number
  run(seconds: number): Promise<Round>
}

/** Prepares `wrk` to play these calls from the second core. A round with any failed call is an error. */
export async function prepareLoad(
  url: string,
  calls: readonly ToolCall[],
  revision: string,
  file: string,
): Promise<Load> {
  const requests = calls
    .map((call) => ({ call, key: Math.random() }))
    .toSorted((one, other) => one.key - other.key)
    .map(({ call }) => wireRequest(call, revision))
  const lines = requests.map(({ headers, body }) =>
    [...Object.entries(headers).map((header) => header.join(': ')), body].join('\t'),
  )
  await writeFile(file, lines.join('\n'))
  const sample = JSON.parse(await (await fetch(url, { method: 'POST', ...requests[0] })).text())
  ok(sample.result?.structuredContent, `A sample call failed: ${JSON.stringify(sample)}`)

  return {
    resultLength: JSON.stringify(sample.result.structuredContent).length,
    async run(seconds) {
      const wrk = [
        'wrk',
        '-t1',
        `-c${CONNECTIONS}`,
        `-d${seconds}s`,
        '--timeout',
        '10s',
        '-s',
        join(import.meta.dirname, 'load.lua'),
        url,
      ]
      const { stdout } = await promisify(execFile)('taskset', [
        '-c',
        LOAD_CORE,
        ...wrk,
        '--',
        file,
        String(randomInt(calls.length)),
      ])
      const { good, bad, p99, seconds: took } = JSON.parse(stdout.trim().split('\n').at(-1) ?? '')
      ok(bad === 0 && good > 0, `${bad} of ${good + bad} calls to ${url} failed`)
      return { good, perSecond: good / took, p99 }
    },
  }
}
