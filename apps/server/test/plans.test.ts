// Reads the plan of every statement that the modules hold. There are no statistics, so a plan is the same at any size.
import { join } from 'node:path'
import { STATEMENTS } from '@throughline/event-log'
import Database from 'better-sqlite3'
import t, { test } from 'tap'
import { createWorld } from './world.ts'

/** Tables of one row, or of a few for each person, workspace or piece of unfinished work. */
const SMALL = new RegExp(
  `^(?:log_\\w+|\\w+_(?:revision|marks|counts|contexts|retention|deletions|open_imports)|auth_(?:users|members|workspaces|groups|invitations|setup|erasures))$`,
)

/** Indexes that give a page in its order, so that a LIMIT ends the reading. */
const IN_ORDER = [
  'events',
  'auth_live_grants_by_workspace',
  'research_activity_by_workspace',
  'research_enrolments_in_order',
  'research_erasures_of_people',
  'research_studies',
  'research_studies_by_status',
  'tasks_history_milestones',
  'tasks_runs_blocked',
  'tasks_runs_by_staleness',
  'tasks_work_by_status',
  'tasks_work_in_order',
]

const EXCUSED = {
  'an erasure searches its whole workspace, on another thread':
    /= \+@participantId OR research_id = \+@researchId/,
  'an export reads the whole log': /FROM audit_erasures/,
  'it reads one end of an index':
    /^SELECT max\(\w+\) FROM \w+ WHERE workspace_id = \+\?(?: AND participant_id IS NOT NULL)?$/,
  'its index holds only what is unfinished': /FROM research_erasures WHERE pending/,
  'it reads only what it deletes': /^DELETE FROM \w+ WHERE expires_at <= \+\?$/,
  'its range is one word': /phrase >= value AND phrase < value/,
}

const world = await createWorld(t)
const db = new Database(join(world.dataDir, 'read-models.db'), { readonly: true })
t.teardown(() => db.close())
for (const name of ['log', 'audit-index'])
  db.prepare('ATTACH ? AS ?').run(join(world.dataDir, `${name}.db`), name)

function planOf(statement) {
  const bare = statement.replaceAll(/\+(?:\?|@\w+)/g, '+?')
  return db
    .prepare(`EXPLAIN QUERY PLAN ${bare}`)
    .all(Array.from(bare.matchAll(/\+\?/g), () => 1))
    .map(({ detail }) => detail)
}

/** The steps that read all of a table that grows, or all of one workspace's part of it. */
function scansIn(statement) {
  const plan = planOf(statement)
  const isPage = /ORDER BY [^()]* LIMIT/.test(statement) && !plan.some((step) => step.includes('TEMP B-TREE'))
  return plan.filter((step) => {
    const [, verb, alias, how] = /^(SCAN|SEARCH) (\w+)(.*)/.exec(step) ?? []
    const table =
      new RegExp(`(?:FROM|JOIN) (\\w+)(?:\\([^)]*\\))? (?:AS )?${alias}\\b`).exec(statement)?.[1] ?? alias
    if (!verb || alias === 'CONSTANT' || table === 'json_each' || SMALL.test(table)) return false
    if (how.includes('VIRTUAL TABLE')) return !/:.*[M=]/.test(how)
    const isWide =
      verb === 'SCAN' ||
      /AUTOMATIC|^[^(]*$|\((?:workspace_id=\?(?: AND status=\?)?|\w+[<>]\?)(?: AND \w+[<>]\?)*\)/.test(how)
    // The ids of one event's rows.
    const isRange = /\b((?:text_)?id) >= \+\? AND \1 < \+\?/.test(statement)
    return isWide && !isRange && !(isPage && IN_ORDER.includes(/INDEX (\w+)/.exec(how)?.[1] ?? table))
  })
}

const triggers = db.prepare("SELECT sql FROM sqlite_schema WHERE type = 'trigger'").pluck().all()
const inTriggers = triggers.flatMap((sql) =>
  /BEGIN(.*);\s*END$/s
    .exec(sql)[1]
    .replaceAll(/\b(?:old|new)\.\w+/g, '+?')
    .split(';'),
)

// These two tables exist only on one connection, or in a backup.
const statements = [...STATEMENTS, ...inTriggers]
  .map((each) => each.replaceAll(/\s+/g, ' ').trim())
  .filter((each) => !/log_seal|log_label/.test(each))

test('no statement scans a table that grows, but for a few with a reason', async (t) => {
  const scanning = statements.filter((statement) => scansIn(statement).length > 0)
  const reasonsFor = (statement) => Object.keys(EXCUSED).filter((reason) => EXCUSED[reason].test(statement))
  t.same(
    scanning.filter((statement) => reasonsFor(statement).length === 0).map((each) => [each, scansIn(each)]),
    [],
  )
  t.same(new Set(scanning.flatMap(reasonsFor)), new Set(Object.keys(EXCUSED)), 'each reason is needed')
})

test('a scan is found, however it is hidden', async (t) => {
  for (const statement of [
    'SELECT * FROM tasks_history WHERE body = +?',
    'SELECT count(*) FROM research_studies s WHERE s.workspace_id = +?',
    'SELECT * FROM research_studies WHERE workspace_id = +? ORDER BY updated_at LIMIT 5',
    'SELECT * FROM tasks_history h WHERE h.position > +?',
    'SELECT * FROM research_search',
    'SELECT * FROM events WHERE payloads = +? LIMIT 1',
    'SELECT * FROM events WHERE position > +? AND position < +?',
  ])
    t.equal(scansIn(statement).length, 1, statement)
})

test('every index is used, so no statement passes over the one that was made for it', async (t) => {
  const plans = statements.flatMap(planOf).join(' ')
  const indexes = db
    .prepare("SELECT name FROM sqlite_schema WHERE type = 'index' AND sql IS NOT NULL")
    .pluck()
    .all()
  t.same(
    indexes.filter((name) => !plans.includes(`INDEX ${String(name)} `)),
    [],
  )
})
