// Plays random histories against the server and against a plain model of the rules, and compares every answer.
// For a long run: MODEL_RUNS=500 MODEL_SEED=7 npm test -- --timeout=0 apps/server/test/model.test.ts
import { deepStrictEqual } from 'node:assert'
import * as fc from 'fast-check'
import { test } from 'tap'
import { createWorld, DAY, HOUR, reportOn } from './world.ts'

const TOPICS = ['alpha', 'bravo', 'charlie']
const ROLES = ['viewer', 'member', 'member', 'admin']

/** Counts from the newest, so that most picks are of something still live. */
const pick = (items, choice) => items.at(-1 - (choice % items.length))
const isLive = (run) => run.status === 'running' || run.status === 'blocked'

function createModel(users) {
  const model = {
    now: 0,
    version: 1,
    offered: TOPICS,
    roles: new Map(users.map((user) => [user, 'member'])),
    tasks: new Map(),
    grants: [],
    runs: [],
  }
  const stands = (grant) => !grant.revoked && model.now < grant.endsAt
  const isStale = (run) => !stands(run.grant) || (run.status === 'running' && model.now - run.heardAt >= DAY)

  /** Why a grant's write is refused before its input counts. */
  function barred(grant) {
    if (!stands(grant) || model.now >= grant.accessEndsAt) return 401
    return grant.accessWrites && model.roles.get(grant.user) !== 'viewer' ? undefined : 403
  }

  function issueTokens(grant) {
    grant.accessEndsAt = model.now + HOUR
    grant.accessWrites = grant.writes && model.roles.get(grant.user) !== 'viewer'
    return grant
  }

  return Object.assign(model, {
    login: (user) =>
      issueTokens({ user, writes: model.roles.get(user) !== 'viewer', endsAt: model.now + 30 * DAY }),
    refresh(grant, replayed) {
      grant.revoked ||= replayed
      return stands(grant) && issueTokens(grant) ? 200 : 400
    },
    claim(grant, topic, sourceVersion) {
      const task = model.tasks.get(topic) ?? { status: 'open', attempts: 0 }
      if (barred(grant)) return barred(grant)
      if (sourceVersion !== model.version || !model.offered.includes(topic) || task.status !== 'open')
        return 409
      model.tasks.set(topic, Object.assign(task, { status: 'in_progress', attempts: task.attempts + 1 }))
      model.runs.push({ task, grant, status: 'running', heardAt: model.now })
      return `attempt ${task.attempts}`
    },
    report(grant, run, status) {
      if (barred(grant) || grant !== run.grant) return barred(grant) ?? 403
      const taskStatus = { succeeded: 'in_review', failed: 'open' }[status] ?? 'in_progress'
      if (!isLive(run)) return run.status === status ? taskStatus : 409
      Object.assign(run, { status, heardAt: model.now })
      return (run.task.status = taskStatus)
    },
    release(grant, run) {
      if (barred(grant) || !isLive(run)) return barred(grant) ?? 409
      if (grant.user !== run.grant.user && model.roles.get(grant.user) !== 'admin' && !isStale(run))
        return 403
      run.status = 'cancelled'
      return (run.task.status = 'open')
    },
    listing: () =>
      [...new Set([...model.offered, ...model.tasks.keys()])].map(
        (topic) => `Mend ${topic}. ${model.tasks.get(topic)?.status ?? 'open'} ${model.version}`,
      ),
  })
}

const outcomeOf = (answer) =>
  answer.http ?? (answer.error ? answer.status : (answer.taskStatus ?? `attempt ${answer.attempt}`))

/** Each move gives the server's outcome and the model's. */
const MOVES = {
  async login({ world, model, users, slug }, { who }) {
    const grant = model.login(pick(users, who))
    grant.client = await world.login(grant.user, { resource: world.endpoint(slug) })
    model.grants.push(grant)
    return [grant.client.tokens.scope.includes('implementation:write'), grant.writes]
  },
  async refresh({ model }, { who, rarely }) {
    const grant = pick(model.grants, who)
    const replayed = rarely && grant.before !== undefined
    const next = await (replayed ? grant.before : grant.client).refresh()
    if (next.tokens.status === 200) [grant.before, grant.client] = [grant.client, next]
    return [next.tokens.status, model.refresh(grant, replayed)]
  },
  async revoke({ world, model, slug }, { who }) {
    const grant = Object.assign(pick(model.grants, who), { revoked: true })
    await world.revoke(grant.client, slug)
    return [await grant.client.status(), 401]
  },
  async role({ world, model, users, slug }, { who, what }) {
    const [user, role] = [pick(users, who), pick(ROLES, what)]
    model.roles.set(user, role)
    return [(await world.setRole(user, role, slug)).role, role]
  },
  async publish({ world, model, slug, researchId }, { topics }) {
    if (String(topics) !== String(model.offered))
      Object.assign(model, { offered: topics, version: model.version + 1 })
    return [
      (await world.study({ slug, researchId, report: reportOn(...topics) })).reportVersion,
      model.version,
    ]
  },
  async wait(scene, { what }) {
    const ms = pick([HOUR / 2, HOUR, DAY / 2, DAY, DAY, 16 * DAY], what)
    scene.world.advance(ms)
    scene.model.now += ms
    // Most clients refresh when their token expires; the newest is left to find out.
    const outcomes = []
    for (let who = 1; who < scene.model.grants.length; who++)
      outcomes.push(await MOVES.refresh(scene, { who, rarely: false }))
    return [outcomes.map(([real]) => real), outcomes.map(([, modelled]) => modelled)]
  },
  async claim({ model, recommendations }, { who, what, rarely }) {
    const [grant, sourceVersion] = [pick(model.grants, who), model.version - Number(rarely)]
    const answer = await grant.client.start(pick(recommendations, what), { sourceVersion })
    const expected = model.claim(grant, pick(TOPICS, what), sourceVersion)
    if (answer.runId) model.runs.at(-1).ids = answer
    return [outcomeOf(answer), expected]
  },
  async report({ model }, { who, what, status, rarely }) {
    const run = pick(model.runs, what)
    const grant = rarely ? pick(model.grants, who) : run?.grant
    return run
      ? [outcomeOf(await grant.client.report(run.ids, status)), model.report(grant, run, status)]
      : []
  },
  async release({ model }, { who, what }) {
    const [run, grant] = [pick(model.runs, what), pick(model.grants, who)]
    return run ? [outcomeOf(await grant.client.release(run.ids)), model.release(grant, run)] : []
  },
}

const WEIGHTS = {
  login: 3,
  refresh: 2,
  revoke: 1,
  role: 2,
  publish: 1,
  wait: 1,
  claim: 6,
  report: 5,
  release: 4,
}
const move = fc.record({
  name: fc.noBias(
    fc.constantFrom(...Object.entries(WEIGHTS).flatMap(([name, weight]) => Array(weight).fill(name))),
  ),
  who: fc.nat(3),
  what: fc.nat(5),
  rarely: fc.constantFrom(false, false, false, true),
  status: fc.constantFrom('running', 'running', 'blocked', 'blocked', 'failed', 'failed', 'succeeded'),
  topics: fc.shuffledSubarray(TOPICS, { minLength: 2 }),
})

test('the server answers any history as the rules do', async (t) => {
  const world = await createWorld(t, { THROUGHLINE_RATE_LIMIT: '1000000' })
  const { client_id } = await world.register()
  const oneClient = { ...world, login: (user, overrides) => world.login(user, { client_id, ...overrides }) }
  const seen = new Set()
  let histories = 0

  const property = fc.asyncProperty(
    fc.array(move, { minLength: 1, maxLength: 80, size: 'max' }),
    async (moves) => {
      // A restart loses nothing, and lets a long run sign in more often than one address may.
      if (histories % 20 === 19) await world.restart()
      const slug = `history-${histories++}`
      const owner = await world.workspace(slug)
      const users = [await world.member('member', slug), await world.member('member', slug)]
      const model = createModel(users)
      const scene = {
        world: oneClient,
        model,
        users,
        slug,
        ...(await world.study({ slug, report: reportOn(...TOPICS) })),
      }
      for (const { name, ...choices } of [{ name: 'login', who: 0 }, { name: 'login', who: 1 }, ...moves]) {
        const [real, modelled] = await MOVES[name](scene, choices)
        deepStrictEqual(real, modelled, `${name} gave ${real}, and the rules say ${modelled}`)
        seen.add(`${name} ${real}`)
      }
      const listed = await (await world.agent(owner, { slug })).all('list_implementation_tasks')
      deepStrictEqual(
        new Set(listed.map(({ title, status, sourceVersion }) => `${title} ${status} ${sourceVersion}`)),
        new Set(model.listing()),
      )
    },
  )
  await t.resolves(
    fc.assert(property, {
      seed: Number(process.env.MODEL_SEED ?? 1),
      numRuns: Number(process.env.MODEL_RUNS ?? 30),
    }),
  )

  const refusals = ['claim', 'report', 'release'].flatMap((name) =>
    [401, 403, 409].map((status) => `${name} ${status}`),
  )
  const wanted = [
    ...refusals,
    'claim attempt 2',
    'report in_review',
    'report open',
    'release open',
    'refresh 200',
    'refresh 400',
  ]
  t.same(
    wanted.filter((outcome) => !seen.has(outcome)),
    [],
    'the histories reach every kind of outcome',
  )
})
