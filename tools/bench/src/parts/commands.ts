// Each command once, on the small and the large set, with no server running.
import { writeFile } from 'node:fs/promises'
import type { Copy, Part } from '../bench.ts'
import { printTable, whole } from '../figures.ts'
import { command } from '../processes.ts'
import { writeStudy } from '../transcripts.ts'
import { wordsFrom } from '../words.ts'
import { OWNER, PASSWORD, SLUG } from '../workspace.ts'

const NEWCOMER = 'newcomer@example.com'

async function timeAll({ dataDir, env, runs }: Copy, seed: number) {
  const timings = new Map<string, { ms: number; megabytes: number }>()
  /** `name` is the command with any options that tell it from another row. */
  async function time(name: string, ...args: string[]) {
    const ran = await command(env, [...name.split(' '), ...args], PASSWORD)
    timings.set(name, ran)
    return ran.json
  }
  const beside = (name: string): string => `${dataDir}-${name}`
  await writeStudy(beside('study'), 5, wordsFrom(seed, seed + 1))
  await command(env, ['workspace', 'list'])

  await time('user add', NEWCOMER, '--password-stdin')
  await time('user password', NEWCOMER, '--password-stdin')
  for (const name of ['disable', 'enable', 'sign-in-link']) await time(`user ${name}`, NEWCOMER)
  await time('workspace add', 'other', '--owner', OWNER)
  await time('workspace set', 'other', '--mcp', 'off')
  await time('member invite', SLUG, 'invited@example.com', 'member')
  await time('member set', SLUG, NEWCOMER, 'member')
  const { grantId } = await time('token create', SLUG, NEWCOMER, '--scope', 'workspace:read')
  await time('grant revoke', SLUG, grantId)
  await time('member remove', SLUG, NEWCOMER)
  for (const group of ['user', 'workspace']) await time(`${group} list`)
  for (const group of ['member', 'grant', 'research', 'task']) await time(`${group} list`, SLUG)
  const [{ participantId }] = await time('participant list', SLUG)

  const study = await time(
    'research import',
    SLUG,
    beside('study'),
    '--title',
    'More',
    '--provenance',
    'SYNTHETIC',
  )
  for (const name of ['show', 'complete']) await time(`research ${name}`, SLUG, study.researchId)
  await time('task save', SLUG, study.recommendations[0].recommendationId)
  await time('task write', SLUG, '--title', 'A task', '--text', 'Do it.')
  const [running = '', , , inReview = ''] = runs.map(({ taskId }) => taskId)
  await time('task show', SLUG, running)
  await time('task release', SLUG, running, '--reason', 'Enough')
  await time('task dismiss', SLUG, running)
  await time('task reopen', SLUG, running, '--note', 'Once more')
  await time('task accept', SLUG, inReview)
  await time('feed')

  await writeFile(beside('key'), (await time('audit key')).publicKey)
  await time('audit export', '--out', beside('export'))
  await time('audit verify', beside('export'), '--key', beside('key'))
  for (const [index, options] of ['--payloads', '--format csv', '--format ocsf'].entries())
    await time(`audit export ${options}`, '--out', beside(`export-${index}`))
  await time('doctor')
  await time('backup', beside('backup'))
  await time('restore', beside('backup'), '--yes')
  await time('rebuild')
  await time('research remove-source', SLUG, study.researchId, study.sources[0].sourceId, '--yes')
  await time('research delete', SLUG, study.researchId, '--yes')
  await time('participant erase --dry-run', SLUG, participantId)
  await time('participant erase', SLUG, participantId, '--yes')
  await time('user erase', NEWCOMER, '--yes')
  return timings
}

export const commands: Part = async (bench) => {
  const small = await timeAll(await bench.copyOf('small'), bench.seed)
  const large = await timeAll(await bench.copyOf('large'), bench.seed)
  printTable(
    ['Command', 'Small, s', 'Large, s', 'Peak memory on the large, MB'],
    Array.from(large, ([name, { ms, megabytes }]) => [
      `\`${name}\``,
      ...[small.get(name)?.ms ?? 0, ms].map((each) => (each / 1000).toFixed(2)),
      whole(megabytes),
    ]),
  )
  return []
}
