// What a team would build instead: the official SDK, stateless, on Fastify. Each variant has every advantage:
// schemas built once, a token check in memory, a constant result for a read, and one durable insert for a write.
import { NodeStreamableHTTPServerTransport } from '@modelcontextprotocol/node'
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js'
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js'
import { AjvJsonSchemaValidator } from '@modelcontextprotocol/sdk/validation/ajv'
import { McpServer as NextMcpServer } from '@modelcontextprotocol/server'
import Database from 'better-sqlite3'
import Fastify, { type FastifyReply, type FastifyRequest } from 'fastify'
import { z } from 'zod'

const [variant = '', file = ''] = process.argv.slice(2)

const db = new Database(file)
db.exec(
  'PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE reports (run TEXT, status TEXT, summary TEXT)',
)
const insert = db.prepare('INSERT INTO reports VALUES (?, ?, ?)')

const answer = (value: Record<string, unknown>) => ({
  content: [{ type: 'text' as const, text: JSON.stringify(value) }],
  structuredContent: value,
})
const constant = answer({
  items: Array.from({ length: 10 }, (_, id) => ({ id, title: 'x'.repeat(180) })),
  nextCursor: null,
})

const readTool = { inputSchema: z.object({ limit: z.number().optional() }) }
const writeTool = { inputSchema: z.object({ runId: z.string(), status: z.string(), summary: z.string() }) }
const read = () => constant
function write({ runId, status, summary }: z.infer<typeof writeTool.inputSchema>) {
  insert.run(runId, status, summary)
  return answer({ runId, status, taskStatus: 'in_progress', verification: 'CLIENT_REPORTED' })
}

type Request = FastifyRequest<{
  Body: { id: number; params: { name: string; arguments: Parameters<typeof write>[0] } }
}>
const info = { name: 'peer', version: '1.0.0' }
const stateless = { sessionIdGenerator: undefined, enableJsonResponse: true }

const firstGeneration =
  (jsonSchemaValidator?: AjvJsonSchemaValidator) => async (request: Request, reply: FastifyReply) => {
    const server = new McpServer(info, { jsonSchemaValidator })
    server.registerTool('list_researches', readTool, read)
    server.registerTool('report_implementation', writeTool, write)
    const transport = new StreamableHTTPServerTransport(stateless)
    reply.hijack().raw.on('close', () => void server.close())
    await server.connect(transport)
    await transport.handleRequest(request.raw, reply.raw, request.body)
  }

async function secondGeneration(request: Request, reply: FastifyReply): Promise<void> {
  const server = new NextMcpServer(info)
  server.registerTool('list_researches', readTool, read)
  server.registerTool('report_implementation', writeTool, write)
  const transport = new NodeStreamableHTTPServerTransport(stateless)
  reply.hijack().raw.on('close', () => void server.close())
  await server.connect(transport)
  await transport.handleRequest(request.raw, reply.raw, request.body)
}

const bare = ({ body: { id, params } }: Request) => ({
  jsonrpc: '2.0',
  id,
  result: params.name === 'list_researches' ? read() : write(params.arguments),
})

const handlers: Record<string, (request: Request, reply: FastifyReply) => unknown> = {
  documented: firstGeneration(),
  'shared-validator': firstGeneration(new AjvJsonSchemaValidator()),
  'second-generation': secondGeneration,
  bare,
}
const handler = handlers[variant]
if (!handler) throw new Error(`There is no peer called ${variant}`)

const tokens = new Set(['Bearer peer'])
const app = Fastify()
app.post('/mcp', (request: Request, reply) =>
  tokens.has(request.headers.authorization ?? '') ? handler(request, reply) : reply.code(401).send(),
)
console.log(JSON.stringify({ url: await app.listen({ host: '127.0.0.1', port: 0 }) }))
