// One small projection, and commands for it.
import { randomUUID } from 'node:crypto'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { draft, OPERATOR } from '@throughline/events'
import { openDataFolder } from '../src/data-folder.ts'
import { column, sql } from '../src/sqlite.ts'

const insert = sql('INSERT INTO titles VALUES (?, ?)')
const titles = column('SELECT title FROM titles ORDER BY position')
export const projection = {
  name: 'titles',
  version: 1,
  schema: 'CREATE TABLE titles (position INTEGER PRIMARY KEY, title TEXT)',
  on: {
    'task.written'(db, { position, payloads }) {
      insert.run(db, position, payloads.task?.title ?? null)
      if (payloads.task?.title === 'poison') throw new Error('poisoned')
    },
  },
}

export const WORKSPACES = [randomUUID(), randomUUID(), randomUUID()]
export const written = (title, workspaceId = WORKSPACES[0]) =>
  draft(
    { actor: OPERATOR, workspaceId },
    'task.written',
    { taskId: randomUUID(), severity: null },
    { task: { title, text: '' } },
  )
export const write = (store, ...each) =>
  store.execute((db) => ({ events: each.map((title) => written(title)), result: titles.all(db) }))
export const seen = async (store) => titles.all(await store.view())

export function folderFor(t) {
  const folder = mkdtempSync(join(tmpdir(), 'throughline-log-'))
  t.teardown(() => rmSync(folder, { recursive: true }))
  return folder
}

export const modelling = { projections: [projection] }

export async function open(t, storage, { clock = Date.now, projections = [projection] } = {}) {
  const store = await openDataFolder(storage, { projections }, clock)
  t.teardown(() => store.close())
  return store
}

/** The storage, once it holds three events and is closed. */
export async function filled(storage) {
  const store = await openDataFolder(storage, modelling, Date.now)
  await write(store, 'a', 'b', 'c')
  await store.close()
  return storage
}
