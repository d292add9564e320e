import { createPasswordGate } from '@throughline/auth'
import { test } from 'tap'
import { createWorld, PASSWORD, times } from './world.ts'

const tally = async (calls) =>
  Object.entries(
    Object.groupBy(await Promise.allSettled(calls), ({ reason }) => reason?.message ?? 'done'),
  ).map(([outcome, all]) => `${all.length} ${outcome}`)

test('writes, reads and password checks each wait in a bounded queue, past which they get 503 and nothing is done', async (t) => {
  const world = await createWorld(t)
  const { store } = world.modules()
  let decided = 0
  const write = () => store.execute(() => ({ events: [], result: decided++ }))
  t.same([await tally(times(2500, write)), decided], [['2000 done', '500 The server is overloaded'], 2000])
  t.same(await tally(times(2500, store.view)), ['2000 done', '500 The server is overloaded'])

  const gate = createPasswordGate(world.auth())
  const guess = (index) =>
    gate.signIn({ email: `${index}@example.com`, password: PASSWORD, address: String(index) })
  t.same(await tally(times(200, guess)), [
    '128 The email or password is wrong',
    '72 The server is overloaded',
  ])
  t.same(await tally([write(), store.view(), gate.signIn({ ...world.owner, address: 'own' })]), ['3 done'])
})

test('a write that finds the queue full is answered at once, while the others still wait for the log', async (t) => {
  const world = await createWorld(t)
  const { store } = world.modules()
  const agent = await world.agent()
  const gate = Promise.withResolvers()
  const nothing = () => ({ events: [], result: undefined })
  const waiting = [
    store.executeAlone(() => gate.promise.then(() => nothing)),
    ...times(2000, () => store.execute(nothing)),
  ]
  const input = { runId: agent.grantId, status: 'running', summary: 'Busy' }
  const response = await agent.rpc('tools/call', { name: 'report_implementation', arguments: input })
  t.same(
    [response.status, response.headers.get('retry-after'), (await response.json()).error.message],
    [503, '1', 'The server is overloaded'],
  )
  gate.resolve()
  t.same(await tally(waiting), ['2001 done'])
})
