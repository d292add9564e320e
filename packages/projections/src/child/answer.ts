import { setTimeout as sleep } from 'node:timers/promises'
import { readFollower } from '@throughline/event-log'
import { Refusal } from '@throughline/events'
import { databaseIn } from '../builds.ts'
import type { Projection } from '../public/definition.ts'
import { answer } from '../public/run.ts'
import { describe } from './load.ts'
import { type Answered, type Asking, IDLE, type Order } from './orders.ts'

const MOST_RESULT_CHARACTERS = 8_000_000
const LONGEST_LOOK_MS = 50

/** Answers from one snapshot of a build, on a connection that cannot write. */
export async function reply(
  projection: Projection,
  { folder, code }: Order & { job: 'answer' },
  at: Float64Array,
  { id, question, position: wanted, patienceMs }: Asking,
): Promise<Answered> {
  const start = performance.now()
  try {
    for (;;) {
      const waited = performance.now() - start
      const answered = readFollower(databaseIn(folder), (db, position) => {
        if (position < wanted && waited < patienceMs) return undefined
        at[0] = id
        return { id, position, json: answer(projection, db, question) }
      })
      if (answered && answered.json.length > MOST_RESULT_CHARACTERS)
        throw new Refusal(413, `The result is longer than ${MOST_RESULT_CHARACTERS} characters`, {
          hint: 'Give the query an input that narrows it.',
        })
      if (answered) return answered
      if (waited >= patienceMs)
        throw new Refusal(409, `The projection ${projection.name} has no tables yet`, {
          hint: 'Try again in a moment.',
        })
      await sleep(Math.min(1 + waited / 10, LONGEST_LOOK_MS))
    }
  } catch (error) {
    const { status, message, hint } =
      error instanceof Refusal
        ? error
        : new Refusal(409, `The query ${question.query} failed: ${describe(error, code.url)}`, {
            hint: 'Tell the operator of this server.',
          })
    return { id, refusal: { status, message, hint } }
  } finally {
    at[0] = IDLE
  }
}
