import { ok } from 'node:assert'
import { randomInt } from 'node:crypto'
import { mkdtempDisposable } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import type { Part, Verdict } from './bench.ts'
import { machine, printTable } from './figures.ts'
import { cluster } from './parts/cluster.ts'
import { commands } from './parts/commands.ts'
import { disturbed } from './parts/disturbed.ts'
import { importing } from './parts/importing.ts'
import { interfaces } from './parts/interfaces.ts'
import { projections } from './parts/projections.ts'
import { rebuilding } from './parts/rebuilding.ts'
import { soak } from './parts/soak.ts'
import { starting } from './parts/starting.ts'
import { throughput } from './parts/throughput.ts'
import { copySet } from './sets.ts'

const WITH_TARGETS = { throughput, interfaces, starting, rebuilding, disturbed }
const PARTS: Record<string, Part> = { ...WITH_TARGETS, commands, importing, projections, soak, cluster }

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seconds: { type: 'string', default: '15' },
    rounds: { type: 'string', default: '3' },
    seed: { type: 'string', default: String(randomInt(2 ** 31)) },
    keep: { type: 'string' },
  },
})
const [seed, seconds, rounds] = [Number(flags.seed), Number(flags.seconds), Number(flags.rounds)]
const parts = (positionals.length > 0 ? positionals : Object.keys(WITH_TARGETS)).map((name) => {
  const part = PARTS[name]
  ok(part, `The parts are: ${Object.keys(PARTS).join(', ')}`)
  return part
})

const temporary = () => mkdtempDisposable(join(tmpdir(), 'throughline-bench-'))
await using store = await temporary()
const verdicts: Verdict[] = []
console.log(`${machine}, seed ${seed}`)
for (const part of parts) {
  await using stack = new AsyncDisposableStack()
  const { path: scratch } = stack.use(await temporary())
  verdicts.push(
    ...(await part({
      seed,
      seconds,
      rounds,
      scratch,
      copyOf: (size) =>
        copySet(flags.keep ?? store.path, size, seed, join(scratch, `${size}-${randomInt(2 ** 31)}`)),
      defer: (stop) => stack.defer(() => stop().then(() => undefined)),
    })),
  )
}
if (verdicts.length > 0) {
  const rows = verdicts.map(({ work, target, measured, holds }) => [
    work,
    target,
    measured,
    holds ? 'yes' : '**no**',
  ])
  printTable(['Work', 'Target', 'Measured', 'Holds'], rows, 4)
}
