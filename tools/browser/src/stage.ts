import { loadSample } from '../../../apps/server/src/index.ts'
import { DAY, HOUR, MINUTE, PASSWORD } from '../../../apps/server/test/world.ts'
import { addUser, invite } from '../../../packages/auth/src/index.ts'
import { OPERATOR } from '../../../packages/events/src/index.ts'
import { reviewTask, writeTask } from '../../../packages/tasks/src/index.ts'
import { SAMPLE_FILES, UNTIDY_FILES } from './files.ts'

async function member(world, name, role) {
  const account = { email: `${name.split(' ')[0].toLowerCase()}@example.com`, password: PASSWORD }
  const user = { ...account, ...(await addUser(world.auth(), OPERATOR, { ...account, name })) }
  await world.setRole(user, role)
  return user
}

const logIn = async (world, user, client_name) =>
  world.login(user, { client_id: (await world.register({ client_name })).client_id })

/** Fills the workspace with invented people and work in every state. */
export async function furnish(world) {
  const { research, tasks } = world.modules()
  await world.configure({ name: 'Tallyfold', context: { product: 'Invoicing for very small businesses.' } })
  const [admin, engineer, viewer] = [
    await member(world, 'Rae Lindgren', 'owner'),
    await member(world, 'Sam Achterberg', 'member'),
    await member(world, 'Vic Amari', 'viewer'),
  ]
  const by = await world.asUser(admin)
  await invite(world.auth(), by, 'new@example.com', 'member')
  const sources = Object.fromEntries(UNTIDY_FILES.slice(0, 2).map(({ name, buffer }) => [name, buffer]))
  const draft = await world.study({
    title: 'Chasing late payers',
    provenance: 'SYNTHETIC',
    sources,
    report: UNTIDY_FILES[2].buffer,
    complete: false,
    by,
  })
  const sample = await loadSample(research, by)
  const [bounces, payments, reminders, exports] = sample.recommendations

  const early = await world.agent(engineer)
  await early.start(exports, { plan: 'Pass the filter to the export.' })
  world.advance(2 * DAY)
  const [claude, codex] = [await logIn(world, engineer, 'Claude Code'), await logIn(world, admin, 'Codex')]
  const plan =
    "1. Store each email's delivery events.\n2. Show a **Bounced** state in the invoice list, and notify the sender."
  const run = await claude.start(bounces, { plan, branch: 'delivery-state' })
  world.advance(20 * MINUTE)
  await claude.report(run, 'running', { summary: 'Delivery events are stored.' })
  await claude.report(run, 'running', { summary: 'The list shows them.' })
  await claude.report(run, 'succeeded', {
    summary: 'Invoices show `Sent`, `Delivered` or `Bounced`, and a bounce emails the sender.',
    pullRequestUrl: 'https://git.example/tallyfold/app/pull/482',
    commits: ['9f2c1ab', '41d07e3'],
    tests: [{ command: 'npm test', result: 'passed', details: '214 tests' }],
  })
  await codex.report(await codex.start(payments), 'blocked', {
    summary: 'May a part payment exceed the balance?',
  })
  const retried = await codex.start(reminders)
  await codex.report(retried, 'succeeded', { summary: 'The reminder is previewed.' })
  await reviewTask(tasks, by, 'reopen', { taskId: retried.taskId, note: 'It must also keep their wording.' })
  await claude.report(await claude.start(retried), 'succeeded', { summary: 'Edited wording is kept.' })
  await reviewTask(tasks, by, 'accept', { taskId: retried.taskId })
  const written = await writeTask(tasks, by, {
    title: 'Upgrade the PDF library',
    text: 'It is two versions behind.',
    severity: 'low',
  })

  const report = String(SAMPLE_FILES.find(({ name }) => name === 'report.md').buffer)
  await world.study({
    researchId: sample.researchId,
    report: report.replace('match the current filter', 'match the filter, in the order shown'),
    by,
  })
  world.advance(HOUR / 2)
  return {
    admin,
    viewer,
    sample,
    draft,
    tasks: { inReview: run.taskId, retried: retried.taskId, written: written.taskId },
  }
}
