// What stands between the parts of a cluster, all on loopback.
import { once } from 'node:events'
import { createServer as createHttpServer, request } from 'node:http'
import { connect, createServer } from 'node:net'

const portOf = async (server, port = 0) => (
  await once(server.listen(port, '127.0.0.1'), 'listening'),
  server.address().port
)

// Below the range from which the system gives out ports, so that none is taken while its server is down.
let next = 10_000 + (process.pid % 200) * 100

export async function freePort() {
  const server = createServer()
  const port = await portOf(server, next++).catch(() => undefined)
  server.close()
  return port ?? freePort()
}

/** Passes connections on to a port, and can cut them or fall silent. `edit` may change what the client sends. */
export async function startRelay(t, target) {
  const sockets = new Set()
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ port: target, host: '127.0.0.1', noDelay: true })
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from)
      from.on('data', (bytes) => to.write(from === near ? relay.edit(bytes, near) : bytes))
      from.on('error', () => undefined)
      from.on('close', () => (sockets.delete(from), relay.isSilent || to.end()))
      if (relay.isSilent) from.pause()
    }
  })
  const relay = {
    port: await portOf(server),
    isSilent: false,
    edit: (bytes, _socket) => bytes,
    /** Ends every connection, and any silence. */
    cut() {
      relay.isSilent = false
      for (const socket of sockets) socket.destroy()
    },
    silence() {
      relay.isSilent = true
      for (const socket of sockets) socket.pause()
    },
  }
  t.teardown(() => (server.close(), relay.cut()))
  return relay
}

/** Sends each request to the next of `ports`, so that no two in a row meet one node. */
export async function startBalancer(t) {
  const ports = []
  let turn = 0
  const server = createHttpServer((asked, answer) => {
    const { method, url: path, headers } = asked
    const passed = request(
      { host: '127.0.0.1', port: ports[turn++ % ports.length], method, path, headers },
      (given) =>
        given.on('error', () => answer.destroy()).pipe(answer.writeHead(given.statusCode, given.headers)),
    )
    asked.pipe(passed.on('error', () => answer.destroy()))
  })
  t.teardown(() => server.close().closeAllConnections())
  return { ports, origin: `http://127.0.0.1:${await portOf(server)}` }
}
