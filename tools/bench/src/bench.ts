// What every part of the benchmark is given, and what it gives.
import type { DataSet, Size } from './data.ts'

export interface Copy extends DataSet {
  dataDir: string
  /** The shipped settings, with the rate limit raised. */
  env: NodeJS.ProcessEnv
}

export interface Bench {
  seed: number
  seconds: number
  rounds: number
  /** A folder of this part's own. */
  scratch: string
  /** A data set that this part may change. */
  copyOf(size: Size): Promise<Copy>
  /** Has something stopped when the part ends. */
  defer(stop: () => Promise<unknown>): void
}

export interface Verdict {
  work: string
  target: string
  measured: string
  holds: boolean
}

/** Prints its own figures, and gives the targets that they decide. */
export type Part = (bench: Bench) => Promise<Verdict[]>

export const atLeast = (work: string, least: number, of: string, ratio: number): Verdict => ({
  work,
  target: `at least ${least} × ${of}`,
  measured: `${ratio.toFixed(2)} ×`,
  holds: ratio >= least,
})

export const atMost = (work: string, most: number, of: string, ratio: number): Verdict => ({
  work,
  target: `at most ${most} × ${of}`,
  measured: `${ratio.toFixed(2)} ×`,
  holds: ratio <= most,
})
