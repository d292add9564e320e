import { globSync, readFileSync } from 'node:fs'
import { crossings } from './borders.ts'

const root = new URL('../../../', import.meta.url)
const files = globSync('{packages,apps}/*/src/**/*.ts', { cwd: root })
const faults = files.flatMap((path) => crossings(path, readFileSync(new URL(path, root), 'utf8')))

console.log([...faults, `Module borders: ${faults.length} crossings in ${files.length} files.`].join('\n'))
process.exitCode = faults.length > 0 || files.length === 0 ? 1 : 0
