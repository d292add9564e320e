// A build is one projection's tables at one version, in a folder of its own. All that processes tell one another
// about it is in that folder too, so removing the folder leaves nothing, and lets nobody write there again.
import { randomBytes } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { readFollower } from '@throughline/event-log'
import { readJson, unlessGone, writeJson } from './files.ts'
import type { Marks } from './marks.ts'
import type { Outline } from './public/check.ts'

/** A module with the local files that it imports, so that an old version can run after its file has changed. */
export interface Code {
  url: string
  sources: Record<string, { format: string; source: string }>
}

export interface Plugin extends Outline {
  /** Its name within the projections' folder. */
  file: string
  code: Code
}

export interface Trouble {
  /** The event on which it halted. Null for a failure that is tried again unasked. */
  position: number | null
  error: string
}

interface Plan {
  plugin: Plugin
  marks: Marks
  /** Later builds of a projection have higher numbers. */
  number: number
}

export interface Build extends Plan {
  folder: string
  /** It has caught up with the log once. */
  isReady: boolean
  trouble: Trouble | undefined
}

export const rootIn = (dataDir: string): string => join(dataDir, 'projections')
export const databaseIn = (folder: string): string => join(folder, 'projection.db')
const planIn = (folder: string): string => join(folder, 'module.json')

export const positionOf = ({ folder }: Build): number =>
  readFollower(databaseIn(folder), (_, position) => position) ?? 0

export const troubleIn = (folder: string): Trouble | undefined => readJson(join(folder, 'trouble.json'))
export const noteTrouble = (folder: string, trouble: Trouble): void =>
  writeJson(join(folder, 'trouble.json'), trouble)

/** Gives whether the build has yet to act on the operator's retry at this position, and notes that it now does. */
export function takeRetry(folder: string, position: number): boolean {
  const file = join(folder, 'retried.json')
  if ((readJson<number>(file) ?? 0) >= position) return false
  writeJson(file, position)
  return true
}

export const clearTrouble = (folder: string): void => rmSync(join(folder, 'trouble.json'), { force: true })
export const markReady = (folder: string): void => writeJson(join(folder, 'ready'), true)
export const destroy = (folder: string): void =>
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 })

export const foldersIn = (dataDir: string): string[] =>
  (unlessGone(() => readdirSync(rootIn(dataDir), { withFileTypes: true })) ?? [])
    .filter((entry) => entry.isDirectory() && /\.v\d+\.[\da-f]{8}$/.test(entry.name))
    .map(({ name }) => join(rootIn(dataDir), name))

/** Oldest first. */
export const buildsIn = (dataDir: string): Build[] =>
  foldersIn(dataDir)
    .flatMap((folder) => {
      const plan = readJson<Plan>(planIn(folder))
      if (!plan) return []
      return { ...plan, folder, isReady: existsSync(join(folder, 'ready')), trouble: troubleIn(folder) }
    })
    .toSorted((one, other) => one.number - other.number)

export function createBuild(dataDir: string, plan: Plan): void {
  const { name, version } = plan.plugin
  const folder = join(rootIn(dataDir), `${name}.v${version}.${randomBytes(4).toString('hex')}`)
  mkdirSync(folder, { mode: 0o700 })
  writeJson(planIn(folder), plan)
}

export const replaceCode = ({ folder, marks, number }: Build, plugin: Plugin): void =>
  writeJson(planIn(folder), { plugin, marks, number } satisfies Plan)

/** The operator has asked for another. */
export const isOutdated = ({ plugin: { name }, marks }: Build, present: Marks): boolean =>
  new Map(marks.outdated).get(name) !== new Map(present.outdated).get(name)

export const mayHoldErased = ({ plugin, marks }: Build, present: Marks): boolean =>
  plugin.text && marks.erasure !== present.erasure

/** Replaces each build that may hold erased text by an empty one with the same code. Gives whether there was any. */
export function destroyErased(dataDir: string, present: Marks): boolean {
  const builds = buildsIn(dataDir).filter((build) => mayHoldErased(build, present))
  for (const { folder, plugin, number } of builds) {
    destroy(folder)
    createBuild(dataDir, { plugin, number, marks: present })
  }
  return builds.length > 0
}

export const removeBuilds = (dataDir: string): void => destroy(rootIn(dataDir))
