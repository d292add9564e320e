// Prints the feed's events, and goes on from where it stopped. It needs the package `nats`:
//   node feed-consumer.mjs nats://[USER:PASSWORD@]HOST:4222 ['throughline.events.acme.run.*']
import { hash } from 'node:crypto'
import { AckPolicy, connect } from 'nats'

const [url = '', subject = 'throughline.events.>'] = process.argv.slice(2)
const STREAM = 'THROUGHLINE'

const { host, username, password } = new URL(url)
const login = username ? { user: decodeURIComponent(username), pass: decodeURIComponent(password) } : {}
const connection = await connect({ servers: host, ...login, maxReconnectAttempts: -1 })
const manager = await connection.jetstreamManager()
// With one message unacknowledged at a time, even a redelivery keeps the order.
const { name } = await manager.consumers.add(STREAM, {
  // NATS keeps a place for each name, so each filter has its own.
  durable_name: `example-${hash('sha256', subject).slice(0, 8)}`,
  filter_subject: subject,
  ack_policy: AckPolicy.Explicit,
  max_ack_pending: 1,
})
const consumer = await connection.jetstream().consumers.get(STREAM, name)

// An event may come twice. A real consumer stores this position together with what it did.
let done = 0
for await (const message of await consumer.consume()) {
  const { subject: workspace = '-', data: event } = JSON.parse(message.string())
  if (event.position > done)
    console.log(event.position, event.time, workspace, event.type, JSON.stringify(event.data))
  done = Math.max(done, event.position)
  message.ack()
}
