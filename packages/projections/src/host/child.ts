import { fork } from 'node:child_process'
import type { Storage, Store } from '@throughline/event-log'
import type { FromChild, Order, ToChild } from '../child/orders.ts'

export interface HostOptions extends Storage {
  store: Store
  /** Of the modules. */
  folder: string
  /** The program that calls `runProjectionProcess`. */
  entry: URL
  /** How long a handler, a query or a module's loading may take. */
  seconds: number
}

export interface Child {
  send(message: ToChild): void
  /** Resolves once the process has gone: with its own account of why, if it gave one. */
  ended: Promise<{ said?: string; at?: number; how: string }>
  stop(): Promise<unknown>
}

export function startChild(entry: URL, order: Order, onMessage?: (message: FromChild) => void): Child {
  const child = fork(entry, {
    execArgv: ['--disable-warning=ExperimentalWarning', '--disable-warning=MODULE_TYPELESS_PACKAGE_JSON'],
    env: Object.fromEntries(
      Object.entries(process.env).filter(([name]) => !/^(?:THROUGHLINE_|NODE_OPTIONS$)/.test(name)),
    ),
    // Standard output belongs to a command's own answer.
    stdio: ['ignore', 2, 2, 'ipc'],
  })
  let account: { said: string; at: number } | undefined
  child.on('message', (message: FromChild) => {
    if ('ended' in message) account = { said: message.ended, at: message.at }
    else onMessage?.(message)
  })
  const ended: Child['ended'] = new Promise((resolve) => {
    child.on('close', (code, signal) =>
      resolve({ ...account, how: `Its process ended with ${signal ?? `the code ${code}`}` }),
    )
    child.on('error', (error) => resolve({ how: `Its process could not be run: ${error.message}` }))
  })
  // A message to a process that has just ended is lost, and `ended` says so.
  const send = (message: ToChild): void => void child.send(message, () => undefined)
  send({ order })
  return { send, ended, stop: () => (child.kill('SIGKILL'), ended) }
}
