import type { ImportOutcome, ImportRequest, Upload } from '@throughline/console'
import type { Caller } from '@throughline/events'
import { FileFault, makesRecommendations, readReport, readRoster, readSource } from '@throughline/importers'
import { importResearch, type SourceMaterial } from '@throughline/research'
import type { Installation } from '../installation.ts'

/** Reads every file that can be read, and names those that cannot. With any such fault, nothing is stored. */
export async function importUploads(
  { research }: Installation,
  caller: Caller,
  { files = [], label, ...typed }: ImportRequest,
  dryRun: boolean,
): Promise<ImportOutcome> {
  const sources: SourceMaterial[] = []
  const roster = [...(typed.roster ?? [])]
  const warnings: string[][] = []
  let { report } = typed

  async function read(file: Upload): Promise<string[]> {
    const mayBeTheReport = file.guessed && !report && !files.some(({ part }) => part === 'report')
    if (file.part === 'source' && !(mayBeTheReport && (await makesRecommendations(file)))) {
      const source = await readSource(file, file.columns)
      sources.push({ ...source, corrections: file.speakers })
      return source.warnings
    }
    if (file.part === 'roster') {
      const listed = await readRoster(file)
      for (const person of listed.people) roster.push(person)
      return listed.warnings
    }
    if (report) throw new FileFault(file.name, `a study has one report, and that is ${report.file}.`)
    const written = await readReport(file, { label })
    report = written
    return written.warnings
  }

  const faults = new Map<string, string>()
  for (const file of files.filter(({ part }) => part !== 'unused')) {
    try {
      warnings.push(await read(file))
    } catch (error) {
      if (!(error instanceof FileFault)) throw error
      faults.set(file.name, error.message)
    }
  }
  const material = {
    complete: false,
    moderators: [],
    ...typed,
    sources,
    roster,
    report,
    warnings: warnings.flat(),
  }
  return {
    faults,
    reportFile: report?.file,
    result: await importResearch(research, caller, material, { dryRun: dryRun || faults.size > 0 }),
  }
}
