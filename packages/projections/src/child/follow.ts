import {
  type Db,
  isSqliteError,
  LogUnavailable,
  openFollower,
  readDataFolder,
  unseal,
} from '@throughline/event-log'
import { clearTrouble, databaseIn, markReady, noteTrouble, takeRetry, troubleIn } from '../builds.ts'
import { lastRetryOf, skipsOf } from '../marks.ts'
import { publicEventOf, type Scrub } from '../public-event.ts'
import type { Projection } from '../public/definition.ts'
import { apply } from '../public/run.ts'
import { describe } from './load.ts'
import { IDLE, type Order } from './orders.ts'

export type ScrubText = (db: Db, ...rest: Parameters<Scrub>) => string

const MOST_STATEMENTS = 500

/** Handlers prepare a statement for each event, which costs more than running it. One that only writes has no modes, and can be shared. */
function shareStatements(db: Db): void {
  const prepare = db.prepare.bind(db)
  const shared = new Map<string, ReturnType<typeof prepare>>()
  Object.assign(db, {
    prepare(source: string) {
      const known = shared.get(source)
      if (known) return known
      const statement = prepare(source)
      if (!statement.reader && shared.size < MOST_STATEMENTS) {
        // Binding is for good, so it is done to a copy.
        statement.bind = (...values) => prepare(source).bind(...values)
        shared.set(source, statement)
      }
      return statement
    },
  })
}

const isOfStorage = (error: unknown): boolean =>
  error instanceof LogUnavailable ||
  ['SQLITE_FULL', 'SQLITE_IOERR', 'SQLITE_BUSY'].some((code) => isSqliteError(error, code))

/** Keeps a build up to date, for as long as the process lives. */
export async function follow(
  projection: Projection,
  { folder, storage, code }: Order & { job: 'follow' },
  { at, scrubText, nap }: { at: Float64Array; scrubText: ScrubText | undefined; nap: () => Promise<unknown> },
): Promise<never> {
  const { on, schema, version, text } = projection
  const { log, readModels } = await readDataFolder(storage)
  const scrub: Scrub | undefined = scrubText && ((...rest) => scrubText(readModels, ...rest))
  const handles = (type: string): boolean => '*' in on || type in on
  const withAccesses = handles('access.recorded')
  let skips = new Set<number>()
  /** The last event that a handler was given. */
  let latest = 0

  const follower = await openFollower(databaseIn(folder), log, {
    schema,
    version,
    payloads: text ? (withAccesses ? 'all' : 'texts') : withAccesses ? 'accesses' : 'none',
    apply(db, record) {
      if (!handles(record.type) || skips.has(record.position)) return
      const event = publicEventOf(unseal(record), scrub)
      at[0] = latest = record.position
      apply(on, db, event)
      at[0] = IDLE
    },
  })
  shareStatements(follower.db)

  /** A fault that shows only at a commit is traced to its event by committing them one by one. */
  async function catchUp(through: number): Promise<void> {
    try {
      await follower.catchUp({ through })
    } catch (error) {
      if (at[0] !== IDLE || isOfStorage(error) || latest <= follower.position()) throw error
      for (let next = follower.position() + 1, end = latest; next <= end; next++)
        await follower.catchUp({ through: next }).catch((again: unknown) => {
          if (latest === next && !isOfStorage(again)) at[0] = next
          throw again
        })
      await catchUp(through)
    }
  }

  for (let isReady = false; ; await nap()) {
    if (takeRetry(folder, lastRetryOf(readModels, projection.name))) clearTrouble(folder)
    const trouble = troubleIn(folder)
    skips = new Set(skipsOf(readModels, projection))
    const halt = trouble?.position && !skips.has(trouble.position) ? trouble.position : Infinity
    if (trouble?.position && halt === Infinity) clearTrouble(folder)
    try {
      // A throw undoes its whole transaction, so the events before it are applied once more.
      await catchUp(halt - 1)
    } catch (error) {
      const [position = IDLE] = at
      at[0] = IDLE
      if (error instanceof LogUnavailable) continue
      if (position === IDLE || isOfStorage(error)) throw error
      const aside = isSqliteError(error, 'SQLITE_CONSTRAINT_FOREIGNKEY')
        ? '. A handler that commits gets this error too'
        : ''
      noteTrouble(folder, { position, error: describe(error, code.url) + aside })
      continue
    }
    if (trouble?.position === null) clearTrouble(folder)
    if (!isReady && (isReady = halt === Infinity)) markReady(folder)
  }
}
