import { execFileSync } from 'node:child_process'
import { readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'tap'
import { commandLine } from '../../../apps/server/test/processes.ts'
import { clientOf, eventsIn, scratch, times, until } from '../../../apps/server/test/world.ts'

test('on a full disk writes get 503, nothing acknowledged is lost, and service resumes when there is room', async (t) => {
  const disk = scratch(t)
  execFileSync('mount', ['-t', 'tmpfs', '-o', 'size=32m', 'none', disk])
  t.teardown(() => execFileSync('umount', ['--lazy', disk]))
  const cli = commandLine(t, join(disk, 'data'), { THROUGHLINE_RATE_LIMIT: '1000000' })
  const { recommendations } = await cli.furnish()
  const { token } = await cli.token()
  const server = await cli.serve()
  const agent = clientOf(server.endpoint, token)
  const run = await agent.start(recommendations[0])
  const [acknowledged, refusals] = [[], new Set()]
  let sent = 0
  async function report() {
    const summary = `Report ${++sent}. ${'Much was done. '.repeat(200)}`.trim()
    const answer = await agent.report(run, 'running', { summary })
    if (answer.runId) acknowledged.push(summary)
    else refusals.add(answer.http)
    return answer.runId !== undefined
  }
  const ready = async () => (await fetch(`${server.url}/readyz`)).status

  for (const round of [1, 2]) {
    const filler = join(disk, 'filler')
    await Promise.all(times(20, report))
    t.throws(() => writeFileSync(filler, Buffer.alloc(32 << 20)), { code: 'ENOSPC' })
    await Promise.all(
      times(8, async () => {
        while (await report());
      }),
    )
    await Promise.all(times(20, report))
    t.same([[...refusals], await ready()], [[503], 503], `round ${round}`)
    t.match(await cli.run(['backup', join(disk, 'backup')]), {
      code: 1,
      stderr: /^Error: .*(?:full|I\/O|ENOSPC)/,
    })
    t.same(readdirSync(disk).toSorted(), ['data', 'filler'])
    rmSync(filler)
    await until(async () => (await ready()) === 200)
    t.ok(await report())
    t.match(await agent.call('list_researches'), { items: { length: 1 } })
  }
  await server.stop('SIGKILL')
  const stored = new Set(
    eventsIn(cli.dataDir, 'run.reported').map(({ payloads }) => payloads.report.value.text),
  )
  t.same([acknowledged.filter((summary) => !stored.has(summary)), stored.size], [[], acknowledged.length])
  await cli.json('rebuild')
})
