import { acceptInvitation, invite } from '@throughline/auth'
import { test } from 'tap'
import { commandLine } from './processes.ts'
import { federated } from './provider.ts'
import { clientOf, HOUR, PASSWORD } from './world.ts'

const ADA = { email: 'ada@example.com', email_verified: true, name: 'Ada Quill', groups: ['engineers'] }

test("in the middle of an agent's consent, a newcomer signs on, gets their groups' role, and loses it with them", async (t) => {
  const { world, claims, signOn, roleOf } = await federated(t)
  claims.ada = ADA
  const { url, client_id, redirect_uri, resource, verifier } = await world.authorization()
  const consent = await signOn('ada', url)
  const code = (await consent.browser.submit(consent, { decision: 'approve' })).url.searchParams.get('code')
  const tokens = await world.form('/oauth/token', {
    grant_type: 'authorization_code',
    client_id,
    redirect_uri,
    resource,
    code,
    code_verifier: verifier,
  })
  const agent = clientOf(resource, tokens.access_token)
  t.match(await agent.call('get_workspace_context'), { role: 'member' })

  const roles = []
  for (const groups of [['Engineers', 'CN=Leads,OU=Staff'], ['Engineers'], []]) {
    claims.ada = { ...ADA, email: 'renamed@example.com', groups }
    await signOn('ada')
    roles.push(await roleOf(ADA.email))
  }
  t.same(
    [roles, await agent.status(), world.events('user.added').length],
    [['admin', 'member', undefined], 401, 2],
    'it is one account, whatever the email',
  )

  await world.setRole(ADA, 'viewer')
  await signOn('ada')
  t.equal(await roleOf(ADA.email), 'viewer', 'a role that a person gave stays')
})

test('only a verified email claims an account, and only one subject ever does', async (t) => {
  const { world, claims, signOn } = await federated(t)
  const { email } = world.owner
  Object.assign(claims, {
    unverified: { email, email_verified: false },
    silent: { email },
    owner: { email: email.toUpperCase(), email_verified: true },
    heir: { email, email_verified: true },
  })
  for (const subject of ['unverified', 'silent'])
    t.match(await signOn(subject), { status: 403, text: /no verified email/ })
  t.equal((await signOn('owner')).url.pathname, '/w/acme')
  t.match(await signOn('heir'), { status: 403, text: /belongs to another identity/ })
  t.equal(world.events('session.started').length, 1)
})

test("an account that an admin made through their own invitation is no way into its holder's", async (t) => {
  const { world, claims, signOn } = await federated(t)
  const { url } = await invite(world.auth(), await world.asUser(world.owner), ADA.email, 'member')
  await acceptInvitation(world.auth(), { token: new URL(url).searchParams.get('token'), password: PASSWORD })
  const planted = await world.agent(ADA)
  claims.ada = ADA
  await signOn('ada')
  const browser = world.browser()
  t.same(
    [
      (await browser.submit(await browser.open('/sign-in'), { email: ADA.email, password: PASSWORD })).status,
      await planted.status(),
    ],
    [401, 401],
  )
})

test("the provider's answer works once, in the browser that asked, and leads only to a page of ours", async (t) => {
  const { world, claims, atProvider, signOn } = await federated(t)
  claims.ada = ADA
  const [browser, other] = [world.browser(), world.browser()]
  const back = await atProvider('ada', browser)
  await atProvider('ada', other)
  t.same([(await world.browser().open(back)).status, (await other.open(back)).status], [400, 400])
  const kept = new Map(browser.cookies)
  t.equal((await browser.open(back)).url.pathname, '/w/acme')
  for (const [name, value] of kept) other.cookies.set(name, value)
  t.equal((await other.open(back)).status, 403)
  t.match(world.logged.join(), /invalid_grant.*single sign-on failed/)
  t.equal((await signOn('ada', '/sign-in?next=//elsewhere.example')).url.href, `${world.origin}/w/acme`)
})

test('with passwords off no password works or is made, and the command line is the way back in', async (t) => {
  const { world, settings, claims, signOn, stopProvider, roleOf } = await federated(t, {
    THROUGHLINE_PASSWORDS_ENABLED: 'false',
  })
  const browser = world.browser()
  const { page } = await browser.open('/sign-in')
  const post = (path, fields) =>
    browser.open(path, {
      method: 'POST',
      body: new URLSearchParams({ _csrf: page.querySelector('[name=_csrf]').attributes.value, ...fields }),
    })
  t.same(
    [
      page.querySelector('[name=password]'),
      (await post('/sign-in', { email: world.owner.email, password: PASSWORD })).status,
    ],
    [null, 403],
  )

  const { url } = await invite(world.auth(), await world.operator(), ADA.email, 'viewer')
  t.equal(
    (await post('/join', { token: new URL(url).searchParams.get('token'), password: PASSWORD })).status,
    403,
  )
  claims.ada = { ...ADA, groups: [] }
  const joining = await signOn(
    'ada',
    (await browser.open(url)).page.querySelector('a.primary').attributes.href,
  )
  await joining.browser.submit(joining, { token: new URL(url).searchParams.get('token') })
  t.equal(await roleOf(ADA.email), 'viewer')

  const cli = commandLine(t, world.dataDir, { ...settings, THROUGHLINE_PUBLIC_URL: world.origin })
  t.match((await cli.run(['doctor'])).stdout, /ok +group roles[^]*ok +identity provider/)
  stopProvider()
  t.match((await cli.run(['doctor'])).stdout, /fault +identity provider/)
  // The command keeps the system's time.
  world.advance(Date.now() - world.modules().store.now())
  const link = async () => new URL((await cli.json('user', 'sign-in-link', world.owner.email)).url)
  const first = await link()
  t.equal(
    (await browser.submit(await browser.open(first), { token: first.searchParams.get('token') })).url
      .pathname,
    '/w/acme',
  )
  t.equal((await world.browser().open(first)).status, 403)
  const second = await link()
  world.advance(HOUR)
  t.equal((await world.browser().open(second)).status, 403)
})
