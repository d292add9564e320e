import { column, type Db, type Following, sql, unseal, type Unsealed } from '@throughline/event-log'
import { entriesOf, type Entry, isRefusal } from './entries.ts'

const insertParent = sql('INSERT OR REPLACE INTO audit_parents VALUES (?, ?, ?)')
const selectParent = sql<{ parent: string; isSame: number }>(
  'SELECT parent, is_same AS isSame FROM audit_parents WHERE id = ?',
)
const insertKeys = sql('INSERT INTO audit_keys (rowid, keys) VALUES (?, ?)')
const deleteKeys = sql('DELETE FROM audit_keys WHERE rowid = ?')
const noteDeletion = sql('INSERT OR IGNORE INTO audit_deletions VALUES (1)')
export const selectMatching = column<number>(
  'SELECT rowid FROM audit_keys WHERE audit_keys MATCH ? AND rowid >= ? AND rowid <= ? ORDER BY rowid DESC LIMIT ?',
)

/** Any text as one word of the index. */
export const keyOf = (kind: 'workspace' | 'id' | 'type', text: string | null): string =>
  kind.charAt(0) + (text ?? '').replaceAll(/[^a-z\d]/gi, '').toLowerCase()

export const [CALLS, READS, REFUSALS, CHANGES] = ['calls', 'reads', 'refusals', 'changes']

/** Gives an id with all that it belongs to: a run's task, that task's study, a grant's user. */
export function lineages(db: Db): (id: string) => string[] {
  const known = new Map<string, string[]>()
  const lineageOf = (id: string): string[] =>
    known.getOrInsertComputed(id, () => {
      const found = selectParent.get(db, id)
      return [keyOf('id', id), ...(found ? lineageOf(found.parent) : [])]
    })
  return lineageOf
}

/** A task is found by its recommendation, which has been read about since before there was a task. */
export function soughtFor(db: Db, id: string): string {
  const found = selectParent.get(db, id)
  return keyOf('id', found?.isSame ? found.parent : id)
}

/** Citations are left out: they are most of what calls name, and their study is named beside them. */
export function keysOf(entry: Entry, lineageOf: (id: string) => string[]): string[] {
  const { actor, caller, what, ids } = entry
  const kinds =
    caller === undefined ? [keyOf('type', what), CHANGES] : [CALLS, isRefusal(entry) ? REFUSALS : READS]
  return [
    ...kinds,
    ...[caller, actor?.userId, actor?.grantId, ...ids].flatMap((id) =>
      id?.includes('-') ? lineageOf(id) : [],
    ),
  ]
}

function noteParents(db: Db, event: Unsealed): void {
  if (event.type === 'grant.issued') insertParent.run(db, event.data.grantId, event.data.userId, 0)
  else if (event.type === 'run.started') insertParent.run(db, event.data.runId, event.data.taskId, 0)
  else if (event.type === 'task.saved')
    insertParent.run(db, event.data.taskId, event.data.recommendationId, 1)
  else if (event.type === 'report.published')
    for (const { recommendationId } of event.data.recommendations)
      insertParent.run(db, recommendationId, event.data.researchId, 0)
}

/** For each event, the words by which it is found. It holds ids and no text. */
export const keyIndex: Following = {
  version: 1,
  payloads: 'accesses',
  schema: `
    CREATE TABLE audit_parents (id TEXT PRIMARY KEY, parent TEXT NOT NULL, is_same INTEGER NOT NULL) STRICT, WITHOUT ROWID;
    CREATE VIRTUAL TABLE audit_keys USING fts5 (keys, content = '', contentless_delete = 1, detail = none, tokenize = ascii);
    CREATE TABLE audit_deletions (only INTEGER PRIMARY KEY) STRICT`,
  apply(db, record) {
    const event = unseal(record)
    const workspace = keyOf('workspace', event.workspaceId)
    if (event.type === 'payloads.erased' && event.data.accessesThrough !== undefined) {
      for (const position of selectMatching.all(
        db,
        `${workspace} ${CALLS}`,
        0,
        event.data.accessesThrough,
        -1,
      ))
        deleteKeys.run(db, position)
      noteDeletion.run(db)
    }
    if (event.type === 'access.recorded' && !event.payloads.accesses) return
    noteParents(db, event)
    const lineageOf = lineages(db)
    insertKeys.run(
      db,
      event.position,
      [workspace, ...new Set(entriesOf(event).flatMap((entry) => keysOf(entry, lineageOf)))].join(' '),
    )
  },
}
