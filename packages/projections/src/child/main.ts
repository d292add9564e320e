import { isMainThread, type MessagePort, workerData } from 'node:worker_threads'
import type { Code } from '../builds.ts'
import { outlineOf } from '../public/check.ts'
import { reply } from './answer.ts'
import { follow, type ScrubText } from './follow.ts'
import { guard } from './guard.ts'
import { describe, load } from './load.ts'
import { type FromChild, IDLE, LOADING, type Order, type ToChild } from './orders.ts'

const NAP_MS = 100

async function inspect(url: string): Promise<FromChild> {
  const code: Code = { url, sources: {} }
  try {
    return { inspected: { code, outline: JSON.parse(JSON.stringify(outlineOf(await load(code)))) } }
  } catch (error) {
    return { inspected: { code, fault: describe(error, url) } }
  }
}

/** A short sleep that a question cuts short, also one that came just before. */
function napsOn(port: MessagePort): () => Promise<void> {
  let woken = Promise.withResolvers<void>()
  port.on('message', () => woken.resolve())
  return async () => {
    const timer = setTimeout(woken.resolve, NAP_MS)
    await woken.promise
    clearTimeout(timer)
    woken = Promise.withResolvers()
  }
}

async function work(scrubber: () => Promise<ScrubText>): Promise<void> {
  const { order, at, port }: { order: Order; at: Float64Array; port: MessagePort } = workerData
  const send = (message: FromChild): void => port.postMessage(message, [])
  // The thread must outlive its last message, or its end could be heard first.
  port.ref()
  at[0] = LOADING
  if (order.job === 'inspect') {
    send(await inspect(order.url))
    return
  }
  const projection = await load(order.code)
  at[0] = IDLE
  if (order.job === 'follow')
    await follow(projection, order, {
      at,
      nap: napsOn(port),
      scrubText: projection.text ? await scrubber() : undefined,
    })
  else
    port.on('message', (message: ToChild) => {
      if ('asking' in message)
        void reply(projection, order, at, message.asking).then((answered) => send({ answered }))
    })
}

/** The whole of a projection's process. `entry` is the URL of the program that calls this, which runs once more as the plug-in's thread. */
export function runProjectionProcess(entry: string, scrubber: () => Promise<ScrubText>): void {
  if (isMainThread) guard(entry)
  else void work(scrubber)
}
