import { test } from 'tap'
import { given, Type } from './index.ts'

const sound = {
  name: 'claims',
  version: 1,
  schema: 'CREATE TABLE projections_claims (run TEXT, plan TEXT) -- and a last remark',
  on: {
    'run.started': (db, { data, payloads }) =>
      db.prepare('INSERT INTO projections_claims VALUES (?, ?)').run(data.runId, payloads.plan?.text),
  },
  queries: { all: { run: (db) => db.prepare('SELECT * FROM projections_claims').all() } },
}
const started = [{ type: 'run.started', data: { runId: 'r' }, payloads: { plan: { text: 'A plan' } } }]

test('as in the server, text reaches only a projection that asks for it, and a wrong expectation throws', async (t) => {
  t.same(given(sound, started).query('all'), [{ run: 'r', plan: null }])
  t.same(given({ ...sound, text: true }, started).query('all'), [{ run: 'r', plan: 'A plan' }])
  t.throws(() => given(sound, started).thenQuery('all', []), { name: 'AssertionError' })
  t.throws(() => given(sound, [{ type: 'run.startd' }]), /no event type/)
})

test('each fault of a definition is named', async (t) => {
  const run = () => null
  for (const [change, message] of [
    [{ name: '../up' }, /^name must be a letter, then/],
    [{ version: '1' }, /^version must be a whole number/],
    [{ schema: 'CREATE TABEL x' }, /^Its schema does not run: .*TABEL/],
    [{ query: {} }, /^query is not a known field/],
    [{ on: { 'run.started': 'INSERT' } }, /^on\.run\.started must be a function/],
    [{ on: { async 'run.started'() {} } }, /must not be async/],
    [{ queries: { all: { run, role: 'boss' } } }, /^queries\.all\.role must be one of: viewer/],
    [{ queries: { all: { run, input: Type.String() } } }, /must be made by Type\.Object/],
    [{ queries: { 'a/b': { run } } }, /^The name of the query "a\/b" must be/],
  ])
    t.throws(() => given(Object.assign({}, sound, change), []), { message })
})
