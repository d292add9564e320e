import { once } from 'node:events'
import { createServer, type IncomingHttpHeaders } from 'node:http'
import { Readable } from 'node:stream'
import { text } from 'node:stream/consumers'
import { createProxyServer } from 'http-proxy-3'

export interface Exchange {
  path: string
  headers: IncomingHttpHeaders
  body: string
  status: number
}

export interface Wire {
  /** Every request so far, in the order of the answers. */
  exchanges: Exchange[]
  /** Adds this token to each later request, for a client that sends none. */
  lend(token: string): void
  close(): void
}

/** A proxy between two loopback ports, which shows what a client really sent. */
export async function tap(from: number, to: number): Promise<Wire> {
  const exchanges: Exchange[] = []
  const added: Record<string, string> = {}
  const proxy = createProxyServer({ target: `http://127.0.0.1:${to}` })
  const server = createServer((request, response) => {
    const { url: path = '', headers } = request
    const hangUp = (): void => void response.destroy()
    text(request).then((body) => {
      response.on('finish', () => exchanges.push({ path, headers, body, status: response.statusCode }))
      return proxy.web(request, response, { headers: added, buffer: Readable.from([body]) }, hangUp)
    }, hangUp)
  })
  await once(server.listen(from, '127.0.0.1'), 'listening')
  return {
    exchanges,
    lend: (token) => void (added.authorization = `Bearer ${token}`),
    close: () => server.close().closeAllConnections(),
  }
}

export const refreshesIn = (exchanges: Exchange[]): Exchange[] =>
  exchanges.filter(({ body }) => new URLSearchParams(body).get('grant_type') === 'refresh_token')

export const toolCallsIn = (exchanges: Exchange[]): Exchange[] =>
  exchanges.filter(({ body }) => body.includes('"tools/call"'))

/** One line a request, without its secrets, to explain a failure. */
export const transcriptOf = (exchanges: Exchange[]): string =>
  exchanges
    .map(({ status, path, body }) => {
      const asked = /(?:"method":"|grant_type=)([\w/]+)/.exec(body)?.[1] ?? ''
      return `${status} ${path.split('?')[0]} ${asked}`
    })
    .join('\n')
