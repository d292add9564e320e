import { cpus } from 'node:os'

export const machine = `${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.versions.node}`

export const percentile = (values: readonly number[], share: number): number =>
  values.toSorted((one, other) => one - other)[Math.floor(values.length * share)] ?? 0

export const median = (values: readonly number[]): number => percentile(values, 0.5)
