import { randomUUID } from 'node:crypto'
import { readFileSync, renameSync, writeFileSync } from 'node:fs'

/** Whatever is in the projections' folders may be destroyed by another process at any moment. */
export function unlessGone<Result>(work: () => Result): Result | undefined {
  try {
    return work()
  } catch (error) {
    if (error instanceof Error && 'code' in error && ['ENOENT', 'ENOTDIR'].includes(String(error.code)))
      return undefined
    throw error
  }
}

// oxlint-disable-next-line typescript/no-unnecessary-type-parameters -- the caller wrote the file
export const readJson = <Value>(file: string): Value | undefined =>
  unlessGone(() => JSON.parse(readFileSync(file, 'utf8')))

/** Readers see the old content or the new, whole. */
export function writeJson(file: string, value: unknown): void {
  const draft = `${file}.${randomUUID()}`
  unlessGone(() => {
    writeFileSync(draft, JSON.stringify(value), { flush: true })
    renameSync(draft, file)
  })
}
