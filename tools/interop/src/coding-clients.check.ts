import { deepEqual, equal, ok, rejects } from 'node:assert/strict'
import { test } from 'node:test'
import { installClaudeCode } from './claude-code.ts'
import { installCodex } from './codex.ts'
import { acrossExpiry, beginWork, outwaitToken, READ_TOOLS, SHORT_TOKENS, spoke } from './loop.ts'
import { setStage } from './stage.ts'

const CLIENTS = [
  { name: 'Codex', install: installCodex, revision: '2025-06-18', turnedAway: /Authentication required/ },
  { name: 'Claude Code', install: installClaudeCode, revision: '2026-07-28', turnedAway: /sign in again/ },
]

for (const { name, install, revision, turnedAway } of CLIENTS) {
  await test(`${name} logs in, claims a task and finishes it across a token expiry, on ${revision}`, async (t) => {
    const stage = await setStage(t, SHORT_TOKENS)
    const client = await install(stage)
    await client.connect()
    await acrossExpiry(stage, outwaitToken, await beginWork(await client.open()))
    spoke(stage, revision)
  })

  await test(`${name} carries on when a token expires sooner than its own clock says`, async (t) => {
    const stage = await setStage(t)
    const client = await install(stage)
    await client.connect()
    await acrossExpiry(stage, () => stage.advance(3600), await beginWork(await client.open()))
  })

  await test(`two ${name} processes that share a login both carry on across an expiry`, async (t) => {
    const stage = await setStage(t)
    const client = await install(stage)
    await client.connect()
    const sessions = [await client.open(), await client.open()]
    const read = (): Promise<unknown> => Promise.all(sessions.map((each) => each.call('list_researches')))
    await read()
    await acrossExpiry(stage, () => stage.advance(3600), read)
  })

  await test(`${name} refreshes a grant that has fewer scopes than it asked for`, async (t) => {
    const stage = await setStage(t, SHORT_TOKENS)
    const client = await install(stage)
    await client.connect(['workspace:read', 'tasks:read'])
    const session = await client.open()
    const read = (): Promise<unknown> => session.call('list_implementation_tasks')
    await read()
    await acrossExpiry(stage, outwaitToken, read)
    deepEqual((await session.tools()).toSorted(), READ_TOOLS)
  })

  await test(`${name} is turned away after a revocation, and works again after a new login`, async (t) => {
    const stage = await setStage(t)
    const client = await install(stage)
    await client.connect()
    const session = await client.open()
    const finish = await beginWork(session)
    const [grant] = await stage.grants()
    ok(grant)
    await stage.revoke(grant.grantId)
    await rejects(finish, turnedAway)
    await session.close()

    await client.logInAgain()
    const finishAnother = await beginWork(await client.open())
    await finishAnother()
  })

  await test(`${name} finishes a task with a service token and no login`, async (t) => {
    const stage = await setStage(t)
    const client = await install(stage)
    await client.connectWith(await stage.serviceToken())
    const finish = await beginWork(await client.open())
    await finish()
  })
}

await test("Claude Code's logout ends its grant", async (t) => {
  const stage = await setStage(t)
  const client = await installClaudeCode(stage)
  await client.connect()
  equal((await stage.grants()).length, 1)
  await client.logOut()
  deepEqual(await stage.grants(), [])
})
