import { mkdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { z } from 'zod'
import { converse } from './json-lines.ts'
import { createMachine, type Machine } from './machine.ts'
import { readmeCommand } from './readme.ts'
import { type CodingClient, resultOf, type Session } from './session.ts'
import type { Stage } from './stage.ts'

// A thread needs a model provider, but no turn is started, so nothing has to listen there.
const CONFIG = `
mcp_oauth_credentials_store = "file"
check_for_update_on_startup = false
model = "none"
model_provider = "none"
analytics.enabled = false
feedback.enabled = false

[model_providers.none]
name = "None"
base_url = "http://127.0.0.1:1"
`

const Thread = z.object({ thread: z.object({ id: z.string() }) })
const Servers = z.object({ data: z.array(z.object({ tools: z.record(z.string(), z.unknown()) })) })

async function openAppServer(machine: Machine): Promise<Session> {
  const codex = converse(machine.start('codex app-server'))
  let id = 0
  async function ask(method: string, params: object): Promise<unknown> {
    codex.send({ id: ++id, method, params })
    const { result, error } = await codex.receive(
      z.looseObject({ id: z.literal(id), method: z.never().optional() }),
    )
    if (error) throw new Error(`Codex refused ${method}: ${JSON.stringify(error)}`)
    return result
  }

  await ask('initialize', { clientInfo: { name: 'throughline-interop', version: '1.0.0' } })
  codex.send({ method: 'initialized' })
  const threadId = Thread.parse(await ask('thread/start', { ephemeral: true })).thread.id
  return {
    async tools() {
      const { data } = Servers.parse(await ask('mcpServerStatus/list', { threadId }))
      return data.flatMap(({ tools }) => Object.keys(tools))
    },
    call: async (tool, input = {}) =>
      resultOf(await ask('mcpServer/tool/call', { threadId, server: 'throughline', tool, arguments: input })),
    close: codex.end,
  }
}

export async function installCodex(stage: Stage): Promise<CodingClient> {
  const machine = await createMachine(stage)
  const folder = (machine.env.CODEX_HOME = join(machine.home, '.codex'))
  await mkdir(folder)
  await writeFile(join(folder, 'config.toml'), CONFIG)
  const add = readmeCommand('codex mcp add', stage.origin)
  return {
    connect: (scopes) => machine.logIn(add, scopes),
    logInAgain: () => machine.logIn('codex mcp login throughline'),
    async connectWith(serviceToken) {
      await machine.run(`${add} --bearer-token-env-var MCP_TOKEN`)
      machine.env.MCP_TOKEN = serviceToken
    },
    logOut: () => machine.run('codex mcp logout throughline'),
    open: () => openAppServer(machine),
  }
}
