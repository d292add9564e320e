import { setImmediate as nextTurn } from 'node:timers/promises'
import { test } from 'tap'
import { createAccessRecorder } from './recorder.ts'

const callerIn = (workspaceId) => ({
  workspaceId,
  actor: { kind: 'grant', grantId: `grant of ${workspaceId}` },
})

function recorderOn(isDown = () => false) {
  const [events, failures, written] = [[], [], Promise.withResolvers()]
  async function execute(command) {
    await nextTurn()
    if (isDown()) throw new Error('down')
    written.resolve(events.push(...command().events))
  }
  return {
    events,
    failures,
    written: written.promise,
    ...createAccessRecorder({ execute, now: () => 7 }, (error) => failures.push(error)),
  }
}

test('reads gather into one event for each workspace, which is written unasked', async (t) => {
  const { record, written, events } = recorderOn()
  for (const workspace of ['a', 'b', 'a']) record(callerIn(workspace), 'get_report', ['x', 'y'], 200)
  t.same(events, [])
  await written
  t.same(
    events.map(({ workspaceId, data }) => [workspaceId, data.count]),
    [
      ['a', 2],
      ['b', 1],
    ],
  )
  t.same(events[1].payloads.accesses, [[7, 'grant of b', 'get_report', 200, 'x y']])
})

test('a refusal that nothing else bounds is noted once a minute for each caller', async (t) => {
  const { recordOnce, close, events } = recorderOn()
  for (const workspace of ['a', 'a', 'b', 'a']) recordOnce(callerIn(workspace), 'mcp', 401)
  await close()
  t.same(
    events.map(({ data }) => data),
    [
      { count: 1, grantIds: [] },
      { count: 1, grantIds: [] },
    ],
  )
})

test('records that cannot be written are kept, and reads are refused once too many wait', async (t) => {
  let down = true
  const { record, requireRoom, close, events, failures } = recorderOn(() => down)
  for (let count = 0; count < 50_000; count++) {
    requireRoom()
    record(callerIn('a'), 'get_report', [], 200)
  }
  while (failures.length === 0) await nextTurn()
  t.throws(requireRoom, { status: 503 })

  down = false
  await close()
  t.equal(
    events.reduce((sum, { data }) => sum + data.count, 0),
    50_000,
  )
  t.doesNotThrow(requireRoom)
})
