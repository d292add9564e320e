import {
  chmodSync,
  copyFileSync,
  existsSync,
  readdirSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { verifyExport } from '@throughline/audit'
import * as accounts from '@throughline/auth'
import { OPERATOR } from '@throughline/events'
import { deleteResearch, eraseParticipant, removeSource } from '@throughline/research'
import Database from 'better-sqlite3'
import { test } from 'tap'
import { atConsole } from './console.ts'
import { exported, foundIn } from './exports.ts'
import { commandLine } from './processes.ts'
import { createWorld, eventsIn, PASSWORD, reportOn, scratch, times, vtt } from './world.ts'

const INTERVIEW = {
  sources: {
    'a.vtt': vtt(
      'Ottoline Brandvold: My xylophone invoices vanish whenever I print them.',
      'Casimir Nwosu: Mine and those of Ottoline go to Perpetua Lark.',
    ),
  },
  report: '> "My xylophone invoices vanish whenever I print them"\n\nRecommendation: Keep them.',
}
const TAKEN = ['Ottoline', 'xylophone', 'zeppelin', 'marmalade', 'Perpetua', 'Vanterpool']
const NEW_PASSWORD = 'another long password'

/** A backup made under write load, after which something of every kind is taken away. */
async function backedUp(t) {
  const world = await createWorld(t, { THROUGHLINE_RATE_LIMIT: '1000000' })
  const [{ research }, auth, operator] = [world.modules(), world.auth(), await world.operator()]
  const study = await world.study(INTERVIEW)
  const doomed = await world.study({ report: reportOn('the zeppelin') })
  const trimmed = await world.study({ sources: { 'b.vtt': vtt('Bo Chen: I like marmalade.') } })
  const people = {}
  for (const name of ['removed', 'demoted', 'promoted', 'disabled', 'forgiven', 'rekeyed'])
    people[name] = await world.member('member')
  await accounts.addUser(auth, OPERATOR, {
    email: 'q@example.com',
    name: 'Quillon Vanterpool',
    password: PASSWORD,
  })
  const heir = await world.workspace('other')
  const [agent, revoked, browser] = [await world.agent(), await world.login(), await atConsole(world)]
  await accounts.invite(auth, operator, 'invited@example.com', 'admin')
  const run = await agent.start(study.recommendations[0])

  const cli = commandLine(t, world.dataDir)
  const file = join(scratch(t), 'backup')
  const reportsBefore = 20
  await Promise.all(times(reportsBefore, () => agent.report(run, 'running')))
  const making = cli.json('backup', file)
  await Promise.all(
    times(4, async () => {
      while ((await Promise.race([making, agent.report(run, 'running')])).runId);
    }),
  )
  const made = await making
  const earlier = await exported(t, world, { to: String(made.position) })

  await world.revoke(revoked)
  await eraseParticipant(research, operator, study.participants[0].participantId)
  const unknown = await world.study({ roster: 'name\nPerpetua Lark' })
  await eraseParticipant(research, operator, unknown.participants[0].participantId)
  await deleteResearch(research, operator, doomed.researchId)
  await removeSource(research, operator, trimmed.researchId, trimmed.sources[0].sourceId)
  await accounts.removeMember(auth, operator, people.removed.email)
  await world.setRole(people.demoted, 'viewer')
  await world.setRole(people.promoted, 'admin')
  for (const name of ['disabled', 'forgiven'])
    await accounts.setUserDisabled(auth, OPERATOR, people[name].email, true)
  await accounts.setUserDisabled(auth, OPERATOR, people.forgiven.email, false)
  await accounts.changePassword(auth, OPERATOR, people.rekeyed.email, NEW_PASSWORD)
  await accounts.eraseUser(auth, 'q@example.com')
  await world.setRole(world.owner, 'owner', 'other')
  await accounts.removeMember(auth, await world.operator('other'), heir.email)
  await world.configure({ mcpEnabled: false, plan: 'research-only' }, 'other')
  await world.study({ title: 'After the backup' })
  return { world, cli, file, made, people, agent, revoked, browser, earlier, reportsBefore }
}

async function expectTakenAway(t, cli, people) {
  const members = new Map(
    (await cli.json('member', 'list', 'acme')).map(({ email, role, disabled }) => [
      email,
      disabled ? 'disabled' : role,
    ]),
  )
  t.same(
    Object.values(people).map(({ email }) => members.get(email)),
    [undefined, 'viewer', 'member', 'disabled', 'member', 'member'],
  )
  t.match(
    (await cli.json('workspace', 'list')).find(({ slug }) => slug === 'other'),
    { plan: 'research-only', mcp: 'off' },
  )
  t.same(
    [await cli.json('grant', 'list', 'acme'), (await cli.json('research', 'list', 'acme')).length],
    [[], 2],
  )
  t.same(foundIn([cli.dataDir], [...TAKEN, 'After the backup', 'Casimir']), ['Casimir'])
  await cli.json('rebuild')
}

test('a backup under write load restores over its log, and what was taken away since stays away', async (t) => {
  const { world, cli, file, made, people, agent, revoked, browser, earlier, reportsBefore } =
    await backedUp(t)
  t.same([foundIn([join(file, '..')], TAKEN), statSync(file).mode & 0o777], [TAKEN, 0o600])
  t.match(await cli.run(['restore', file, '--yes']), { code: 1, stderr: /is running/ })
  await world.stop()
  const before = world.events().length
  t.match(await cli.run(['restore', file], { input: 'n\n' }), {
    code: 1,
    stderr: /will be lost[^]*Not confirmed/,
  })
  t.same([world.events().length, existsSync(join(world.dataDir, 'restoring'))], [before, false])

  chmodSync(file, 0o444)
  for (let time = 1; time <= 2; time++) {
    t.match(await cli.json('restore', file, '--yes'), {
      position: made.position,
      repeatedFrom: 'log',
      withoutPassword: { length: 0 },
      withoutOwner: ['other'],
    })
    await expectTakenAway(t, cli, people)
  }
  t.match(world.events('log.restored'), [{ position: made.position + 1, actor: { kind: 'operator' } }])
  t.ok(world.events('run.reported').length > reportsBefore)
  t.match(JSON.stringify(world.events('passages.recorded')), 'Mine and those of [name] go to [name].')

  await world.restart()
  t.same(
    [await agent.status(), await revoked.status(), (await browser.browser.open('/w/acme')).url.pathname],
    [401, 401, '/sign-in'],
  )
  t.same(accounts.listInvitations(await world.modules().store.view(), await world.operator(), 0), [])
  const signIn = async (password) => {
    const visitor = world.browser()
    return (await visitor.submit(await visitor.open('/sign-in'), { email: people.rekeyed.email, password }))
      .status
  }
  t.same([await signIn(PASSWORD), await signIn(NEW_PASSWORD)], [401, 200])
  await world.study({ ...INTERVIEW, title: 'Again' })
  t.same(foundIn([world.dataDir], TAKEN), [], 'their old files still do not bring them back')
  const { folder } = await exported(t, world)
  t.match(await verifyExport(folder, earlier.key, earlier.manifest.checkpoint), { verified: true })
})

test('with the log lost, a later export says what to take away, and with neither it says what may come back and asks', async (t) => {
  const { world, file, people } = await backedUp(t)
  const [whole, partial] = [await exported(t, world), await exported(t, world, { slug: 'acme' })]
  const cli = commandLine(t)
  t.match(await cli.run(['restore', file, '--export', partial.folder]), {
    code: 1,
    stderr: /export cannot be used|one workspace alone/,
  })
  t.match(await cli.run(['restore', file]), {
    code: 1,
    stderr: /may come back: erased participants[^]*Not confirmed/,
  })
  t.match(await cli.json('restore', file, '--export', whole.folder), {
    repeatedFrom: 'export',
    withoutPassword: [people.rekeyed.email],
  })
  await expectTakenAway(t, cli, people)
  t.equal((await cli.json('audit', 'key')).publicKey, whole.key)

  const bare = commandLine(t)
  t.match(await bare.json('restore', file, '--yes'), { repeatedFrom: 'nothing' })
  t.same([await bare.json('grant', 'list', 'acme'), foundIn([bare.dataDir], TAKEN)], [[], TAKEN])
  t.match(await bare.json('restore', file, '--export', whole.folder, '--yes'), {
    mayComeBack: /where the export ends/,
  })
  await expectTakenAway(t, bare, people)

  await world.stop()
  writeFileSync(join(world.dataDir, 'log.db'), 'Not a database any more, whatever it once was.')
  const damaged = commandLine(t, world.dataDir)
  t.match(await damaged.run(['restore', file]), {
    code: 1,
    stderr: /cannot be read to its end[^]*may come back/,
  })
  await damaged.json('restore', file, '--export', whole.folder, '--yes')
  await expectTakenAway(t, damaged, people)
})

test('a damaged backup, or one under another secret, is refused before anything is touched', async (t) => {
  const secret = { THROUGHLINE_SECRET: 'the secret that the operator keeps elsewhere' }
  const cli = commandLine(t, undefined, secret)
  await cli.furnish()
  const folder = scratch(t)
  const file = join(folder, 'backup')
  t.match(await cli.json('backup', file), { holdsSecret: false })
  t.match(await cli.run(['backup', file]), { code: 1, stderr: /already exists/ })
  t.same([readdirSync(folder), foundIn([folder], ['operator keeps'])], [['backup'], []])

  const edit = (sql) => (copy) => new Database(copy).exec(sql).close()
  const fresh = commandLine(t, undefined, secret)
  for (const [spoil, message] of [
    [(copy) => truncateSync(copy, 20_000), /not a whole Throughline backup/],
    [
      (copy) => writeFileSync(copy, 'A text file, which somebody took for a backup.'),
      /not a whole Throughline backup/,
    ],
    [
      edit("UPDATE events SET payloads = replace(payloads, 'owner@', 'other@') WHERE position = 1"),
      /position 1: the payload "profile" does not match/,
    ],
    [edit('DELETE FROM events WHERE position = 2'), /position 2: an event is missing/],
    [edit('DELETE FROM events WHERE position > 5'), /ends at position 5/],
    [edit('PRAGMA user_version = 99'), /storage format 99.*Upgrade/],
  ]) {
    copyFileSync(file, join(folder, 'copy'))
    spoil(join(folder, 'copy'))
    t.match(await fresh.run(['restore', join(folder, 'copy'), '--yes']), { code: 1, stderr: message })
  }
  t.match(await fresh.run(['restore', file, '--yes'], { env: { THROUGHLINE_SECRET: '' } }), {
    code: 1,
    stderr: /does not hold its secret/,
  })
  t.match(await fresh.run(['restore', file, '--yes'], { env: { THROUGHLINE_SECRET: 'x'.repeat(32) } }), {
    code: 1,
    stderr: /another secret/,
  })
  t.notOk(existsSync(fresh.dataDir))
  await fresh.json('restore', file, '--yes')
  t.same(eventsIn(fresh.dataDir).slice(0, -1), eventsIn(cli.dataDir))
})

test('a damaged log is used as far as it goes, beside an older export, and a log that has parted from the backup is warned of', async (t) => {
  const { world, cli, file, people, earlier } = await backedUp(t)
  const newer = join(scratch(t), 'newer')
  await cli.json('backup', newer)
  await world.stop()
  const damage = `UPDATE events SET hash = 'x' WHERE position = (SELECT max(position) FROM events);
    UPDATE events SET payloads = '{' WHERE position = (SELECT min(position) FROM events WHERE type = 'passages.recorded')`
  new Database(join(world.dataDir, 'log.db')).exec(damage).close()
  t.match(await cli.json('restore', file, '--export', earlier.folder, '--yes'), {
    mayComeBack: /cannot be read to its end/,
  })
  t.same(foundIn([cli.dataDir], TAKEN), [])
  t.notOk((await cli.json('member', 'list', 'acme')).some(({ email }) => email === people.removed.email))
  t.match(await cli.run(['restore', newer]), { code: 1, stderr: /itself restored[^]*may come back/ })
})
