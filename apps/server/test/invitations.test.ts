import { changePassword, invite, listMembers, removeMember, setUserDisabled } from '@throughline/auth'
import { OPERATOR } from '@throughline/events'
import { test } from 'tap'
import { atConsole } from './console.ts'
import { commandLine } from './processes.ts'
import { createWorld, DAY, PASSWORD, times } from './world.ts'

const rolesIn = async (world) =>
  Object.fromEntries(
    listMembers(await world.modules().store.view(), (await world.operator()).workspaceId).map(
      ({ email, role }) => [email, role],
    ),
  )

test('of many who open one link, one joins', async (t) => {
  const world = await createWorld(t)
  const settings = await (await atConsole(world)).open('/settings')
  const [link] = (await settings.send('invite', { email: ' New@Example.com', role: 'viewer' })).texts(
    '.fresh pre',
  )
  const tabs = await Promise.all(
    times(5, () => world.browser()).map(async (browser) => [browser, await browser.open(link)]),
  )
  const short = await tabs[0][0].submit(tabs[0][1], { password: 'short', name: 'Kit' })
  t.match([short.status, short.page.querySelector('[name=name]').attributes.value], [400, 'Kit'])

  const answers = await Promise.all(
    tabs.map(([browser, tab]) => browser.submit(tab, { password: PASSWORD, email: 'other@example.com' })),
  )
  t.same(
    answers.map(({ status }) => status).toSorted((a, b) => a - b),
    [200, 403, 403, 403, 403],
  )
  t.same(await rolesIn(world), { 'new@example.com': 'viewer', [world.owner.email]: 'owner' })
  t.notMatch(JSON.stringify([world.events(), world.logged]), new URL(link).searchParams.get('token'))
})

test('a link never takes over an existing account, whose user signs in to accept it', async (t) => {
  const world = await createWorld(t)
  const [user, other] = [await world.user(), await world.workspace('other')]
  const { url } = await invite(world.auth(), await world.operator(), user.email, 'member')
  const { browser } = await atConsole(world, other)
  const offered = await browser.open(url)
  t.equal(
    (
      await browser.submit(offered, {
        token: new URL(url).searchParams.get('token'),
        password: 'a new password',
      })
    ).status,
    403,
  )
  t.same(Object.keys(await rolesIn(world)), [world.owner.email])

  const signIn = await browser.open(offered.page.querySelector('main a').attributes.href)
  const joined = await browser.submit(await browser.submit(signIn, { password: PASSWORD }), {
    token: new URL(url).searchParams.get('token'),
  })
  t.same([joined.url.pathname, (await rolesIn(world))[user.email]], ['/w/acme', 'member'])
  await t.rejects(invite(world.auth(), await world.operator(), user.email, 'admin'), { status: 409 })
})

test("a link ends with time, withdrawal, a newer link, its invitee's joining, or its maker's authority", async (t) => {
  const world = await createWorld(t)
  const [auth, operator] = [world.auth(), await world.operator()]
  const endings = {
    withdrawn: async () => (await (await atConsole(world)).open('/settings')).send('withdraw'),
    replaced: ({ email }) => invite(auth, operator, email, 'viewer'),
    'joined and left': async (invitee) => (
      await world.setRole(invitee, 'viewer'),
      removeMember(auth, operator, invitee.email)
    ),
    'maker demoted, and promoted again': async (_, maker) => (
      await world.setRole(maker, 'admin'),
      world.setRole(maker, 'owner')
    ),
    'maker removed': (_, maker) => removeMember(auth, operator, maker.email),
    'maker disabled': (_, maker) => setUserDisabled(auth, OPERATOR, maker.email, true),
    "maker's password changed": (_, maker) => changePassword(auth, OPERATOR, maker.email, PASSWORD),
    expired: () => world.advance(7 * DAY),
  }
  for (const [name, end] of Object.entries(endings)) {
    const [maker, invitee] = [await world.member('owner'), await world.user()]
    const { url } = await invite(auth, await world.asUser(maker), invitee.email, 'owner')
    const before = (await world.browser().open(url)).status
    await end(invitee, maker)
    t.same([before, (await world.browser().open(url)).status], [200, 403], name)
  }
})

test("changing one's own password takes the present one, keeps this session, and ends all else", async (t) => {
  const world = await createWorld(t)
  const [here, elsewhere, agent] = [await atConsole(world), await atConsole(world), await world.agent()]
  const account = await here.open('/settings/account')
  const wrong = await account.send('changePassword', { present: 'a guess', password: 'a new password' })
  t.match([wrong.status, wrong.text, await agent.status()], [403, /present password is wrong/, 200])
  t.notMatch(wrong.page.toString(), /a guess|a new password/)

  t.match(
    (await account.send('changePassword', { present: PASSWORD, password: 'a new password' })).text,
    /password is changed/,
  )
  t.same([(await elsewhere.open()).url.pathname, await agent.status()], ['/sign-in', 401])
  t.equal(
    (await (await atConsole(world, { ...world.owner, password: 'a new password' })).open()).url.pathname,
    '/w/acme',
  )

  const again = await here.open('/settings/account')
  const guesses = await Promise.all(
    times(11, () => again.send('changePassword', { present: 'a guess', password: 'a third password' })),
  )
  t.equal(guesses.filter(({ status }) => status === 429).length, 1, 'guesses are throttled as at sign-in')
})

test('an admin changes roles and settings, and removes a member after confirming', async (t) => {
  const world = await createWorld(t)
  const user = await world.member()
  const [owner, agent] = [await atConsole(world), await world.agent(user)]
  await owner.post('/settings', { do: 'setRole', userId: user.userId, role: 'viewer' })
  await (await owner.open('/settings/workspace')).send('describe', { product: 'Invoices\r\nfor bakers' })
  t.match(await agent.call('get_workspace_context'), {
    role: 'viewer',
    companyContext: { product: 'Invoices\nfor bakers', audience: null },
  })
  const off = await (await owner.open('/settings/workspace')).send('switchMcp')
  t.equal(await agent.status(), 403)
  await off.send('switchMcp')

  t.match(
    (await owner.post('/settings', { do: 'setRole', userId: world.owner.userId, role: 'member' })).text,
    /always keeps one owner/,
  )
  const question = await owner.post('/settings', { do: 'remove', userId: user.userId })
  t.equal(await agent.status(), 200)
  await question.send('yes')
  t.equal(await agent.status(), 401)
})

test("an account that one workspace's link made enters another only on the operator's word", async (t) => {
  const world = await createWorld(t)
  await world.workspace('other')
  const { url } = await invite(world.auth(), await world.asUser(world.owner), 'chief@example.com', 'member')
  const browser = world.browser()
  await browser.submit(await browser.open(url), { password: PASSWORD })
  const { run } = commandLine(t, world.dataDir)
  const set = (slug, ...more) => run(['member', 'set', slug, 'chief@example.com', 'admin', ...more])
  const asked = { code: 1, stderr: /link from an admin of acme/ }
  t.match(
    await Promise.all([
      set('acme'),
      set('other'),
      run(['workspace', 'add', 'third', '--owner', 'chief@example.com']),
    ]),
    [{ code: 0 }, asked, asked],
  )
  t.match(await set('other', '--yes'), { code: 0 })
})
