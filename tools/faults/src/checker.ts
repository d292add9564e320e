// Compares what clients were told with what the log holds.
//
// An entry of the history has `began` and `ended` on the nodes' clock, and an `outcome`: done, refused or unknown. It may have
//   mark     text that only this write carries, the hash of the access token that it was given, or its new study's id
//   secret   the code or refresh token that it used
//   http     the status of its answer, or 0
//   grantId  the grant that it used, or with `revokes` ended
import { hash } from 'node:crypto'

function markOf({ type, data, payloads }) {
  if (type === 'import.finished') return data.researchId
  if (type === 'run.started') return payloads.plan.value.text
  if (type === 'run.reported') return payloads.report.value.text
  if (type === 'run.released') return payloads.reason.value.text
  if (type === 'code.redeemed' || type === 'token.refreshed') return payloads.credential.value.access
  return type === 'grant.revoked' ? `revoked ${data.grantId}` : undefined
}

export const markOfToken = (token) => hash('sha256', token)

function* lostOrDoubled(history, events) {
  const stored = Map.groupBy(events, markOf)
  for (const [mark, attempts] of Map.groupBy(history, (entry) => entry.mark)) {
    if (mark === undefined) continue
    const count = stored.get(mark)?.length ?? 0
    if (count > 1) yield `doubled: ${mark}`
    if (count === 0 && attempts.some(({ outcome }) => outcome === 'done')) yield `lost: ${mark}`
    if (count > 0 && attempts.every(({ outcome }) => outcome === 'refused'))
      yield `refused, yet stored: ${mark}`
  }
}

function* outOfOrder(events) {
  const [live, revoked, generations, owners] = [new Map(), new Set(), new Map(), new Map()]
  for (const [index, { position, previous, type, actor, data }] of events.entries()) {
    if (position !== index + 1 || (index > 0 && previous !== events[index - 1].hash))
      yield `broken chain: ${position}`
    if (type === 'grant.revoked') revoked.add(data.grantId)
    if (/^(?:run|code|token)\./.test(type) && revoked.has(actor.grantId))
      yield `after its grant's revocation: ${position}`
    if (type === 'run.started') {
      if (live.has(data.taskId)) yield `a second live run: ${position}`
      live.set(data.taskId, data.runId)
      owners.set(data.runId, actor.grantId)
    }
    if (type === 'run.reported' || type === 'run.released') {
      if (live.get(data.taskId) !== data.runId) yield `on a run that is not live: ${position}`
      if (type === 'run.reported' && owners.get(data.runId) !== actor.grantId)
        yield `by another grant: ${position}`
      if (!['running', 'blocked'].includes(data.status)) live.delete(data.taskId)
    }
    if (type === 'code.redeemed' || type === 'token.refreshed') {
      if (data.generation !== (generations.get(data.grantId) ?? 0) + 1)
        yield `two successors of one secret: ${position}`
      generations.set(data.grantId, data.generation)
    }
  }
}

/** A client never has a successor that it was not told of, so one use of a secret may be stored without its answer. */
function* usedTwice(history, events) {
  const issued = Map.groupBy(
    events.filter(({ type }) => /^(?:code|token)\./.test(type)),
    ({ data }) => data.grantId,
  )
  const uses = history.filter(({ secret }) => secret)
  for (const [secret, own] of Map.groupBy(uses, (entry) => entry.secret))
    if (own.filter(({ outcome }) => outcome === 'done').length > 1) yield `used twice: ${secret}`
  for (const [grantId, own] of Map.groupBy(uses, (entry) => entry.grantId))
    if ((issued.get(grantId)?.length ?? 0) > new Set(own.map(({ secret }) => secret)).size)
      yield `more tokens than secrets: ${grantId}`
}

function* acceptedAfterRevocation(history) {
  const done = history.filter(({ outcome }) => outcome === 'done')
  const ends = new Map(done.filter(({ revokes }) => revokes).map(({ grantId, ended }) => [grantId, ended]))
  for (const { grantId, began, revokes } of done)
    if (!revokes && began > ends.get(grantId)) yield `accepted after the revocation's answer: ${grantId}`
}

/** Clients send only what they were given, so nothing is unknown, and a grant is refused only once it has ended. */
function* wronglyRefused(history, events) {
  const ends = new Map(
    events
      .filter(({ type }) => type === 'grant.revoked')
      .map(({ data, time }) => [data.grantId, Date.parse(time)]),
  )
  for (const { http, grantId, secret, ended } of history) {
    const saysDead = http === 401 || (http === 400 && secret)
    if (saysDead ? !(ends.get(grantId) <= ended) : ![0, 200, 403, 409, 503].includes(http))
      yield `wrongly refused: ${http} ${grantId}`
  }
}

export const violationsIn = (history, events) => [
  ...lostOrDoubled(history, events),
  ...outOfOrder(events),
  ...usedTwice(history, events),
  ...acceptedAfterRevocation(history),
  ...wronglyRefused(history, events),
]
