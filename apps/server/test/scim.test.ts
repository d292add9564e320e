import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import {
  acceptInvitation,
  eraseUser,
  findSession,
  invite,
  removeMember,
  setUserDisabled,
  signOn as signOnAs,
} from '@throughline/auth'
import { OPERATOR } from '@throughline/events'
import * as fc from 'fast-check'
import { test } from 'tap'
import { comparisonsIn } from '../src/scim/changes.ts'
import { foundIn } from './exports.ts'
import { commandLine } from './processes.ts'
import { federated } from './provider.ts'
import { createWorld, PASSWORD, scratch, tablesIn, times } from './world.ts'

const filtered = (resource, filter) => `/${resource}?filter=${encodeURIComponent(filter)}`
const ADA = {
  userName: 'AQuill@corp.example',
  externalId: '00uAda',
  active: true,
  name: { givenName: 'Ada', familyName: 'Quill' },
  emails: [{ primary: true, type: 'work', value: 'ada@example.com' }],
}
const email = 'ada@example.com'

const DIALECTS = {
  Okta: {
    join: (value) => ({ op: 'add', path: 'members', value: [{ value, display: 'Ada' }] }),
    leave: (value) => ({ op: 'remove', path: `members[value eq "${value}"]` }),
    rename: (id, displayName) => ({ op: 'replace', value: { id, displayName } }),
    active: (active) => ({ op: 'replace', value: { active } }),
  },
  'Entra ID': {
    join: (value) => ({ op: 'Add', path: 'members', value: [{ $ref: null, value }] }),
    leave: (value) => ({ op: 'Remove', path: 'members', value: [{ $ref: null, value }] }),
    rename: (_, value) => ({ op: 'Replace', path: 'displayName', value }),
    active: (active) => ({ op: 'Replace', path: 'active', value: active ? 'True' : 'False' }),
  },
}

for (const [name, says] of Object.entries(DIALECTS))
  test(`as ${name} speaks: groups give roles, and deactivating ends sessions and grants before the reply`, async (t) => {
    const { world, claims, signOn, scim, patch, roleOf } = await federated(t)
    t.match(await scim('GET', filtered('Users', `userName eq "${ADA.userName}"`)), {
      totalResults: 0,
      Resources: { length: 0 },
    })
    const { id, http } = await scim('POST', '/Users', { ...ADA, password: 'never stored', title: 'Engineer' })
    t.match(
      [http, await scim('POST', '/Users', ADA)],
      [201, { http: 409, scimType: 'uniqueness', status: '409' }],
    )
    const { id: colleague } = await scim('POST', '/Users', { userName: 'bo@example.com' })
    const { id: groupId } = await scim('POST', '/Groups', {
      displayName: 'Engineers',
      members: [{ value: colleague }],
    })
    const group = `/Groups/${groupId}`
    const roles = []
    for (const operation of [
      says.join(id),
      says.rename(groupId, 'CN=Leads,OU=Staff'),
      says.leave(id),
      says.join(id),
    ]) {
      await patch(group, operation)
      roles.push([await roleOf(email), await roleOf('bo@example.com')])
    }
    t.same(roles, [
      ['member', 'member'],
      ['admin', 'admin'],
      [undefined, 'admin'],
      ['admin', 'admin'],
    ])

    claims['00uAda'] = { groups: [] }
    const { browser, url } = await signOn('00uAda')
    const agent = await world.agent({ email })
    t.same(
      [url.pathname, await roleOf(email), await agent.status()],
      ['/w/acme', 'admin', 200],
      'found by externalId, with no email',
    )
    t.match(await patch(`/Users/${id}`, says.active(false)), { active: false })
    t.same(
      [await agent.status(), (await browser.open('/w/acme')).url.pathname, (await signOn('00uAda')).status],
      [401, '/sign-in', 403],
    )
    await patch(`/Users/${id}`, says.active(true))
    t.same([await agent.status(), (await signOn('00uAda')).status], [401, 200])

    t.match(
      [await scim('DELETE', `/Users/${id}`), await scim('GET', `/Users/${id}`), await roleOf(email)],
      [{ http: 204 }, { http: 404 }, undefined],
    )
    t.match([await scim('DELETE', group), await roleOf('bo@example.com')], [{ http: 204 }, undefined])
    t.match(await scim('POST', '/Users', ADA), { http: 201, id, active: true })
    t.same(foundIn([world.dataDir], ['never stored']), [])
  })

test('filters, paging, PUT and the forms of PATCH', async (t) => {
  const { world, scim, patch } = await federated(t)
  const { id } = await scim('POST', '/Users', ADA)
  for (const filter of [
    'username EQ "aquill@CORP.example"',
    'externalId eq 00uAda',
    `emails[type eq "work"].value eq "${email}"`,
    `id eq "${id}" and externalId eq "00uAda"`,
  ])
    t.match(await scim('GET', filtered('Users', filter)), { totalResults: 1, Resources: [{ id }] }, filter)
  for (const filter of [
    'userName co "a"',
    'title eq "x"',
    'userName eq "a" or userName eq "b"',
    'userName eq "a" and',
  ])
    t.match(await scim('GET', filtered('Users', filter)), { http: 400, scimType: 'invalidFilter' }, filter)
  t.match(
    await scim('GET', filtered('Users', `userName eq "${world.owner.email}"`)),
    { Resources: [{ id: world.owner.userId }] },
    'an earlier account can be adopted',
  )

  await Promise.all(times(4, (index) => scim('POST', '/Users', { userName: `u${index}@example.com` })))
  const pages = await Promise.all([1, 5, 9].map((start) => scim('GET', `/Users?startIndex=${start}&count=4`)))
  t.same(
    [
      pages.map(({ itemsPerPage }) => itemsPerPage),
      pages[2].totalResults,
      new Set(pages.flatMap(({ Resources }) => Resources.map((each) => each.id))).size,
    ],
    [[4, 2, 0], 6, 6],
  )

  t.match(
    await patch(
      `/Users/${id}`,
      { op: 'Add', path: 'emails[type eq "work"].value', value: 'Ada.L@example.com' },
      { op: 'Add', path: 'emails[type eq "home"].value', value: 'home@example.com' },
      {
        op: 'replace',
        value: {
          'name.familyName': 'Lund',
          'urn:ietf:params:scim:schemas:extension:enterprise:2.0:User:department': 'Ops',
        },
      },
    ),
    { displayName: 'Ada Lund', emails: [{ value: 'ada.l@example.com' }], userName: ADA.userName },
  )
  t.match(
    await patch(
      `/Users/${id}`,
      { op: 'replace', path: 'displayName', value: 'Lost' },
      { op: 'replace', path: 'active', value: 'perhaps' },
    ),
    { http: 400, scimType: 'invalidValue' },
  )
  t.match(
    await patch(`/Users/${id}`, { op: 'replace', path: 'emails', value: [{ value: world.owner.email }] }),
    { http: 409 },
  )
  t.match(await scim('PUT', `/Users/${id}`, { ...ADA, externalId: null, active: false }), {
    displayName: 'Ada Quill',
    externalId: undefined,
    active: false,
  })

  const group = await scim('POST', '/Groups', {
    displayName: 'Readers',
    externalId: 'g1',
    members: [{ value: id }],
  })
  t.match(await scim('GET', `${filtered('Groups', 'displayName eq "readers"')}&excludedAttributes=members`), {
    Resources: [{ id: group.id, members: undefined }],
  })
  t.match(await scim('GET', filtered('Groups', `id eq "${group.id}" and members[value eq "${id}"]`)), {
    totalResults: 1,
  })
  await patch(`/Groups/${group.id}`, { op: 'remove', path: 'members' })
  t.same((await scim('GET', `/Groups/${group.id}`)).members, [])
  t.match(
    [await scim('GET', '/ServiceProviderConfig'), await scim('GET', '/Schemas'), await scim('GET', '/Bulk')],
    [{ patch: { supported: true } }, { totalResults: 2 }, { http: 404 }],
  )
  t.match(
    [
      await scim('GET', '/Users', undefined, (await world.agent()).token),
      await scim('DELETE', `/Users/${id}`, undefined, ''),
    ],
    [{ http: 401 }, { http: 401 }],
  )
  t.equal(
    (await fetch(`${(await createWorld(t)).address}/scim/v2/Users`)).status,
    404,
    'it is off by default',
  )
})

test('any text comes back from a filter as it went in', async (t) => {
  const texts = fc.array(fc.oneof(fc.string(), fc.constantFrom('a" and id eq "b', '\\', ' and ')), {
    minLength: 1,
    maxLength: 3,
  })
  const holds = (values) =>
    JSON.stringify(
      comparisonsIn(values.map((value) => `userName eq ${JSON.stringify(value)}`).join(' and ')),
    ) === JSON.stringify(values.map((value) => ['username', value]))
  t.same(
    (await fc.sample(texts, { seed: 3, numRuns: 300 })).filter((values) => !holds(values)),
    [],
  )
})

test('an erasure reaches what the provider said, and a restore does not put anyone back in a group', async (t) => {
  const { world, settings, claims, signOn, scim, patch, roleOf } = await federated(t)
  const [ada, bo] = [
    await scim('POST', '/Users', ADA),
    await scim('POST', '/Users', { userName: 'bo@example.com', externalId: 'bo' }),
  ]
  await patch(`/Users/${ada.id}`, { op: 'replace', path: 'emails', value: [{ value: 'quill@example.com' }] })
  await scim('POST', '/Users', { userName: email })
  await signOn('00uAda')
  const group = await scim('POST', '/Groups', {
    displayName: 'Engineers',
    members: [{ value: ada.id }, { value: bo.id }],
  })
  const [cli, file] = [commandLine(t, world.dataDir, settings), join(scratch(t), 'backup')]
  await cli.json('backup', file)
  await patch(`/Groups/${group.id}`, DIALECTS.Okta.leave(bo.id))
  await eraseUser(world.auth(), 'quill@example.com')
  t.same(foundIn([world.dataDir], ['Quill', '00uAda']), [])
  await world.stop()
  const before = tablesIn(world.dataDir)
  await cli.json('rebuild')
  t.same(tablesIn(world.dataDir), before)

  t.match(await cli.json('restore', file, '--yes'), { withoutPassword: { length: 0 } })
  await world.restart()
  claims.bo = {}
  t.same(
    [
      (await signOn('bo')).status,
      await roleOf('bo@example.com'),
      foundIn([world.dataDir], ['Quill', '00uAda']),
    ],
    [200, undefined, []],
  )
})

const joining = (...ids) => ({ op: 'replace', path: 'members', value: ids.map((value) => ({ value })) })

test("a group's role goes with the group, also after a demotion, and a last owner's once there is another", async (t) => {
  const { world, scim, patch, roleOf } = await federated(t, { THROUGHLINE_GROUP_ROLES: 'owners=acme:owner' })
  const emails = ['a@example.com', 'b@example.com', 'c@example.com']
  const [a, b, c] = await Promise.all(
    emails.map(async (userName) => (await scim('POST', '/Users', { userName })).id),
  )
  const group = `/Groups/${(await scim('POST', '/Groups', { displayName: 'Owners', members: [{ value: a }, { value: b }] })).id}`
  await world.setRole({ email: emails[1] }, 'admin')
  await removeMember(world.auth(), await world.operator(), world.owner.email)
  const roles = []
  for (const members of [[], [c], [b]]) {
    await patch(group, joining(...members))
    roles.push(await Promise.all(emails.map(roleOf)))
  }
  t.same(roles, [
    ['owner', undefined, undefined],
    [undefined, undefined, 'owner'],
    [undefined, 'owner', undefined],
  ])
  await scim('DELETE', `/Users/${b}`)
  t.match(
    [await roleOf(emails[1]), await scim('POST', '/Users', { userName: emails[1] })],
    ['owner', { http: 409 }],
  )
})

test('joining a group ends the way into an account that an admin made by invitation', async (t) => {
  const { world, scim, roleOf } = await federated(t)
  const { url } = await invite(world.auth(), await world.asUser(world.owner), email, 'member')
  const { sessionToken } = await acceptInvitation(world.auth(), {
    token: new URL(url).searchParams.get('token'),
    password: PASSWORD,
  })
  const [{ id }] = (await scim('GET', filtered('Users', `userName eq "${email}"`))).Resources
  await scim('POST', '/Groups', { displayName: 'CN=Leads,OU=Staff', members: [{ value: id }] })
  t.same(
    [await roleOf(email), findSession(await world.modules().store.view(), sessionToken, 0)],
    ['admin', undefined],
  )
})

test("a provider's routine changes undo nothing, and a conflict holds up no deactivation", async (t) => {
  const { world, claims, signOn, scim, patch, roleOf } = await federated(t)
  const { id } = await scim('POST', '/Users', { ...ADA, userName: email })
  claims['00uAda'] = { groups: ['Engineers'] }
  await signOn('00uAda')
  await scim('POST', '/Groups', { displayName: 'Unrelated', members: [{ value: id }] })
  await signOn('00uAda')
  t.equal(await roleOf(email), 'member', 'a group that gives no role leaves claims in force')
  t.match(await patch(`/Users/${id}`, { op: 'Replace', path: 'userName', value: `0a1b${email}` }), {
    emails: [{ value: email }],
  })
  await setUserDisabled(world.auth(), OPERATOR, email, true)
  t.match(await scim('PUT', `/Users/${id}`, ADA), { active: false })
  await setUserDisabled(world.auth(), OPERATOR, email, false)
  const conflicting = { op: 'Replace', path: 'emails[type eq "work"].value', value: world.owner.email }
  t.match(
    [
      await patch(`/Users/${id}`, DIALECTS.Okta.active(false), conflicting),
      await scim('GET', `/Users/${id}`),
    ],
    [{ http: 409 }, { active: false }],
  )
  await scim('DELETE', `/Users/${id}`)
  t.match(await scim('POST', '/Users', { ...ADA, externalId: 'another' }), {
    http: 409,
    detail: /user erase/,
  })
  await eraseUser(world.auth(), email)
  t.match(
    [
      await scim('POST', '/Users', { ...ADA, externalId: randomUUID() }),
      foundIn([world.dataDir], ['00uAda']),
    ],
    [{ http: 201 }, { length: 0 }],
  )
  await t.rejects(
    signOnAs(world.auth(), {
      issuer: 'https://login.example',
      subject: 's',
      objectId: randomUUID(),
      email,
      groups: [],
    }),
    /another identity/,
  )
})
