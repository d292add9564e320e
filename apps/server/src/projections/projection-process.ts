// The program that each custom projection runs in.
import { enableCompileCache, flushCompileCache } from 'node:module'

enableCompileCache()
const { runProjectionProcess } = await import('@throughline/projections')
// The process ends by a signal, which saves nothing.
flushCompileCache()
runProjectionProcess(import.meta.url, async () => (await import('@throughline/research')).scrubText)
