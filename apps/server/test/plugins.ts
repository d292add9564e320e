import { readdirSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { commandLine } from './processes.ts'
import { createWorld, scratch, until } from './world.ts'

/** The text of a module that counts events by type. `more` replaces any of its fields. */
export const counter = (name, more = '') => `export default {
  name: '${name}', version: 1,
  schema: 'CREATE TABLE counts (type TEXT PRIMARY KEY, n INTEGER)',
  on: { '*': (db, { type }) => db.prepare('INSERT INTO counts VALUES (?, 1) ON CONFLICT DO UPDATE SET n = n + 1').run(type) },
  queries: { total: { run: (db) => db.prepare('SELECT total(n) FROM counts').pluck().get() } },
  ${more}
}`

export function modulesIn(t, files) {
  const folder = scratch(t)
  function write(file, text) {
    writeFileSync(join(folder, '.draft'), text)
    renameSync(join(folder, '.draft'), join(folder, file))
  }
  for (const [file, text] of Object.entries(files)) write(file, text)
  return { folder, write, env: { THROUGHLINE_PROJECTIONS_DIR: folder } }
}

export const apiOf = (origin, token, slug = 'acme') =>
  async function get(path = '') {
    const response = await fetch(`${origin}/api/v1/workspaces/${slug}/projections${path}`, {
      headers: { authorization: `Bearer ${token}` },
    })
    return { status: response.status, ...(await response.json()) }
  }

/** A server with these modules, once it has dealt with each. */
export async function withPlugins(t, files, env = {}) {
  const modules = modulesIn(t, files)
  const world = await createWorld(t, { THROUGHLINE_RATE_LIMIT: '1000000', ...modules.env, ...env })
  const agent = await world.agent()
  const get = apiOf(world.address, agent.token)
  /** Waits until the states, as "name version state", are these. */
  const reach = (...expected) =>
    until(async () => {
      const { states } = await get()
      const found = states.map(({ name, file, version, state }) => `${name ?? file} ${version} ${state}`)
      return found.join() === expected.join() && states
    })
  await until(async () => (await get()).states.every(({ state }) => state !== 'building'))
  const builds = () => readdirSync(join(world.dataDir, 'projections')).filter((name) => name.includes('.v'))
  return {
    ...modules,
    world,
    agent,
    get,
    reach,
    builds,
    cli: commandLine(t, world.dataDir, { ...modules.env, ...env }),
  }
}
