export { mcpGateway } from './endpoint.ts'
export { type CallObserver, idsIn, TOOLS } from './tools/table.ts'
export { Page, paged, pagerOf } from './paging.ts'
