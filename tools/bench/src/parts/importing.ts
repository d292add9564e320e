// Importing hour-long transcripts, by command and by console.
import { equal } from 'node:assert'
import { join } from 'node:path'
import type { Part } from '../bench.ts'
import { printTable, timed, whole } from '../figures.ts'
import { BOTH_CORES, serve } from '../processes.ts'
import { settingsFor } from '../sets.ts'
import { importByCommand, importByConsole, PEOPLE_PER_TRANSCRIPT, writeStudy } from '../transcripts.ts'
import { wordsFrom } from '../words.ts'
import { createWorkspace } from '../workspace.ts'

export const importing: Part = async (bench) => {
  const rows = []
  for (const transcripts of [5, 50, 500]) {
    const folder = join(bench.scratch, `study-${transcripts}`)
    await writeStudy(folder, transcripts, wordsFrom(bench.seed))
    const seconds = []
    for (const way of ['command', 'console']) {
      const dataDir = `${folder}-${way}`
      await (await createWorkspace(dataDir)).store.close()
      const env = settingsFor(dataDir)
      const server = await serve(bench, env, BOTH_CORES)
      const work = () =>
        way === 'command' ? importByCommand(folder, env) : importByConsole(folder, server.url)
      seconds.push(((await timed(async () => equal(await work(), 4 * transcripts))) / 1000).toFixed(1))
      await server.stop()
    }
    rows.push([transcripts, whole(transcripts * PEOPLE_PER_TRANSCRIPT), ...seconds])
  }
  printTable(['Transcripts', 'Roster', 'By command, s', 'In the console, with the preview, s'], rows, 0)
  return []
}
