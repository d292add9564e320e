import { readFile, stat } from 'node:fs/promises'
import { basename } from 'node:path'
import {
  FileFault,
  type InputFile,
  readReport,
  readRoster,
  readSource,
  requireSize,
} from '@throughline/importers'
import type { Material } from '@throughline/research'

export interface Paths {
  sources: readonly string[]
  report?: string | undefined
  roster?: string | undefined
}

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file.',
  EACCES: 'permission to read it is denied.',
}

export async function fileAt(path: string): Promise<InputFile> {
  try {
    const found = await stat(path)
    if (!found.isFile()) throw new FileFault(path, 'this is not a file. For a folder, name the files in it.')
    requireSize(path, found.size)
    return { name: path, bytes: await readFile(path) }
  } catch (error) {
    if (!(error instanceof Error) || !('code' in error)) throw error
    throw new FileFault(path, CAUSES[String(error.code)] ?? error.message)
  }
}

/** Reads a researcher's files from disk. */
export async function readFiles(
  paths: Paths,
): Promise<Pick<Material, 'sources' | 'report' | 'roster' | 'warnings'>> {
  const roster = paths.roster === undefined ? undefined : readRoster(await fileAt(paths.roster))
  const report = paths.report === undefined ? undefined : readReport(await fileAt(paths.report))
  const sources = []
  for (const path of paths.sources) sources.push({ ...readSource(await fileAt(path)), file: basename(path) })
  const warnings = [roster, ...sources, report].flatMap((read) => read?.warnings ?? [])
  return { sources, report, roster: roster?.people ?? [], warnings }
}
