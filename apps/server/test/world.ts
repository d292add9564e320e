import { hash, randomBytes } from 'node:crypto'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import * as accounts from '@throughline/auth'
import { MCP_SCOPES, OPERATOR } from '@throughline/events'
import { readReport, readRoster, readSource } from '@throughline/importers'
import { importResearch } from '@throughline/research'
import Database from 'better-sqlite3'
import { createBrowser, reachConsent, readSettings, startServer } from '../src/index.ts'

export const [SECOND, MINUTE, HOUR, DAY] = [1000, 60_000, 3_600_000, 86_400_000]
export const PASSWORD = 'a long enough password'
export const REDIRECT = 'http://127.0.0.1:4567/callback'

export function scratch(t) {
  const folder = mkdtempSync(join(tmpdir(), 'throughline-test-'))
  // Teardowns run last first, so whatever uses the folder has stopped by then.
  t.teardown(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

/** Gives what `find` gives, once that is something. The test's own time limit ends the wait. */
export async function until(find) {
  for (; ; await sleep(20)) {
    const found = await find()
    if (found) return found
  }
}

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index))

const clockTime = (second) => new Date(second * 1000).toISOString().slice(11, 23)
export const vtt = (...cues) =>
  [
    'WEBVTT',
    ...cues.map((cue, index) => `${clockTime(index * 10)} --> ${clockTime(index * 10 + 9)}\n${cue}`),
  ].join('\n\n')

/** A report with one finding and one recommendation on each topic. */
export const reportOn = (...topics) =>
  topics.map((topic) => `- Trouble: ${topic}.\n  Recommendation: Mend ${topic}.`).join('\n')

export function query(file, sql, ...parameters) {
  const db = new Database(file, { readonly: true })
  try {
    return db.prepare(sql).all(...parameters)
  } finally {
    db.close()
  }
}

export const eventsIn = (dataDir, type = '%') =>
  query(join(dataDir, 'log.db'), 'SELECT * FROM events WHERE type LIKE ? ORDER BY position', type).map(
    (row) => ({
      ...JSON.parse(row.envelope),
      payloads: JSON.parse(row.payloads),
    }),
  )

/** Every table of the read models. A full-text index is read as its terms, since its bytes depend on when it merged. */
export function tablesIn(dataDir) {
  const db = new Database(join(dataDir, 'read-models.db'), { readonly: true })
  const tables = {}
  for (const { name, type } of db.prepare("SELECT * FROM pragma_table_list WHERE schema = 'main'").all()) {
    if (type === 'shadow' || type === 'view' || name.startsWith('sqlite_')) continue
    if (type === 'virtual')
      db.exec(`CREATE VIRTUAL TABLE temp.terms_${name} USING fts5vocab(main, ${name}, instance)`)
    const rows = db.prepare(`SELECT * FROM ${type === 'virtual' ? `temp.terms_${name}` : name}`).all()
    tables[name] = rows.map((row) => JSON.stringify(row)).toSorted()
  }
  db.close()
  return tables
}

/** An MCP client with a bearer token, speaking the wire format itself. */
export function clientOf(endpoint, token) {
  const post = (body, headers = {}) =>
    fetch(endpoint, {
      method: 'POST',
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json', ...headers },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    })
  const rpc = (method, params, headers) => post({ jsonrpc: '2.0', id: 1, method, params }, headers)

  /** A tool's result or failure, or `{ http, message }` when the endpoint itself refuses. */
  async function call(name, input = {}) {
    const response = await rpc('tools/call', { name, arguments: input })
    const { result, error } = await response.json()
    return result ? JSON.parse(result.content[0].text) : { http: response.status, message: error.message }
  }

  async function pages(name, input = {}) {
    const found = [await call(name, input)]
    while (found.at(-1).nextCursor)
      found.push(await call(name, { ...input, cursor: found.at(-1).nextCursor }))
    return found
  }

  return {
    token,
    post,
    rpc,
    call,
    pages,
    all: async (name, input) => (await pages(name, input)).flatMap((page) => page.items),
    /** The HTTP status that this token gets now. */
    status: async () => (await rpc('ping')).status,
    start: ({ recommendationId, taskId }, more = {}) =>
      call('start_implementation', {
        ...(taskId ? { taskId } : { recommendationId }),
        sourceVersion: 1,
        plan: 'A plan',
        ...more,
      }),
    report: ({ runId }, status, more = {}) =>
      call('report_implementation', { runId, status, summary: 'A summary', ...more }),
    release: ({ taskId, runId }, more = {}) =>
      call('release_implementation', { taskId, runId, reason: 'A reason', ...more }),
    task: ({ taskId }) => call('get_implementation_task', { taskId }),
  }
}

/** A real server on a temporary folder, with a clock of the test's own and a workspace `acme`. */
export async function createWorld(t, env = {}, { empty = false } = {}) {
  const dataDir = scratch(t)
  let now = Date.parse('2030-01-01T00:00:00Z')
  const logged = []
  const start = (more) =>
    startServer(readSettings({ THROUGHLINE_DATA_DIR: dataDir, THROUGHLINE_PORT: '0', ...env, ...more }), {
      clock: () => now,
      logStream: { write: (line) => void logged.push(line) },
    })
  let server = await start()
  t.teardown(() => server.close())
  const { origin } = server
  const address = `http://127.0.0.1:${server.port}`
  const endpoint = (slug = 'acme') => `${origin}/mcp/workspaces/${slug}`
  let people = 0

  async function form(path, fields, headers = {}) {
    const body = new URLSearchParams(Object.entries(fields).filter(([, value]) => value !== undefined))
    const response = await fetch(address + path, { method: 'POST', body, headers })
    return {
      status: response.status,
      headers: response.headers,
      ...JSON.parse((await response.text()) || '{}'),
    }
  }

  const world = {
    dataDir,
    origin,
    address,
    logged,
    endpoint,
    form,
    setupUrl: () => server.setupUrl,
    modules: () => server.installation,
    auth: () => server.installation.auth,
    advance: (ms) => void (now += ms),
    stop: () => server.close(),
    async restart(more = {}) {
      await server.close()
      server = await start({ THROUGHLINE_PORT: String(server.port), ...more })
    },
    events: (type) => eventsIn(dataDir, type),
    operator: async (slug = 'acme') => accounts.operatorCaller(await server.installation.store.view(), slug),
    asUser: async (user, slug = 'acme') =>
      accounts.sessionCaller(await server.installation.store.view(), user, slug),
    browser: () => createBrowser(origin),

    async user() {
      const account = { email: `person${++people}@example.com`, password: PASSWORD }
      return { ...account, ...(await accounts.addUser(world.auth(), OPERATOR, account)) }
    },
    async workspace(slug) {
      const owner = await world.user()
      await accounts.addWorkspace(world.auth(), OPERATOR, { slug }, owner.email)
      return owner
    },
    setRole: async ({ email }, role, slug) =>
      accounts.setMember(world.auth(), await world.operator(slug), email, role),
    async member(role = 'member', slug = 'acme') {
      const user = await world.user()
      await world.setRole(user, role, slug)
      return user
    },
    configure: async (changes, slug) =>
      accounts.configureWorkspace(world.auth(), await world.operator(slug), changes),
    revoke: async ({ grantId }, slug) =>
      accounts.revokeGrant(world.auth(), await world.operator(slug), grantId),

    /** A client with a service token. */
    async agent(user = world.owner, { scopes = MCP_SCOPES, slug = 'acme', days } = {}) {
      const made = await accounts.createServiceToken(world.auth(), await world.operator(slug), user.email, {
        scopes,
        days,
      })
      return { ...clientOf(`${address}/mcp/workspaces/${slug}`, made.token), grantId: made.grantId }
    },

    async register(metadata = {}, headers = {}) {
      const response = await fetch(`${address}/oauth/register`, {
        method: 'POST',
        headers: { 'content-type': 'application/json', ...headers },
        body: JSON.stringify({ redirect_uris: [REDIRECT], ...metadata }),
      })
      return { status: response.status, ...(await response.json()) }
    },
    async authorization(overrides = {}) {
      const verifier = randomBytes(32).toString('base64url')
      const parameters = {
        response_type: 'code',
        client_id: overrides.client_id ?? (await world.register()).client_id,
        redirect_uri: REDIRECT,
        resource: endpoint(),
        code_challenge: hash('sha256', verifier, 'base64url'),
        code_challenge_method: 'S256',
        ...overrides,
      }
      const search = new URLSearchParams(
        Object.entries(parameters).filter(([, value]) => value !== undefined),
      )
      return { ...parameters, verifier, url: `${origin}/oauth/authorize?${search.toString()}` }
    },
    /** Signs in and approves. Gives the code's exchange, not yet made. */
    async consent(user = world.owner, overrides = {}, ticks = {}) {
      const { url, client_id, redirect_uri, resource, verifier } = await world.authorization(overrides)
      const browser = (user.browser ??= world.browser())
      const back = await browser.submit(await reachConsent(browser, url, user), {
        decision: 'approve',
        ...ticks,
      })
      const code = back.url.searchParams.get('code')
      const fields = {
        grant_type: 'authorization_code',
        client_id,
        redirect_uri,
        resource,
        code,
        code_verifier: verifier,
      }
      return { back, fields, exchange: (changes = {}) => form('/oauth/token', { ...fields, ...changes }) }
    },
    /** A client that has logged in through OAuth. */
    async login(user, overrides, ticks) {
      const { fields, exchange } = await world.consent(user, overrides, ticks)
      const grantId = accounts.grantOfSecret(await server.installation.store.view(), fields.code)
      const holding = (tokens) => ({
        ...clientOf(fields.resource, tokens.access_token),
        tokens,
        grantId,
        clientId: fields.client_id,
        refresh: async (changes = {}) =>
          holding(
            await form('/oauth/token', {
              grant_type: 'refresh_token',
              client_id: fields.client_id,
              refresh_token: tokens.refresh_token,
              ...changes,
            }),
          ),
      })
      return holding(await exchange())
    },

    /** Imports from text. `sources` maps file names to their content. */
    async study({ sources = {}, report, reportName = 'report.md', roster, slug, dryRun, by, ...rest } = {}) {
      const file = (name, text) => ({ name, bytes: Buffer.from(text) })
      const material = {
        ...(rest.researchId ? {} : { title: `Study ${++people}`, provenance: 'REAL' }),
        moderators: [],
        warnings: [],
        complete: rest.researchId === undefined,
        sources: await Promise.all(
          Object.entries(sources).map(([name, text]) => readSource(file(name, text))),
        ),
        report: report && (await readReport(file(reportName, report))),
        roster: roster ? (await readRoster(file('roster.csv', roster))).people : [],
        ...rest,
      }
      return importResearch(server.installation.research, by ?? (await world.operator(slug)), material, {
        dryRun,
      })
    },
  }
  if (!empty) world.owner = await world.workspace('acme')
  return world
}
