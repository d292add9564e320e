import { readdir, readFile, stat } from 'node:fs/promises'
import { basename, join, relative, resolve } from 'node:path'
import {
  FileFault,
  type InputFile,
  partByName,
  readReport,
  readRoster,
  readSource,
  requireSize,
} from '@throughline/importers'
import type { Material } from '@throughline/research'

export interface Paths {
  /** Files, or folders of them. */
  sources: readonly string[]
  report?: string | undefined
  roster?: string | undefined
}

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file.',
  EACCES: 'permission to read it is denied.',
}

async function naming<Result>(path: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work()
  } catch (error) {
    if (!(error instanceof Error) || !('code' in error)) throw error
    throw new FileFault(path, CAUSES[String(error.code)] ?? error.message)
  }
}

export const fileAt = (path: string): Promise<InputFile> =>
  naming(path, async () => {
    const found = await stat(path)
    if (!found.isFile()) throw new FileFault(path, 'this is not a file.')
    requireSize(path, found.size)
    return { name: path, bytes: await readFile(path) }
  })

// What systems and Word leave in a folder: hidden files, lock files and thumbnails.
const LITTER = /(?:^|[\\/])(?:\.|~\$|__MACOSX|Thumbs\.db$|desktop\.ini$)/

async function filesUnder(folder: string): Promise<string[]> {
  const entries = await naming(folder, () => readdir(folder, { recursive: true, withFileTypes: true }))
  const files = entries
    .filter((entry) => !entry.isDirectory())
    .map(({ parentPath, name }) => join(parentPath, name))
  return files
    .filter((path) => !LITTER.test(relative(folder, path)))
    .toSorted(new Intl.Collator('en', { numeric: true }).compare)
}

/** Replaces each folder by its files. One named as a report or a roster is taken for that, unless another is named. */
async function expanded(given: Paths): Promise<Paths & { warnings: string[] }> {
  const found = { ...given, sources: [] as string[], warnings: [] as string[] }
  const named = new Set(
    [given.report, given.roster].flatMap((path) => (path === undefined ? [] : resolve(path))),
  )
  for (const source of given.sources) {
    if (!(await naming(source, () => stat(source))).isDirectory()) {
      if (!named.has(resolve(source))) found.sources.push(source)
      continue
    }
    const files = await filesUnder(source)
    if (files.length === 0) throw new FileFault(source, 'the folder holds no files.')
    for (const path of files.filter((each) => !named.has(resolve(each)))) {
      const name = basename(path)
      const part = partByName(name)
      if ((part === 'report' || part === 'roster') && found[part] === undefined) {
        found[part] = path
        if (!name.toLowerCase().startsWith(`${part}.`))
          found.warnings.push(`${path}: by its name, this was read as the ${part}.`)
      } else if (part === 'source') found.sources.push(path)
      else found.warnings.push(`${path}: this is not a source by its name, so it was left out.`)
    }
  }
  return found
}

/** Reads a researcher's files from disk. `label` is the report's word for a recommendation. */
export async function readFiles(
  given: Paths,
  { label, onProgress }: { label?: string | undefined; onProgress?: (done: number) => void } = {},
): Promise<Pick<Material, 'sources' | 'report' | 'roster' | 'warnings'>> {
  const paths = await expanded(given)
  const roster = paths.roster === undefined ? undefined : await readRoster(await fileAt(paths.roster))
  const report =
    paths.report === undefined ? undefined : await readReport(await fileAt(paths.report), { label })
  const sources = []
  for (const path of paths.sources) {
    sources.push({ ...(await readSource(await fileAt(path))), file: basename(path) })
    onProgress?.(sources.length / paths.sources.length)
  }
  const warnings = [paths, roster, ...sources, report].flatMap((read) => read?.warnings ?? [])
  return { sources, report, roster: roster?.people ?? [], warnings }
}
