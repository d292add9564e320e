import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { appendFileSync, chownSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { Client } from 'pg'
import { scratch, until } from '../../../apps/server/test/world.ts'
import { freePort } from './sockets.ts'

// PostgreSQL refuses to run as root.
export const OWNER = process.getuid() === 0 ? { uid: 65_534, gid: 65_534 } : {}
const AS = { ...OWNER, cwd: '/', env: { PATH: process.env.PATH } }
const run = (program, ...args) => promisify(execFile)(program, args, AS)

export const SECRET = 'one secret for all the nodes of a test'

export async function sqlAt(url, text, values) {
  const client = new Client(url).on('error', () => undefined)
  await client.connect()
  try {
    return (await client.query(text, values)).rows
  } finally {
    await client.end()
  }
}

/** A real server on loopback, with no data yet. It keeps its port when it is started again. */
export async function postgresServer(t) {
  const home = scratch(t)
  if (OWNER.uid) chownSync(home, OWNER.uid, OWNER.gid)
  const [folder, port] = [join(home, 'data'), await freePort()]
  let [child, exited, databases] = [undefined, undefined, 0]

  const server = {
    home,
    port,
    said: '',
    /** As the superuser. */
    sql: (text, database = 'postgres') => sqlAt(`postgres://postgres@127.0.0.1:${port}/${database}`, text),
    configure: (lines) => appendFileSync(join(folder, 'postgresql.conf'), `${lines}\n`),
    async create() {
      await run('initdb', '-D', folder, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-sync')
      server.configure(
        "listen_addresses = '127.0.0.1'\nunix_socket_directories = ''\nwal_retrieve_retry_interval = 100ms\nwal_keep_size = 256MB",
      )
    },
    /** Replaces its data by a copy of another's, as a standby unless it is to stand alone. */
    async copy(other, { alone = false } = {}) {
      rmSync(folder, { recursive: true, force: true })
      const from = ['-h', '127.0.0.1', '-p', String(other.port), '-U', 'postgres']
      await run('pg_basebackup', ...from, '-D', folder, '-c', 'fast', '--no-sync', ...(alone ? [] : ['-R']))
    },
    async start() {
      child = spawn('postgres', ['-D', folder, '-p', String(port)], {
        ...AS,
        stdio: ['ignore', 'ignore', 'pipe'],
      })
      child.stderr.on('data', (chunk) => (server.said += chunk))
      exited = once(child, 'exit')
      await until(() => {
        if (child.exitCode !== null) throw new Error(server.said)
        return server.sql('SELECT 1').catch(() => undefined)
      })
    },
    /** SIGINT is an orderly stop. SIGQUIT ends every process at once, and leaves the data as a crash would. */
    stop: async (signal = 'SIGQUIT') => (child?.kill(signal), exited),
    promote: () => server.sql('SELECT pg_promote()'),
    /** A new database that belongs to a role with no other right. Gives its name. */
    async database(options = '') {
      if (databases++ === 0) await server.sql('CREATE ROLE throughline LOGIN')
      await server.sql(`CREATE DATABASE research${databases} OWNER throughline ${options}`)
      return `research${databases}`
    },
  }
  t.teardown(() => server.stop())
  return server
}

export async function startPostgres(t) {
  const server = await postgresServer(t)
  await server.create()
  await server.start()
  return server
}

export const hasStandby = (primary) =>
  until(async () => (await primary.sql("SELECT FROM pg_stat_replication WHERE sync_state = 'sync'")).length)

/** Gives the primary a standby, for which each commit then waits. */
export async function addStandby(t, primary) {
  const standby = await postgresServer(t)
  primary.configure("synchronous_standby_names = '*'")
  await standby.copy(primary)
  await standby.start()
  await primary.sql('SELECT pg_reload_conf()')
  await hasStandby(primary)
  return standby
}

export const urlOf = (database, ...servers) =>
  `postgres://throughline@${servers.map(({ port }) => `127.0.0.1:${port}`).join(',')}/${database}`

export const settingsFor = (database, ...servers) => ({
  THROUGHLINE_DATABASE_URL: urlOf(database, ...servers),
  THROUGHLINE_SECRET: SECRET,
  THROUGHLINE_RATE_LIMIT: '1000000',
})

export const eventsAt = async (server, database) =>
  (await server.sql('SELECT * FROM throughline_events ORDER BY position', database)).map((row) => ({
    ...JSON.parse(row.envelope),
    hash: row.hash,
    payloads: JSON.parse(row.payloads),
  }))

/** Crashes the primary, which comes first, and promotes its standby. The two then change places. */
export async function failOver(servers) {
  const [old, promoted] = servers
  servers.splice(0, 2, promoted, old)
  await old.stop()
  await promoted.promote()
  await old.copy(promoted)
  await old.start()
  await hasStandby(promoted)
}
