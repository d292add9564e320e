import { ok } from 'node:assert'
import { randomUUID } from 'node:crypto'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { listConnections, operatorCaller, resourceOf, revokeGrant } from '@throughline/auth'
import { EVERYTHING } from '@throughline/events'
import type { Evidence } from '@throughline/research'
import type { Released, Reported, Started, WorkDetail, WorkSummary } from '@throughline/tasks'
import { type RunningServer, startServer } from '../http/serve.ts'
import { readSettings } from '../settings.ts'
import { type Agent, logIn, type ToolFailure } from './agent.ts'
import { createBrowser } from './browser.ts'

type Say = (step: string, ...details: string[]) => void

const SLUG = 'demo'

async function readWork(agent: Agent, say: Say): Promise<WorkSummary> {
  const { items: offered } = await agent.call<{ items: WorkSummary[] }>('list_implementation_tasks')
  say('Read: list_implementation_tasks', ...offered.map(({ severity, title }) => `[${severity}] ${title}`))
  const [work] = offered
  ok(work, 'The sample study offers no work')
  const { snapshot, items } = await agent.call<WorkDetail & { items: Evidence[] }>(
    'get_implementation_task',
    { recommendationId: work.recommendationId },
  )
  say(
    `Read: get_implementation_task gives the finding and its evidence (${snapshot?.provenance}), with names replaced`,
    `Finding: ${snapshot?.finding?.split('\n')[0]}`,
    ...items.map(({ participant, location, quote }) => `${participant} at ${location}: "${quote}"`),
  )
  return work
}

async function walk(
  { origin, setupUrl = '', installation: { auth, store } }: RunningServer,
  say: Say,
): Promise<void> {
  const account = { email: 'engineer@example.com', password: randomUUID() }
  const browser = createBrowser(origin)
  await browser.submit(await browser.open(setupUrl), { ...account, workspace: SLUG })
  const endpoint = resourceOf(auth.settings, SLUG)
  say(
    'Set-up: the one-use link created an owner and a workspace, and loaded the sample study',
    `MCP endpoint: ${endpoint}`,
  )

  const first = await logIn(endpoint, account, 'Demo agent')
  say(
    'OAuth login: the client registered, the user signed in and approved',
    `Scopes: ${first.tokens()?.scope}`,
  )
  const { recommendationId, sourceVersion } = await readWork(first, say)

  const plan = 'Show the delivery state on each invoice, and flag bounces in the list.'
  const { taskId, runId, ...run } = await first.call<Started>('start_implementation', {
    recommendationId,
    sourceVersion,
    plan,
  })
  say(
    'Claim: start_implementation saved the task and the plan',
    `Run ${runId}, attempt ${run.attempt}, is ${run.status}`,
  )
  const progress = await first.call<Reported>('report_implementation', {
    runId,
    status: 'running',
    summary: 'Bounces are stored. The badge is next.',
  })
  say(
    'Report: report_implementation',
    `The run is ${progress.status} and the task ${progress.taskStatus} (${progress.verification})`,
  )

  const db = await store.view()
  const operator = operatorCaller(db, SLUG)
  const [connection] = listConnections(db, operator, store.now(), {}, EVERYTHING)
  ok(connection, 'The login made no connection')
  await revokeGrant(auth, operator, connection.item.grantId)
  say('Revoke: the operator ended the connection', `Grant ${connection.item.grantId}`)

  const success = { status: 'succeeded', summary: 'Invoices show whether they were delivered.' }
  await first.call('report_implementation', { runId, ...success }).catch(() => undefined)
  ok(first.statuses.at(-1) === 401, 'A revoked connection could still report')
  say('Refused report: the revoked client is turned away', `HTTP ${first.statuses.at(-1)}`)

  const second = await logIn(endpoint, account, 'Demo agent')
  const refused = await second.call<ToolFailure>('report_implementation', { runId, ...success })
  ok(refused.status === 403, "A new login could report on the old grant's run")
  say(
    'New login: it is a new grant, so the old run is not its own',
    `${refused.status}: ${refused.error}`,
    `Hint: ${refused.hint}`,
  )

  const release = await second.call<Released>('release_implementation', {
    taskId,
    runId,
    reason: 'Its login was revoked.',
  })
  say('Release: release_implementation', `The run is ${release.status} and the task ${release.taskStatus}`)

  const again = await second.call<Started>('start_implementation', {
    taskId,
    sourceVersion,
    plan: 'Add the badge to the stored bounces.',
  })
  const result = await second.call<Reported>('report_implementation', { runId: again.runId, ...success })
  ok(result.taskStatus === 'in_review', 'The second attempt did not succeed')
  say(
    'Second attempt: started and reported',
    `Attempt ${again.attempt} ${result.status} (${result.verification}), and the task is ${result.taskStatus} for a person to accept`,
  )
  await Promise.all([first.client.close(), second.client.close()])
}

/** The main path, end to end, on a server of its own. */
export async function tour(say: Say): Promise<void> {
  const dataDir = await mkdtemp(join(tmpdir(), 'throughline-demo-'))
  let server: RunningServer | undefined
  try {
    server = await startServer({ ...readSettings({}), dataDir, port: 0, logLevel: 'error' })
    await walk(server, say)
  } finally {
    await server?.close()
    await rm(dataDir, { recursive: true })
  }
}
