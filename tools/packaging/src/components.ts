import { existsSync, readFileSync, realpathSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'

export interface Component {
  name: string
  version: string
  license: string
}

interface Manifest extends Component {
  dependencies?: Record<string, string>
  optionalDependencies?: Record<string, string>
}

export const manifestIn = (folder: string): Manifest =>
  JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))

/** The folders, by name, of some packages and of all that they depend on and that is installed for this platform. */
export function installedWith(
  names: readonly string[],
  from: string,
  found = new Map<string, string>(),
): Map<string, string> {
  for (const name of names) {
    const places = createRequire(join(from, 'package.json')).resolve.paths(name) ?? []
    const link = places.map((place) => join(place, name)).find((place) => existsSync(place))
    if (!link) {
      if (name in (manifestIn(from).optionalDependencies ?? {})) continue
      throw new Error(`${name} is not installed`)
    }
    const folder = realpathSync(link)
    if (found.has(name) && found.get(name) !== folder) throw new Error(`Two versions of ${name} are needed`)
    if (found.has(name)) continue
    const { dependencies, optionalDependencies } = manifestIn(folder)
    installedWith(Object.keys({ ...dependencies, ...optionalDependencies }), folder, found.set(name, folder))
  }
  return found
}
