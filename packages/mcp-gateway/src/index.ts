export { mcpGateway } from './endpoint.ts'
export { TOOLS } from './tools/table.ts'
