import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import waitFor from 'p-wait-for'
import { z } from 'zod'
import { converse } from './json-lines.ts'
import { createMachine, type Machine } from './machine.ts'
import { readmeCommand } from './readme.ts'
import { type CodingClient, resultOf, type Session } from './session.ts'
import type { Stage } from './stage.ts'

const Servers = z.object({
  mcpServers: z.array(
    z.object({ status: z.string(), tools: z.array(z.object({ name: z.string() })).default([]) }),
  ),
})

async function openHeadless(machine: Machine): Promise<Session> {
  const claude = converse(
    machine.start('claude -p --input-format stream-json --output-format stream-json --verbose'),
  )
  async function ask(subtype: string, fields: object = {}): Promise<unknown> {
    const id = randomUUID()
    claude.send({ type: 'control_request', request_id: id, request: { subtype, ...fields } })
    const { response } = await claude.receive(
      z.object({ response: z.looseObject({ request_id: z.literal(id) }) }),
    )
    if (response.subtype !== 'success')
      throw new Error(`Claude Code refused ${subtype}: ${JSON.stringify(response.error)}`)
    return response.response
  }
  const servers = async () => Servers.parse(await ask('mcp_status')).mcpServers

  await ask('initialize')
  await waitFor(async () => (await servers()).every(({ status }) => status !== 'pending'), {
    timeout: 20_000,
  })
  return {
    tools: async () => (await servers()).flatMap(({ tools }) => tools.map(({ name }) => name)),
    call: async (tool, input = {}) =>
      resultOf(await ask('mcp_call', { tool: `mcp__throughline__${tool}`, arguments: input })),
    close: claude.end,
  }
}

export async function installClaudeCode(stage: Stage): Promise<CodingClient> {
  const machine = await createMachine(stage)
  Object.assign(machine.env, {
    CLAUDE_CONFIG_DIR: join(machine.home, '.claude'),
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    DISABLE_AUTOUPDATER: '1',
    DISABLE_ERROR_REPORTING: '1',
    DISABLE_TELEMETRY: '1',
  })
  const add = readmeCommand('claude mcp add', stage.origin)
  const login = readmeCommand('claude mcp login', stage.origin)
  return {
    async connect(scopes) {
      await machine.run(add)
      await machine.logIn(login, scopes)
    },
    logInAgain: () => machine.logIn(login),
    async connectWith(serviceToken) {
      await machine.run(`${add} --header 'Authorization: Bearer \${MCP_TOKEN}'`)
      machine.env.MCP_TOKEN = serviceToken
    },
    logOut: () => machine.run('claude mcp logout throughline'),
    open: () => openHeadless(machine),
  }
}
