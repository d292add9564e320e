import { changePassword, createPasswordGate, setUserDisabled } from '@throughline/auth'
import { OPERATOR } from '@throughline/events'
import { test } from 'tap'
import { reachConsent } from '../src/index.ts'
import { createWorld, HOUR, PASSWORD, SECOND, times } from './world.ts'

const SESSION = 'throughline_session'
const tokenOn = ({ page }) => page.querySelector('[name=_csrf]').getAttribute('value')
const signIn = async (browser, { email, password }, path = '/sign-in') =>
  browser.submit(await browser.open(path), { email, password })
const isSignedIn = async (browser) => (await browser.open('/')).url.pathname !== '/sign-in'

test('a form is accepted only from our own page, in the same browser and session', async (t) => {
  const world = await createWorld(t)
  const [browser, other] = [world.browser(), world.browser()]
  const { url } = await world.authorization()
  const beforeSignIn = tokenOn(await browser.open('/sign-in'))
  const _csrf = tokenOn(await reachConsent(browser, url, world.owner))
  const othersToken = tokenOn(await reachConsent(other, url, world.owner))
  const approve = async (fields, headers = {}) =>
    (
      await browser.open(url, {
        method: 'POST',
        headers,
        body: new URLSearchParams({ decision: 'approve', scope: 'tasks:read', ...fields }),
      })
    ).status

  t.same(
    [
      await approve({}),
      await approve({ _csrf: othersToken }),
      await approve({ _csrf: beforeSignIn }),
      await approve({ _csrf }, { origin: 'https://other.example' }),
      await approve({ _csrf }, { origin: 'null' }),
      await approve({ _csrf }, { 'sec-fetch-site': 'same-site' }),
    ],
    times(6, () => 403),
  )
  t.equal(
    (await browser.open(`${url}&decision=approve&_csrf=${_csrf}`)).status,
    200,
    'a GET approves nothing',
  )
  t.same(world.events('grant.issued'), [])
  t.equal(await approve({ _csrf }, { origin: world.origin, 'sec-fetch-site': 'same-origin' }), 303)

  for (const path of ['/sign-in', '/sign-out', '/setup', '/join', '/w/acme/mcp']) {
    t.equal(
      (
        await browser.open(path, {
          method: 'POST',
          body: new URLSearchParams({ email: world.owner.email, password: PASSWORD }),
        })
      ).status,
      403,
      path,
    )
  }
})

test("pages cannot be framed or cached, run no inline script, and show a client's name as text", async (t) => {
  const world = await createWorld(t)
  const client_name = '<script>alert(1)</script>"><img src=x>'
  const { client_id } = await world.register({ client_name })
  await world.login(world.owner, { client_id })
  const { url } = await world.authorization({ client_id, state: '"><b>' })
  const [signInPage, consent, connections] = [
    await world.browser().open(url),
    await world.owner.browser.open(url),
    await world.owner.browser.open('/w/acme/mcp'),
  ]
  for (const { headers, page } of [signInPage, consent, connections, await world.browser().open('/absent')]) {
    t.match(Object.fromEntries(headers), {
      'x-frame-options': 'DENY',
      'content-security-policy': /default-src 'none'.*frame-ancestors 'none'/,
      'cache-control': 'no-store',
      'referrer-policy': 'same-origin',
    })
    t.same(page.querySelectorAll('script:not([src^="/assets/"]), img, b'), [])
  }
  t.same(
    [consent, connections].map(({ page }) => page.querySelector('main bdi').text),
    [client_name, client_name],
  )
  t.same(
    [signInPage, consent].map(({ headers }) =>
      headers.get('content-security-policy').includes('form-action'),
    ),
    [true, false],
  )
})

test('neither signing in nor a bad authorization request redirects to another site', async (t) => {
  const world = await createWorld(t)
  for (const next of [
    'https://other.example/',
    '//other.example',
    '/\\other.example',
    '/\t/other.example',
    '/w/\r\nx: y',
  ]) {
    const browser = world.browser()
    const { url } = await browser.submit(await browser.open('/sign-in'), {
      email: world.owner.email,
      password: PASSWORD,
      next,
    })
    t.equal(url.href, `${world.origin}/w/acme`, next)
  }
  const redirect_uri = 'https://other.example/cb'
  const { client_id } = await world.register({ redirect_uris: [redirect_uri] })
  const { status, page } = await world
    .browser()
    .open((await world.authorization({ client_id, redirect_uri, response_type: 'token' })).url)
  t.match(
    [status, page.querySelector('main a').getAttribute('href')],
    [400, /^https:\/\/other\.example\/cb\?error=unsupported_response_type.*&iss=/],
  )
})

test('each sign-in gets a fresh session, which ends at sign-out, after 12 hours, or with a change to the account', async (t) => {
  const world = await createWorld(t)
  const user = await world.member()
  const holding = (token) => {
    const browser = world.browser()
    browser.cookies.set(SESSION, token)
    return browser
  }
  const browser = holding('planted')
  await signIn(browser, user)
  const first = browser.cookies.get(SESSION)
  await signIn(browser, user)
  t.same(
    [await isSignedIn(holding('planted')), await isSignedIn(holding(first)), await isSignedIn(browser)],
    [false, false, true],
  )

  world.advance(12 * HOUR - SECOND)
  t.ok(await isSignedIn(browser))
  for (const end of [
    () => world.advance(2 * SECOND),
    async () =>
      browser.open('/sign-out', {
        method: 'POST',
        body: new URLSearchParams({ _csrf: tokenOn(await browser.open('/')) }),
      }),
    () => changePassword(world.auth(), OPERATOR, user.email, PASSWORD),
    () => setUserDisabled(world.auth(), OPERATOR, user.email, true),
  ]) {
    const token = browser.cookies.get(SESSION)
    t.ok(await isSignedIn(holding(token)))
    await end()
    t.notOk(await isSignedIn(holding(token)))
    await signIn(browser, user)
  }
  t.notOk(await isSignedIn(browser), 'a disabled account cannot sign in')
})

/** One sign-in attempt, as a proxy would pass it on. */
async function attempt(world, email, password, from) {
  const form = await fetch(`${world.address}/sign-in`)
  const [cookie] = form.headers.getSetCookie()[0].split(';')
  const [, _csrf] = /name="_csrf"\s+value="([^"]+)"/.exec(await form.text())
  const headers = { cookie, ...(from && { 'x-forwarded-for': from }) }
  return fetch(`${world.address}/sign-in`, {
    method: 'POST',
    redirect: 'manual',
    headers,
    body: new URLSearchParams({ email, password, _csrf }),
  })
}

test('guessing is throttled alike for real and unknown accounts, without locking colleagues out', async (t) => {
  const world = await createWorld(t)
  const colleague = await world.member()
  const answers = []
  for (const email of [world.owner.email, 'nobody@example.com']) {
    const guesses = await Promise.all(
      times(12, (index) => attempt(world, email, `guess ${index}`, `192.0.2.${index}`)),
    )
    t.same(
      guesses.map(({ status }) => status).toSorted((a, b) => a - b),
      [...times(10, () => 401), 429, 429],
      'a forwarded address from a stranger does not count',
    )
    answers.push((await guesses.find(({ status }) => status === 401).text()).replaceAll(/value="[^"]*"/g, ''))
  }
  t.equal(answers[0], answers[1])
  t.equal((await attempt(world, world.owner.email, PASSWORD)).status, 429)
  for (let count = 0; count < 12; count++)
    t.equal((await attempt(world, colleague.email.toUpperCase(), PASSWORD)).status, 303)
  t.same(
    world.events('sign-in.failed').map(({ data }) => data.userId),
    times(10, () => world.owner.userId),
  )
})

test('only a wrong password counts as a guess, and a new password starts afresh', async (t) => {
  const world = await createWorld(t)
  const { email } = world.owner
  await Promise.all(times(30, () => attempt(world, email, PASSWORD)))
  t.equal((await attempt(world, email, PASSWORD)).status, 303)
  await Promise.all(times(10, () => attempt(world, email, 'a guess')))
  await changePassword(world.auth(), OPERATOR, email, 'another password')
  t.equal((await attempt(world, email, 'another password')).status, 303)
})

test('forms work in a second tab, and after the browser has been restarted', async (t) => {
  const world = await createWorld(t)
  const agent = await world.agent()
  const browser = world.browser()
  for (const tab of [await browser.open('/sign-in'), await browser.open('/sign-in')]) {
    t.equal((await browser.submit(tab, { email: world.owner.email, password: PASSWORD })).status, 200)
  }
  browser.cookies.delete('throughline_csrf')
  await browser.submit(await browser.open('/w/acme/mcp'), { grantId: agent.grantId, do: 'revoke' })
  t.equal(await agent.status(), 401)
})

test("behind a named proxy, one address's guesses do not lock the account's owner out", async (t) => {
  const world = await createWorld(t, {
    THROUGHLINE_TRUSTED_PROXIES: '127.0.0.0/8',
    THROUGHLINE_PUBLIC_URL: 'https://research.example',
  })
  await Promise.all(times(10, () => attempt(world, world.owner.email, 'a guess', '192.0.2.1')))
  t.equal(
    (await attempt(world, world.owner.email, PASSWORD, '192.0.2.7, 192.0.2.1')).status,
    429,
    'only the hop that the proxy added counts',
  )
  const accepted = await attempt(world, world.owner.email, PASSWORD, '192.0.2.2')
  t.match(
    [accepted.status, accepted.headers.get('set-cookie')],
    [303, /^__Host-throughline_session=.*HttpOnly; Secure; SameSite=Lax/],
  )

  await Promise.all(times(90, (index) => attempt(world, world.owner.email, 'a guess', `198.51.100.${index}`)))
  t.equal(
    (await attempt(world, world.owner.email, 'a guess', '203.0.113.1')).status,
    429,
    'guesses from many addresses are bounded too',
  )
})

test('a password that changes while it is being checked signs nobody in', async (t) => {
  const world = await createWorld(t)
  const { store } = world.auth()
  async function execute(command) {
    await changePassword(world.auth(), OPERATOR, world.owner.email, 'another password')
    return store.execute(command)
  }
  await t.rejects(
    createPasswordGate({ ...world.auth(), store: { ...store, execute } }).signIn({
      ...world.owner,
      address: 'here',
    }),
    {
      status: 401,
    },
  )
})

test('one address may try 600 accounts a minute, after which no password is even checked', async (t) => {
  const { signIn: unchecked } = createPasswordGate({
    store: { view: () => Promise.reject({ status: 'checked' }) },
    settings: { passwords: true },
  })
  const outcomes = await Promise.allSettled(
    times(601, (index) => unchecked({ email: `${index}@example.com`, address: 'here' })),
  )
  t.same(
    outcomes.map(({ reason }) => reason.status),
    [...times(600, () => 'checked'), 429],
  )
})
