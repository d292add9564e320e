// "throughline/projection": the sources in a checkout, and the bundle once installed.
import { existsSync } from 'node:fs'

const source = new URL('../packages/projections/src/public/index.ts', import.meta.url)

export const { defineProjection, given, Type } = await import(
  (existsSync(source) ? source : new URL('../dist/projection.js', import.meta.url)).href
)
