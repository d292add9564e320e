import { test } from 'tap'
import { crossings } from './borders.ts'

const file = 'packages/tasks/src/runs/commands.ts'

test('a module may use the log, the events, its own files and its own tables', async (t) => {
  const source = `import { sql } from '@throughline/event-log'
    import { work } from '../tasks/work.ts'
    sql('SELECT 1 FROM tasks_runs JOIN tasks_work')`
  t.same(crossings(file, source), [])
})

test('every way across a border is reported', async (t) => {
  for (const [source, fault] of [
    ["import { x } from '@throughline/auth'", /is not open to packages\/tasks/],
    ["import type { X } from '@throughline/research'", /is not open/],
    ["await import('@throughline/auth')", /is not open/],
    ["export * from '../../../auth/src/index.ts'", /outside its package/],
    ["import { x } from '@throughline/events/src/event.ts'", /past a package's index/],
    ["sql('SELECT 1 FROM auth_grants')", /another module's table/],
    ["sql('select 1 from tasks_work join\n research_texts')", /another module's table/],
    ['CREATE TABLE runs (id TEXT)', /does not carry its module's name/],
  ]) {
    t.match(crossings(file, source), [fault], source)
  }
  t.match(crossings('packages/new/src/index.ts', ''), [/has no borders yet/])
})
