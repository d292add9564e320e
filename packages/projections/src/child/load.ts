import { registerHooks } from 'node:module'
import { extname } from 'node:path'
import type { Code } from '../builds.ts'
import { checked } from '../public/check.ts'
import type { Projection } from '../public/definition.ts'

const API = new URL(import.meta.url.endsWith('.ts') ? '../public/index.ts' : 'projection.js', import.meta.url)
  .href

/** An error, with the place in the plug-in's folder where it arose. */
export function describe(error: unknown, url: string): string {
  if (!(error instanceof Error)) return String(error).slice(0, 1000)
  const folder = RegExp.escape(new URL('.', url).href)
  const [, place] =
    new RegExp(String.raw`${folder}(?!.*node_modules)(\S+?:\d+)`).exec(error.stack ?? '') ?? []
  const message = error.name === 'Error' ? error.message : String(error)
  return message.slice(0, 1000) + (place ? ` (at ${decodeURI(place)})` : '')
}

/** Imports a plug-in. Local files come from `code.sources` if they are there, and are otherwise added to it. */
export async function load({ url: entry, sources }: Code): Promise<Projection> {
  // Loaded beforehand, so that it is never taken for one of the plug-in's own files.
  await import(API)
  const hooks = registerHooks({
    resolve(specifier, context, next) {
      // It needs no node_modules beside the plug-in, and is always the running server's.
      if (specifier === 'throughline/projection') return { url: API, shortCircuit: true }
      const url = /^(?:\.|file:)/.test(specifier) ? URL.parse(specifier, context.parentURL)?.href : undefined
      return url && (url === entry || sources[url]) ? { url, shortCircuit: true } : next(specifier, context)
    },
    load(url, context, next) {
      const kept = sources[url]
      if (kept) return { ...kept, shortCircuit: true }
      const isLocal = url === entry || (url.startsWith('file:') && !url.includes('/node_modules/'))
      // A plug-in's files are ES modules, whatever a package.json above them says.
      const forced = isLocal && { '.ts': 'module-typescript', '.js': 'module' }[extname(url)]
      const loaded = next(url, forced ? { ...context, format: forced } : context)
      const { format, source } = loaded
      if (isLocal && source && format && !format.startsWith('commonjs'))
        sources[url] = {
          format,
          source: typeof source === 'string' ? source : new TextDecoder().decode(source),
        }
      return loaded
    },
  })
  try {
    return checked((await import(entry)).default)
  } finally {
    hooks.deregister()
  }
}
