import type { Db, Sql } from './sqlite.ts'

/** Remembers up to `most` things that were found, for as long as the snapshot that asks shows the same revision. */
export function untilChanged<Found>(
  selectRevision: Sql<number>,
  most: number,
): (db: Db, key: string, find: () => Found) => Found {
  const memories = new WeakMap<Db, { revision: number | undefined; found: Map<string, Found> }>()
  return (db, key, find) => {
    // A writer's changes may yet be undone, and their revision given again.
    if (!db.readonly) return find()
    const revision = selectRevision.get(db)
    let memory = memories.get(db)
    if (!memory || memory.revision !== revision) memories.set(db, (memory = { revision, found: new Map() }))
    let found = memory.found.get(key)
    if (found === undefined && (found = find()) !== undefined) {
      if (memory.found.size >= most) memory.found.clear()
      memory.found.set(key, found)
    }
    return found
  }
}
