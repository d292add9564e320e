import t, { test } from 'tap'
import { until } from '../../../apps/server/test/world.ts'
import { startCluster } from './cluster.ts'

const REVOCATIONS = 1000
const cluster = await startCluster(t, { size: 1 })

/** How many calls another node accepts, each sent once the first node has answered its grant's revocation. */
async function acceptedAfterRevocation(t, env) {
  const other = await cluster.node(env)
  const [admin, ...grants] = await cluster.tokens(1 + REVOCATIONS)
  await other.start()
  const statuses = { before: new Set(), revocation: new Set(), after: [] }
  await until(async () => (await other.agent(admin).status()) === 200)
  for (const grant of grants) {
    const call = async () => (await other.agent(grant).call('list_researches')).http ?? 200
    statuses.before.add(await call())
    statuses.revocation.add(
      (await cluster.nodes[0].rest(admin)('DELETE', `/connections/${grant.grantId}`)).http,
    )
    statuses.after.push(await call())
  }
  await other.stop()
  t.same(
    [
      ...statuses.before,
      ...statuses.revocation,
      ...statuses.after.filter((status) => status !== 200 && status !== 401),
    ],
    [200, 200],
  )
  const accepted = statuses.after.filter((status) => status === 200).length
  t.comment(`${accepted} of ${statuses.after.length} calls were accepted`)
  return accepted
}

test('with no NATS, no revocation on one node is followed by an accepted call on another', async (t) => {
  t.equal(await acceptedAfterRevocation(t), 0)
})

test('some are, once the head check is taken out', async (t) => {
  const NODE_OPTIONS = `--import ${import.meta.resolve('./without-head-check.js')}`
  t.not(await acceptedAfterRevocation(t, { NODE_OPTIONS }), 0)
})
