import { X509Certificate } from 'node:crypto'
import { connect, isIP } from 'node:net'
import { once } from 'node:events'
import { isLoopbackHost } from '@throughline/auth'
import { isRecord } from '@throughline/events'
import { probeFeed } from '@throughline/projections'
import { certificateIn } from '../http/listener.ts'
import { discover } from '../oidc.ts'
import { originOf, type Settings } from '../settings.ts'
import { fault, fine, type Result, warning } from './findings.ts'

const TIMEOUT_MS = 5000
const PRIVATE_AUTHORITY = 'For a private certificate authority, set NODE_EXTRA_CA_CERTS.'

async function isListening({ host, port }: Settings): Promise<boolean> {
  const socket = connect({ port, host: { '0.0.0.0': '127.0.0.1', '::': '::1' }[host] ?? host })
  try {
    await once(socket, 'connect', { signal: AbortSignal.timeout(TIMEOUT_MS) })
    return true
  } catch {
    return false
  } finally {
    socket.destroy()
  }
}

export async function publicUrl(settings: Settings): Promise<Result> {
  const origin = originOf(settings)
  if (!(await isListening(settings)))
    return warning(
      `Nothing listens on ${settings.host}:${settings.port}, so ${origin} was not tried.`,
      'Start the server, and run this again.',
    )
  let metadata: unknown
  try {
    const response = await fetch(`${origin}/.well-known/oauth-authorization-server`, {
      redirect: 'manual',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    })
    if (!response.ok)
      return fault(
        `${origin} answers ${response.status} for the OAuth metadata.`,
        'Have the proxy pass every path on, /.well-known included.',
      )
    metadata = await response.json()
  } catch (error) {
    const cause = error instanceof Error && error.cause instanceof Error ? error.cause : error
    return fault(
      `${origin} gives no OAuth metadata: ${String(cause)}`,
      `Check THROUGHLINE_PUBLIC_URL, its DNS name and the proxy. ${PRIVATE_AUTHORITY}`,
    )
  }
  const issuer = isRecord(metadata) && metadata.issuer
  return issuer === origin
    ? fine(`${origin} answers as this issuer.`)
    : fault(
        `The server at ${origin} calls itself ${String(issuer)}.`,
        'Restart it with this THROUGHLINE_PUBLIC_URL.',
      )
}

const WARNING_DAYS = 14

export function transport(settings: Settings): Result {
  const { tls, host, trustedProxies } = settings
  const { protocol, hostname } = new URL(originOf(settings))
  if (tls) {
    const certificate = new X509Certificate(certificateIn(tls).cert)
    const days = (certificate.validToDate.getTime() - Date.now()) / 86_400_000
    const found = `The certificate is valid until ${certificate.validToDate.toISOString()}.`
    const address = hostname.replaceAll(/[[\]]/g, '')
    const isNamed = isIP(address) ? certificate.checkIP(address) : certificate.checkHost(address)
    if (!isNamed && trustedProxies.length === 0)
      return fault(
        `The certificate is not for ${hostname}.`,
        'Use one that names the host of THROUGHLINE_PUBLIC_URL.',
      )
    return days > WARNING_DAYS
      ? fine(found)
      : (days > 0 ? warning : fault)(found, 'Renew it. The server reads the files again within a minute.')
  }
  if (protocol === 'https:' && trustedProxies.length === 0)
    return warning(
      'A proxy ends TLS, and none is trusted, so all callers share one limit on sign-ins.',
      "Set THROUGHLINE_TRUSTED_PROXIES to the proxy's address.",
    )
  if (protocol === 'http:' && !isLoopbackHost(isIP(host) === 6 ? `[${host}]` : host))
    return warning(
      `The server listens on ${host} without TLS.`,
      'Set an https THROUGHLINE_PUBLIC_URL, with a proxy or THROUGHLINE_TLS_CERT_FILE, or listen on 127.0.0.1.',
    )
  return fine(protocol === 'https:' ? 'A trusted proxy ends TLS.' : 'The server listens on loopback alone.')
}

export async function feed(settings: Settings): Promise<Result | undefined> {
  const { nats } = settings
  if (!nats) return undefined
  const cause = await probeFeed(nats, settings)
  return cause === undefined
    ? fine(`NATS answers, for the stream ${nats.stream}.`)
    : fault(cause, 'Check the NATS server, and the THROUGHLINE_NATS_… settings.')
}

export async function identityProvider({ oidc }: Settings): Promise<Result | undefined> {
  if (!oidc) return undefined
  try {
    await discover(oidc)
    return fine(
      `${oidc.issuer} answers as an OpenID provider. The client's id and secret are tried only by a sign-in.`,
    )
  } catch (error) {
    return fault(
      `${oidc.issuer} gives no OpenID configuration: ${String(error)}`,
      `Check THROUGHLINE_OIDC_ISSUER. ${PRIVATE_AUTHORITY}`,
    )
  }
}
