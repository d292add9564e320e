import { isDeepStrictEqual } from 'node:util'
import { type Build, isOutdated, mayHoldErased, type Plugin } from '../builds.ts'
import type { Marks } from '../marks.ts'
import { isLoading, type Module } from './modules.ts'

/** One module and its builds, as they are and as they should be. */
export interface Standing {
  file: string
  /** Unknown for a module that has never loaded. */
  name: string | undefined
  isLoading: boolean
  /** Names the file. */
  fault: string | undefined
  /** The module, if it has loaded. */
  plugin: Plugin | undefined
  /** Those to keep: the last that has caught up, and the one that will take its place. */
  builds: Build[]
  /** The one of them that answers. */
  answering: Build | undefined
  /** The one that is the module's, which may be still to make. */
  wanted: Build | undefined
  /** Whether `wanted` exists and has the module's present code, or cannot. */
  isInStep: boolean
  spare: Build[]
}

/** Why tables that were built by one plug-in cannot go on under another. */
function conflict(built: Plugin, { schema, text, types }: Plugin): string | undefined {
  const added = types.find((type) => !built.types.includes(type))
  if (schema !== built.schema) return 'Its schema has changed'
  if (text !== built.text) return 'Its "text" has changed'
  return added && `It has a new handler, for "${added}"`
}

function standingOf(module: Module, own: Build[], marks: Marks): Standing {
  const { file, plugin } = module
  // Text that was scrubbed by an earlier roster may hold a name that is known by now.
  const isStale = (build: Build): boolean =>
    isOutdated(build, marks) || (build.plugin.text && build.isReady && build.marks.roster !== marks.roster)
  const sameVersion = own.filter(
    (build) => build.plugin.version === plugin?.version && !isOutdated(build, marks),
  )
  const latest = sameVersion.at(-1)
  const change = plugin && latest && conflict(latest.plugin, plugin)
  const fault = change
    ? `${change}, but its version is still ${plugin.version}. Raise the version, or run "throughline projection rebuild ${plugin.name}"`
    : module.fault
  const isSound = plugin !== undefined && fault === undefined
  const wanted = isSound ? sameVersion.findLast((build) => !isStale(build)) : own.at(-1)
  const answering = wanted?.isReady ? wanted : (own.findLast(({ isReady }) => isReady) ?? wanted)
  const builds = own.filter((build) => build === wanted || build === answering)
  return {
    file,
    name: (plugin ?? wanted?.plugin)?.name,
    isLoading: isLoading(module),
    fault: fault && `${file}: ${fault}`,
    plugin,
    builds,
    answering,
    wanted,
    isInStep: isSound ? isDeepStrictEqual(wanted?.plugin, plugin) : fault !== undefined,
    spare: isSound ? own.filter((build) => !builds.includes(build)) : [],
  }
}

/** A module that does not load keeps the builds that came from its file, which go on with the code that they have. */
export function survey(modules: readonly Module[], builds: readonly Build[], marks: Marks): Standing[] {
  const usable = builds.filter((build) => !mayHoldErased(build, marks))
  const loaded = new Set(modules.map(({ plugin }) => plugin?.name))
  return modules.map((module) => {
    const last = usable.findLast(({ plugin }) => plugin.file === module.file && !loaded.has(plugin.name))
    const name = (module.plugin ?? last?.plugin)?.name
    return standingOf(
      module,
      usable.filter(({ plugin }) => plugin.name === name),
      marks,
    )
  })
}
