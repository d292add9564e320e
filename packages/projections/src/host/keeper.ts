import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { isSqliteError } from '@throughline/event-log'
import Database from 'better-sqlite3'
import {
  type Build,
  buildsIn,
  createBuild,
  destroy,
  destroyErased,
  foldersIn,
  noteTrouble,
  replaceCode,
  rootIn,
  troubleIn,
} from '../builds.ts'
import type { Marks } from '../marks.ts'
import { type Child, type HostOptions, startChild } from './child.ts'
import type { Standing } from './survey.ts'

/** Makes and destroys builds, and keeps a process following each. Of all processes on a data folder, one does this at a time. */
export interface Keeper {
  /** Gives whether it changed any build. */
  arrange(standings: readonly Standing[], marks: Marks): boolean
  follow(builds: readonly Build[]): void
  wake(build: Build): void
  close(): Promise<void>
}

interface Following {
  build: Build
  child: Child | undefined
  failures: number
  notBefore: number
}

const [FIRST_PAUSE_MS, LONGEST_PAUSE_MS] = [200, 30_000]

/** Undefined while another process is the keeper. The system frees the lock however its holder ends. */
function takeLock(dataDir: string): Database.Database | undefined {
  mkdirSync(rootIn(dataDir), { recursive: true, mode: 0o700 })
  const lock = new Database(join(rootIn(dataDir), 'keeper.lock'), { timeout: 0 })
  try {
    return lock.exec('BEGIN EXCLUSIVE')
  } catch (error) {
    lock.close()
    if (isSqliteError(error, 'SQLITE_BUSY')) return undefined
    throw error
  }
}

export function becomeKeeper({ dataDir, database, entry, seconds }: HostOptions): Keeper | undefined {
  const lock = takeLock(dataDir)
  if (!lock) return undefined
  const whole = new Set(buildsIn(dataDir).map(({ folder }) => folder))
  for (const folder of foldersIn(dataDir)) if (!whole.has(folder)) destroy(folder)
  const followings = new Map<string, Following>()
  const stopping = new Set<Promise<unknown>>()

  function start(following: Following): void {
    const { folder, plugin } = following.build
    const startedAt = performance.now()
    const child = (following.child = startChild(entry, {
      job: 'follow',
      code: plugin.code,
      folder,
      storage: { dataDir, database },
      seconds,
    }))
    void child.ended
      .then(({ said, how }) => {
        if (followings.get(folder) !== following) return undefined
        following.failures = performance.now() - startedAt > LONGEST_PAUSE_MS ? 0 : following.failures + 1
        following.notBefore =
          performance.now() + Math.min(FIRST_PAUSE_MS * 2 ** following.failures, LONGEST_PAUSE_MS)
        following.child = undefined
        return (
          said === undefined &&
          !troubleIn(folder)?.position &&
          noteTrouble(folder, { position: null, error: how })
        )
      })
      // On a full disk even the note fails. The lag then shows that something is wrong.
      .catch(() => undefined)
  }

  function follow(builds: readonly Build[]): void {
    for (const [folder, { build, child }] of followings) {
      if (
        builds.some(
          (each) => each.folder === folder && isDeepStrictEqual(each.plugin.code, build.plugin.code),
        )
      )
        continue
      followings.delete(folder)
      const stopped = child?.stop().finally(() => stopped && stopping.delete(stopped))
      if (stopped) stopping.add(stopped)
    }
    for (const build of builds) {
      const following = followings.get(build.folder) ?? { build, child: undefined, failures: 0, notBefore: 0 }
      followings.set(build.folder, following)
      if (!following.child && performance.now() >= following.notBefore) start(following)
    }
  }

  return {
    arrange(standings, marks) {
      if (destroyErased(dataDir, marks)) return true
      const spares = standings.flatMap(({ spare }) => spare)
      for (const { folder } of spares) destroy(folder)
      const behind = standings.filter(({ plugin, isInStep }) => plugin && !isInStep)
      for (const { plugin, wanted, builds } of behind) {
        if (plugin && wanted) replaceCode(wanted, plugin)
        else if (plugin) createBuild(dataDir, { plugin, marks, number: (builds.at(-1)?.number ?? 0) + 1 })
      }
      return spares.length + behind.length > 0
    },
    follow,
    wake: ({ folder }) => followings.get(folder)?.child?.send({ wake: true }),
    async close() {
      follow([])
      await Promise.all(stopping)
      lock.close()
    },
  }
}
