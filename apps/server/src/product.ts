import { readFileSync } from 'node:fs'

/** The package's root. This code runs from apps/server/src in a checkout, and from dist once installed. */
export const ROOT = new URL(import.meta.url.endsWith('.ts') ? '../../../' : '../', import.meta.url)

export const VERSION: string = JSON.parse(readFileSync(new URL('package.json', ROOT), 'utf8')).version
