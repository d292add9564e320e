import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer, type RequestListener, type Server } from 'node:http'
import { createServer as createSecureServer } from 'node:https'
import { createSecureContext } from 'node:tls'
import { Refusal } from '@throughline/events'
import type { Logger } from 'pino'
import type { Settings } from '../settings.ts'

type Tls = NonNullable<Settings['tls']>

export function certificateIn({ certFile, keyFile }: Tls): { cert: Buffer; key: Buffer } {
  try {
    const pair = { cert: readFileSync(certFile), key: readFileSync(keyFile) }
    createSecureContext(pair)
    return pair
  } catch (error) {
    throw new Refusal(400, 'THROUGHLINE_TLS_CERT_FILE and THROUGHLINE_TLS_KEY_FILE cannot be used', {
      hint: 'Give a certificate chain and its own unencrypted key, both as PEM.',
      cause: error,
    })
  }
}

const OPTIONS = { keepAliveTimeout: 72_000 }
const RENEWAL_MS = 60_000

export function createListener({ tls }: Settings, logger: Logger, handle: RequestListener): Server {
  if (!tls) return createServer(OPTIONS, handle)
  let pair = certificateIn(tls)
  const server = createSecureServer({ ...OPTIONS, ...pair }, handle)
  const renewal = setInterval(() => {
    try {
      const next = certificateIn(tls)
      if (!next.cert.equals(pair.cert)) server.setSecureContext((pair = next))
    } catch (error) {
      logger.error({ err: error }, 'the certificate files cannot be used, so the earlier certificate stays')
    }
  }, RENEWAL_MS).unref()
  return server.on('close', () => clearInterval(renewal))
}

const LISTEN_FAULTS: Record<string, [cause: string, hint: string]> = {
  EADDRINUSE: [
    'the port is already in use',
    'Stop the other program, or set THROUGHLINE_PORT to a free port.',
  ],
  EACCES: ['this user may not use that port', 'Set THROUGHLINE_PORT to a port above 1023.'],
}

export async function listen(server: Server, { host, port }: Settings): Promise<number> {
  try {
    await once(server.listen(port, host), 'listening')
  } catch (error) {
    const code = error instanceof Error && 'code' in error ? String(error.code) : ''
    const [cause, hint] = LISTEN_FAULTS[code] ?? [
      `that is no address of this machine (${code})`,
      'Check THROUGHLINE_HOST.',
    ]
    throw new Refusal(400, `Cannot listen on ${host}:${port}: ${cause}`, { hint })
  }
  const address = server.address()
  return typeof address === 'object' && address ? address.port : port
}

const SHUTDOWN_GRACE_MS = 10_000

export async function stopListening(server: Server): Promise<void> {
  const closed = new Promise((resolve) => server.close(resolve))
  // A kept-alive connection becomes idle only once its request is answered.
  const sweep = setInterval(() => server.closeIdleConnections(), 20)
  const deadline = setTimeout(() => server.closeAllConnections(), SHUTDOWN_GRACE_MS)
  await closed
  clearInterval(sweep)
  clearTimeout(deadline)
}
