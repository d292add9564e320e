import { join } from 'node:path'
import { atMost, type Part } from '../bench.ts'
import { send } from '../client.ts'
import { median, printTable, timed, whole } from '../figures.ts'
import { serve } from '../processes.ts'
import { settingsFor } from '../sets.ts'

const STARTS = 7

/** From the process's start to the first 200 at /readyz. */
export const starting: Part = async (bench) => {
  const folders = [settingsFor(join(bench.scratch, 'empty')), (await bench.copyOf('large')).env]
  const times = folders.map((): number[] => [])
  for (let start = 0; start <= STARTS; start++) {
    for (const [index, env] of folders.entries()) {
      const starts = serve(bench, env)
      const ms = await timed(async () => send(`${(await starts).url}/readyz`))
      await (await starts).stop()
      if (start > 0) times[index]?.push(ms)
    }
  }
  const [empty = 0, large = 0] = times.map(median)
  printTable(['Start-up, empty, ms', 'On the large set, ms'], [[whole(empty), whole(large)]], 0)
  return [atMost('Start-up on the large set', 1.5, 'that on an empty one', large / empty)]
}
