import { cpSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import axe from 'axe-core'
import { test } from 'tap'
import { PAGES } from '../../../apps/console/src/index.ts'
import { atConsole } from '../../../apps/server/test/console.ts'
import { federated } from '../../../apps/server/test/provider.ts'
import { createWorld, PASSWORD, scratch, until } from '../../../apps/server/test/world.ts'
import { offerSignIn } from '../../../packages/auth/src/index.ts'
import { fill, launch, NARROW, press, signIn, textOf, WIDE } from './chromium.ts'
import { UNTIDY_FILES } from './files.ts'
import { furnish } from './stage.ts'

const LOOKS = [
  ['wide', WIDE, 'light'],
  ['narrow', NARROW, 'dark'],
] as const

/** Checks the page as it stands, wide in light and narrow in dark. */
async function inspect(t, page, name) {
  await page.evaluate(axe.source)
  const faults = []
  for (const [look, viewport, colorScheme] of LOOKS) {
    await page.setViewportSize(viewport)
    await page.emulateMedia({ colorScheme })
    const { violations } = await page.evaluate('axe.run({ resultTypes: ["violations"] })')
    for (const { id, impact, nodes } of violations)
      faults.push(`${look}: ${id} (${impact}) at ${nodes[0].html}`)
    if (await page.evaluate(() => document.documentElement.scrollWidth > innerWidth))
      faults.push(`${look}: it scrolls sideways`)
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.${look}.png`), fullPage: true })
  }
  await page.setViewportSize(WIDE)
  t.same(faults, [], name)
}

async function inspectAll(t, page, base, prefix, paths) {
  for (const [name, path] of Object.entries<string>(paths)) {
    t.equal((await page.goto(`${base}${path}`)).status(), name === 'missing' ? 404 : 200)
    await inspect(t, page, `${prefix}-${name}`)
  }
}

const TOP = {
  home: '',
  research: '/research',
  tasks: '/tasks',
  attention: '/tasks/attention',
  mcp: '/mcp',
  projections: '/projections',
  audit: '/audit',
  members: '/settings',
  workspace: '/settings/workspace',
}
const tabsOf = ({ researchId }) =>
  Object.fromEntries(
    ['', 'evidence', 'sources', 'roster', 'edit'].map((tab) => [
      tab || 'report',
      `/research/${researchId}/${tab}`,
    ]),
  )

test('axe finds nothing on any page, empty or full, and no page asks another origin for anything', async (t) => {
  const fresh = await createWorld(t, {}, { empty: true })
  const modules = scratch(t)
  const world = await createWorld(t, { THROUGHLINE_PROJECTIONS_DIR: modules })
  const base = `${world.origin}/w/acme`
  const { person, seen } = await launch(t)
  const page = await person()
  const step = async (name, button) => (await press(page, button), inspect(t, page, name))

  await inspectAll(t, page, '', 'entry', {
    unset: fresh.origin,
    setup: fresh.setupUrl(),
    'sign-in': world.origin,
    missing: `${world.origin}/absent`,
  })
  await signIn(page, world.origin, { ...world.owner, password: 'a wrong password' })
  await inspect(t, page, 'entry-refused')
  await signIn(page, world.origin, await world.user())
  await inspect(t, page, 'entry-no-workspace')
  await signIn(page, world.origin, world.owner)
  await inspectAll(t, page, base, 'empty', {
    ...TOP,
    import: '/research/new',
    write: '/tasks/new',
    missing: '/tasks/absent',
  })
  await inspectAll(
    t,
    page,
    base,
    'empty',
    tabsOf(await world.study({ title: 'Just begun', complete: false })),
  )

  const { admin, viewer, sample, draft, tasks } = await furnish(world)
  cpSync(join(import.meta.dirname, '../../../examples/projections'), modules, { recursive: true })
  writeFileSync(
    join(modules, 'teams.js'),
    "export default { name: 'teams', version: 1, schema: '', on: { 'run.startd'() {} } }",
  )
  writeFileSync(
    join(modules, 'costs.js'),
    "export default { name: 'costs', version: 1, schema: '', on: { 'run.started': (db, { data }) => data.cost.cents } }",
  )
  await until(
    async () =>
      (await (await atConsole(world)).open('/projections')).texts('.badge').join() ===
      'Live,Halted,Live,Broken',
  )
  const study = `/research/${sample.researchId}`
  const transcript = `${study}/sources/${sample.sources[0].sourceId}`
  await signIn(page, world.origin, admin)
  await inspectAll(t, page, '', 'entry', { consent: (await world.authorization()).url })
  await inspectAll(t, page, base, 'full', {
    ...TOP,
    ...tabsOf(sample),
    account: '/settings/account',
    search: '/research?q=invoice',
    compare: `${study}/compare`,
    transcript,
    highlighting: `${transcript}?highlight=1`,
    person: `${study}/roster/${sample.participants[0].participantId}`,
    erase: `${study}/roster/${sample.participants[2].participantId}/erase`,
    query: '/projections/connections/activity',
    'query-empty': '/projections/lead-time/summary?since=2040-01-01',
    'audit-empty': '/audit?type=task.dismissed',
    manage: `${study}/manage`,
    add: `${study}/add`,
    draft: `/research/${draft.researchId}`,
    survey: `/research/${draft.researchId}/sources/${draft.sources[1].sourceId}`,
    spellings: `/research/${draft.researchId}/roster`,
    'tasks-listed': '/tasks?status=in_progress',
    'task-offered': `/tasks/${sample.recommendations[4].recommendationId}`,
    'task-stale': `/tasks/${sample.recommendations[3].recommendationId}`,
    'task-retried': `/tasks/${tasks.retried}`,
    'task-written': `/tasks/${tasks.written}`,
    task: `/tasks/${tasks.inReview}`,
  })
  await step('form-refused', 'Reopen')
  await page.goto(`${base}/research/${draft.researchId}/edit`)
  await page.getByLabel('Recommendation').fill('Let people note each call.')
  await step('form-checked', 'Check first')
  await page.goto(`${base}${study}/manage`)
  await step('form-confirm', 'Delete study')
  await page.goto(`${base}/research/new`)
  await fill(page, { title: 'Chasing late payers' })
  await page.getByRole('radio', { name: /^REAL/ }).check()
  await page
    .locator('[type=file]')
    .setInputFiles([...UNTIDY_FILES, { ...UNTIDY_FILES[0], name: 'notes.docx' }])
  await step('form-fault', 'Preview')
  await page.getByLabel('What notes.docx is').selectOption('Leave out')
  await step('form-preview', 'Update the preview')
  await page.goto(`${base}/mcp`)
  await page.getByText('Create a service token').click()
  await fill(page, { name: 'Nightly CI' })
  await step('form-token', 'Create token')
  await page.goto(`${base}/settings`)
  await fill(page, { email: 'kit@example.com' })
  await page.locator('.menu summary').click()
  await inspect(t, page, 'form-menu')
  await page.keyboard.press('Escape')
  await step('form-invited', 'Create link')
  const link = await textOf(page, '.fresh pre')
  await page.goto(`${base}${transcript}`)
  await step('agents-transcript', 'As agents see it')
  await inspectAll(t, page, base, 'agents', { report: study, roster: `${study}/roster` })
  await world.configure({ mcpEnabled: false })
  await inspectAll(t, page, base, 'off', { mcp: '/mcp' })
  await page.goto(`${base}/tasks/new`)
  await fill(page, { title: 'Late', text: 'Typed after the session ended.' })
  await page.context().clearCookies()
  await step('form-held', 'Create task')
  await inspectAll(t, page, '', 'entry', { join: link })
  await signIn(page, world.origin, { ...viewer, password: PASSWORD })
  await inspectAll(t, page, base, 'viewer', {
    home: '',
    report: study,
    task: `/tasks/${tasks.inReview}`,
    members: '/settings',
    workspace: '/settings/workspace',
  })

  const visited = new Set(world.logged.map((line) => JSON.parse(line).route))
  t.same(
    PAGES.filter(({ path }) => !visited.has(`/w/:slug${path}`)).map(({ path }) => path),
    [],
    'no page was left out',
  )
  t.same([seen.errors, [...seen.origins]], [[], [fresh.origin, world.origin]])
})

test('single sign-on is reached by its link, and axe finds nothing on its pages', async (t) => {
  const { world, settings } = await federated(t)
  const { person } = await launch(t)
  const page = await person()
  const { url } = await offerSignIn(world.auth(), world.owner.email)
  await inspectAll(t, page, '', 'entry', { link: url, 'sign-on': `${world.origin}/sign-in` })
  const start = await page.getByRole('link', { name: 'Sign in with single sign-on' }).getAttribute('href')
  t.match(
    (await page.request.get(world.origin + start, { maxRedirects: 0 })).headers().location,
    `${settings.THROUGHLINE_OIDC_ISSUER}/auth?`,
  )
  await world.restart({ THROUGHLINE_PASSWORDS_ENABLED: 'false' })
  await inspectAll(t, page, '', 'entry', { 'sign-on-alone': `${world.origin}/sign-in` })
})
