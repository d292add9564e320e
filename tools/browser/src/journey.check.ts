import { hash, randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { test } from 'tap'
import { commandLine } from '../../../apps/server/test/processes.ts'
import { clientOf, createWorld, HOUR, PASSWORD, reportOn } from '../../../apps/server/test/world.ts'
import { fill, launch, press, signIn, textOf } from './chromium.ts'
import { SAMPLE_FILES, UNTIDY_FILES } from './files.ts'

/** A coding client's side of a login, with its own listener on loopback. */
async function codingClient(t, origin, resource) {
  const listener = createServer((_, response) => response.end('You may close this tab.'))
  await once(listener.listen(0, '127.0.0.1'), 'listening')
  t.teardown(() => listener.close().closeAllConnections())
  const redirect_uri = `http://127.0.0.1:${listener.address().port}/callback`
  const post = async (path, init) => (await fetch(origin + path, { method: 'POST', ...init })).json()
  const body = JSON.stringify({ client_name: 'Test agent', redirect_uris: [redirect_uri] })
  const { client_id } = await post('/oauth/register', {
    headers: { 'content-type': 'application/json' },
    body,
  })
  const code_verifier = randomBytes(32).toString('base64url')
  const common = { client_id, redirect_uri, resource }
  const challenge = {
    code_challenge: hash('sha256', code_verifier, 'base64url'),
    code_challenge_method: 'S256',
  }
  const arrival = once(listener, 'request')
  return {
    home: new URL(redirect_uri).origin,
    url: `${origin}/oauth/authorize?${new URLSearchParams({ ...common, ...challenge, response_type: 'code' }).toString()}`,
    async loggedIn() {
      const code = new URL((await arrival)[0].url, redirect_uri).searchParams.get('code')
      const exchange = new URLSearchParams({
        ...common,
        grant_type: 'authorization_code',
        code,
        code_verifier,
      })
      return clientOf(resource, (await post('/oauth/token', { body: exchange })).access_token)
    },
  }
}

async function drop(page, files) {
  const dataTransfer = await page.evaluateHandle(
    (dropped) => {
      const transfer = new DataTransfer()
      for (const [name, text] of dropped) transfer.items.add(new File([text], name))
      return transfer
    },
    files.map(({ name, buffer }) => [name, buffer.toString()]),
  )
  await page.dispatchEvent('.drop', 'drop', { dataTransfer })
  await page.locator('.chosen', { hasText: files[0].name }).waitFor()
}

test('from an empty data folder to an accepted result and a revoked connection', async (t) => {
  const { url: origin, setupUrl, endpoint } = await commandLine(t).serve()
  const { person, seen } = await launch(t)
  const [owner, member] = [
    await person({ permissions: ['clipboard-read', 'clipboard-write'] }),
    await person(),
  ]

  await owner.goto(setupUrl)
  await fill(owner, { name: 'Olga Owner', email: 'olga@example.com', password: PASSWORD, workspace: 'Acme' })
  await owner.getByLabel('Load the sample study').uncheck()
  await press(owner, 'Create workspace')
  t.match(await textOf(owner), /Get started/)

  await press(owner, 'Settings')
  await fill(owner, { email: 'max@example.com' })
  await press(owner, 'Create link')
  await owner.getByRole('button', { name: 'Copy the link' }).click()
  const link = await owner.evaluate(() => navigator.clipboard.readText())
  await member.goto(link)
  await fill(member, { name: 'Max Member', password: PASSWORD })
  await press(member, 'Join')
  t.equal(member.url(), `${origin}/w/acme`)
  t.equal((await owner.goto(link)).status(), 403, 'the link works once')

  await press(member, 'Import research')
  await fill(member, { title: 'Invoices' })
  await member.getByRole('radio', { name: 'SYNTHETIC' }).check()
  await drop(member, SAMPLE_FILES)
  await press(member, 'Preview')
  t.match(await textOf(member), /5 recommendations\. 9 quotes matched to a source, 0 unmatched/)
  await press(member, 'Import')
  await press(member, 'Edit report')
  await member.getByLabel('Recommendation').first().fill('Tell the sender at once when an invoice bounces.')
  await press(member, 'Publish version 2')
  await press(member, 'Complete study')
  await press(member, 'Complete study')
  t.match(await textOf(member), /Completed\./)

  const client = await codingClient(t, origin, endpoint)
  await member.goto(client.url)
  await press(member, 'Approve')
  t.equal(await textOf(member, 'body'), 'You may close this tab.')
  const agent = await client.loggedIn()
  const [work] = await agent.all('list_implementation_tasks')
  t.match(work, { title: 'Tell the sender at once when an invoice bounces.', sourceVersion: 2 })
  const run = await agent.start(work, { sourceVersion: 2, plan: 'Store **bounces**.' })
  await agent.report(run, 'succeeded', {
    summary: 'Bounces are shown.',
    pullRequestUrl: 'https://git.example/acme/pull/7',
  })

  await owner.goto(origin)
  await press(owner, work.title)
  t.same(
    (await owner.locator('.thread > li > h2').allInnerTexts()).map((heading) => heading.split('\n')[0]),
    ['What people said', 'Finding', 'Recommendation', 'Plan for attempt 1', 'Succeeded', 'Pull request'],
  )
  t.match(await textOf(owner, '.thread'), /Succeeded\s+Reported by the client\s+Max Member with Test agent/)
  await press(owner, 'Accept')
  t.equal((await agent.task(run)).task.status, 'done')

  await press(owner, 'MCP')
  t.match(await textOf(owner, '#connections tbody'), /Test agent[^]*max@example\.com[^]*just now/)
  await press(owner, 'Revoke Test agent of max@example.com')
  t.equal(await agent.status(), 401)
  t.same([seen.errors, [...seen.origins]], [[], [origin, client.home]])
})

async function atWork(t, options) {
  const world = await createWorld(t)
  const { person, seen } = await launch(t)
  const page = await person(options)
  await signIn(page, world.origin, world.owner)
  return { world, page, seen }
}

test('a preview is corrected, and words are highlighted by selecting them', async (t) => {
  const { world, page, seen } = await atWork(t)
  await press(page, 'Import research')
  await fill(page, { title: 'Chasing' })
  await page.getByRole('radio', { name: /^REAL/ }).check()
  await page.locator('[type=file]').setInputFiles(UNTIDY_FILES)
  await press(page, 'Preview')
  t.equal(
    await page.getByLabel('What Chasing.md is').inputValue(),
    'report',
    'a report is known by what it says',
  )
  await page.getByLabel('Part of Speaker 1').selectOption('Moderator')
  await page.getByLabel('Name of Speaker 2').fill('Ida Marchetti')
  await page.getByLabel('Use of column 3').selectOption('Left out')
  await page.getByLabel('Gregorz is').check()
  await press(page, 'Import')
  t.same(world.events('import.started'), [], 'files that are read differently are previewed again')
  t.match(await textOf(page), /1 quote matched to a source, 1 unmatched[^]*I gave up on it entirely/)
  await press(page, 'Import')

  await press(page, 'Sources')
  await press(page, 'call.vtt')
  t.same(await page.locator('.transcript mark').allInnerTexts(), ['never shows who I have already rung'])
  t.match(await textOf(page, '.moderator'), /^Speaker 1 Moderator/)
  await page
    .locator('#t1 .lines')
    .evaluate(({ firstChild }) => getSelection().setBaseAndExtent(firstChild, 4, firstChild, 44))
  await press(page, 'Highlight as evidence')
  await press(page, 'As agents see it')
  t.same(await page.locator('blockquote').allInnerTexts(), [
    'never shows who I have already rung.',
    'ring them on Fridays, because P2 does',
  ])
  t.notMatch(await page.content(), /Gregorz|Wrona|Marchetti|late payer/)
  t.notMatch(JSON.stringify(world.events()), /Ottoline/)
  t.same(seen.errors, [])
})

test('with no script, a keyboard alone imports, highlights and edits', async (t) => {
  const { world, page } = await atWork(t, { javaScriptEnabled: false })
  async function tabTo(control) {
    for (let presses = 0; presses < 100; presses++) {
      await page.keyboard.press('Tab')
      if ((await control.first().and(page.locator(':focus')).count()) === 1) return
    }
    throw new Error(`Tab does not reach ${control}`)
  }
  async function enter(role, name) {
    await tabTo(page.getByRole(role, { name, exact: true }))
    await Promise.all([page.waitForEvent('load'), page.keyboard.press('Enter')])
  }

  await enter('link', 'Import research')
  await tabTo(page.getByLabel('Title'))
  await page.keyboard.type('Calls')
  await tabTo(page.getByRole('radio'))
  await page.keyboard.press('Space')
  await tabTo(page.locator('[type=file]'))
  await page.locator('[type=file]').setInputFiles(UNTIDY_FILES[0])
  await enter('button', 'Preview')
  await enter('button', 'Import')
  await enter('link', 'Write it here')
  await tabTo(page.getByLabel('Recommendation'))
  await page.keyboard.type('Record calls.')
  await enter('button', '+ Quote')
  await page.locator('textarea:focus').waitFor()
  await page.keyboard.type('I ring them on Fridays')
  await enter('button', 'Publish version 1')
  t.match(await textOf(page, '.recommendation'), /Record calls\.[^]*1 citation/)
  await enter('link', 'Sources')
  await enter('link', 'call.vtt')
  await enter('link', 'Highlight at 00:00:20')
  await enter('button', 'Highlight')
  t.equal(world.events('evidence.recorded').length, 2)
})

test('what was typed outlasts the end of a session', async (t) => {
  const { world, page } = await atWork(t)
  await page.goto(`${world.origin}/w/acme/tasks/new`)
  await fill(page, { title: 'Slow work', text: 'It took\nall day.' })
  world.advance(13 * HOUR)
  await press(page, 'Create task')
  await signIn(await page.context().newPage(), world.origin, world.owner)
  await press(page, 'Send it again')
  t.match(world.events('task.written'), [
    { payloads: { task: { value: { title: 'Slow work', text: 'It took\nall day.' } } } },
  ])
})

test('editing adds nothing to the history and outlasts a session, and a reload makes no second link', async (t) => {
  const { world, page } = await atWork(t)
  const { researchId } = await world.study({ report: reportOn('a') })
  const study = `${world.origin}/w/acme/research/${researchId}`
  await page.goto(study)
  await press(page, 'Edit report')
  await press(page, '+ Paragraph')
  await page.keyboard.type('Typed at once.')
  await press(page, 'Check first')
  world.advance(13 * HOUR)
  const [dialog] = await Promise.all([
    page.waitForEvent('dialog'),
    page.getByRole('button', { name: 'Publish version 2' }).click(),
  ])
  t.match(dialog.message(), /Your session has ended/)
  await signIn(await page.context().newPage(), world.origin, world.owner)
  await press(page, 'Publish version 2')
  t.match(await textOf(page, '.report'), /Typed at once/)
  await page.goBack()
  await page.goBack()
  t.equal(page.url(), study)

  await press(page, 'Settings')
  await fill(page, { email: 'kit@example.com' })
  await press(page, 'Create link')
  await page.reload()
  t.equal(world.events('invitation.issued').length, 1)
})
