import { test } from 'tap'
import { violationsIn } from './checker.ts'

const actor = { grantId: 'g' }
const tokens = (type, generation) => ({
  type,
  actor,
  data: { grantId: 'g', generation },
  payloads: { credential: { value: { access: `access ${generation}` } } },
})
const started = (runId) => ({
  type: 'run.started',
  actor,
  data: { taskId: 't', runId },
  payloads: { plan: { value: { text: `plan ${runId}` } } },
})
const reported = (text, by = actor) => ({
  type: 'run.reported',
  actor: by,
  data: { taskId: 't', runId: 'r', status: 'running' },
  payloads: { report: { value: { text } } },
})
const revoked = { type: 'grant.revoked', actor, data: { grantId: 'g' }, time: new Date(5).toISOString() }
const done = (more) => ({ outcome: 'done', http: 200, grantId: 'g', began: 0, ended: 1, ...more })

const EVENTS = [tokens('code.redeemed', 1), started('r'), reported('one')]
const HISTORY = [done({ secret: 'code', mark: 'access 1' }), done({ mark: 'plan r' }), done({ mark: 'one' })]
const chained = (events) =>
  events.map((event, index) => ({ position: index + 1, hash: index + 1, previous: index, ...event }))

test('a sound history passes, whether or not a write with no answer was stored', async (t) => {
  const history = [...HISTORY, ...['two', 'three'].map((mark) => done({ mark, outcome: 'unknown' }))]
  t.same(violationsIn(history, chained([...EVENTS, reported('two'), revoked])), [])
})

test('each kind of violation is found', async (t) => {
  for (const [expected, entries, events] of [
    ['lost', [done({ mark: 'two' })], []],
    ['doubled', [], [reported('one')]],
    ['refused, yet stored', [done({ mark: 'two', outcome: 'refused' })], [reported('two')]],
    ['broken chain', [], [{ ...revoked, previous: 'another' }]],
    ['a second live run', [], [started('s')]],
    [
      'on a run that is not live',
      [],
      [{ ...reported('two'), data: { taskId: 't', runId: 'r', status: 'failed' } }, reported('three')],
    ],
    ['by another grant', [], [reported('two', { grantId: 'h' })]],
    ["after its grant's revocation", [], [revoked, reported('two')]],
    ['wrongly refused', [done({ outcome: 'refused', http: 401 })], [revoked]],
    ['wrongly refused', [done({ outcome: 'refused', http: 400, secret: 'code' })], []],
    ['wrongly refused', [done({ outcome: 'unknown', http: 500 })], []],
    ['used twice', [done({ secret: 'code' })], []],
    ['more tokens than secrets', [], [tokens('token.refreshed', 2)]],
    ['two successors of one secret', [done({ secret: 'refresh' })], [tokens('token.refreshed', 3)]],
    ["accepted after the revocation's answer", [done({ revokes: true }), done({ began: 2 })], [revoked]],
  ]) {
    const found = violationsIn(HISTORY.concat(entries), chained(EVENTS.concat(events)))
    t.same(
      found.map((violation) => violation.split(':')[0]),
      [expected],
    )
  }
})
