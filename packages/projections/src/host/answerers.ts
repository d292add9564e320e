import { isDeepStrictEqual } from 'node:util'
import { Refusal } from '@throughline/events'
import type { Build } from '../builds.ts'
import { type Answered, type Asking, IDLE } from '../child/orders.ts'
import { type Child, type HostOptions, startChild } from './child.ts'

/** A process for each build that is being asked. It is not the one that follows, so neither holds up the other. */
export interface Answerers {
  ask(build: Build, asking: Omit<Asking, 'id'>): Promise<{ json: string; position: number }>
  /** Stops those that are idle, or whose build or code has gone, once they have answered. */
  keepOnly(builds: readonly Build[]): void
  close(): Promise<unknown>
}

type Outcome = Answered | { failure: string } | undefined

interface Answerer {
  build: Build
  child: Child
  waiting: Map<number, (outcome: Outcome) => void>
  usedAt: number
}

const MOST_WAITING = 256
const IDLE_MS = 15 * 60_000

const isSame = (one: Build, other: Build): boolean =>
  one === other || (one.folder === other.folder && isDeepStrictEqual(one.plugin.code, other.plugin.code))

export function createAnswerers({ entry, seconds }: HostOptions): Answerers {
  const [living, taking] = [new Set<Answerer>(), new Set<Answerer>()]
  let lastId = 0

  function start(build: Build): Answerer {
    const { folder, plugin } = build
    const waiting: Answerer['waiting'] = new Map()
    const child = startChild(entry, { job: 'answer', code: plugin.code, folder, seconds }, (message) => {
      if ('answered' in message) waiting.get(message.answered.id)?.(message.answered)
    })
    const answerer = { build, child, waiting, usedAt: 0 }
    for (const set of [living, taking]) set.add(answerer)
    void child.ended.then(({ said, at = IDLE, how }) => {
      for (const set of [living, taking]) set.delete(answerer)
      // Those that only waited behind the query at fault are asked again.
      return waiting.forEach((settle, id) =>
        settle(at > IDLE && at !== id ? undefined : { failure: said ?? how }),
      )
    })
    return answerer
  }

  const answerers: Answerers = {
    async ask(build, asking) {
      const answerer = taking.values().find((each) => isSame(each.build, build)) ?? start(build)
      const { child, waiting } = Object.assign(answerer, { build, usedAt: performance.now() })
      if (waiting.size >= MOST_WAITING)
        throw new Refusal(429, `Too many queries are waiting for the projection ${build.plugin.name}`, {
          hint: 'Try again in a few seconds.',
          retryAfterSeconds: 5,
        })
      const id = ++lastId
      const answered = await new Promise<Outcome>((resolve) => {
        waiting.set(id, resolve)
        child.send({ asking: { ...asking, id } })
      })
      waiting.delete(id)
      if (!answered) return answerers.ask(build, asking)
      if ('failure' in answered)
        throw new Refusal(409, `The query ${asking.question.query} failed: ${answered.failure}`, {
          hint: 'Tell the operator of this server.',
        })
      if ('refusal' in answered)
        throw new Refusal(answered.refusal.status, answered.refusal.message, answered.refusal)
      return answered
    },
    keepOnly(builds) {
      for (const answerer of living) {
        const { build, child, waiting, usedAt } = answerer
        if (performance.now() - usedAt > IDLE_MS || !builds.some((each) => isSame(each, build)))
          taking.delete(answerer)
        if (!taking.has(answerer) && waiting.size === 0) void child.stop()
      }
    },
    close: () => Promise.all(Array.from(living, ({ child }) => child.stop())),
  }
  return answerers
}
