import { execFileSync, spawn } from 'node:child_process'
import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { setTimeout as sleep } from 'node:timers/promises'
import * as fc from 'fast-check'
import { nkeys } from 'nats'
import { test } from 'tap'
import { atConsole, namedStudy } from '../../../apps/server/test/console.ts'
import { commandLine } from '../../../apps/server/test/processes.ts'
import {
  clientOf,
  createWorld,
  query,
  reportOn,
  scratch,
  times,
  until,
} from '../../../apps/server/test/world.ts'
import { feedStateOf } from '../../../packages/projections/src/index.ts'
import { startNats } from './nats-server.ts'

const hashesIn = (dataDir) =>
  query(join(dataDir, 'log.db'), 'SELECT hash FROM events ORDER BY position').map(({ hash }) => hash)
const idsOf = (messages) => messages.map(({ body }) => body.id)
const stateOf = (world) => feedStateOf(world.modules().store, world.dataDir)
const caughtUp = (world) =>
  until(async () => (await stateOf(world)).behind === 0 && (await stateOf(world)).error === null)
const waiting = (world) => until(async () => (await stateOf(world)).error)

test('events arrive as CloudEvents, by workspace and type, with no payload, and the example prints them', async (t) => {
  const nats = await startNats(t)
  const world = await createWorld(t, { THROUGHLINE_NATS_URL: `nats://${nats.address}` })
  const study = await namedStudy(world)
  const run = await (await world.agent()).start(study.recommendations[0], { plan: 'A confidential plan' })
  await caughtUp(world)
  const messages = await nats.messages()
  const [{ position, version, time, workspaceId, actor, data }] = world.events('run.started')
  const hashes = hashesIn(world.dataDir)
  const { subject, headers, body } = messages[position - 1]
  t.same(idsOf(messages), hashes)
  t.same(
    [subject, headers.get('Nats-Msg-Id'), headers.get('Content-Type')],
    ['throughline.events.acme.run.started', hashes[position - 1], 'application/cloudevents+json'],
  )
  t.same(body, {
    specversion: '1.0',
    id: hashes[position - 1],
    source: world.origin,
    type: 'throughline.run.started',
    subject: 'acme',
    time,
    datacontenttype: 'application/json',
    data: { position, type: 'run.started', version, time, workspaceId, actor, data },
  })
  t.equal(messages[0].subject, 'throughline.events._.setup.offered')
  t.notMatch(
    JSON.stringify(messages.map((each) => each.body)),
    new RegExp(`confidential|payloads|credential|@|${study.participants[0].name}`),
  )

  const consumer = spawn(process.execPath, [
    join(import.meta.dirname, '../../../examples/feed-consumer.mjs'),
    `nats://${nats.address}`,
    'throughline.events.acme.run.*',
  ])
  t.teardown(() => consumer.kill())
  const { value } = await createInterface(consumer.stdout)[Symbol.asyncIterator]().next()
  t.match(value, new RegExp(`^${position} ${time} acme run.started .*${run.runId}`))
})

test('stopping, killing and freezing NATS under load, and killing the server, lose and reorder nothing', async (t) => {
  const nats = await startNats(t)
  const cli = commandLine(t, undefined, {
    THROUGHLINE_NATS_URL: `nats://${nats.address}`,
    THROUGHLINE_RATE_LIMIT: '1000000',
  })
  const { recommendations } = await cli.furnish()
  const { token } = await cli.token()
  const stored = () =>
    nats.managing(({ streams }) =>
      streams.info('THROUGHLINE').then(
        ({ state }) => state.messages,
        () => 0,
      ),
    )
  let [run, reports] = [undefined, 0]

  for (const [round, faults] of [
    ['SIGTERM', 'SIGKILL', 'SIGSTOP'],
    ['SIGKILL', 'SIGTERM', 'SIGKILL'],
  ].entries()) {
    const server = await cli.serve()
    const agent = clientOf(server.endpoint, token)
    run ??= await agent.start(recommendations[0])
    const refused = []
    const load = Promise.allSettled(
      times(8, async () => {
        for (; ; reports++) {
          const answer = await agent.report(run, 'running')
          if (answer.status !== 'running') refused.push(answer)
        }
      }),
    )
    const delays = await fc.sample(fc.integer({ min: 0, max: 300 }), { seed: round, numRuns: faults.length })
    for (const [index, signal] of faults.entries()) {
      const before = await stored()
      await until(async () => (await stored()) > before)
      await sleep(delays[index])
      if (signal === 'SIGSTOP') nats.signal(signal)
      else await nats.stop(signal)
      const enough = reports + 200
      await until(async () => reports > enough && (await cli.json('feed')).error)
      if (signal === 'SIGSTOP') nats.signal('SIGCONT')
      else await nats.start()
    }
    const before = await stored()
    await until(async () => (await stored()) > before)
    await server.stop('SIGKILL')
    await load
    t.same(refused, [], 'NATS being away refused no call')
  }
  await cli.serve()
  await until(async () => (await cli.json('feed')).behind === 0)
  const [hashes, ids] = [hashesIn(cli.dataDir), idsOf(await nats.messages())]
  t.same(
    [ids.length, ids.findIndex((id, index) => id !== hashes[index])],
    [hashes.length, -1],
    `all ${hashes.length} events, once each and in order`,
  )
})

test('it resumes from its checkpoint on an emptied stream, starts over on a new one, and stops at a foreign message', async (t) => {
  const nats = await startNats(t)
  const world = await createWorld(t, { THROUGHLINE_NATS_URL: `nats://${nats.address}` })
  async function after(change) {
    await caughtUp(world)
    await world.stop()
    await nats.managing(change)
    await world.restart()
    await world.user()
  }
  await after(({ streams }) => streams.purge('THROUGHLINE'))
  await caughtUp(world)
  t.same(idsOf(await nats.messages()), hashesIn(world.dataDir).slice(-1))

  await after(({ streams }) =>
    streams.purge('THROUGHLINE').then(() => rmSync(join(world.dataDir, 'feed.json'))),
  )
  await caughtUp(world)
  t.same(idsOf(await nats.messages()), hashesIn(world.dataDir).slice(-1), 'repeats are known by their ids')

  await after(({ streams }) => streams.delete('THROUGHLINE'))
  await caughtUp(world)
  t.same(idsOf(await nats.messages()), hashesIn(world.dataDir))

  await after((_, connection) => connection.jetstream().publish('throughline.events.acme.stray', '{}'))
  t.match(await waiting(world), /last message is no event of this log/)
  const cli = commandLine(t, world.dataDir, { THROUGHLINE_NATS_URL: `nats://${nats.address}` })
  t.match(await cli.run(['doctor']), { code: 1, stdout: /fault +feed: The stream's last message/ })
  t.match((await (await atConsole(world)).open('/projections')).text, /The NATS feed.*Waiting/)
})

test('an event too large for the server or the stream goes without its data, and a full stream says so', async (t) => {
  for (const [config, limits] of [
    ['max_payload: 4096', {}],
    ['', { max_msg_size: 4096 }],
  ]) {
    const nats = await startNats(t, config)
    const stream = {
      name: 'THROUGHLINE',
      subjects: ['throughline.events.>'],
      max_msgs: 2,
      discard: 'new',
      ...limits,
    }
    await nats.managing(({ streams }) => streams.add(stream))
    const world = await createWorld(t, { THROUGHLINE_NATS_URL: `nats://${nats.address}` })
    await world.study({ report: reportOn(...times(60, (index) => `topic ${index}`)) })
    t.match(await waiting(world), /maximum messages exceeded/)
    await nats.managing(({ streams }) => streams.update('THROUGHLINE', { max_msgs: -1 }))
    await caughtUp(world)
    const messages = await nats.messages()
    t.same(idsOf(messages), hashesIn(world.dataDir))
    t.match(messages.find(({ subject }) => subject.endsWith('report.published')).body.data, {
      data: null,
      tooLarge: true,
    })
  }
})

test('a password, a token, a credentials file and TLS with a client certificate each work, and a wrong one is named', async (t) => {
  const folder = scratch(t)
  const [certFile, keyFile, credsFile] = ['cert.pem', 'key.pem', 'user.creds'].map((name) =>
    join(folder, name),
  )
  const request =
    'req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=localhost -addext subjectAltName=DNS:localhost,IP:127.0.0.1'
  execFileSync('openssl', [...request.split(' '), '-keyout', keyFile, '-out', certFile], { stdio: 'ignore' })

  const [operator, system, account, user] = [
    nkeys.createOperator(),
    nkeys.createAccount(),
    nkeys.createAccount(),
    nkeys.createUser(),
  ]
  const part = (value) => Buffer.from(JSON.stringify(value)).toString('base64url')
  function jwt(issuer, subject, claims) {
    const signed = `${part({ typ: 'JWT', alg: 'ed25519-nkey' })}.${part({ iss: issuer.getPublicKey(), sub: subject.getPublicKey(), nats: { ...claims, version: 2 } })}`
    return `${signed}.${Buffer.from(issuer.sign(Buffer.from(signed))).toString('base64url')}`
  }
  const unlimited = { subs: -1, data: -1, payload: -1 }
  const accounts = [
    [system, {}],
    [account, { disk_storage: -1, streams: -1, consumer: -1 }],
  ].map(
    ([key, limits]) =>
      `${key.getPublicKey()}: ${jwt(operator, key, { type: 'account', limits: { ...unlimited, conn: -1, ...limits } })}`,
  )
  const block = (name, text) => `-----BEGIN ${name}-----\n${text}\n------END ${name}------\n`
  writeFileSync(
    credsFile,
    block('NATS USER JWT', jwt(account, user, { type: 'user', ...unlimited })) +
      block('USER NKEY SEED', Buffer.from(user.getSeed()).toString()),
  )

  const tls = {
    THROUGHLINE_NATS_CA_FILE: certFile,
    THROUGHLINE_NATS_CERT_FILE: certFile,
    THROUGHLINE_NATS_KEY_FILE: keyFile,
  }
  const CASES = [
    {
      config: 'authorization { user: feed, password: "Hunter@2/x" }',
      wrong: 'nats://feed:Hunter3@',
      right: 'nats://feed:Hunter%402%2Fx@',
      fault: /Authorization/,
    },
    {
      config: 'authorization { token: Hunter2 }',
      wrong: 'nats://',
      right: 'nats://Hunter2@',
      fault: /Authorization/,
    },
    {
      config: `operator: ${jwt(operator, operator, { type: 'operator' })}\nsystem_account: ${system.getPublicKey()}\nresolver: MEMORY\nresolver_preload { ${accounts.join('\n')}\n}`,
      wrong: 'nats://',
      right: 'nats://',
      env: { THROUGHLINE_NATS_CREDS_FILE: credsFile },
      fault: /Authorization/,
    },
    {
      config: `tls { cert_file: "${certFile}", key_file: "${keyFile}", ca_file: "${certFile}", verify: true }`,
      wrong: 'tls://',
      right: 'tls://',
      env: tls,
      fault: /self.signed/,
    },
    { config: '', wrong: 'tls://', right: 'nats://', fault: /does not offer it/ },
  ]
  for (const { config, wrong, right, env, fault } of CASES) {
    const { address } = await startNats(t, config)
    const world = await createWorld(t, { THROUGHLINE_NATS_URL: wrong + address })
    t.match(await waiting(world), fault)
    await world.restart({ THROUGHLINE_NATS_URL: right + address, ...env })
    await caughtUp(world)
    t.notMatch(world.logged.join(), 'Hunter')
    await world.stop()
  }
})
