import { posix } from 'node:path'

const SHARED = ['events', 'event-log']
const MODULES = ['auth', 'research', 'tasks', 'audit', 'projections']

/** For each place, the workspace packages that it may import. */
const MAY_IMPORT: Record<string, readonly string[]> = {
  'packages/events': [],
  'packages/importers': [],
  'packages/event-log': ['events'],
  ...Object.fromEntries(MODULES.map((name) => [`packages/${name}`, SHARED])),
  'packages/mcp-gateway': [...SHARED, ...MODULES],
  'apps/console': [...SHARED, ...MODULES, 'importers'],
  'apps/server': [...SHARED, ...MODULES, 'importers', 'mcp-gateway', 'console'],
}

/** A table's name begins with its owner's. */
const TABLE_PREFIXES: Record<string, string> = {
  'event-log': 'log',
  ...Object.fromEntries(MODULES.map((name) => [name, name])),
}

const IMPORT = /\b(?:from|import)\s*\(?\s*['"]([^'"]+)['"]/g
const TABLE = new RegExp(
  String.raw`\b(?:FROM|JOIN|INTO|UPDATE|TABLE)\s+(${Object.values(TABLE_PREFIXES).join('|')})_\w+`,
  'gi',
)

function importFault(path: string, place: string, specifier: string): string | undefined {
  if (specifier.startsWith('.')) {
    return posix.join(posix.dirname(path), specifier).startsWith(`${place}/`)
      ? undefined
      : 'reaches outside its package'
  }
  const [scope, name = '', inner] = specifier.split('/')
  if (scope !== '@throughline') return undefined
  if (inner !== undefined) return "goes past a package's index"
  return MAY_IMPORT[place]?.includes(name) ? undefined : `is not open to ${place}`
}

/** The ways in which one source file, given by its path from the root, crosses a border. */
export function crossings(path: string, source: string): string[] {
  const [area, name = ''] = path.split('/')
  const place = `${area}/${name}`
  if (!(place in MAY_IMPORT)) return [`${path}: ${place} has no borders yet; give it some in this check`]
  const imports = [...source.matchAll(IMPORT)].flatMap(([, specifier = '']) => {
    const fault = importFault(path, place, specifier)
    return fault ? [`${path}: the import of ${specifier} ${fault}`] : []
  })
  const tables = [...source.matchAll(TABLE)]
    .filter(([, prefix]) => prefix !== TABLE_PREFIXES[name])
    .map(([use]) => `${path}: "${use}" uses another module's table`)
  const unowned = [...source.matchAll(/CREATE (?:VIRTUAL )?TABLE (\w+)/g)]
    .filter(([, table = '']) => name !== 'event-log' && !table.startsWith(`${TABLE_PREFIXES[name]}_`))
    .map(([, table]) => `${path}: the table ${table} does not carry its module's name`)
  return [...imports, ...tables, ...unowned]
}
