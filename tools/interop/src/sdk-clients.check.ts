import { test } from 'node:test'
import { acrossExpiry, beginWork, outwaitToken, SHORT_TOKENS, spoke } from './loop.ts'
import { logInFirstGeneration, logInSecondGeneration } from './sdk-clients.ts'
import type { Session } from './session.ts'
import { setStage, type Stage } from './stage.ts'

const CLIENTS: [name: string, revision: string, logIn: (stage: Stage) => Promise<Session>][] = [
  ['@modelcontextprotocol/sdk', '2025-11-25', logInFirstGeneration],
  ['@modelcontextprotocol/client', '2025-11-25', (stage) => logInSecondGeneration(stage, 'legacy')],
  ['@modelcontextprotocol/client', '2026-07-28', (stage) => logInSecondGeneration(stage, 'auto')],
]

for (const [name, revision, logIn] of CLIENTS) {
  await test(`${name} logs in, claims a task and finishes it across a token expiry, on ${revision}`, async (t) => {
    const stage = await setStage(t, SHORT_TOKENS)
    await acrossExpiry(stage, outwaitToken, await beginWork(await logIn(stage)))
    spoke(stage, revision)
  })

  // Each call that meets the expiry sends the same refresh token, which without a grace period is a replay.
  await test(`${name} makes parallel calls across an expiry, given a grace period, on ${revision}`, async (t) => {
    const stage = await setStage(t, { THROUGHLINE_REFRESH_GRACE_SECONDS: '10' })
    const session = await logIn(stage)
    const read = (): Promise<unknown> => session.call('list_researches')
    await read()
    await acrossExpiry(
      stage,
      () => stage.advance(3600),
      () => Promise.all([read(), read(), read()]),
    )
  })
}
