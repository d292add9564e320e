#!/usr/bin/env node
// The SQLite driver crashes without a word on an old Node, so nothing is loaded before the version is known.
import { spawn } from 'node:child_process'
import { existsSync } from 'node:fs'
import module from 'node:module'
import { fileURLToPath } from 'node:url'

const LEAST_NODE = 24
const HANDED_OVER = 'THROUGHLINE_HANDED_OVER'
// Under load V8 would let its heap grow by some 200 MB more, for little more speed. This can be set only at the start.
const HEAP = process.argv[2] === 'serve' ? ['--max-semi-space-size=16', '--heap-growing-percent=50'] : []
const SELF = [fileURLToPath(import.meta.url), ...process.argv.slice(2)]

/** @returns {string | undefined} */
function pinnedNode() {
  try {
    return module.createRequire(import.meta.url).resolve('node/bin/node')
  } catch {
    return undefined
  }
}

/** @param {string} node */
function handOver(node) {
  const child = spawn(node, [...HEAP, ...SELF], {
    env: { ...process.env, [HANDED_OVER]: '1' },
    stdio: ['inherit', 'inherit', 'inherit', 'ipc'],
  })
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP'])) {
    process.on(signal, () => child.kill(signal))
  }
  child.on('error', (error) => stop(`Cannot run the Node at ${node}: ${error.message}`))
  child.on('exit', (code, signal) => {
    if (signal === null) process.exit(code ?? 1)
    process.removeAllListeners(signal)
    process.kill(process.pid, signal)
  })
}

/** @param {string} message */
function stop(message) {
  console.error(message)
  process.exit(1)
}

if (Number.parseInt(process.versions.node, 10) < LEAST_NODE) {
  const node = process.env[HANDED_OVER] ? undefined : pinnedNode()
  if (node) handOver(node)
  else {
    stop(
      `Throughline needs Node ${LEAST_NODE} or later. This is Node ${process.versions.node}, and the copy that ` +
        `installs with Throughline is missing. In a checkout, run "npm start" once; otherwise install Node ${LEAST_NODE}.`,
    )
  }
} else {
  const isTuned = /semi.space/.test(`${process.execArgv.join(' ')} ${process.env.NODE_OPTIONS}`)
  if (HEAP.length > 0 && !isTuned && !process.channel && process.platform !== 'win32')
    process.execve?.(process.execPath, [process.execPath, ...process.execArgv, ...HEAP, ...SELF], process.env)
  if (process.env[HANDED_OVER]) {
    delete process.env[HANDED_OVER]
    // SIGKILL cannot be forwarded. The channel closes when the launcher dies, and then so does this process.
    process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'))
    process.channel?.unref()
  }
  module.enableCompileCache()
  const source = new URL('../apps/server/src/main.ts', import.meta.url)
  await import((existsSync(source) ? source : new URL('../dist/main.js', import.meta.url)).href)
}
