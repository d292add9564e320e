#!/usr/bin/env node
// The SQLite driver crashes without a word on an old Node, so nothing is loaded before the version is known.
import { existsSync } from 'node:fs'
import module from 'node:module'

const LEAST_NODE = 26
// Under load V8 would let its heap grow by some 200 MB more, for little more speed. This can be set only at the start.
const HEAP = ['--max-semi-space-size=16', '--heap-growing-percent=50']

if (Number.parseInt(process.versions.node, 10) < LEAST_NODE) {
  console.error(`Throughline needs Node ${LEAST_NODE} or later, and this is Node ${process.versions.node}.`)
  process.exit(1)
}

const { argv, env, execArgv, execPath } = process
// A profiler's timer would outlive `execve`, and end the new program.
const isTuned = /--(?:max.semi.space|(?:cpu.|heap.)?prof)/.test(`${execArgv.join(' ')} ${env.NODE_OPTIONS}`)
if (argv[2] === 'serve' && !isTuned && !process.channel && process.platform !== 'win32')
  process.execve?.(execPath, [execPath, ...execArgv, ...HEAP, ...argv.slice(1)], env)

module.enableCompileCache()
const source = new URL('../apps/server/src/main.ts', import.meta.url)
await import((existsSync(source) ? source : new URL('../dist/main.js', import.meta.url)).href)
