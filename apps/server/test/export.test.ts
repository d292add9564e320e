import { execFile } from 'node:child_process'
import { generateKeyPairSync, hash, sign } from 'node:crypto'
import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { eraseOldAccesses, verifyExport } from '@throughline/audit'
import { changePassword, removeMember, setUserDisabled } from '@throughline/auth'
import { hashOf } from '@throughline/event-log'
import { OPERATOR } from '@throughline/events'
import { eraseParticipant } from '@throughline/research'
import { parse } from 'csv-parse/sync'
import * as fc from 'fast-check'
import { test } from 'tap'
import { verifyExport as verifyByExample } from '../../../examples/verify-export.mjs'
import { namedStudy } from './console.ts'
import { exported, foundIn, linesIn } from './exports.ts'
import { commandLine } from './processes.ts'
import { createWorld, DAY, HOUR, PASSWORD, scratch } from './world.ts'

/** Two workspaces, with logins, reads, runs, and an erasure of each kind. */
async function lived(t, clientName = 'Test client') {
  const world = await createWorld(t)
  const outsider = await world.workspace('other')
  const study = await namedStudy(world)
  const theirs = await namedStudy(world, { slug: 'other', title: 'Foreign affairs' })
  const agent = await world.login(world.owner, {
    client_id: (await world.register({ client_name: clientName })).client_id,
  })
  await agent.call('list_researches')
  await world.restart()
  world.advance(3 * DAY)
  await eraseOldAccesses(world.modules().store, 1)
  const again = await agent.refresh()
  await again.call('get_report', { researchId: study.researchId })
  await again.call('get_report', { researchId: theirs.researchId })
  await (await world.agent(outsider, { slug: 'other' })).call('list_researches')
  await again.report(
    await again.start(study.recommendations[0], { plan: 'A confidential plan' }),
    'succeeded',
  )
  await eraseParticipant(
    world.modules().research,
    await world.operator(),
    study.participants[2].participantId,
  )
  await world.restart()
  return { world, outsider, study, theirs, agent: again }
}

const passes = async (folder, key, earlier) => [
  (await verifyExport(folder, key, earlier)).verified,
  await verifyByExample(folder, key, earlier && `${earlier.position}:${earlier.hash}`).then(
    () => true,
    () => false,
  ),
]

test('an export says who each id is, holds text only when asked, and never a credential', async (t) => {
  const { world, agent } = await lived(t)
  const secrets = world
    .events()
    .flatMap(({ payloads }) => JSON.stringify(payloads?.credential?.value ?? '').match(/[\w$+/]{20,}/g) ?? [])
  const texts = ['Ottoline', 'confidential plan']
  t.ok(secrets.length > 20)
  for (const format of ['ndjson', 'csv', 'ocsf']) {
    const [plain, full] = [
      await exported(t, world, { format }),
      await exported(t, world, { format, withPayloads: true }),
    ]
    const who = [world.owner.email, 'Test client', 'get_report']
    t.same(
      [
        foundIn([plain.folder], [...who, ...texts, ...secrets]),
        foundIn([full.folder], [...texts, ...secrets]),
      ],
      [who, texts],
      format,
    )
    t.match(
      [await verifyExport(plain.folder, plain.key), await verifyExport(full.folder, full.key)],
      [{ verified: true }, { verified: true }],
    )
  }
  const { folder, events } = await exported(t, world)
  t.same(
    events().map(({ position }) => position),
    world.events().map(({ position }) => position),
  )
  const directory = new Map(
    linesIn(folder, 'directory.ndjson').map((line) => [JSON.parse(line).id, JSON.parse(line)]),
  )
  t.match(
    [agent.grantId, agent.clientId, world.owner.userId].map((id) => directory.get(id)),
    [
      { kind: 'grant', userId: world.owner.userId, clientId: agent.clientId },
      { kind: 'client', name: 'Test client' },
      { kind: 'user', email: world.owner.email },
    ],
  )
})

test("a workspace's export verifies alone, and holds nothing of another's", async (t) => {
  const { world, outsider } = await lived(t)
  const { workspaceId } = await world.operator('other')
  for (const format of ['ndjson', 'csv', 'ocsf']) {
    const { folder, key } = await exported(t, world, { slug: 'acme', format, withPayloads: true })
    t.same(
      foundIn([folder], [workspaceId, outsider.userId, outsider.email, 'Foreign affairs', 'Talks with']),
      ['Talks with'],
    )
    if (format === 'ndjson') t.same(await passes(folder, key), [true, true])
  }
})

const rehashed = ({ hash: _, payloads, ...envelope }) => ({ ...envelope, hash: hashOf(envelope), payloads })

test('every edit, removal, reordering, truncation and splice is caught, at its position', async (t) => {
  const { world } = await lived(t)
  const strange = linesIn((await exported(t, (await lived(t)).world)).folder)
  for (const request of [
    { withPayloads: true },
    { slug: 'acme' },
    { from: '9', to: '30', withPayloads: true },
  ]) {
    const { folder, key, manifest } = await exported(t, world, request)
    const lines = linesIn(folder)
    const link = request.slug ? 'previousInWorkspace' : 'previous'
    const positionAt = (index) => JSON.parse(lines[index]).position
    const editing = (at, edit) => lines.with(at, JSON.stringify(edit(JSON.parse(lines[at]))))
    const forged = (event) => ({ ...event, actor: { kind: 'stranger', userId: manifest.createdAt } })
    const CHANGES = {
      character: (at, other) =>
        lines.with(
          at,
          Array.from(lines[at])
            .map((each, index, all) => (index === other % all.length ? (each === '7' ? '8' : '7') : each))
            .join(''),
        ),
      field: (at) => editing(at, forged),
      rehash: (at) => editing(at, (event) => rehashed(forged(event))),
      payload: (at) =>
        editing(at, (event) => ({
          ...event,
          payloads: {
            ...event.payloads,
            [Object.keys(event.payloadHashes)[0] ?? 'new']: { salt: 's', value: 1 },
          },
        })),
      stripping: (at) =>
        editing(at, (event) => (event.payloads ? { ...event, payloads: undefined } : forged(event))),
      removal: (at, other) => lines.toSpliced(at, 1 + (other % 3)),
      reordering: (at, other) =>
        lines.toSpliced(at, 1).toSpliced(at + 1 + (other % (lines.length - at - 1 || 1)), 0, lines[at]),
      truncation: (at) => lines.slice(0, at),
      splice: (at, other) => lines.toSpliced(at, other % 2, ...strange.slice(at + 1, at + 3)),
      doubling: (at) => lines.toSpliced(at, 0, lines[at]),
      rewriting(at) {
        const events = lines.map((line) => JSON.parse(line))
        for (let index = at; index < events.length; index++)
          events[index] = rehashed(
            index === at ? forged(events[at]) : { ...events[index], [link]: events[index - 1].hash },
          )
        return events.map((event) => JSON.stringify(event))
      },
    }
    t.same(await passes(folder, key), [true, true])
    const kinds = new Set()
    const caught = fc.asyncProperty(
      fc.constantFrom(...Object.keys(CHANGES)),
      fc.nat(lines.length - 1),
      fc.nat(),
      async (kind, at, other) => {
        const changed = CHANGES[kind](at, other)
        fc.pre(changed.join() !== lines.join())
        kinds.add(kind)
        writeFileSync(join(folder, 'events.ndjson'), changed.map((line) => `${line}\n`).join(''))
        const { verified, position } = await verifyExport(folder, key)
        const first = kind === 'doubling' ? at + 1 : at
        // With gaps between a workspace's events, the place is known to lie after the last good one.
        const [least, most] = [
          first > 0 ? positionAt(first - 1) + 1 : positionAt(0),
          first < lines.length ? positionAt(first) : Infinity,
        ]
        const isPlaced =
          kind === 'rewriting' ||
          (position >= least && position <= most + Number(kind === 'rehash' && request.slug !== undefined))
        return !verified && isPlaced && !(await passes(folder, key))[1]
      },
    )
    await t.resolves(fc.assert(caught, { seed: 6, numRuns: 250 }))
    t.equal(kinds.size, Object.keys(CHANGES).length)
  }
})

test('a change to any byte of any file, or another key, is caught in every format', async (t) => {
  const { world } = await lived(t)
  for (const format of ['ndjson', 'csv', 'ocsf']) {
    const { folder, key, manifest } = await exported(t, world, { format })
    const names = [...Object.keys(manifest.files), 'manifest.json', 'manifest.sig']
    const caught = fc.asyncProperty(
      fc.constantFrom(...names),
      fc.nat(),
      fc.boolean(),
      async (name, at, cut) => {
        const bytes = readFileSync(join(folder, name))
        const index = at % bytes.length
        writeFileSync(
          join(folder, name),
          cut ? bytes.subarray(0, index) : Buffer.from(bytes).fill(bytes[index] ^ 1, index, index + 1),
        )
        const { verified } = await verifyExport(folder, key)
        writeFileSync(join(folder, name), bytes)
        return !verified
      },
    )
    await t.resolves(fc.assert(caught, { seed: 6, numRuns: 80 }))
    const other = generateKeyPairSync('ed25519').publicKey.export({ type: 'spki', format: 'pem' })
    t.match(
      [await verifyExport(folder, key), await verifyExport(folder, other)],
      [{ verified: true }, { verified: false, error: /signature/ }],
    )
  }
})

test('an earlier checkpoint shows up even a holder of the key who rewrites history or invents an erasure', async (t) => {
  const { world } = await lived(t)
  const earlier = await exported(t, world)
  const {
    key,
    manifest: { checkpoint },
  } = earlier
  await world.member()
  const later = await exported(t, world, { withPayloads: true })
  for (const [from, expected] of [
    [1, true],
    [checkpoint.position + 1, true],
    [checkpoint.position + 2, false],
  ])
    t.same(await passes((await exported(t, world, { from: String(from) })).folder, key, checkpoint), [
      expected,
      expected,
    ])
  t.same(await passes(earlier.folder, key, later.manifest.checkpoint), [false, false])

  function resigned(events, changes) {
    const folder = scratch(t)
    cpSync(later.folder, folder, { recursive: true })
    const text = events.map((event) => `${JSON.stringify(event)}\n`).join('')
    const files = {
      ...later.manifest.files,
      'events.ndjson': { sha256: hash('sha256', text), bytes: text.length },
    }
    const manifest = Buffer.from(JSON.stringify({ ...later.manifest, files, ...changes }))
    const signature = sign(null, manifest, world.modules().audit.signingKey)
    for (const [name, content] of Object.entries({
      'events.ndjson': text,
      'manifest.json': manifest,
      'manifest.sig': signature,
    }))
      writeFileSync(join(folder, name), content)
    return folder
  }
  const events = later.events()
  for (let index = checkpoint.position - 1; index < events.length; index++)
    events[index] = rehashed({
      ...events[index],
      actor: { kind: 'system' },
      previous: events[index - 1].hash,
    })
  const rewritten = resigned(events, { checkpoint: { position: events.length, hash: events.at(-1).hash } })
  t.same(
    [await passes(rewritten, key), await passes(rewritten, key, checkpoint)],
    [
      [true, true],
      [false, false],
    ],
  )

  const { position } = later.events().find(({ type }) => type === 'run.started')
  const invented = { ...later.manifest.erasures[0], position: position + 1, data: { positions: [position] } }
  const stripped = later
    .events()
    .map((event) => (event.position === position ? { ...event, payloads: undefined } : event))
  t.same(await passes(resigned(stripped, { erasures: [...later.manifest.erasures, invented] }), key), [
    false,
    false,
  ])
})

test('a range is given by positions, days or times, and carries the later erasures that touch it', async (t) => {
  const world = await createWorld(t)
  const { participants } = await namedStudy(world)
  const firstDay = world.events().length
  world.advance(DAY + HOUR)
  await world.user()
  world.advance(HOUR)
  await eraseParticipant(world.modules().research, await world.operator(), participants[1].participantId)
  const ends = async (range) => {
    const { manifest, folder, key } = await exported(t, world, { ...range, withPayloads: true })
    t.same(await passes(folder, key), [true, true])
    return [manifest.first.position, manifest.checkpoint.position, manifest.erasures.length > 0]
  }
  t.same(await ends({ to: '2030-01-01' }), [1, firstDay, true])
  t.same(await ends({ from: '2030-01-02', to: '2030-01-02 03:00+02:00' }), [
    firstDay + 1,
    firstDay + 1,
    false,
  ])
  t.same(await ends({ from: '2', to: '3' }), [2, 3, false])
  for (const to of ['01/02/2030', '2030-02-30', '2030-01-01T25:00', '-1'])
    await t.rejects(ends({ to }), { status: 400 }, to)
  for (const range of [
    { to: '2029-12-31' },
    { from: '9999' },
    { from: '5', to: '4' },
    { slug: 'acme', to: '1' },
  ])
    await t.rejects(ends(range), { status: 404 })
})

test('a CSV has a row for each call, and no cell that a spreadsheet would run', async (t) => {
  const { world, agent, theirs } = await lived(t, '=HYPERLINK("x");@y')
  const { folder } = await exported(t, world, { format: 'csv', withPayloads: true })
  const rows = parse(readFileSync(join(folder, 'events.csv')), { bom: true, columns: true })
  t.same(
    rows.flatMap(Object.values).filter((cell) => /^[=+\-@\t\r]/.test(cell)),
    [],
  )
  t.match(
    rows.find(({ status }) => status === '404'),
    {
      workspace: 'acme',
      call: 'get_report',
      email: world.owner.email,
      grant_id: agent.grantId,
      client_id: agent.clientId,
      client: '\'=HYPERLINK("x");@y',
      ids: theirs.researchId,
    },
  )
})

test('OCSF events fall into four classes, each with what its class requires', async (t) => {
  const { world, agent } = await lived(t)
  const user = await world.member()
  await world.revoke(agent)
  const browser = world.browser()
  await browser.submit(await browser.open('/sign-in'), { email: user.email, password: 'a guess' })
  await changePassword(world.auth(), OPERATOR, user.email, PASSWORD)
  await removeMember(world.auth(), await world.operator(), user.email)
  await setUserDisabled(world.auth(), OPERATOR, user.email, true)
  const events = linesIn((await exported(t, world, { format: 'ocsf' })).folder, 'events.ocsf.ndjson').map(
    (line) => JSON.parse(line),
  )

  const REQUIRED = {
    3001: ['user'],
    3002: ['user', 'service'],
    3005: ['user', 'privileges'],
    6003: ['actor', 'api', 'src_endpoint'],
  }
  const lacks = (event) =>
    ['time', 'severity_id', 'category_uid', ...REQUIRED[event.class_uid]].some(
      (name) => event[name] === undefined,
    )
  t.same(
    events.filter((event) => lacks(event) || event.type_uid !== event.class_uid * 100 + event.activity_id),
    [],
  )
  t.equal(new Set(events.map(({ metadata }) => metadata.uid)).size, events.length)
  const of = (message) => events.findLast((event) => event.message === message)
  t.match(['sign-in.failed', 'grant.revoked', 'get_report', 'user.disabled'].map(of), [
    { type_uid: 300_201, status_id: 2, user: { email_addr: user.email }, metadata: { version: '1.8.0' } },
    {
      type_uid: 300_502,
      user: { uid: world.owner.userId },
      actor: { app_name: 'operator' },
      resources: [{ uid: agent.grantId }],
    },
    {
      type_uid: 600_302,
      status_code: '404',
      actor: { user: { uid: world.owner.userId }, session: { uid: agent.grantId }, app_name: 'Test client' },
    },
    { type_uid: 300_105, user: { uid: user.userId } },
  ])
})

test('the commands export, and verify with no data folder', async (t) => {
  const cli = commandLine(t)
  await cli.furnish()
  const folder = scratch(t)
  const [key, first, second] = ['key.pem', 'first', 'second'].map((name) => join(folder, name))
  writeFileSync(key, (await cli.run(['audit', 'key'])).stdout)
  const { checkpoint } = await cli.json('audit', 'export', '--out', first)
  t.match(await cli.run(['audit', 'export', '--out', first]), { code: 1, stderr: /is not empty/ })
  await cli.json('audit', 'export', '--out', second, '--from', String(checkpoint.position + 1))

  const auditor = commandLine(t)
  t.match(await auditor.json('audit', 'verify', second, '--key', key, '--extends', first), {
    verified: true,
    count: 1,
    extends: checkpoint,
  })
  const example = join(import.meta.dirname, '../../../examples/verify-export.mjs')
  t.match((await promisify(execFile)(process.execPath, [example, first, key])).stdout, checkpoint.hash)
  writeFileSync(join(first, 'events.ndjson'), `${linesIn(first).toSpliced(4, 1).join('\n')}\n`)
  t.match(
    await Promise.all(
      [
        [first, key],
        [folder, key],
        [second, join(first, 'manifest.json')],
        [second, 'absent'],
      ].map(([dir, pem]) => auditor.run(['audit', 'verify', dir, '--key', pem])),
    ),
    [
      { code: 1, stdout: /Position 5: an event is missing/ },
      { code: 1, stdout: /has no manifest/ },
      { code: 1, stderr: /not an Ed25519/ },
      { code: 1, stderr: /^Error: ENOENT/ },
    ],
  )
  t.throws(() => readFileSync(auditor.dataDir), { code: 'ENOENT' })
})
