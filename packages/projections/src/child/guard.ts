import { setPriority } from 'node:os'
import { MessageChannel, type MessagePort, Worker } from 'node:worker_threads'
import { noteTrouble } from '../builds.ts'
import { describe } from './load.ts'
import { type FromChild, IDLE, LOADING, type Order, type ToChild } from './orders.ts'

const LOOKS_PER_SECOND = 4
const LEAST_SECONDS_TO_LOAD = 30
const MOST_HEAP_MB = 1024
const LOW_PRIORITY = 10

// Nothing less ends a thread that is inside SQLite.
const die = (): void => void process.kill(process.pid, 'SIGKILL')

function run(entry: string, order: Order): MessagePort {
  const at = new Float64Array(new SharedArrayBuffer(8))
  // Not the thread's own port, on which a plug-in's libraries may post what they like.
  const { port1: ours, port2: port } = new MessageChannel()
  const worker = new Worker(new URL(entry), {
    workerData: { order, at, port },
    transferList: [port],
    resourceLimits: { maxOldGenerationSizeMb: MOST_HEAP_MB },
  })

  let hasEnded = false
  function end(error: string): void {
    if (hasEnded) return
    hasEnded = true
    const [position = IDLE] = at
    if (order.job === 'follow')
      noteTrouble(order.folder, { position: position > IDLE ? position : null, error })
    process.send?.({ ended: error, at: position } satisfies FromChild, die)
  }
  ours.on('message', (message: FromChild) => process.send?.(message))
  worker.on('error', (error) => end(describe(error, order.job === 'inspect' ? order.url : order.code.url)))
  worker.on('exit', (code) => end(`It ended its own process, with the code ${code}`))

  // Looks are counted, and not the clock, so that a machine that was suspended halts nothing.
  let [last, looks] = [at[0], 0]
  setInterval(() => {
    looks = at[0] === last && last !== IDLE ? looks + 1 : 0
    last = at[0]
    const seconds = last === LOADING ? Math.max(order.seconds, LEAST_SECONDS_TO_LOAD) : order.seconds
    if (looks >= seconds * LOOKS_PER_SECOND) end(`It had not finished after ${seconds} s`)
  }, 1000 / LOOKS_PER_SECOND)
  return ours
}

/** The main thread of a projection's process. No plug-in code runs here, so it can always tell where that stopped. */
export function guard(entry: string): void {
  try {
    setPriority(LOW_PRIORITY)
  } catch {
    // The server already runs at a lower one.
  }
  process.on('disconnect', die)
  // A terminal or a service manager signals the whole group. The server then stops this process in its turn.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => undefined)
  let port: MessagePort | undefined
  process.on('message', (message: ToChild) => {
    if ('order' in message) port = run(entry, message.order)
    else port?.postMessage(message, [])
  })
  if (!process.connected) die()
}
