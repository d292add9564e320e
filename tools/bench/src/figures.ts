import { cpus } from 'node:os'

export const machine = `${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.versions.node}`

export const percentile = (values: readonly number[], share: number): number =>
  values.toSorted((one, other) => one - other)[Math.floor(values.length * share)] ?? 0

export const median = (values: readonly number[]): number => percentile(values, 0.5)

export const whole = (figure: number): string => Math.round(figure).toLocaleString('en')

/** In milliseconds. */
export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now()
  await work()
  return performance.now() - start
}

/** In Markdown. The first `texts` columns are words, and the others figures. */
export function printTable(head: string[], rows: readonly (string | number)[][], texts = 1): void {
  const lines = [head, ...rows].map((cells) => `| ${cells.join(' | ')} |`)
  lines.splice(1, 0, `|${head.map((_, index) => (index < texts ? '---' : '--:')).join('|')}|`)
  console.log(`\n${lines.join('\n')}`)
}
