export { mcpGateway } from './endpoint.ts'
export { type CallObserver, TOOLS } from './tools/table.ts'
