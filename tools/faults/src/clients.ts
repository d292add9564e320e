// Clients that send each request to any node, and write down what they were told. checker.ts describes the entries.
import { hash, randomBytes, randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { reachConsent } from '../../../apps/server/src/index.ts'
import { REDIRECT, times, vtt } from '../../../apps/server/test/world.ts'
import { markOfToken } from './checker.ts'
import { OWNER } from './cluster.ts'

const outcomeOf = (status) =>
  status === 200 ? 'done' : status >= 400 && status < 500 ? 'refused' : 'unknown'

/** Only the network's own failures. An answer that cannot be read ends the run. */
function noAnswer(error) {
  if (!['fetch failed', 'terminated'].includes(error.message)) throw error
  return { http: 0 }
}

export function createClients(cluster, random, signal) {
  const { origin, nodes, study } = cluster
  const [history, erased] = [[], []]
  const resource = `${origin}/mcp/workspaces/acme`
  const anyOf = (items) => items[Math.floor(random() * items.length)]

  /** `send` gives an answer with its `http` status. No answer at all leaves the outcome unknown. */
  async function note(entry, send) {
    const began = Date.now()
    const answer = await send(anyOf(nodes)).catch(noAnswer)
    const outcome = outcomeOf(answer.http)
    const mark = answer.access_token ? markOfToken(answer.access_token) : (entry.mark ?? answer.researchId)
    history.push({ ...entry, mark, outcome, http: answer.http, began, ended: Date.now() })
    await sleep(outcome === 'unknown' ? 50 : 5 * random())
    return { ...answer, outcome }
  }

  const form = (entry, path, fields) =>
    note(entry, async ({ address }) => {
      const response = await fetch(address + path, { method: 'POST', body: new URLSearchParams(fields) })
      return { http: response.status, ...JSON.parse((await response.text()) || '{}') }
    })

  const call = (login, name, input, mark) =>
    note({ grantId: login.grantId, mark }, async (node) => {
      const answer = await node.agent({ token: login.access_token }).call(name, input)
      return { http: answer.error ? answer.status : 200, ...answer }
    })

  /** Half of the writes have a key, and are repeated until their outcome is known. */
  async function write(login, name, inputWith) {
    const mark = randomUUID()
    const idempotencyKey = random() < 0.5 ? mark : undefined
    for (;;) {
      const answer = await call(login, name, { ...inputWith(mark), idempotencyKey }, mark)
      if (answer.outcome !== 'unknown' || !idempotencyKey || signal.aborted) return answer
    }
  }

  /** Now and then a secret is sent twice at once, or again when there was no answer. */
  async function redeem(login, secret, fields) {
    const send = () =>
      form({ secret, grantId: login.grantId }, '/oauth/token', { ...fields, client_id: login.clientId })
    let answers = await Promise.all(times(random() < 0.25 ? 2 : 1, send))
    if (answers.every(({ outcome }) => outcome === 'unknown')) answers = [await send()]
    return Object.assign(
      login,
      answers.find(({ outcome }) => outcome === 'done') ?? { access_token: undefined },
    )
  }

  async function logIn(browser, clientId) {
    const verifier = randomBytes(32).toString('base64url')
    const common = { client_id: clientId, redirect_uri: REDIRECT, resource }
    const challenge = { code_challenge: hash('sha256', verifier, 'base64url'), code_challenge_method: 'S256' }
    const url = `/oauth/authorize?${new URLSearchParams({ ...common, ...challenge, response_type: 'code' }).toString()}`
    const approve = (visit) => (visit.status === 200 ? browser.submit(visit, { decision: 'approve' }) : visit)
    const back = await reachConsent(browser, url, OWNER).then(approve).catch(noAnswer)
    const code = back.url?.searchParams.get('code')
    if (!code) await note({}, async () => ({ http: back.status ?? 0 }))
    // A client is not told its grant's id. The code's hash stands for it until the log is at hand.
    const login = { clientId, grantId: code && markOfToken(code) }
    return (
      code &&
      redeem(login, code, { ...common, grant_type: 'authorization_code', code, code_verifier: verifier })
    )
  }

  const report = (login, { runId }, status) =>
    write(login, 'report_implementation', (summary) => ({ runId, status, summary }))

  async function work(login) {
    const { recommendationId } = anyOf(study.recommendations)
    const run = await write(login, 'start_implementation', (plan) => ({
      recommendationId,
      sourceVersion: 1,
      plan,
    }))
    if (run.http === 409) {
      const { task, latestRun } = await call(login, 'get_implementation_task', { recommendationId, limit: 1 })
      if (latestRun && random() < 0.5)
        await write(login, 'release_implementation', (reason) => ({
          taskId: task.taskId,
          runId: latestRun.runId,
          reason,
        }))
    }
    if (run.outcome !== 'done') return run.http !== 401
    await Promise.all(times(3, () => report(login, run, anyOf(['running', 'blocked']))))
    if (random() < 0.8) return (await report(login, run, 'failed')).http !== 401
    const { grantId, clientId, refresh_token: token } = login
    const revoking = form({ grantId, revokes: true, mark: `revoked ${grantId}` }, '/oauth/revoke', {
      token,
      client_id: clientId,
    })
    await Promise.all([revoking, ...times(3, () => report(login, run, 'running'))])
    await Promise.all([report(login, run, 'running'), ...times(3, () => call(login, 'list_researches', {}))])
    return false
  }

  async function agent(clientId) {
    const browser = cluster.browser()
    while (!signal.aborted) {
      const login = await logIn(browser, clientId)
      if (!login) continue
      while (login.access_token && !signal.aborted && (await work(login))) {
        const { refresh_token } = login
        if (random() < 0.2) await redeem(login, refresh_token, { grant_type: 'refresh_token', refresh_token })
      }
    }
  }

  /** Imports a study and erases its participant, so that nodes also follow payloads that change. */
  async function researcher(token) {
    for (; !signal.aborted; await sleep(1000)) {
      const word = () => Array.from({ length: 9 }, () => anyOf('bdfgklmnprstv')).join('')
      const name = `Q${word()}`
      const text = vtt(
        `Y${word()} ${name}: The ${word()} eats my ${word()}.`,
        `Bo Chen: I said so to ${name}.`,
      )
      const material = {
        title: `Talks with ${name}`,
        provenance: 'REAL',
        complete: true,
        sources: [{ name: 'talk.vtt', text }],
      }
      const { participants = [] } = await note({}, (node) => node.rest(token)('POST', '/research', material))
      const person = participants.find((each) => each.name.endsWith(name))
      if (!person) continue
      const answer = await note({}, (node) =>
        node.rest(token)('POST', `/participants/${person.participantId}/erasure`, {}),
      )
      if (answer.outcome === 'done') erased.push(name)
    }
  }

  async function start(count) {
    const [token] = await cluster.tokens()
    const registration = await fetch(`${origin}/oauth/register`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ redirect_uris: [REDIRECT] }),
    })
    const { client_id: clientId } = await registration.json()
    await Promise.all([researcher(token), ...times(count, () => agent(clientId))])
  }

  /** With each grant's real id. */
  function historyBeside(events) {
    const ids = new Map(
      events.flatMap(({ type, data, payloads }) =>
        type === 'grant.issued' ? [[payloads.credential.value.code, data.grantId]] : [],
      ),
    )
    return history.map((entry) => {
      const grantId = entry.grantId && (ids.get(entry.grantId) ?? `never issued ${entry.grantId}`)
      return { ...entry, grantId, ...(entry.revokes && { mark: `revoked ${grantId}` }) }
    })
  }

  return { start, history, historyBeside, erased }
}
