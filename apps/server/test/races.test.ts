import { setImmediate as nextTurn } from 'node:timers/promises'
import { test } from 'tap'
import { commandLine } from './processes.ts'
import { clientOf, createWorld, eventsIn, reportOn, times } from './world.ts'

test('of 50 racing claims one wins, whether or not they share a grant', async (t) => {
  const world = await createWorld(t)
  const { recommendations } = await world.study({ report: reportOn('export', 'search') })
  const agents = await Promise.all(times(50, () => world.agent()))
  for (const [index, claimants] of [agents, times(50, () => agents[0])].entries()) {
    const outcomes = await Promise.all(claimants.map((agent) => agent.start(recommendations[index])))
    t.equal(outcomes.filter(({ runId }) => runId).length, 1)
    t.equal(outcomes.filter(({ status }) => status === 409).length, 49)
  }
  t.same([world.events('run.started').length, world.events('task.saved').length], [2, 2])
})

test('of 50 claims racing across two server processes one wins', async (t) => {
  const cli = commandLine(t)
  const { recommendations } = await cli.furnish()
  const [{ token }, ...servers] = await Promise.all([cli.token(), cli.serve(), cli.serve()])
  for (const recommendation of recommendations) {
    const outcomes = await Promise.all(
      times(50, (index) => clientOf(servers[index % 2].endpoint, token).start(recommendation)),
    )
    t.same(
      outcomes.filter(({ status }) => status !== 409).map(({ status }) => status),
      ['running'],
    )
  }
})

test("no report lands after its grant's revocation, whichever comes first", async (t) => {
  const world = await createWorld(t)
  const { recommendations } = await world.study({
    report: reportOn(...times(40, (index) => `part ${index}`)),
  })
  const orders = new Set()
  for (const [lead, recommendation] of recommendations.entries()) {
    const agent = await world.agent()
    const run = await agent.start(recommendation)
    // The revocation is held back by more turns of the event loop each time, so it sweeps past the report's whole way.
    const reporting = agent.report(run, 'running')
    if (lead === recommendations.length - 1) await reporting
    for (let turn = 0; turn < lead; turn++) await nextTurn()
    await world.revoke(agent)
    const outcome = await reporting

    const reported = world.events('run.reported').find(({ data }) => data.runId === run.runId)
    const revoked = world.events('grant.revoked').at(-1)
    if (reported) t.ok(reported.position < revoked.position && outcome.status === 'running')
    else t.equal(outcome.http, 401)
    orders.add(reported ? 'report first' : 'revocation first')
  }
  t.same(orders, new Set(['report first', 'revocation first']))
})

test("a revocation by the command line holds on the running server's very next request", async (t) => {
  const cli = commandLine(t)
  await cli.furnish()
  const server = await cli.serve()
  const { token, grantId } = await cli.token()
  const agent = clientOf(server.endpoint, token)
  t.equal(await agent.status(), 200)
  t.match(await cli.json('grant', 'list', 'acme'), [{ grantId }])
  await cli.json('grant', 'revoke', 'acme', grantId)
  t.equal(await agent.status(), 401)
  t.match(eventsIn(cli.dataDir, 'grant.revoked'), [{ actor: { kind: 'operator' } }])
})

test('of 50 simultaneous uses of one code, and of one refresh token, exactly one gets tokens', async (t) => {
  const world = await createWorld(t)
  const { exchange } = await world.consent()
  const exchanges = await Promise.all(times(50, () => exchange()))
  const client = await world.login()
  const refreshes = (await Promise.all(times(50, () => client.refresh()))).map(({ tokens }) => tokens)
  for (const answers of [exchanges, refreshes]) {
    t.equal(answers.filter(({ access_token }) => access_token).length, 1)
    t.equal(answers.filter(({ error }) => error === 'invalid_grant').length, 49)
  }
})

test('500 simultaneous calls from different grants, all with the same id, each get their own answer', async (t) => {
  const world = await createWorld(t)
  const { recommendations } = await world.study({
    report: reportOn(...times(500, (index) => `part ${index}`)),
  })
  const agents = await Promise.all(times(500, () => world.agent()))
  const runs = await Promise.all(agents.map((agent, index) => agent.start(recommendations[index])))
  const grantOfRun = new Map(world.events('run.started').map(({ data }) => [data.runId, data.grantId]))
  t.same(
    runs.map(({ runId }) => grantOfRun.get(runId)),
    agents.map(({ grantId }) => grantId),
  )

  const tasks = await Promise.all(agents.map((agent, index) => agent.task(runs[index])))
  t.same(
    tasks.map(({ snapshot, latestRun }) => [snapshot.text, latestRun.canReport]),
    times(500, (index) => [`Mend part ${index}.`, true]),
  )
})
