// Logs the MCP SDK's client in and completes a run. It is a process of its own, so that it can be given a certificate to trust.
import { logIn } from '../../../apps/server/src/index.ts'
import { PASSWORD } from '../../../apps/server/test/world.ts'

const agent = await logIn(process.argv[2], { email: 'owner@example.com', password: PASSWORD }, 'Over TLS')
const { items } = await agent.call('list_implementation_tasks', { status: 'open' })
const { recommendationId, sourceVersion } = items[0]
const { runId } = await agent.call('start_implementation', {
  recommendationId,
  sourceVersion,
  plan: 'A plan',
})
console.log(
  JSON.stringify(await agent.call('report_implementation', { runId, status: 'succeeded', summary: 'Done' })),
)
await agent.client.close()
