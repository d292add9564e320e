import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from '@prometheus-io/client'
import { refusalIn, type Store } from '@throughline/event-log'
import type { CallObserver } from '@throughline/mcp-gateway'
import { type FeedState, type Host, statesOf } from '@throughline/projections'
import type { FastifyInstance } from 'fastify'
import { bears } from './bearer.ts'

interface Watched {
  store: Store
  projections: Host | undefined
  feedState: (() => Promise<FeedState>) | undefined
}

const SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5]

/** Serves /metrics to the holder of one token. No label holds anything that a caller chose. Gives what counts tool calls. */
export function serveMetrics(
  app: FastifyInstance,
  token: string,
  { store, projections, feedState }: Watched,
): CallObserver {
  const register = new Registry()
  collectDefaultMetrics({ register })
  const named = (name: string, help: string) => ({ name: `throughline_${name}`, help, registers: [register] })
  const gauge = (name: string, help: string, ...labelNames: string[]) =>
    new Gauge({ ...named(name, help), labelNames })

  const calls = new Counter({
    ...named('tool_calls_total', 'MCP tool calls.'),
    labelNames: ['tool', 'status'],
  })
  const latency = new Histogram({
    ...named('tool_call_seconds', 'How long MCP tool calls take.'),
    labelNames: ['tool'],
    buckets: SECONDS,
  })
  const requests = new Counter({
    ...named('http_requests_total', 'HTTP requests.'),
    labelNames: ['route', 'status'],
  })
  const batches = new Histogram({
    ...named('commit_batch_size', 'Commands in one commit.'),
    buckets: [1, 2, 4, 8, 16, 32, 64, 128, 256],
  })
  const available = gauge('log_available', 'Is 1 while the log can be read.')
  const position = gauge('log_position', "The position of the log's last event.")
  const lag = gauge(
    'projection_lag_events',
    'Events that a custom projection has still to apply.',
    'projection',
    'version',
  )
  const states = gauge(
    'projection_state',
    'Is 1 for the state that a custom projection is in.',
    'file',
    'version',
    'state',
  )
  const feedLag = feedState && gauge('feed_lag_events', 'Events that the NATS feed has still to publish.')

  store.onCommit((commands) => batches.observe(commands))
  app.addHook('onResponse', ({ routeOptions: { url = 'none' } }, { statusCode }, done) => {
    requests.inc({ route: url, status: statusCode })
    done()
  })

  async function readLog(): Promise<void> {
    position.set((await store.log.head()).position)
    const [found, feed] = [
      projections ? await statesOf(projections, projections.standings()) : [],
      await feedState?.(),
    ]
    for (const each of [lag, states]) each.reset()
    for (const { name, file, version, state, behind } of found) {
      states.set({ file, version: version ?? '', state }, 1)
      if (behind !== null) lag.set({ projection: name ?? file, version: version ?? '' }, behind)
    }
    if (feed) feedLag?.set(feed.behind)
  }

  app.get('/metrics', async (request, reply) => {
    if (!bears(request, token))
      return reply
        .code(401)
        .header('www-authenticate', 'Bearer')
        .send({ error: 'The metrics token is required', status: 401 })
    available.set(
      await readLog().then(
        () => 1,
        (error: unknown) => (refusalIn(error) ? 0 : Promise.reject(error)),
      ),
    )
    return reply.type(register.contentType).send(await register.metrics())
  })

  return (tool, status, milliseconds) => {
    calls.inc({ tool, status })
    latency.observe({ tool }, milliseconds / 1000)
  }
}
