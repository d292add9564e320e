import { deepEqual } from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import { createBrowser, openInstallation, readSettings } from '../../../apps/server/src/index.ts'
import { commandLine } from '../../../apps/server/test/processes.ts'
import { clientOf, PASSWORD, scratch, times, until } from '../../../apps/server/test/world.ts'
import { createServiceToken, operatorCaller } from '../../../packages/auth/src/index.ts'
import { SCOPES } from '../../../packages/events/src/index.ts'
import { addStandby, eventsAt, settingsFor, startPostgres } from './postgres.ts'
import { freePort, startBalancer, startRelay } from './sockets.ts'

export const OWNER = { email: 'owner@example.com', password: PASSWORD }

const restOf = (address, token) => async (method, path, body) => {
  const response = await fetch(`${address}/api/v1/workspaces/acme${path}`, {
    method,
    headers: { authorization: `Bearer ${token}`, ...(body && { 'content-type': 'application/json' }) },
    ...(body && { body: JSON.stringify(body) }),
  })
  return { http: response.status, ...(await response.json()) }
}

/** A process with a data folder and a port of its own, which reaches each server through a relay of its own. */
async function addNode(t, { database, servers, balancer }, env) {
  const [port, relays] = [
    await freePort(),
    await Promise.all(servers.map((server) => startRelay(t, server.port))),
  ]
  const cli = commandLine(t, undefined, {
    ...settingsFor(database, ...relays),
    THROUGHLINE_PORT: String(port),
    THROUGHLINE_PUBLIC_URL: balancer.origin,
    THROUGHLINE_LOG_LEVEL: 'warn',
    ...env,
  })
  const address = `http://127.0.0.1:${port}`
  const statusOf = (path) =>
    fetch(address + path).then(
      async (response) => (await response.text(), response.status),
      () => 0,
    )
  let server
  return {
    ...cli,
    port,
    address,
    relays,
    statusOf,
    start: async (more) => void (server = await cli.serve(more)),
    async stop(signal = 'SIGTERM') {
      deepEqual(
        await server.stop(signal),
        signal === 'SIGKILL' ? [null, signal] : [0, null],
        await server.stderr,
      )
    },
    signal: (signal) => process.kill(server.pid, signal),
    ready: () => until(async () => (await statusOf('/readyz')) === 200),
    agent: ({ token }) => clientOf(`${address}/mcp/workspaces/acme`, token),
    rest: ({ token }) => restOf(address, token),
  }
}

/** Real nodes behind a balancer, on a new database with an owner, the workspace `acme` and the sample study. */
export async function startCluster(t, { size = 3, postgres, withStandby = false, env = {} } = {}) {
  const primary = postgres ?? (await startPostgres(t))
  const database = await primary.database()
  const servers = withStandby ? [primary, await addStandby(t, primary)] : [primary]
  const balancer = await startBalancer(t)
  const { origin } = balancer
  const cluster = {
    origin,
    database,
    /** The primary comes first. */
    servers,
    balancer,
    node: (more) => addNode(t, cluster, { ...env, ...more }),
    events: () => eventsAt(servers[0], database),
    browser: () => createBrowser(origin),
    /** Service tokens of the owner, with every scope. */
    async tokens(count = 1) {
      const settings = readSettings({
        ...settingsFor(database, ...servers),
        THROUGHLINE_DATA_DIR: scratch(t),
      })
      const { auth, store } = await openInstallation(settings)
      const operator = operatorCaller(await store.view(), 'acme')
      const making = times(count, () => createServiceToken(auth, operator, OWNER.email, { scopes: SCOPES }))
      return Promise.all(making).finally(() => store.close())
    },
  }
  const nodes = await Promise.all(times(size, () => cluster.node()))
  const study = await nodes[0].furnish()
  await Promise.all(nodes.map((node) => node.start()))
  balancer.ports.push(...nodes.map(({ port }) => port))
  return Object.assign(cluster, { nodes, study })
}

/** Keeps reports coming, until the function that this gives is called. */
export function reporting(agent, run) {
  let isOn = true
  const done = Promise.all(
    times(4, async () => {
      // oxlint-disable-next-line no-unmodified-loop-condition -- the caller ends it
      while (isOn) await agent.report(run, 'running').catch(() => sleep(20))
    }),
  )
  return () => ((isOn = false), done)
}

/** Freezes a node that is writing, again and again, until it is caught with the log's lock. It stays frozen. */
export const freezeWithLock = (node, postgres, database) =>
  until(async () => {
    node.signal('SIGSTOP')
    await sleep(50)
    const holders = await postgres.sql(`SELECT FROM pg_stat_activity
      WHERE datname = '${database}' AND state = 'idle in transaction' AND state_change < now() - interval '30 ms'`)
    return holders.length > 0 || void node.signal('SIGCONT')
  })
