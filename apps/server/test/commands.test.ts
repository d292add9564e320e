import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'tap'
import { readSettings } from '../src/index.ts'
import { commandLine, SAMPLE } from './processes.ts'
import { clientOf, eventsIn, PASSWORD, scratch, vtt } from './world.ts'

const refused = (t, { code, stderr, stdout }, message) => {
  t.match({ code, stdout, stderr }, { code: 1, stdout: /^$/, stderr: message })
  t.notMatch(stderr, /^\s+at /m, 'no stack trace')
}

test('the commands carry a study from import to an accepted result, with the server running', async (t) => {
  const cli = commandLine(t)
  const server = await cli.serve()
  t.match(server.setupUrl, /\/setup\?token=/)
  const imported = await cli.furnish()
  const { researchId } = imported
  t.match(imported, {
    reportVersion: 1,
    quotes: { matched: 9, unmatched: 0 },
    sources: [{ format: 'webvtt', speakers: 2, turns: 10 }],
  })
  t.same(imported.warnings, [])
  t.match(await cli.json('research', 'list', 'acme'), [
    { researchId, title: 'Invoices', status: 'completed' },
  ])
  t.match((await cli.json('participant', 'list', 'acme'))[0], {
    pseudonym: 'P1',
    name: 'Marisol Quintero',
    sources: [imported.sources[0].sourceId],
  })

  const context = join(scratch(t), 'context.md')
  writeFileSync(context, '# Us\n\nInvoicing.\n\n## Principles\n\nListen to Dmitri.')
  await cli.json('workspace', 'set', 'acme', '--context', context)
  const agent = clientOf(server.endpoint, (await cli.token()).token)
  t.same((await agent.call('get_workspace_context')).companyContext, {
    product: 'Invoicing.',
    audience: null,
    principles: 'Listen to P2.',
  })

  const { taskId } = await agent.start(imported.recommendations[0])
  await cli.json('task', 'release', 'acme', taskId, '--reason', 'Wrong branch')
  await agent.report(await agent.start({ taskId }), 'succeeded')
  t.match(
    (await cli.run(['task', 'show', 'acme', taskId])).stdout,
    /attempt 2 · report · succeeded · CLIENT_REPORTED/,
  )
  await cli.json('task', 'accept', 'acme', taskId)
  t.match(await cli.json('task', 'list', 'acme', '--status', 'done'), [{ taskId }])

  refused(t, await cli.run(['research', 'delete', 'acme', researchId], { input: 'n\n' }), /Not confirmed/)
  t.equal((await agent.call('list_researches')).items.length, 1)
  t.equal((await cli.run(['research', 'delete', 'acme', researchId], { input: 'y\n' })).code, 0)
  t.same((await agent.call('list_researches')).items, [])

  await cli.json('workspace', 'set', 'acme', '--mcp', 'off')
  t.equal(await agent.status(), 403)
  t.match(await cli.json('user', 'disable', 'owner@example.com'), { revokedGrants: 1 })
  t.match(await cli.json('user', 'list'), [{ email: 'owner@example.com', disabled: true }])
})

test('bad input gets one message that names the cause, and changes nothing', async (t) => {
  const cli = commandLine(t)
  await cli.furnish()
  const before = eventsIn(cli.dataDir).length
  const folder = scratch(t)
  const file = (name, content) => (writeFileSync(join(folder, name), content), join(folder, name))
  const good = file('good.vtt', vtt('Ada Byrne: Hello.'))
  const importing = (...args) => [
    'research',
    'import',
    'acme',
    good,
    '--title',
    'T',
    '--provenance',
    'REAL',
    ...args,
  ]

  for (const [args, message] of [
    [importing(file('broken.vtt', 'Not a transcript')), /broken\.vtt, line 1: .*WEBVTT/],
    [importing(join(folder, 'absent.vtt')), /absent\.vtt: there is no such file/],
    [
      importing('--roster', file('people.csv', 'who,email\nAda,a@example.com')),
      /people\.csv: .*"name" column/,
    ],
    [
      importing('--report', file('binary.md', Buffer.from([0x89, 0x50, 0, 0xff]))),
      /binary\.md.*: .*not .*text/,
    ],
    [importing('--moderator', 'Nobody'), /moderator Nobody is neither.*\n.*Ada Byrne/],
    [importing('--provenance', 'TRUE'), /REAL, SYNTHETIC, MIXED/],
    [importing('--report', 'one.md', '--report', 'two.md'), /--report takes one value, and was given twice/],
    [importing('--compleet'), /unknown option '--compleet'/],
    [['research', 'import', 'acme', `${SAMPLE}/report.md`, '--title', 'T'], /needs --provenance/],
    [['research', 'list', 'other'], /Workspace other not found/],
    [['member', 'remove', 'acme', 'owner@example.com'], /always keeps one owner/],
    [['workspace', 'add', 'Not A Slug', '--owner', 'owner@example.com'], /slug must be/],
    [
      ['workspace', 'set', 'acme', '--context', file('c.json', '{"produkt":"x"}')],
      /context\.produkt is not a known field/,
    ],
    [
      ['token', 'create', 'acme', 'owner@example.com', '--scope', 'tasks:read', '--days', '91'],
      /days must be .*1 to 90/,
    ],
    [['user', 'add', 'OWNER@example.com', '--password-stdin'], /already exists/],
  ]) {
    refused(t, await cli.run(args, { input: PASSWORD }), message)
  }
  t.match(JSON.parse((await cli.run(['research', 'list', 'other', '--json'])).stdout), {
    error: /not found/,
    hint: /workspace list/,
  })
  t.match(await cli.json(...importing('--dry-run')), { researchId: null, sources: [{ turns: 1 }] })
  t.equal(eventsIn(cli.dataDir).length, before)
})

test('a start that cannot work says why, and creates no data folder', async (t) => {
  const { port } = await commandLine(t).serve()
  const cli = commandLine(t)
  refused(t, await cli.run(['serve'], { env: { THROUGHLINE_PORT: String(port) } }), /port is already in use/)
  refused(
    t,
    await cli.run(['serve'], { env: { THROUGHLINE_PROT: '1' } }),
    /THROUGHLINE_PROT is not a setting/,
  )
  refused(t, await cli.run(['grant', 'list', 'acme']), /no installation in/)
  refused(t, await cli.run(['rebuild']), /no installation in/)
  refused(
    t,
    await cli.run(['user', 'add', 'a@example.com', '--password-stdin'], { input: 'short' }),
    /password must be/,
  )
  t.notOk(existsSync(cli.dataDir))

  writeFileSync(cli.dataDir, '')
  refused(
    t,
    await commandLine(t, join(cli.dataDir, 'inside')).run(['serve']),
    /Cannot use the data folder .*inside: ENOTDIR/,
  )
})

test('a lost secret is not silently replaced', async (t) => {
  const cli = commandLine(t)
  await cli.json('user', 'add', 'a@example.com', '--password-stdin')
  rmSync(join(cli.dataDir, 'secret'))
  refused(t, await cli.run(['user', 'list']), /secret is missing/)
})

test('a folder gives its sources, report and roster, and says what it left out', async (t) => {
  const cli = commandLine(t)
  await cli.furnish()
  const folder = scratch(t)
  mkdirSync(join(folder, 'day 2'))
  for (const [name, content] of Object.entries({
    'day 2/b.VTT': vtt('Ada Byrne: It is slow.'),
    'Roster.csv': 'name,pseudonym\nAda Byrne,P70',
    'findings.md': '> It is slow.\n\nNext step: Hurry.',
    'call.mp4': 'x',
    'Final report.md': '> An invented quote.',
    'report.pdf': 'x',
    '.DS_Store': 'x',
  }))
    writeFileSync(join(folder, name), content)
  const args = [
    'research',
    'import',
    'acme',
    folder,
    '--report',
    join(folder, 'findings.md'),
    '--label',
    'Next step',
    '--title',
    'Invoices',
    '--provenance',
    'REAL',
  ]
  const result = await cli.json(...args, '--dry-run')
  t.match(result, {
    sources: [{ file: 'b.VTT' }],
    participants: [{ pseudonym: 'P70' }],
    recommendations: [{ text: 'Hurry.' }],
    quotes: { matched: 1 },
  })
  t.match(result.warnings, [/Another study has this title.*--research/, /call\.mp4: this is not a source/])
  t.match(result.warnings.slice(2), [/Final report\.md: .*left out/, /report\.pdf: .*left out/])
})

test('a bad setting is refused by its name', async (t) => {
  for (const [name, value] of [
    ['PORT', '65536'],
    ['PUBLIC_URL', 'http://research.example.com'],
    ['PUBLIC_URL', 'https://research.example.com/path'],
    ['SECRET', 'short'],
    ['MCP_ENABLED', 'maybe'],
    ['ACCESS_TOKEN_SECONDS', '3601'],
    ['REFRESH_GRACE_SECONDS', '61'],
    ['REDIRECT_SCHEMES', 'cursor,javascript'],
    ['TRUSTED_PROXIES', 'everyone'],
    ['DATABASE_URL', 'mysql://db/research'],
    ['DATABASE_URL', 'postgres://db'],
    ['DATABASE_URL', 'postgres://db/research?sslmod=require'],
    ['DATABASE_URL', 'postgres://me:pass/word@db/research'],
    ['DATABASE_URL', 'postgres://db/research?sslmode=prefer'],
  ]) {
    t.throws(() => readSettings({ [`THROUGHLINE_${name}`]: value }), {
      message: new RegExp(`^THROUGHLINE_${name} must be`),
    })
  }
})

test('a database needs a secret, and one on another machine must prove itself unless the URL says otherwise', async (t) => {
  t.throws(() => readSettings({ THROUGHLINE_DATABASE_URL: 'postgres://db/r' }), /needs THROUGHLINE_SECRET/)
  for (const [url, expected] of Object.entries({
    'postgres://me:a%40b@one:5433,two/r': ['me:a%40b one:5433 verify-full', 'me:a%40b two verify-full'],
    'postgresql://me@db/r?sslmode=disable': ['me: db disable'],
    'postgres://me@[::1]:5432,LOCALHOST/r': ['me: [::1]:5432 disable', 'me: LOCALHOST disable'],
    'postgres:///r?host=/run/postgresql': [': localhost disable'],
    'postgres://localhost/r?host=db': [': localhost verify-full'],
  })) {
    const { urls } = readSettings({
      THROUGHLINE_DATABASE_URL: url,
      THROUGHLINE_SECRET: 'x'.repeat(32),
    }).database
    const parsed = urls.map((each) => new URL(each))
    t.same(
      parsed.map(
        (each) => `${each.username}:${each.password} ${each.host} ${each.searchParams.get('sslmode')}`,
      ),
      expected,
    )
  }
})
