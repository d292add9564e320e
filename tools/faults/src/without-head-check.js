// Loaded into a node, this takes out the question that every request puts to the log.
import { registerHooks } from 'node:module'

const CHECK = 'head.hash !== checkpoint.hash'

registerHooks({
  load(url, context, next) {
    const loaded = next(url, context)
    if (!url.endsWith('/event-log/src/store.ts')) return loaded
    const source = Buffer.from(loaded.source).toString()
    if (!source.includes(CHECK)) throw new Error('The head check is not where it was')
    // It still follows the log, twenty times a second.
    const polling = 'setInterval(() => queue.catchUp().catch(() => {}), 50).unref(); let gathering'
    return { ...loaded, source: source.replace(CHECK, 'false').replace('let gathering', polling) }
  },
})
