export { mcpGateway } from './endpoint.ts'
export { type CallObserver, idsIn, TOOLS } from './tools/table.ts'
