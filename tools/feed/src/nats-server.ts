import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { connect } from 'nats'
import { scratch } from '../../../apps/server/test/world.ts'

/** A real server on loopback, which keeps its port and its streams when it is started again. */
export async function startNats(t, config = '', login = {}) {
  const folder = scratch(t)
  writeFileSync(join(folder, 'nats.conf'), `jetstream { store_dir: "${folder}" }\n${config}`)
  let [port, child, exited] = [-1]

  async function start() {
    child = spawn('nats-server', ['-a', '127.0.0.1', '-p', String(port), '-c', join(folder, 'nats.conf')])
    exited = once(child, 'exit')
    let said = ''
    const ready = Promise.withResolvers()
    child.stderr.on('data', (chunk) => (said += chunk).includes('Server is ready') && ready.resolve())
    await Promise.race([
      ready.promise,
      exited.then(() => said.includes('Server is ready') || Promise.reject(new Error(said))),
    ])
    port = Number(/client connections on 127\.0\.0\.1:(\d+)/.exec(said)[1])
  }
  const stop = async (signal) => (child.kill(signal), exited)
  await start()
  t.teardown(() => stop('SIGKILL'))

  async function managing(work) {
    const connection = await connect({ servers: `127.0.0.1:${port}`, ...login })
    try {
      return await work(await connection.jetstreamManager(), connection)
    } finally {
      await connection.close()
    }
  }

  const messages = () =>
    managing(async ({ streams }, connection) => {
      const found = []
      if ((await streams.info('THROUGHLINE')).state.messages === 0) return found
      const consumer = await connection.jetstream().consumers.get('THROUGHLINE')
      for await (const message of await consumer.consume()) {
        found.push({ subject: message.subject, headers: message.headers, body: message.json() })
        if (message.info.pending === 0) break
      }
      return found
    })

  return {
    address: `127.0.0.1:${port}`,
    start,
    stop,
    signal: (signal) => child.kill(signal),
    managing,
    messages,
  }
}
