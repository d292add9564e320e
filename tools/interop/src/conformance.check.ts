import { test } from 'node:test'
import getPort from 'get-port'
import { z } from 'zod'
import { createMachine } from './machine.ts'
import { setStage } from './stage.ts'
import { judge } from './verdicts.ts'

const SCENARIOS: [revision: string, scenario: string][] = [
  ['2025-11-25', 'server-initialize'],
  ['2025-11-25', 'ping'],
  ['2025-11-25', 'tools-list'],
  ['2025-11-25', 'dns-rebinding-protection'],
  ['2026-07-28', 'server-stateless'],
  ['2026-07-28', 'tools-list'],
  ['2026-07-28', 'caching'],
  ['2026-07-28', 'http-header-validation'],
  ['2026-07-28', 'dns-rebinding-protection'],
]

for (const [revision, scenario] of SCENARIOS) {
  await test(`conformance: ${scenario} on ${revision}`, async (t) => {
    const stage = await setStage(t)
    stage.wire.lend(await stage.serviceToken())
    const machine = await createMachine(stage)
    // An excused check makes the suite exit with 1, so its saved results decide.
    await machine.start(
      `conformance server --url ${stage.endpoint} --scenario ${scenario} --spec-version ${revision} --output-dir ~`,
    )
    t.diagnostic(judge(machine.home, scenario))
  })
}

await test('conformance: the authorization server', async (t) => {
  const stage = await setStage(t)
  const port = await getPort({ host: '127.0.0.1' })
  const registration = await fetch(`${stage.origin}/oauth/register`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ redirect_uris: [`http://127.0.0.1:${port}/callback`] }),
  })
  const client = z.object({ client_id: z.string() }).parse(await registration.json())

  const machine = await createMachine(stage)
  const suite = machine.start(
    `conformance authorization --url ${stage.origin} --resource ${stage.endpoint} --client-id=${client.client_id} --port ${port} --output-dir ~`,
  )
  for await (const line of suite) {
    if (line.startsWith(`${stage.origin}/oauth/authorize?`)) await fetch(await stage.approve(line))
  }
  for (const scenario of ['authorization-server-metadata-endpoint', 'authorization-code-grant'])
    t.diagnostic(judge(machine.home, scenario))
})
