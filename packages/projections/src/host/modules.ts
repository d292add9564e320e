import { readdirSync, statSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { Plugin } from '../builds.ts'
import { type Child, type HostOptions, startChild } from './child.ts'

/** One file of the projections' folder. It has neither a plug-in nor a fault while it is being read. */
export interface Module {
  file: string
  plugin?: Plugin
  fault?: string
}

export const isLoading = ({ plugin, fault }: Module): boolean => !plugin && fault === undefined

interface Known extends Module {
  urls: string[]
  stamp: string
  child?: Child
  /** One that failed is read again after a while, since what it lacked may have come. */
  retry?: { pauseMs: number; at: number }
}

const isModule = (file: string): boolean =>
  /^[^._].*\.(?:js|mjs|ts)$/.test(file) && !/\.(?:test|spec|d)\.\w+$/.test(file)

function stampOfOne(url: string): string {
  try {
    const { ino, size, ctimeMs } = statSync(new URL(url))
    return `${ino} ${size} ${ctimeMs}`
  } catch (error) {
    // Loading it fails too, and then the fault is this file's alone.
    return String(error)
  }
}

const stampOf = (urls: readonly string[]): string => urls.map(stampOfOne).join()

const [FIRST_PAUSE_MS, LONGEST_PAUSE_MS] = [1000, 60_000]

/** Reads each module in a process of its own, and again when it or a file that it imports has changed. */
export function watchModules({ folder, entry, seconds }: HostOptions): {
  look(): Module[]
  close(): Promise<unknown>
} {
  const known = new Map<string, Known>()

  function inspect(module: Known): void {
    const [url = ''] = module.urls
    const before = stampOf([url])
    const child = (module.child = startChild(entry, { job: 'inspect', url, seconds }, (message) => {
      if (!('inspected' in message)) return
      const { code, outline, fault } = message.inspected
      Object.assign(module, { fault, plugin: outline && { ...outline, file: module.file, code } })
      module.urls = [...new Set([url, ...Object.keys(code.sources)])]
      if (stampOf([url]) === before) module.stamp = stampOf(module.urls)
      void child.stop()
    }))
    void child.ended.then(({ said, how }) => {
      if (isLoading(module)) module.fault = `It did not load. ${said ?? how}`
      const pauseMs = Math.min(2 * (module.retry?.pauseMs ?? FIRST_PAUSE_MS), LONGEST_PAUSE_MS)
      module.retry = module.plugin ? undefined : { pauseMs, at: performance.now() + pauseMs }
      module.child = undefined
      return undefined
    })
  }

  return {
    look() {
      const files = readdirSync(folder).filter(isModule).toSorted()
      for (const [file, { urls, stamp, child }] of known)
        if (!files.includes(file) || stampOf(urls) !== stamp) {
          void child?.stop()
          known.delete(file)
        }
      const modules = files.map((file) => {
        const urls = [pathToFileURL(join(folder, file)).href]
        const module = known.get(file) ?? { file, urls, stamp: stampOf(urls) }
        known.set(file, module)
        return module
      })
      const room = 2 * availableParallelism() - modules.filter(({ child }) => child).length
      for (const module of modules
        .filter(
          (each) => !each.child && (isLoading(each) || performance.now() > (each.retry?.at ?? Infinity)),
        )
        .slice(0, Math.max(0, room)))
        inspect(module)

      return modules.map(({ file, plugin, fault }) => {
        const nameOf = (each: Module): string | undefined => each.plugin?.name.toLowerCase()
        const twin =
          plugin && modules.find((other) => other.file !== file && nameOf(other) === nameOf({ file, plugin }))
        return twin
          ? { file, fault: `${twin.file} has the name ${plugin.name} too` }
          : { file, plugin, fault }
      })
    },
    close: () => Promise.all([...known.values()].flatMap(({ child }) => child?.stop() ?? [])),
  }
}
