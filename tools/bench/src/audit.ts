// Times exporting, verifying and erasing on the small and the large data set, and tool calls to a running server meanwhile.
import { ok } from 'node:assert'
import { execFile } from 'node:child_process'
import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import { machine, percentile } from './figures.ts'
import { BIN, BOTH_CORES, startPinned, wireRequest } from './load.ts'
import { onBothSets, seed, sessionAt } from './sets.ts'
import { OWNER, SLUG } from './workspace.ts'

const run = promisify(execFile)
const REPORT_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))'

async function measure(dataDir: string, scratch: string): Promise<void> {
  const env = {
    THROUGHLINE_DATA_DIR: dataDir,
    THROUGHLINE_PORT: '0',
    THROUGHLINE_RATE_LIMIT: '1000000',
    THROUGHLINE_LOG_LEVEL: 'warn',
  }
  async function command(...args: string[]) {
    const { stdout, stderr } = await run(
      process.execPath,
      ['--import', REPORT_MEMORY, BIN, ...args, '--json'],
      { env, maxBuffer: 2 ** 28 },
    )
    return { megabytes: Number(stderr) / 1024, json: JSON.parse(stdout) }
  }
  const key = join(scratch, 'key.pem')
  await writeFile(key, (await command('audit', 'key')).json.publicKey)
  const { token, grantId } = (
    await command('token', 'create', SLUG, OWNER, '--scope', 'workspace:read', 'implementation:write')
  ).json
  const [{ participantId }] = (await command('participant', 'list', SLUG)).json
  const [{ researchId }] = (await command('research', 'list', SLUG)).json
  const server = await startPinned(BIN, ['serve', '--json'], env, BOTH_CORES)
  const { cookie, _csrf } = await sessionAt(server.url, OWNER)
  const auditPage = `${server.url}/w/${SLUG}/audit`
  while ((await (await fetch(auditPage, { headers: { cookie } })).text()).includes('cannot be searched yet'))
    console.error('Indexing')

  // A claim of nothing is refused inside a commit, so it waits for the log as any write does.
  const PROBES = {
    list_researches: { limit: 10 },
    start_implementation: { taskId: grantId, sourceVersion: 1, plan: 'None' },
  }
  async function probe([name, input]: [string, object]): Promise<number> {
    const start = performance.now()
    const response = await fetch(`${server.url}/mcp/workspaces/${SLUG}`, {
      method: 'POST',
      ...wireRequest({ token, name, input }, '2025-06-18'),
    })
    ok((await response.text()).includes('"result"'))
    return performance.now() - start
  }

  async function row(
    what: string,
    work: Promise<{ megabytes?: number; json?: { count?: number } }>,
  ): Promise<void> {
    const start = performance.now()
    const waits: number[] = []
    while (!(await Promise.race([work, sleep(5)])))
      for (const each of Object.entries(PROBES)) waits.push(await probe(each))
    const { megabytes, json } = await work
    const cells = [
      json?.count?.toLocaleString('en'),
      ((performance.now() - start) / 1000).toFixed(1),
      megabytes?.toFixed(0),
      percentile(waits, 0.99).toFixed(1),
      Math.max(...waits).toFixed(0),
    ]
    console.log(`| ${what} | ${cells.join(' | ')} |`)
  }

  const out = join(scratch, 'out')
  async function exporting(...options: string[]): Promise<void> {
    await rm(out, { recursive: true, force: true })
    await row(
      `\`audit export${['', ...options].join(' ')}\``,
      command('audit', 'export', '--out', out, ...options),
    )
  }
  // Another process downloads, so that this one's probes wait for the server alone.
  const body = new URLSearchParams({ _csrf, do: 'download' }).toString()
  const download = (): Promise<object> =>
    run('curl', [
      '--silent',
      '--fail',
      '--output',
      join(scratch, 'zip'),
      '--cookie',
      cookie,
      '--data',
      body,
      auditPage,
    ])

  try {
    for (let call = 0; call < 1000; call++) await Promise.all(Object.entries(PROBES).map(probe))
    await row('Nothing', sleep(5000, {}))
    for (const options of [[], ['--payloads']]) {
      await exporting(...options)
      await row('`audit verify` of that', command('audit', 'verify', out, '--key', key))
    }
    for (const format of ['csv', 'ocsf']) await exporting('--format', format)
    await row('Download in the console', download())
    await row(
      '`participant erase --dry-run`',
      command('participant', 'erase', SLUG, participantId, '--dry-run'),
    )
    await row('`participant erase --yes`', command('participant', 'erase', SLUG, participantId, '--yes'))
    await row('`research delete`', command('research', 'delete', SLUG, researchId, '--yes'))
  } finally {
    await server.stop()
  }
}

await onBothSets(async (folders) => {
  const scratch = await mkdtemp(join(tmpdir(), 'throughline-audit-'))
  console.log(`${machine}, seed ${seed}`)
  try {
    for (const folder of folders) {
      console.log(
        '\n| Work | Events | Seconds | Peak memory, MB | Tool calls meanwhile: p99, ms | Slowest, ms |\n|---|--:|--:|--:|--:|--:|',
      )
      await measure(folder, scratch)
    }
  } finally {
    await rm(scratch, { recursive: true })
  }
})
