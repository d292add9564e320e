import { ok } from 'node:assert'
import { randomInt, randomUUID } from 'node:crypto'
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Bench } from './bench.ts'
import { LOAD_CORE, run } from './processes.ts'

export const CONNECTIONS = 32
export const [OLD, NEW] = ['2025-06-18', '2026-07-28']

export interface ToolCall {
  token: string
  name: string
  input: object
}

export function wireRequest(
  { token, name, input }: ToolCall,
  revision = OLD,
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
  resultLength?: number
  run(seconds: number): Promise<Round>
}

/** Plays a file of requests from the second core, as load.lua describes. A round with any failed call is an error. */
async function wrk(url: string, seconds: number, ...args: string[]): Promise<Round> {
  const options = [
    '-t1',
    `-c${CONNECTIONS}`,
    `-d${seconds}s`,
    '--timeout',
    '10s',
    '-s',
    join(import.meta.dirname, 'load.lua'),
  ]
  const { stdout } = await run('taskset', ['-c', LOAD_CORE, 'wrk', ...options, url, '--', ...args])
  const { good, bad, p99, seconds: took } = JSON.parse(stdout.trim().split('\n').at(-1) ?? '')
  ok(bad === 0 && good > 0, `${bad} of ${good + bad} calls to ${url} failed`)
  return { good, perSecond: good / took, p99 }
}

async function fileOf(
  { scratch }: Bench,
  requests: readonly { headers: Record<string, string>; body: string }[],
): Promise<string> {
  const file = join(scratch, randomUUID())
  const lines = requests.map(({ headers, body }) =>
    [...Object.entries(headers).map((header) => header.join(': ')), body].join('\t'),
  )
  await writeFile(file, lines.join('\n'))
  return file
}

/** These tool calls, in a random order. */
export async function prepareLoad(
  bench: Bench,
  url: string,
  calls: readonly ToolCall[],
  revision = OLD,
): Promise<Load> {
  const requests = calls
    .map((call) => ({ call, key: Math.random() }))
    .toSorted((one, other) => one.key - other.key)
    .map(({ call }) => wireRequest(call, revision))
  const file = await fileOf(bench, requests)
  const sample = JSON.parse(await (await fetch(url, { method: 'POST', ...requests[0] })).text())
  ok(sample.result?.structuredContent, `A sample call failed: ${JSON.stringify(sample)}`)
  return {
    resultLength: JSON.stringify(sample.result.structuredContent).length,
    run: (seconds) => wrk(url, seconds, file, String(randomInt(calls.length))),
  }
}

/** Refreshes, each of the token that an earlier one gave. A round loses those in flight, so each begins with new grants. */
export const refreshLoad = (
  bench: Bench,
  url: string,
  clientId: string,
  mint: () => Promise<string[]>,
): Load => ({
  async run(seconds) {
    const requests = (await mint()).map((token) => ({
      headers: { 'Content-Type': 'application/x-www-form-urlencoded' },
      body: `grant_type=refresh_token&client_id=${clientId}&refresh_token=${token}`,
    }))
    return wrk(url, seconds, await fileOf(bench, requests), 'refresh')
  },
})
